//! The terminal game, through its real binary.
#![cfg(not(target_arch = "wasm32"))]

mod advice;
mod analyze;
mod files;
mod generate;
mod play;
mod review;
mod rules;

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

const SEEDED: &str = "--preset beginner --seed 42";

fn program(args: &str) -> Command {
    let mut program = Command::new(env!("CARGO_BIN_EXE_minewise"));
    program
        .args(args.split_whitespace())
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    program
}

fn spawn(args: &str) -> Child {
    program(args).spawn().unwrap()
}

fn finish(mut child: Child, input: &[u8]) -> Output {
    // A program that refuses its flags may be gone before its input is written.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

/// The output of a run that succeeds quietly.
fn run(args: &str, input: impl AsRef<[u8]>) -> String {
    let output = finish(spawn(args), input.as_ref());
    assert_eq!(
        (
            output.status.code(),
            String::from_utf8_lossy(&output.stderr).as_ref()
        ),
        (Some(0), "")
    );
    String::from_utf8(output.stdout).unwrap()
}

/// The complaint of a run that fails.
fn failure(args: &str) -> String {
    let output = finish(spawn(args), b"");
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}

/// The last board that was drawn, with its header.
fn last_board(output: &str) -> &str {
    output
        .rsplit("Mines left")
        .next()
        .unwrap()
        .split("\n\n")
        .nth(1)
        .unwrap()
}
