use crate::{position, seeded};
use minewise::{Layout, View};
use proptest::prelude::*;

#[test]
fn a_layout_reads_the_same_however_it_was_saved() {
    let texts = [
        "*..\r\n..*\r\n",
        "\u{FEFF}*..\n..*",
        "\n\n *..  \n\n\t..*\n\n",
        "*..\r..*",
        "* . .\n. . *",
        "＊．．\n。。＊",
    ];
    for text in texts {
        assert_eq!(
            text.parse::<Layout>().unwrap().to_string(),
            "*..\n..*",
            "{text:?}"
        );
    }
}

#[test]
fn a_bad_layout_is_refused_by_line() {
    let cases = [
        (" \n".into(), "the text is empty"),
        (
            "*..\r\n\r\n..".into(),
            "line 3 has 2 cells, but the board is 3 wide",
        ),
        ("*..\n.o.".into(), "line 2 has \"o\""),
        ("**".into(), "at least one cell must be safe"),
        (".".repeat(1001), "line 1 goes past the largest board"),
        (".\n".repeat(1001), "line 1001 goes past the largest board"),
    ];
    for (text, message) in cases {
        let error = text.parse::<Layout>().unwrap_err();
        assert_eq!(error.code(), "invalid-format");
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn a_position_reads_the_same_in_either_format_however_it_was_saved() {
    let texts = [
        ("3x2x2\n1HF\n?FM", None),
        ("\u{FEFF} 3 X 2 × 2 \r\n\r\n1hf \r\nmfM\r\n", None),
        ("1 . F\n. F F", Some(2)),
        ("3x2x5\n1*!\nXFF", Some(2)),
    ];
    for (text, mines) in texts {
        assert_eq!(
            View::parse(text, mines),
            Ok(position("1.F/.FF", 2)),
            "{text:?}"
        );
    }
}

#[test]
fn a_bad_position_is_refused_by_cause() {
    let cases = [
        (
            "3x2x2\nHH\nHHH",
            "line 2 has 2 cells, but the board is 3 wide",
        ),
        ("3x2x2\nHHH", "promises 2 rows, but 1 follow"),
        ("3x1x1\nH9H", "line 2 has \"9\""),
        (
            "3x1x99999999999999999999\nHHH",
            "mines must be a whole number from 0 to 2",
        ),
        ("1 . .", "its mine count must be given"),
    ];
    for (text, message) in cases {
        assert!(
            View::parse(text, None)
                .unwrap_err()
                .to_string()
                .contains(message),
            "{text:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_reads_as_a_position_survives_printing(text in "([1-3]x[1-3]x[0-3]\n)?[01Hf. \r\n]{0,10}") {
        if let Ok(view) = View::parse(&text, None) {
            prop_assert_eq!(View::parse(&view.to_string(), Some(view.mines())), Ok(view));
        }
    }

    #[test]
    fn whatever_reads_as_a_layout_survives_printing(text in "[*. \r\n\u{FEFF}é]{0,12}") {
        match text.parse::<Layout>() {
            Ok(layout) => prop_assert_eq!(layout.to_string().parse(), Ok(layout)),
            Err(error) => prop_assert_eq!(error.code(), "invalid-format"),
        }
    }
}
