//! Levels, the rules for guesses, and automatic moves.

use crate::*;
use std::{fs, path::Path};

fn layout_file(name: &str, rows: &str) -> String {
    fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name), rows).unwrap();
    format!("--load {name}")
}

#[test]
fn a_forgiven_guess_is_told_once() {
    let load = layout_file("forgiven.txt", ".*\n..");
    let output = run(
        &format!("{load} --guesses forgiven"),
        "o 0 0\nh\no 0 1\nf 1 1\n",
    );
    assert_eq!(output.matches("That guess was forgiven").count(), 1);
    assert!(output.contains("a guess cannot lose") && !output.contains("You lost"));
    assert!(run(&load, "o 0 0\no 0 1\n").contains("You lost"));
}

#[test]
fn a_strict_loss_names_the_cell_that_was_safe() {
    let output = run(&format!("{SEEDED} --guesses strict"), "o 0 0\no 8 2\n");
    assert!(output.contains("which strict rules never let pass") && output.contains(") was safe"));
    assert!(!run(SEEDED, "o 0 0\no 8 2\n").contains("You lost"));
}

#[test]
fn single_numbers_are_played_and_a_save_keeps_its_rules() {
    let load = layout_file("singles.txt", "..*...*..");
    let output = run(
        &format!("{load} --auto-singles"),
        "o 0 0\nf 0 2\ns singles.minewise\n",
    );
    assert_eq!(last_board(&output).matches('F').count(), 1);
    assert!(output.contains("a number proves that mine"));
    assert_eq!(
        last_board(&run("--load singles.minewise", "o 0 3\n"))
            .matches('F')
            .count(),
        2
    );
    assert!(failure("--load singles.minewise --guesses strict").contains("keeps the rules"));
    assert!(failure("--guesses lenient").contains("\"forgiven\" or \"strict\""));
}

#[test]
fn a_level_that_is_not_found_offers_the_nearest() {
    let play = |answer| {
        run(
            "--rows 4 --cols 4 --mines 1 --level evil --seed 1",
            format!("o 0 0\n{answer}\n"),
        )
    };
    let (accepted, declined) = (play("y"), play("n"));
    assert!(accepted.contains("No evil board") && accepted.contains("instead? [Y/n]"));
    assert!(last_board(&accepted).matches('.').count() < 16);
    assert_eq!(last_board(&declined).matches('.').count(), 16);
}
