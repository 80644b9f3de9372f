//! `minewise analyze`: the probabilities and the best move of a position in a file.

use crate::{Outcome, advice, args, console::Console, files, render};
use anstyle::{AnsiColor, Style};
use minewise::{Error, FormatError, Solver, View, text};

pub fn run(args: &args::Analyze) -> Outcome {
    let bytes = files::read(&args.file)?;
    let in_file = |error: Error| {
        let remedy = if error == FormatError::NoMineCount.into() {
            " (use --mines N)"
        } else {
            ""
        };
        format!("{}: {error}{remedy}", args.file.display())
    };
    let view = text::decode(&bytes)
        .map_err(Error::from)
        .and_then(|text| View::parse(&text, args.mines))
        .map_err(in_file)?;
    let mut solver = Solver::default();
    let analysis = solver.analyze(&view).map_err(in_file)?;
    let table = render::table(view.grid(), 4, |index| match view.cells()[index] {
        cell if cell.is_open() => render::styled(cell),
        _ => chance(analysis.probabilities[index]),
    });
    let title = if analysis.exact {
        "Chance of a mine"
    } else {
        "Estimated chance of a mine (the position is too large to count)"
    };
    let best = solver
        .hint(&view)?
        .map_or("Every safe cell is open.".into(), |hint| {
            advice::explain(&hint, &view)
        });
    Ok(Console::new().say(&format!("{title}:\n\n{table}\n\n{best}"))?)
}

fn chance(probability: f64) -> (String, Style) {
    match probability {
        0.0 => ("safe".into(), AnsiColor::Green.on_default().bold()),
        1.0 => ("mine".into(), AnsiColor::Red.on_default().bold()),
        _ => (advice::percent(probability), Style::new()),
    }
}
