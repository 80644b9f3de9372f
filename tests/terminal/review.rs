//! `minewise review`.

use crate::files::folder;
use crate::*;
use serde_json::{Value, json};
use std::fs;

const WIN: &str = "RawVF_Version: Rev6\nPlayer: Ada\x1b[2J\nBoard:\n00*0\nEvents:\n\
                   0.000 lc (8 8)\n0.000 lr (8 8)\n1.200 lc (56 8)\n1.250 lr (56 8)\n";

fn review(args: &str) -> (Option<i32>, String, String) {
    let output = finish(spawn(&format!("review {args}")), WIN.as_bytes());
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.code(), out, errors)
}

#[test]
fn files_and_folders_give_one_line_each_and_a_bad_one_stops_nothing() {
    let folder = folder("review");
    let mut lost = minewise::Game::from_layout("*..*".parse().unwrap());
    lost.reveal(0, 1).unwrap();
    lost.reveal(0, 0).unwrap();
    fs::create_dir(folder.join("c")).unwrap();
    for (name, content) in [
        ("a.rmv", "*rmv\0\x02"),
        ("b", WIN),
        ("c/lost.minewise", &lost.save()),
        ("notes.txt", "Hello"),
        (".hidden", WIN),
    ] {
        fs::write(folder.join(name), content).unwrap();
    }
    let (code, out, summary) = review("--json review missing -");
    let lines: Vec<Value> = out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!((code, lines.len()), (Some(1), 6));
    assert_eq!(lines[0]["error"], "the RMV replay is cut short");
    let win = json!({
        "format": "rawvf", "rows": 1, "cols": 4, "mines": 1, "layout": ["..*."], "won": true, "timeMs": 1250,
        "bbbv": 2, "bbbvSolved": 2, "zini": 2, "left": 2, "right": 0, "double": 0, "player": "Ada[2J", "proven": 1,
    });
    for (key, value) in win.as_object().unwrap() {
        assert_eq!([&lines[1][key], &lines[5][key]], [value; 2], "{key}");
    }
    assert_eq!(
        [&lines[2]["format"], &lines[2]["loss"]],
        ["minewise", "forced-guess"]
    );
    assert_eq!(
        (&lines[3]["skipped"], &lines[4]["file"]),
        (&json!(true), &json!("missing"))
    );
    let expected = "Reviewed 3 games: 2 won, 1 lost, 0 unfinished, 0 needless guesses. 2 files failed. Skipped 1 other file.\n";
    assert_eq!(summary, expected);

    let text = run("review review/b", "");
    assert!(text.contains("1x4, 1 mine, won in 1.250 s, by Ada[2J\n  3BV 2/2 at 1.60 a second"));
    assert!(text.ends_with("1 won, 0 lost, 0 unfinished, 0 needless guesses.\n"));
    let mut blunder = minewise::Game::from_layout(".*..\n....\n...*\n....".parse().unwrap());
    for (row, col) in [(3, 0), (0, 0), (0, 1)] {
        blunder.reveal(row, col).unwrap();
    }
    fs::write(folder.join("blunder"), blunder.save()).unwrap();
    let text = run("review review/blunder", "");
    assert!(
        text.contains("lost by a mistake") && text.contains("0 forced, 0 needless"),
        "{text}"
    );
    fs::write(folder.join("empty.avf"), "").unwrap();
    assert!(
        review("review/empty.avf")
            .1
            .contains("error: it is empty\n")
    );
    assert_eq!(review("review/notes.txt").0, Some(1));
    assert!(failure("--load review/b").contains("minewise review FILE"));
}

#[cfg(unix)]
#[test]
fn links_in_a_loop_end_and_names_cannot_command_the_terminal() {
    use std::os::unix::fs::symlink;
    let folder = folder("review-links");
    fs::create_dir(folder.join("a")).unwrap();
    fs::write(folder.join("a/\x1b[2J\u{9B}\n.rawvf"), WIN).unwrap();
    for (link, target) in [("a/up", ".."), ("b", "a"), ("c", "c"), ("d", "/dev/zero")] {
        symlink(target, folder.join(link)).unwrap();
    }
    for flag in ["", "--json"] {
        let (_, out, errors) = review(&format!("review-links {flag}"));
        assert!(
            !out.contains(['\x1b', '\u{9B}']) && out.contains("[2J"),
            "{out}"
        );
        assert!((out + &errors).contains("Reviewed 1 game:"));
    }
}

#[test]
fn a_closed_pipe_ends_the_review_quietly() {
    let mut child = spawn("review --json -");
    drop(child.stdout.take());
    let output = finish(child, WIN.as_bytes());
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}
