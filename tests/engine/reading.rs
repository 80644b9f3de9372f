use crate::seeded;
use minewise::Layout;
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

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_reads_as_a_layout_survives_printing(text in "[*. \r\n\u{FEFF}é]{0,12}") {
        match text.parse::<Layout>() {
            Ok(layout) => prop_assert_eq!(layout.to_string().parse(), Ok(layout)),
            Err(error) => prop_assert_eq!(error.code(), "invalid-format"),
        }
    }
}
