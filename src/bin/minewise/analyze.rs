//! `minewise analyze`: the probabilities and the best move of a position in a file.

use crate::{Outcome, advice, args, console::Console, files, render};
use anstyle::{AnsiColor, Style};
use minewise::{Analysis, Deductions, Error, Lesson, Solver, View};
use serde::Serialize;

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    view: View,
    #[serde(flatten)]
    analysis: Analysis,
    proven: Deductions,
    best: Option<Lesson>,
    /// `best` in words.
    advice: String,
}

#[derive(Serialize)]
struct Failure<'a> {
    error: &'a str,
    code: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    details: Option<&'a Error>,
}

pub fn run(args: &args::Analyze) -> Outcome {
    let mut console = Console::new();
    match report(args) {
        Ok(report) if args.json => Ok(console.say(&serde_json::to_string(&report)?)?),
        Ok(report) => Ok(console.say(&describe(&report))?),
        Err(cause) => {
            let details = cause.downcast_ref::<Error>();
            let error = details.map_or(cause.to_string(), |error| {
                format!("{}: {error}{}", args.file.display(), files::remedy(error))
            });
            if args.json {
                console.say(&serde_json::to_string(&Failure {
                    error: &error,
                    code: details.map_or("unreadable-file", Error::code),
                    details,
                })?)?;
            }
            Err(error.into())
        }
    }
}

fn report(args: &args::Analyze) -> Outcome<Report> {
    let view = View::from_file(&files::read(&args.file)?, args.mines)?;
    let mut solver = Solver::default();
    let analysis = solver.analyze(&view)?;
    let best = solver.lesson(&view)?;
    Ok(Report {
        proven: analysis.deductions(&view),
        analysis,
        advice: best
            .as_ref()
            .map_or("Every safe cell is open.".into(), |best| {
                advice::lesson(best, &view)
            }),
        best,
        view,
    })
}

fn describe(report: &Report) -> String {
    let Report { view, analysis, .. } = report;
    let table = render::table(view.grid(), 4, |index| match view.cells()[index] {
        cell if cell.is_open() => render::styled(cell),
        _ => chance(analysis.probabilities[index]),
    });
    let title = if analysis.exact {
        "Chance of a mine"
    } else {
        "Estimated chance of a mine (the position is too large to count)"
    };
    format!("{title}:\n\n{table}\n\n{}", report.advice)
}

fn chance(probability: f64) -> (String, Style) {
    match probability {
        0.0 => ("safe".into(), AnsiColor::Green.on_default().bold()),
        1.0 => ("mine".into(), AnsiColor::Red.on_default().bold()),
        _ => (advice::percent(probability), Style::new()),
    }
}
