//! Hints and endings in words.

use minewise::{Cell, Error, Game, Hint, HintKind, Proof, Reason, Rule, Status, Verdict, View};

/// The most numbers that a sentence lists.
const MOST_NAMED: usize = 8;

/// One sentence that says what the cell is, and why.
pub fn explain(hint: &Hint, view: &View) -> String {
    let cell = format!("({}, {})", hint.row, hint.col);
    let Some(proof) = &hint.proof else {
        let flagged = view.cell(hint.row, hint.col) == Some(Cell::Flag);
        return guess(hint, &cell)
            + if flagged {
                " Clear its flag first."
            } else {
                ""
            };
    };
    let reason = reason(proof, hint.kind == HintKind::Mine, view);
    match hint.kind {
        HintKind::Mine => format!("{cell} is a mine: {reason}."),
        HintKind::WrongFlag => format!("The flag on {cell} is wrong: {reason}."),
        HintKind::Safe | HintKind::Guess => format!("{cell} is safe: {reason}."),
    }
}

/// How a finished game went.
pub fn ending(game: &Game) -> Result<String, Error> {
    let (metrics, seconds) = (game.metrics()?, f64::from(game.elapsed_ms()) / 1000.0);
    let outcome = match (game.status(), game.judge_last()?) {
        (Status::Won, _) => format!("You won in {seconds:.1} s!"),
        (_, None) => "You lost.".into(),
        (_, Some(last)) => {
            let kind = if last.verdict == Verdict::ForcedGuess {
                "a forced guess"
            } else {
                "a needless guess, with a safe cell at hand"
            };
            format!(
                "You lost on {kind}: its risk was {}.",
                percent(last.mine_probability)
            )
        }
    };
    let (solved, efficiency) = (metrics.bbbv_solved, metrics.efficiency * 100.0);
    Ok(format!(
        "{outcome}\n3BV {solved}/{}, {} clicks, {efficiency:.0}% efficiency",
        metrics.bbbv, metrics.clicks
    ))
}

/// A chance as a whole percentage. Only a certainty reads 0% or 100%.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1%".into(),
        100.0 if chance < 1.0 => ">99%".into(),
        whole => format!("{whole}%"),
    }
}

fn guess(hint: &Hint, cell: &str) -> String {
    let why = match hint.reason {
        Some(Reason::Start) => {
            return format!("Nothing is open yet: {cell} is a good place to start.");
        }
        Some(Reason::Endgame) => "it wins most often, of all the ways to play on",
        Some(Reason::FiftyFifty) => {
            "if it is not safe, it is half of a 50/50 that nothing can settle"
        }
        Some(Reason::Lookahead) => "it has the best chance of surviving and leading on",
        Some(Reason::Safest) | None => "no cell is safer",
    };
    format!(
        "No cell is provably safe. Guess {cell}, at a risk of {}: {why}.",
        percent(hint.mine_probability)
    )
}

fn reason(proof: &Proof, mine: bool, view: &View) -> String {
    let mut clues: Vec<String> = proof
        .clues
        .iter()
        .take(MOST_NAMED)
        .map(|&index| {
            let (row, col) = view.grid().coords(index as usize);
            format!(
                "the {} at ({row}, {col})",
                view.cells()[index as usize].symbol()
            )
        })
        .collect();
    if proof.clues.len() > MOST_NAMED {
        clues.push(format!("{} more", proof.clues.len() - MOST_NAMED));
    }
    let left = view.mines() - proof.known_mines.len();
    let otherwise = if mine {
        "without a mine there"
    } else {
        "with a mine there"
    };
    match (proof.rule, &clues[..], mine) {
        (Rule::Single, [clue], true) => {
            format!("{clue} has only as many unopened neighbours as it needs mines")
        }
        (Rule::Single, [clue], false) => format!("{clue} needs no more mines"),
        (Rule::Pair, [near, far], true) => {
            format!("{near} needs more mines than it can share with {far}")
        }
        (Rule::Pair, [near, far], false) => {
            format!("{near} gets all its mines from the cells that it shares with {far}")
        }
        (Rule::MineCount, [], true) => "as many mines are left as covered cells".into(),
        (Rule::MineCount, [], false) => "every mine is accounted for".into(),
        (Rule::MineCount, ..) => format!(
            "{otherwise}, satisfying {} could not use exactly the {left} left",
            list(&clues)
        ),
        _ => format!("{otherwise}, {} could not all be satisfied", list(&clues)),
    }
}

fn list(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
