use crate::{failure, run};
use minewise::{Game, Layout, Level, Preset};
use serde_json::{Value, json};

#[test]
fn each_line_of_json_is_the_board_of_its_seed_with_its_measures() {
    let flags = "generate -n 3 --json --preset beginner --level hard --seed 4294967295 --start 0 8";
    let output = run(flags, "");
    assert_eq!(output.lines().count(), 3);
    for (line, seed) in output.lines().zip([u32::MAX, 0, 1]) {
        let mut game = Game::new(
            Preset::Beginner.config().with_level(Some(Level::Hard)),
            seed,
        );
        game.reveal(0, 8).unwrap();
        let layout = game.layout().unwrap();
        let (text, measure) = (layout.to_string(), layout.measure());
        assert_eq!(
            serde_json::from_str::<Value>(line).unwrap(),
            json!({
                "rows": 9, "cols": 9, "mines": 10, "seed": seed, "start": [0, 8],
                "layout": text.lines().collect::<Vec<_>>(), "logic": layout.logic(0, 8).unwrap(),
                "bbbv": measure.bbbv, "openings": measure.openings, "islands": measure.islands,
                "zini": measure.zini,
            })
        );
    }
}

#[test]
fn a_board_that_needs_a_guess_says_so() {
    let flags = "generate --rows 2 --cols 2 --mines 1 --seed 1";
    let text = run(flags, "");
    let (heading, rows) = text.split_once("islands 1\n").unwrap();
    assert!(
        heading.starts_with("2x2, 1 mines, seed 1, start (1, 1): needs a guess\n3BV 3, ZiNi 3")
    );
    assert_eq!(rows.parse::<Layout>().unwrap().config().mines(), 1);
    assert!(run(&format!("{flags} --json"), "").contains(r#""logic":null"#));
}

#[test]
fn what_cannot_be_made_is_refused_with_its_cause() {
    assert!(failure("generate --rows 4 --cols 4 --mines 0 --level evil").contains("easy"));
    assert!(failure("generate --start 16 0").contains("row 16 is off the board"));
    assert!(failure("generate -n 0").contains("--count"));
}
