//! `minewise review`: the figures of many saves and replays.

mod report;
mod search;

use crate::{Outcome, args, console::Console};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use report::{Report, Summary};
use std::io::Write;

/// Reports come in the order of the files, a batch at a time.
const FILES_PER_THREAD: usize = 32;

/// Tells whether every file could be reviewed.
pub fn run(args: &args::Review) -> Outcome<bool> {
    let files = search::files(&args.files);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} files, {eta} left")?;
    let progress = ProgressBar::new(files.len() as u64).with_style(style);
    let (mut console, mut summary) = (Console::new(), Summary::default());
    let printed =
        (files.chunks(FILES_PER_THREAD * rayon::current_num_threads())).try_for_each(|batch| {
            let reviewed = batch.par_iter().map(Report::of);
            let reports: Vec<Report> = reviewed.inspect(|_| progress.inc(1)).collect();
            reports.iter().for_each(|report| summary.add(report));
            let mut lines = reports.iter().filter_map(|report| match args.json {
                true => Some(report.to_json()),
                false => report.to_text(),
            });
            progress.suspend(|| lines.try_for_each(|line| console.say(&line)))
        });
    progress.finish_and_clear();
    printed?;
    if args.json {
        writeln!(anstream::stderr(), "{summary}")?;
    } else {
        console.say(&summary.to_string())?;
    }
    Ok(summary.is_success())
}
