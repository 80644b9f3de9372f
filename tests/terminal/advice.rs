use crate::*;

#[test]
fn hints_say_why_in_words() {
    let output = run(SEEDED, "h\no 0 0\nh\nf 5 0\nh\n");
    for part in [
        "Nothing is open yet",
        "(5, 0) is safe:\n  1. The 1 at (4, 2) needs 1 mine and has only 1 cell left, so (5, 1) is a mine.\n  2. ",
        "The flag on (5, 0) is wrong:\n  1. The ",
    ] {
        assert!(output.contains(part), "{output}");
    }
}

#[test]
fn a_loss_is_judged_and_can_be_undone() {
    let output = run(SEEDED, "u\no 0 0\no 0 6\nu\n");
    assert!(output.contains("no move to undo") && output.contains("(0, 6) had to be a mine: the "));
    assert_eq!(last_board(&output), last_board(&run(SEEDED, "o 0 0\n")));
}

#[test]
fn analyze_prints_the_chances_and_the_best_move() {
    let output = run("analyze -", "4x2x2\r\n11hh\r\nHHHH\r\n");
    assert!(
        output.contains("0     1    1 safe  50%")
            && output.contains("(0, 2) is safe, by the 1-1 pattern: the 1 at (0, 1)"),
        "{output}"
    );
    assert_eq!(run("analyze - --mines 2", "1 1 . .\n. . . ."), output);
    for (text, message) in [
        ("1 . .", "(use --mines N)"),
        ("3x1x1\n0H1", "the 0 at (0, 0)"),
    ] {
        let output = finish(spawn("analyze -"), text.as_bytes());
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(message)
        );
    }
}

#[test]
fn analyze_words_counts_and_suppositions() {
    let output = run("analyze - --mines 2", ". 1 . . . 1 .");
    let count = "the board has 2 mines, and the 1 at (0, 1) and the 1 at (0, 5) need 1 + 1 = 2, so (0, 3) is safe.";
    assert!(output.contains(count), "{output}");
    let ring = ".......\n.112F2.\n..1112.\n..2001.\n.F2111.\n.......";
    let output = run("analyze - --mines 9", ring);
    assert!(
        output.contains("1. Suppose that (") && output.contains(", which cannot be, so ("),
        "{output}"
    );
}

#[test]
fn past_the_budget_it_claims_only_that_none_was_found() {
    let rows = [".".repeat(41), ".2".repeat(20) + "."];
    let board: Vec<&str> = (0..41).map(|row| rows[row % 2].as_str()).collect();
    let output = run("analyze - --mines 320", board.join("\n"));
    assert!(output.contains("none was found") && !output.contains("No cell is provably safe"));
}

#[test]
fn each_kind_of_loss_says_what_could_be_known() {
    let cases = [
        (
            "*.........*",
            "o 0 1\no 0 0",
            "was a better guess, at a risk of 13%.",
        ),
        ("*.........*", "o 0 1\no 0 10", ", so that was bad luck."),
        (
            "*...",
            "o 0 1\no 0 0",
            "(0, 3) was safe, by counting mines: ",
        ),
        (
            ".*..*.",
            "o 0 0\no 0 2\nf 0 3\nc 0 2",
            "The flag on (0, 3) was wrong:\n  1. ",
        ),
    ];
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("loss.txt");
    for (layout, moves, expected) in cases {
        std::fs::write(&path, layout).unwrap();
        let output = run("--load loss.txt", format!("{moves}\n"));
        assert!(output.contains(expected), "{output}");
    }
}
