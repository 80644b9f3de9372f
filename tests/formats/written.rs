//! Boards as people and programs write them.

use crate::{position, seeded};
use minewise::{ContentKind, FormatError, Game, Layout, View, identify};
use proptest::{collection::vec, prelude::*, sample::select};
use serde_json::Value;

const POSITION: &str = "01...\n01F..\n12...\n.....";
const LAYOUT: &str = "*...\n....\n.*..\n....";

fn layout(text: &str) -> Result<String, String> {
    let read = text.parse::<Layout>();
    read.map(|layout| layout.to_string())
        .map_err(|error| error.to_string())
}

fn reads_as_position(text: &str, mines: Option<usize>) {
    assert_eq!(
        View::parse(text, mines),
        Ok(position(POSITION, 4)),
        "{text}"
    );
    assert_eq!(identify(text.as_bytes()), ContentKind::Position, "{text}");
}

fn reads_as_layout(text: &str) {
    assert_eq!(layout(text).as_deref(), Ok(LAYOUT), "{text}");
    assert_eq!(identify(text.as_bytes()), ContentKind::Layout, "{text}");
}

/// Each row between `open` and `close`, with `between` between its cells.
fn rows(board: &str, [open, between, close]: [&str; 3]) -> Vec<String> {
    let cells = |row: &str| row.chars().map(String::from).collect::<Vec<_>>();
    let written = |row| format!("{open}{}{close}", cells(row).join(between));
    board.lines().map(written).collect()
}

const ROW_STYLES: [[&str; 3]; 17] = [
    ["", "", ""],
    ["", " ", ""],
    ["", ",", ""],
    ["", ", ", ","],
    ["", ";", ";;"],
    [",", "，", ""],
    ["", "\t", ""],
    ["", "|", ""],
    ["| ", " | ", " |"],
    ["│ ", " │ ", " │"],
    ["||", "|| ||", "||"],
    ["[", "][", "]"],
    ["\"", "\",\"", "\""],
    ["> > ", "", ""],
    ["    // ", " ", "  "],
    ["`", "", "`"],
    ["\x1b[2m", "\x1b[0m \x1b[1;91m", "\x1b[0m"],
];

const SURROUNDS: [[&str; 2]; 14] = [
    ["", ""],
    ["Stuck here\n", "\nAny ideas?"],
    ["Help\n", "\nThanks!"],
    ["Boom!\n\n", "\n\nSeed 12345"],
    ["Game 12\n", "\nSeed = 123456 (Easy)"],
    ["### Puzzle #3\n---\n", "\n-- \nSent from my phone"],
    ["My board\n========\n", "\nhttps://example.com/a/1"],
    ["这局怎么解？\n", "\n谢谢。"],
    ["Застрял\n", "\n🙂"],
    ["Expert, 30x16, 99 mines:\n", "\n(4 mines left, I think...)"],
    ["```\n", "\n```"],
    ["Look:\n```text\n", "\n```\nWhat next?"],
    ["~~~\n", "\n~~~"],
    ["+---------+\n", "\n+---------+"],
];

#[test]
fn every_typed_sample_reads_as_it_expects() {
    let samples = include_str!("../data/typed.jsonl").lines();
    assert_eq!(samples.clone().count(), 12);
    for sample in samples {
        let sample: Value = serde_json::from_str(sample).unwrap();
        let (text, expect) = (sample["text"].as_str().unwrap(), &sample["expect"]);
        let count = |value: &Value| value["mines"].as_u64().map(|mines| mines as usize);
        let board: Vec<String> = serde_json::from_value(expect["board"].clone()).unwrap();
        if sample["kind"] == "position" {
            let expected = position(&board.join("\n"), count(expect).unwrap());
            assert_eq!(View::parse(text, count(&sample)), Ok(expected), "{text}");
        } else {
            let mut game = Game::from_file(text.as_bytes()).expect(text);
            assert_eq!(game.layout().unwrap().to_string(), board.join("\n"));
        }
        let kind = serde_json::to_value(identify(text.as_bytes())).unwrap();
        assert_eq!(kind, sample["kind"], "{text}");
    }
}

#[test]
fn any_separator_reads_within_any_title_and_notes() {
    for style in ROW_STYLES {
        for [above, below] in SURROUNDS {
            let write =
                |size, board| format!("{above}{size}{}{below}", rows(board, style).join("\n"));
            reads_as_position(&write("", POSITION), Some(4));
            reads_as_position(&write("5x4x4\n", POSITION), None);
            reads_as_layout(&write("", LAYOUT));
            reads_as_layout(&write("4 4\n", LAYOUT));
        }
    }
}

#[test]
fn arrays_read_on_one_line_or_on_several() {
    for style in [
        ["[\"", "\", \"", "\"]"],
        ["['", "','", "']"],
        ["\"", "", "\""],
    ] {
        for (open, between, close) in [
            ("[", ",", "]"),
            ("board = [", ",\n  ", "];"),
            ("{\"board\": [\n", ",\n", "\n]}"),
        ] {
            let write = |board| format!("{open}{}{close}", rows(board, style).join(between));
            reads_as_position(&write(POSITION), Some(4));
            reads_as_layout(&write(LAYOUT));
        }
    }
    let cells: Vec<Vec<char>> = POSITION.lines().map(|row| row.chars().collect()).collect();
    reads_as_position(&serde_json::to_string_pretty(&cells).unwrap(), Some(4));
    reads_as_layout("np.array([[1,0,0,0],[0,0,0,0],[0,1,0,0],[0,0,0,0]])");
    reads_as_layout("[[-1  1  0  0]\n [ 2  2  1  0]\n [ 1 -1  1  0]\n [ 1  1  1  0]]");
}

#[test]
fn tables_read_with_or_without_labels() {
    let table = rows(POSITION, ["| ", " | ", " |"]);
    let labelled = |labels: &str| -> String {
        let rows = labels.chars().zip(&table);
        rows.map(|(label, row)| format!("| {label} {row}\n"))
            .collect()
    };
    let (all, rule) = (table.join("\n"), "|---|:-:|--:|:--|---|");
    for text in [
        format!("{}\n{rule}\n{}", table[0], table[1..].join("\n")),
        format!("| | | | | |\n|-|-|-|-|-|\n{all}"),
        format!("| A | B | C | D | E |\n{rule}\n{all}"),
        format!("| 1 | 2 | 3 | 4 | 5 |\n{rule}\n{all}"),
        format!(
            "|   | 0 | 1 | 2 | 3 | 4 |\n{rule}---|\n{}",
            labelled("0123")
        ),
        format!(
            "|   | a | b | c | d | e |\n{rule}---|\n{}",
            labelled("1234")
        ),
        format!(
            "|   | 1 | 2 | 3 | 4 | 5 |\n{rule}---|\n{}",
            labelled("ABCD")
        ),
        table.join("\n+---+---+---+---+---+\n"),
        table.join("\n├───┼───┼───┼───┼───┤\n"),
        "0  0 1 . . .\n1  0 1 F . .\n2  1 2 . . .\n3  . . . . .".into(),
        "1: 01...\n2: 01F..\n3: 12...\n4: .....".into(),
        format!(
            "{}\n{rule}\n{}",
            table[0].replace('.', "-"),
            table[1..].join("\n").replace('.', "-")
        ),
    ] {
        reads_as_position(&text, Some(4));
    }
}

#[test]
fn any_usual_mark_reads_in_any_encoding() {
    let encodings = |text: String| {
        let units = |text: &str, unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(unit).collect()
        };
        let marked = format!("\u{FEFF}{text}");
        [
            units(&marked, u16::to_le_bytes),
            units(&marked, u16::to_be_bytes),
            marked.into_bytes(),
        ]
    };
    let covered = ". H h # ? - _ x X * U o □ ■ █ ░ · ⬜ ⬜\u{FE0F} ⬛ ◻\u{FE0F} 🟦 ❓ ＃";
    for mark in covered.split(' ') {
        for flag in ["F", "f", "M", "!", "🚩", "⚑", "⛳\u{FE0F}"]
            .into_iter()
            .filter(|&flag| (mark, flag) != ("o", "M"))
        {
            let text = POSITION.replace('.', mark).replace('F', flag);
            for bytes in encodings(text.replace('1', "1\u{FE0F}\u{20E3}")) {
                assert_eq!(
                    View::from_file(&bytes, Some(4)),
                    Ok(position(POSITION, 4)),
                    "{text}"
                );
            }
        }
    }
    let mines = "* x X m M B @ 💣 💥 ✱ ●".split(' ');
    let pairs = mines.flat_map(|mine| {
        ". - _ # H O ? □ ⬜\u{FE0F}"
            .split(' ')
            .map(move |safe| (mine, safe))
    });
    let odd_ones_out = [("#", "."), ("■", "□"), ("⬛", "⬜"), ("?", "H"), ("1", "0")];
    for (mine, safe) in pairs.chain(odd_ones_out).filter(|&pair| pair != ("B", "O")) {
        let text = LAYOUT.replace('.', safe).replace('*', mine);
        reads_as_layout(&text);
        for bytes in encodings(text) {
            assert_eq!(
                Game::from_file(&bytes)
                    .unwrap()
                    .layout()
                    .unwrap()
                    .to_string(),
                LAYOUT
            );
        }
    }
    reads_as_layout("*…\n….\n.*..\n….");
    reads_as_layout(&LAYOUT.replace('*', "\\*"));
    reads_as_position(&POSITION.replacen('.', "?", 1), Some(4));
    let unmarked_utf16: Vec<u8> = POSITION.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gbk_title = [b"\xC7\xF3\xD6\xFA\n", POSITION.as_bytes()].concat();
    for bytes in [unmarked_utf16, gbk_title] {
        assert_eq!(View::from_file(&bytes, Some(4)), Ok(position(POSITION, 4)));
    }
}

#[test]
fn a_size_line_is_told_from_a_row() {
    for size in [
        "5x4x4",
        "5×4×4",
        "5 x 4 / 4",
        "5 4 4",
        "4 5 4",
        "4,5,4",
        "2027-01-31\n5x4x4",
    ] {
        reads_as_position(&format!("{size}\n{POSITION}"), None);
    }
    for size in ["5x4", "4x5", "4 5"] {
        reads_as_position(&format!("{size}\n{POSITION}"), Some(4));
    }
    assert_eq!(layout("2 2\n*.\n..").unwrap(), "*.\n..");
    assert_eq!(layout("3x3\n*..\n...\n...").unwrap(), "*..\n...\n...");
    assert_eq!(layout("2 2\n* *\n2 2").unwrap(), "..\n**\n..");
    for (text, board) in [
        ("2 2\n* X\n. .", "22/../.."),
        ("1 X 1", "1.1"),
        ("1 X 2 X 1\n1 1 2 1 1", "1.2.1/11211"),
        ("11x10\n.....", "11.10/....."),
        ("0 1 2\n0 1 .\n1 . .", "012/01./1.."),
    ] {
        assert_eq!(View::parse(text, Some(2)), Ok(position(board, 2)), "{text}");
    }
}

#[test]
fn files_of_other_solvers_open_as_positions_and_as_layouts() {
    let coach = "4x3x2\r\n01mh\r\n012h\r\n001M\r\nGame created by Minesweeper Coach vsn 1.04b\r\nSeed = 4711\r\n";
    assert_eq!(
        layout(&coach.replace("012h", "013h")),
        Err("line 3 has a 3 where the mines around it make 2".into())
    );
    for text in [coach, "4x3x2\n01?H\n012H\n001F\n123456\n"] {
        assert_eq!(View::parse(text, None), Ok(position("01../012./001F", 2)));
        assert_eq!(layout(text).unwrap(), "..*.\n....\n...*");
    }
}

#[test]
fn boards_of_one_row_or_one_column_read() {
    for text in [".", "...", "*.", ".\n*\n."] {
        assert_eq!(layout(text).as_deref(), Ok(text));
    }
    assert_eq!(View::parse("0\n1\n.", Some(1)), Ok(position("0/1/.", 1)));
    assert_eq!(View::parse("X . *", Some(2)), Ok(position("...", 2)));
}

#[test]
fn what_may_be_a_damaged_row_is_refused_by_its_line() {
    let cases = [
        ("01Z..\n01...\n12...", "line 1 has \"Z\""),
        ("Title\n\n01...\n01...\n12．Ｑ．", "line 5 has \"Ｑ\""),
        ("01...\nsee below\n12...", "line 2 has \"s\""),
        ("01...\n01...\n12... <- here", "line 3 has \"<\""),
        ("Stuck: 01...\n01...\n12...", "line 1 has \"S\""),
        ("01...\n01...\n1ab..", "line 3 has \"a\""),
        ("00000\n11111\n§§§§§", "line 3 has \"§\""),
        ("01§§§\n01§§§", "line 1 has \"§\""),
        ("NaN,1,.\n0,1,.", "line 1 has \"N\""),
        ("01...\nO1...", "line 2 has \"O\""),
        ("01...\n01...\n12", "line 3 has 2 cells"),
        ("01---\n01---\n---", "line 3 has 3 cells"),
        (
            "01...\n-----\n12...",
            "line 2 has \"-\", but the board also has \".\"",
        ),
        (
            "..1##\n..1##",
            "line 1 has \"#\", but the board also has \".\"",
        ),
        (
            "..1??\n..1??",
            "line 1 has \"?\", but the board also has \".\"",
        ),
        ("1,,1,.\n1,,1,.", "line 1 has \",\""),
        ("| 1 |   | . |\n| 1 |   | . |", "line 1 has \"|\""),
        (
            "0,1,10\n0,1,10",
            "line 1 has 4 cells, but the board is 3 wide",
        ),
        ("5x2x1\n01HHH\n01HH🙂\nSome note", "line 3 has \"🙂\""),
        ("5x2x1\n01HHH\nSome note", "promises 2 rows, but 1 follow"),
        ("5x1x1\n01HHH\n01HHH", "promises 1 rows, but 2 follow"),
        ("5x1x1\n01HHH\n01H", "line 3 has 3 cells"),
        ("   0 1 2\n0  0 1 .\n1  0 1\n2  0 1 .", "line 3 has 2 cells"),
        (
            "   0 1 2\n0  0 1 .\n1  0 1 .\n3  0 1 .",
            "line 4 has 4 cells",
        ),
    ];
    for (text, message) in cases {
        let error = View::parse(text, Some(1)).expect_err(text).to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
    for (text, message) in [
        (
            "Solved\n*100\n2210\n1*20\n1110",
            "line 4 has a 2 where the mines around it make 1",
        ),
        (
            "4x2x3\n?HHH\nH?HH",
            "promises 3 mines, but the board shows 2",
        ),
        ("4 3\n*...\n....", "promises 3 rows, but 2 follow"),
        (
            "*...\n.#..",
            "line 2 has \"#\", but the board also has \".\"",
        ),
        ("*...\n.F..", "this is a position"),
    ] {
        let error = layout(text).expect_err(text);
        assert!(error.contains(message), "{text}: {error}");
    }
}

#[test]
fn the_largest_board_reads_and_a_longer_text_is_refused() {
    let board = vec![format!("*{}", ".".repeat(999)); 1000].join("\n");
    assert_eq!(layout(&format!("Title\n{board}\nNote")), Ok(board));
    let endless = format!("*.\n{}..", "note\n".repeat(20_000));
    assert_eq!(
        endless.parse::<Layout>(),
        Err(FormatError::BoardTooLarge {
            line: 10_001,
            max: 1000
        }
        .into())
    );
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_game_reads_as_it_prints_in_any_status(
        (rows, cols) in (1..7usize, 1..7usize),
        (mines, seed) in (0..36usize, any::<u32>()),
        moves in vec((any::<bool>(), 0..36usize), 0..8),
    ) {
        let mines = mines % (rows * cols);
        let mut game = Game::new(minewise::Config::new(rows, cols, mines).unwrap(), seed);
        for (flag, index) in moves {
            let (row, col) = (index / cols % rows, index % cols);
            if flag { game.flag(row, col) } else { game.reveal(row, col) }.unwrap();
        }
        let text = game.to_string();
        let seen = text.replace(' ', "").replace(['*', 'X'], ".").replace('!', "F");
        prop_assert_eq!(View::parse(&text, Some(mines)), Ok(position(&seen, mines)));
        if let Some(mined) = game.layout().map(Layout::to_string) {
            prop_assert_eq!(layout(&mined), Ok(mined));
        }
    }

    #[test]
    fn one_slip_never_drops_a_row(
        style in select(&ROW_STYLES[..]),
        [above, below] in select(&SURROUNDS[..]),
        place in 0..POSITION.len(),
        slip in select(&["", "..", "z", "9", "é", "雷", "/", ",", "=", "+", ":", "🙂"][..]),
    ) {
        let mut board = POSITION.to_string();
        prop_assume!(&board[place..=place] != "\n");
        board.replace_range(place..=place, slip);
        let text = format!("{above}{}{below}", rows(&board, style).join("\n"));
        let error = View::parse(&text, Some(4)).expect_err(&text).to_string();
        prop_assert!(error.starts_with("line "), "{}: {}", text, error);
    }
}
