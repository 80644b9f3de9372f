//! The loop of drawing the board and obeying a command.

use crate::{
    Outcome, advice, args, command, command::Command, console::Console, files, random_seed, render,
    setup,
};
use minewise::{Action, Cell, Error, Game, Level, Move, Status, text};
use std::time::Instant;

const PROMPT: &str = "o/f/c ROW COL, h hint, r restart, q quit, ? help >";
const GAME_OVER: &str = "the game is over: r starts a new one";

pub fn run(args: &args::Play) -> Outcome {
    let mut console = Console::new();
    let Some(game) = first_game(args, &mut console)? else {
        return Ok(());
    };
    GameLoop {
        game,
        console,
        cheat: args.cheat,
        epoch: Instant::now(),
    }
    .run()
}

fn first_game(args: &args::Play, console: &mut Console) -> Outcome<Option<Game>> {
    if let Some(path) = &args.load {
        return Ok(Some(args.rules.impose_on(files::load(path)?)?));
    }
    let size = match args.board.size()? {
        None => setup::ask(console)?,
        size => size,
    };
    let seed = args.seed.map_or_else(random_seed, Ok)?;
    Ok(size.map(|size| Game::new(args.rules.add_to(args.board.with_rules(size)), seed)))
}

fn now_ms(epoch: Instant) -> u64 {
    epoch.elapsed().as_millis() as u64
}

struct GameLoop {
    game: Game,
    console: Console,
    cheat: bool,
    epoch: Instant,
}

impl GameLoop {
    fn run(&mut self) -> Outcome {
        self.draw()?;
        loop {
            let line = self.ask(PROMPT)?;
            match command::parse(&line) {
                Ok(Command::Quit) => return Ok(()),
                Ok(command) => self.obey(command)?,
                Err(problem) => self.refuse(&problem)?,
            }
        }
    }

    fn ask(&mut self, prompt: &str) -> Outcome<String> {
        let line = self.console.ask(prompt)?;
        self.game.tick(now_ms(self.epoch));
        Ok(line)
    }

    fn refuse(&mut self, problem: &dyn std::fmt::Display) -> Outcome {
        Ok(self.console.say(&format!("Sorry, {problem}."))?)
    }

    fn obey(&mut self, command: Command) -> Outcome {
        match command {
            Command::Play(chosen) => {
                if let Err(problem) = self.play(chosen) {
                    return self.refuse(&problem);
                }
            }
            Command::Help => return Ok(self.console.say(command::HELP)?),
            Command::Hint => {
                return match self.game.lesson() {
                    Some(lesson) => {
                        Ok(self.console.say(&advice::lesson_in(&self.game, &lesson))?)
                    }
                    None => self.refuse(&GAME_OVER),
                };
            }
            Command::Undo => {
                if self.game.undo().changed.is_empty() {
                    return self.refuse(&"there is no move to undo");
                }
            }
            Command::Save(path) => {
                return match files::save(&path, &self.game) {
                    Ok(()) => Ok(self.console.say(&format!("Saved to {}.", path.display()))?),
                    Err(problem) => self.refuse(&problem),
                };
            }
            Command::Load(path) => match files::load(&path) {
                Ok(game) => self.game = game,
                Err(problem) => return self.refuse(&problem),
            },
            Command::Restart => self.game.restart(random_seed()?),
            Command::Pause => {
                self.game.pause();
                self.console.clear()?;
                self.ask("Paused. Press Enter to go on.")?;
            }
            Command::Redraw | Command::Quit => {}
        }
        self.draw()
    }

    /// Makes a move, or says why nothing came of it.
    fn play(&mut self, chosen: Move) -> Outcome {
        if let (false, Some((row, col))) = (self.game.allows(chosen)?, self.game.start()) {
            return Err(format!("this board starts at ({row}, {col}): open that first").into());
        }
        let update = match self.game.apply_timed(chosen, || now_ms(self.epoch)) {
            Err(Error::LevelFailed {
                level,
                nearest: Some(nearest),
                ..
            }) => return self.offer_level(level, nearest, chosen),
            result => result?,
        };
        if update.changed.is_empty() {
            return Err(self.why_ignored(chosen).into());
        }
        Ok(())
    }

    /// Offers to make the first move on a board of the nearest level that was found.
    fn offer_level(&mut self, asked: Level, nearest: Level, first: Move) -> Outcome {
        let (asked, found) = (asked.name(), nearest.name());
        let answer = self.ask(&format!(
            "No {asked} board of this size was found. Play at the {found} level instead? [Y/n]"
        ))?;
        if let (Some(seed), "" | "y" | "yes") = (self.game.seed(), text::fold(&answer).trim()) {
            self.game = Game::new(self.game.config().with_level(Some(nearest)), seed);
            return self.play(first);
        }
        Ok(())
    }

    fn why_ignored(&self, Move { action, row, col }: Move) -> &'static str {
        match (action, self.game.view().cell(row, col)) {
            _ if self.game.status().is_over() => GAME_OVER,
            (Action::Chord, Some(Cell::Covered | Cell::Flag)) => {
                "only an open number can be chorded"
            }
            (Action::Chord, _) => {
                "a chord needs as many flags around the number as it shows, and a cell left to open"
            }
            (Action::Flag, Some(Cell::Flag)) => "a number proves that mine, so its flag stays",
            (_, Some(Cell::Flag)) => "that cell is flagged: f clears the flag",
            _ => "that cell is already open",
        }
    }

    /// The clock runs whenever the board is on show.
    fn draw(&mut self) -> Outcome {
        self.game.tick(now_ms(self.epoch));
        self.game.resume();
        self.console.clear()?;
        self.console
            .say(&render::game(&mut self.game, self.cheat))?;
        if let (Status::Ready, Some((row, col))) = (self.game.status(), self.game.start()) {
            self.console
                .say(&format!("This board starts at ({row}, {col})."))?;
        }
        if self.game.last_move().is_some_and(|made| made.forgiven) {
            self.console.say(advice::FORGIVEN)?;
        }
        if self.game.status().is_over() {
            self.console.say(&advice::ending(&self.game)?)?;
        }
        Ok(())
    }
}
