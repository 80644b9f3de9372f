//! Minewise in a terminal.

// `wasm-pack test` builds every target, and a browser has no terminal.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod advice;
mod analyze;
mod args;
mod bench;
mod command;
mod console;
mod density;
mod files;
mod generate;
mod play;
mod render;
mod review;
mod rules;
mod setup;
mod steps;

use clap::Parser;
use std::{error::Error, io, io::Write, process::ExitCode};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let args = args::Args::parse();
    let outcome = match &args.tool {
        None => play::run(&args.play),
        Some(args::Tool::Bench(bench)) => bench::run(bench),
        Some(args::Tool::Generate(generate)) => generate::run(generate),
        Some(args::Tool::Analyze(analyze)) => analyze::run(analyze),
        Some(args::Tool::Review(review)) => match review::run(review) {
            Ok(false) => return ExitCode::FAILURE,
            outcome => outcome.map(drop),
        },
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_hang_up(error.as_ref()) => ExitCode::SUCCESS,
        Err(error) => {
            // If this cannot be written, the exit code is all that is left to tell with.
            let _ = writeln!(anstream::stderr(), "error: {error}");
            ExitCode::from(2)
        }
    }
}

/// Whether the other end of our input or output has simply gone away.
fn is_hang_up(error: &(dyn Error + 'static)) -> bool {
    use io::ErrorKind::{BrokenPipe, UnexpectedEof};
    error
        .downcast_ref()
        .is_some_and(|error: &io::Error| matches!(error.kind(), BrokenPipe | UnexpectedEof))
}

fn random_seed() -> Outcome<u32> {
    Ok(getrandom::u32()
        .map_err(|error| format!("no random seed is available ({error}): pass --seed"))?)
}
