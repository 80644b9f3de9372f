//! Hints and endings in words.

use crate::steps::because;
use minewise::{Cell, Error, Game, HintKind, Lesson, Loss, LossKind, Reason, View};

pub const FORGIVEN: &str =
    "That guess was forgiven: no cell was provably safe, so the mine was moved.";

/// A [`lesson`] in a game, whose rules may take the risk out of a guess.
pub fn lesson_in(game: &Game, advice: &Lesson) -> String {
    let is_forced =
        advice.kind == HintKind::Guess && advice.exact && advice.reason != Some(Reason::Start);
    let is_free = is_forced && game.config().guesses().is_some();
    lesson(advice, game.view())
        + if is_free {
            " Under these rules, such a guess cannot lose."
        } else {
            ""
        }
}

/// What to open next, and why.
pub fn lesson(lesson: &Lesson, view: &View) -> String {
    let cell = format!("({}, {})", lesson.row, lesson.col);
    match &lesson.explanation {
        Some(why) if lesson.kind == HintKind::WrongFlag => {
            format!("The flag on {cell} is wrong{}", because(why, view))
        }
        Some(why) => format!("{cell} is safe{}", because(why, view)),
        None if view.cell(lesson.row, lesson.col) == Some(Cell::Flag) => {
            guess(lesson, &cell) + " Clear its flag first."
        }
        None => guess(lesson, &cell),
    }
}

/// How a finished game went.
pub fn ending(game: &Game) -> Result<String, Error> {
    let (metrics, seconds) = (game.metrics()?, f64::from(game.elapsed_ms()) / 1000.0);
    let outcome = match game.loss() {
        Some(loss) => self::loss(&loss, game.view()),
        None => format!("You won in {seconds:.1} s!"),
    };
    let (solved, efficiency) = (metrics.bbbv_solved, metrics.efficiency * 100.0);
    Ok(format!(
        "{outcome}\n3BV {solved}/{}, {} clicks, {efficiency:.0}% efficiency",
        metrics.bbbv, metrics.clicks
    ))
}

fn loss(loss: &Loss, view: &View) -> String {
    let risk = risk_of(loss.mine_probability, loss.exact);
    let mut lines = vec![match loss.kind {
        LossKind::FirstMove => "You lost on the first move, which was bad luck.".into(),
        LossKind::ProvenMine => "You lost by a mistake: that move was sure to open a mine.".into(),
        LossKind::NeedlessGuess if loss.strict => {
            "You lost on a needless guess, which strict rules never let pass.".into()
        }
        LossKind::NeedlessGuess => {
            format!("You lost on a needless guess, with a safe cell at hand: its risk was {risk}.")
        }
        _ if loss.exact => format!("You lost on a forced guess: its risk was {risk}."),
        _ => format!(
            "You lost on a guess: its risk was {risk}. A safe cell may have been provable, but none was found."
        ),
    }];
    if let Some(flag) = &loss.wrong_flag {
        let why = flag.explanation.as_ref();
        let why = why.map_or(".".into(), |why| because(why, view));
        lines.push(format!(
            "The flag on ({}, {}) was wrong{why}",
            flag.row, flag.col
        ));
    }
    if let Some(why) = &loss.mine {
        lines.push(format!(
            "({}, {}) had to be a mine{}",
            why.row,
            why.col,
            because(why, view)
        ));
    }
    if let Some(best) = &loss.instead {
        let (cell, risk) = (
            format!("({}, {})", best.row, best.col),
            risk_of(best.mine_probability, best.exact),
        );
        lines.push(match &best.explanation {
            Some(why) => format!("{cell} was safe{}", because(why, view)),
            None if !loss.bad_luck => format!("{cell} was a better guess, at a risk of {risk}."),
            None if (best.row, best.col) == (loss.row, loss.col) => {
                "It was the best guess, so that was bad luck.".into()
            }
            None => format!("The best guess, {cell}, had a risk of {risk}, so that was bad luck."),
        });
    }
    lines.join("\n")
}

/// A chance as a whole percentage. Only a certainty reads 0% or 100%.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1%".into(),
        100.0 if chance < 1.0 => ">99%".into(),
        whole => format!("{whole}%"),
    }
}

fn guess(lesson: &Lesson, cell: &str) -> String {
    let why = match lesson.reason {
        Some(Reason::Start) => {
            return format!("Nothing is open yet: {cell} is a good place to start.");
        }
        Some(Reason::Endgame) => "it wins most often, of all the ways to play on",
        Some(Reason::FiftyFifty) => {
            "if it is not safe, it is half of a 50/50 that nothing can settle"
        }
        Some(Reason::Lookahead) => "it has the best chance of surviving and leading on",
        Some(Reason::Safest) | None if lesson.exact => "no cell is safer",
        Some(Reason::Safest) | None => "no cell looks safer",
    };
    let none = if lesson.exact {
        "No cell is provably safe"
    } else {
        "A safe cell may be provable, but none was found"
    };
    let risk = risk_of(lesson.mine_probability, lesson.exact);
    format!("{none}. Guess {cell}, at a risk of {risk}: {why}.")
}

fn risk_of(chance: f64, exact: bool) -> String {
    format!("{}{}", if exact { "" } else { "about " }, percent(chance))
}
