//! `minewise analyze`: the probabilities and the best move of a position in a file.

use crate::{Outcome, advice, args, console::Console, files, render};
use anstyle::{AnsiColor, Style};
use minewise::Solver;

pub fn run(args: &args::Analyze) -> Outcome {
    let view = files::position(&args.file, args.mines)?;
    let in_file = |error| format!("{}: {error}", args.file.display());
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
        .lesson(&view)?
        .map_or("Every safe cell is open.".into(), |lesson| {
            advice::lesson(&lesson, &view)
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
