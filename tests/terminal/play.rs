use crate::*;
use minewise::{Game, Preset};

#[test]
fn a_game_can_be_won() {
    let mut game = Game::new(Preset::Beginner.config(), 42);
    game.reveal(0, 0).unwrap();
    let layout = game.layout().unwrap();
    let moves: String = (0..81)
        .filter(|&i| !layout.is_mine(i))
        .map(|i| format!("o {} {}\n", i / 9, i % 9))
        .collect();
    let output = run(SEEDED, moves);
    assert!(output.contains("You won") && !output.contains('\x1b'));
    assert_eq!(last_board(&output).matches('F').count(), 10);
}

#[test]
fn a_loss_shows_every_mine_and_restart_covers_them() {
    let lost = run(SEEDED, "o 0 0\nf 0 6\no 1 6\n");
    assert!(lost.contains("You lost") && lost.contains("Mines left: 9"));
    assert_eq!(
        ['F', 'X', '*'].map(|mark| last_board(&lost).matches(mark).count()),
        [1, 1, 8]
    );
    assert_eq!(
        last_board(&run(SEEDED, "o 0 0\no 1 6\nr\n"))
            .matches('.')
            .count(),
        81
    );
}

#[test]
fn cheat_shows_the_mines_once_they_exist() {
    let mines = |input| {
        last_board(&run(&format!("{SEEDED} --cheat"), input))
            .matches('*')
            .count()
    };
    assert_eq!((mines(""), mines("o 0 0\n")), (0, 10));
}

#[test]
fn commands_read_the_same_however_they_are_typed() {
    let clean = run(SEEDED, "o 4 4\n");
    for typed in [
        "O 4 4\r\n",
        "?\ro 4 4\r",
        "\u{FEFF} o\t4 ,4 \n",
        "Ｏ　４，４\n",
        "open (4, 4)",
        "o4 4\n",
    ] {
        assert_eq!(
            last_board(&run(SEEDED, typed)),
            last_board(&clean),
            "{typed:?}"
        );
    }
}

#[test]
fn a_bad_command_is_explained_and_costs_nothing() {
    let long = format!("o 1 6{}7", " ".repeat(5000));
    let cases: [(&[u8], &str); 10] = [
        (b"dig 1 6", "unknown command \"dig\""),
        (b"o 1", "needs a row and a column"),
        (b"o 1 6 2", "needs a row and a column"),
        (b"o 1 x", "col must be a whole number"),
        (b"o -1 6", "row must be a whole number"),
        (b"o 9 0", "row 9 is off the board: it must be from 0 to 8"),
        (b"o 0 0", "already open"),
        (b"r 5", "takes nothing after it"),
        (b"\xff\xfe", "unknown command"),
        (long.as_bytes(), "needs a row and a column"),
    ];
    let clean = run(SEEDED, "o 0 0\n");
    for (typed, message) in cases {
        let output = run(SEEDED, [b"o 0 0\n", typed, b"\n\n"].concat());
        assert!(output.contains(message), "{output}");
        assert_eq!(last_board(&output), last_board(&clean));
    }
}

#[test]
fn without_flags_it_asks_until_the_answers_are_good() {
    assert!(run("", "Expert\n").contains("Mines left: 99"));
    assert!(run("", "10x20\n\n").contains("Mines left: 30"));
    let output = run("", "huge\ncustom\n0 5\n10 10\n250\n20%\n");
    for part in [
        "not \"huge\"",
        "rows must be",
        "not \"250\"",
        "Mines left: 20",
    ] {
        assert!(output.contains(part), "{output}");
    }
}

#[test]
fn a_density_is_a_percentage_or_a_fraction() {
    for density in ["25", "25%", "0.25", "0,25"] {
        assert!(
            run(&format!("--rows 10 --cols 10 --density {density}"), "").contains("Mines left: 25")
        );
    }
}

#[test]
fn numbers_stay_aligned_past_9_and_99() {
    let output = run("--rows 101 --cols 101 --mines 1", "f 100 100\n");
    let lines: Vec<&str> = last_board(&output).lines().collect();
    assert!(lines.iter().all(|line| line.len() == lines[0].len()));
    assert!(
        lines[0].ends_with(" 99 100")
            && lines[101].starts_with("100 ")
            && lines[101].ends_with("   F")
    );
}

#[test]
fn bad_flags_name_their_cause() {
    assert!(failure("--rows 3 --cols 3 --mines 9").contains("from 0 to 8, not 9"));
    assert!(failure("--rows 3").contains("--cols"));
    assert!(failure("--preset huge").contains("\"expert\""));
    assert!(run("--help", "").contains("o ROW COL"));
}

#[test]
fn a_shared_board_opens_only_at_its_start() {
    let daily = minewise::Game::daily(minewise::Preset::Beginner, "2027-01-31").unwrap();
    let path = format!("{}/daily.minewise", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, daily.save()).unwrap();
    let after = |moves| run("--preset beginner", format!("l {path}\n{moves}\n\n"));
    let refused = after("o 0 0");
    assert!(refused.contains("Sorry, this board starts at (4, 4): open that first."));
    assert_eq!(last_board(&refused).matches('.').count(), 81);
    assert!(!after("o 4 4\no 0 0").contains("open that first"));
}

#[test]
fn no_guess_never_falls_back_in_silence() {
    let output = run("--rows 2 --cols 2 --mines 1 --no-guess", "o 0 0\n\n");
    assert!(output.contains("try fewer mines") && last_board(&output).matches('.').count() == 4);
}

#[test]
fn bench_gives_the_same_result_on_any_number_of_threads() {
    let report = |threads| {
        let output = run(
            &format!("bench --preset intermediate --games 200 --seed 9 --json --threads {threads}"),
            "",
        );
        serde_json::from_str::<serde_json::Value>(&output).unwrap()
    };
    let (one, three) = (report(1), report(3));
    assert_eq!(
        (&one["wins"], &one["interval"]),
        (&three["wins"], &three["interval"])
    );
    assert!(one["wins"].as_u64() > Some(150) && one["wins"].as_u64() < Some(200));
    // Wilson's interval for 20 of 20 starts at 20 / (20 + 1.96²).
    assert!(
        run("bench --preset beginner --no-guess -n 20", "")
            .contains("100.00% (95% interval 83.89% to 100.00%)")
    );
    assert!(failure("bench --games 0").contains("--games"));
    assert!(failure("bench --seed 4294967295").contains("past the last seed"));
}
