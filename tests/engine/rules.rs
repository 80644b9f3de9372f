use crate::{game, shown};
use minewise::{Action, Config, Game, Status};

/// Plays moves such as `o12 f00 c11`: open, flag or chord, then a row and a column.
fn play(layout: &str, moves: &str) -> Game {
    let mut game = game(layout);
    for word in moves.split(' ').map(str::as_bytes) {
        let action = match word[0] {
            b'o' => Action::Reveal,
            b'f' => Action::Flag,
            _ => Action::Chord,
        };
        game.apply(action.at(usize::from(word[1] - b'0'), usize::from(word[2] - b'0')))
            .unwrap();
    }
    game
}

#[test]
fn every_rule_by_example() {
    use Status::*;
    #[rustfmt::skip]
    let examples = [
        ("a number opens alone",          "*../.../..*",      "o01",             ".1./.../...",      Playing, 2),
        ("a zero floods",                 "*../.../..*",      "o02",             ".10/.21/...",      Playing, 2),
        ("the flood crosses a diagonal",  "...*/..../..../*...", "o00",          "001F/0011/1100/F100", Won,  0),
        ("a flag blocks a reveal",        "*..",              "f02 o02",         "..F",              Ready,   0),
        ("a flag blocks the flood",       "*....",            "f02 o04",         "..F00",            Playing, 0),
        ("a flag toggles",                "*..",              "f00 f00",         "...",              Ready,   1),
        ("an open cell takes no flag",    "*..*",             "o01 f01",         ".1..",             Playing, 2),
        ("flags may outnumber mines",     "*..",              "f00 f01 f02",     "FFF",              Ready,  -2),
        ("a win flags every mine",        "*..*",             "o01 o02",         "F11F",             Won,     0),
        ("a win locks the game",          "*..",              "o02 f00 o00",     "F10",              Won,     0),
        ("a loss shows everything",       "**.*.",            "f00 f02 o03",     "F*!X.",            Lost,    1),
        ("a loss locks the game",         "*..",              "o00 o02 f01",     "X..",              Lost,    1),
        ("a right chord opens",           "*.../..../...*",   "o11 f00 c11",     "F100/1111/001F",   Won,     0),
        ("a short chord does nothing",    "*../.../..*",      "o11 f00 c11",     "F../.2./...",      Playing, 1),
        ("a long chord does nothing",     "*../.../...",      "o11 f00 f01 c11", "FF./.1./...",      Playing, -1),
        ("a wrong chord opens them all",  "*.*/.../...",      "o11 f01 f21 c11", "X!X/121/0!0",      Lost,    0),
        ("a covered cell does not chord", "*..",              "c02",             "...",              Ready,   1),
        ("one cell",                      ".",                "o00",             "0",                Won,     0),
        ("one column",                    "././*/.",          "o00",             "0/1/./.",          Playing, 1),
    ];
    for (name, layout, moves, board, status, mines_left) in examples {
        let game = play(layout, moves);
        assert_eq!(
            (shown(&game).as_str(), game.status(), game.mines_left()),
            (board, status, mines_left),
            "{name}"
        );
    }
}

#[test]
fn ninety_nine_mines_on_a_hundred_cells_win_at_once() {
    let mut game = Game::new(Config::new(10, 10, 99).unwrap(), 1);
    assert_eq!(game.reveal(4, 7).unwrap().status, Status::Won);
}

#[test]
fn an_empty_million_cells_open_in_one_click() {
    let update = Game::new(Config::new(1000, 1000, 0).unwrap(), 1)
        .reveal(500, 500)
        .unwrap();
    assert_eq!(
        (update.status, update.changed.len()),
        (Status::Won, 1_000_000)
    );
}

#[test]
fn no_mine_exists_until_a_cell_opens() {
    let mut game = Game::new(Config::new(9, 9, 10).unwrap(), 1);
    game.flag(0, 0).unwrap();
    game.reveal(0, 0).unwrap();
    game.chord(4, 4).unwrap();
    assert!(game.layout().is_none() && !game.is_assisted());
    game.reveal(4, 4).unwrap();
    assert!(game.layout().is_some() && game.is_assisted());
}

#[test]
fn the_clock_runs_only_while_playing_unpaused() {
    let mut game = game("*...*");
    let mut after = |now, step: fn(&mut Game)| {
        game.tick(now);
        step(&mut game);
        (game.elapsed_ms(), game.is_paused())
    };
    assert_eq!(after(100, |game| drop(game.flag(0, 0))), (0, false));
    assert_eq!(after(200, |game| drop(game.reveal(0, 1))), (0, false));
    assert_eq!(after(500, Game::pause), (300, true));
    assert_eq!(after(900, Game::resume), (300, false));
    assert_eq!(after(1000, Game::pause), (400, true));
    assert_eq!(after(2000, |game| drop(game.flag(0, 0))), (400, false));
    assert_eq!(after(2100, |game| drop(game.reveal(0, 2))), (500, false));
    assert_eq!(after(9000, Game::resume), (500, false));
}

#[test]
fn finding_the_board_is_not_playing_time() {
    let mut game = Game::new(Config::new(9, 9, 10).unwrap(), 42);
    let mut times = [1_000, 1_547, 2_000].into_iter();
    for chosen in [Action::Reveal.at(0, 0), Action::Flag.at(0, 6)] {
        game.apply_timed(chosen, || times.next().unwrap()).unwrap();
    }
    assert!(game.moves().map(|made| made.time_ms).eq([0, 453]));
}

#[test]
fn the_first_tick_of_a_running_game_may_come_from_any_clock() {
    const EPOCH_MS: u64 = 1_800_000_000_000;
    let untimed = play("*..*", "o01");
    let loaded = || Game::load(&untimed.save()).unwrap();
    for (mut game, now) in [(loaded(), EPOCH_MS), (loaded(), 5_000), (untimed, EPOCH_MS)] {
        game.resume();
        game.tick(now);
        game.tick(now + 250);
        assert_eq!(game.elapsed_ms(), 250);
    }
}

#[test]
fn restart_takes_a_new_seed_but_keeps_a_given_layout() {
    let mut seeded = Game::new(Config::new(9, 9, 10).unwrap(), 1);
    seeded.reveal(0, 0).unwrap();
    seeded.restart(2);
    assert_eq!(
        (seeded.status(), seeded.seed(), seeded.revealed()),
        (Status::Ready, Some(2), 0)
    );
    assert!(seeded.layout().is_none());

    let mut given = play("*..", "o00");
    given.restart(2);
    assert_eq!((shown(&given).as_str(), given.seed()), ("...", None));
    assert_eq!(given.layout().unwrap().to_string(), "*..");
}

#[test]
fn errors_name_the_argument_the_value_and_the_range() {
    let message = |rows, cols, mines| Config::new(rows, cols, mines).unwrap_err().to_string();
    assert_eq!(
        message(0, 5, 1),
        "rows must be a whole number from 1 to 1000, not 0"
    );
    assert_eq!(
        message(5, 1001, 1),
        "cols must be a whole number from 1 to 1000, not 1001"
    );
    assert_eq!(
        message(5, 5, 25),
        "mines must be a whole number from 0 to 24, not 25"
    );
    let error = game("*..").reveal(0, 3).unwrap_err();
    assert_eq!(
        error.to_string(),
        "col 3 is off the board: it must be from 0 to 2"
    );
    assert_eq!(error.code(), "out-of-bounds");
}
