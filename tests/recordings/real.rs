//! Replays that the programs themselves recorded. They are not ours to publish, so they lie outside
//! the project, beside an `expected.jsonl` with other readers' figures for each.

use minewise::Replay;
use serde_json::Value;
use std::{env, fs, io::Write, path::PathBuf};

#[test]
fn real_files_give_the_figures_of_other_readers_and_keep_them_as_evf() {
    let folder = env::var_os("MINEWISE_REPLAYS").unwrap_or("../shared/data/replays".into());
    let folder = PathBuf::from(folder);
    let Ok(answers) = fs::read_to_string(folder.join("expected.jsonl")) else {
        // Past the test harness, which would keep it from view.
        let place = folder.display();
        return writeln!(
            std::io::stderr(),
            "Skipped the real replays: {place} has none. Set MINEWISE_REPLAYS."
        )
        .unwrap();
    };
    assert!(answers.lines().count() > 0);
    for line in answers.lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        let name = expected["file"].as_str().unwrap();
        let original = Replay::from_file(&fs::read(folder.join(name)).unwrap()).unwrap();
        assert_eq!(expected["format"], original.about().format.name());
        let copy = Replay::from_file(&original.to_evf().unwrap()).unwrap();
        for replay in [original, copy] {
            let layout = replay.layout().to_string();
            assert_eq!(
                expected["layout"],
                Value::from_iter(layout.lines()),
                "{name}"
            );
            assert_eq!(expected["won"], replay.about().won, "{name}");
            let metrics = replay.metrics();
            for (figure, found, leeway) in [
                ("timeMs", replay.elapsed_ms(), 10),
                ("bbbv", metrics.bbbv, 0),
                ("bbbvSolved", metrics.bbbv_solved, 0),
                ("zini", metrics.zini, 0),
                ("left", metrics.left, 1),
                ("right", metrics.right, 1),
                ("double", metrics.double, 1),
            ] {
                let gap = expected[figure].as_u64().unwrap().abs_diff(found.into());
                assert!(gap <= leeway, "{name}: {figure} is {found}");
            }
        }
    }
}
