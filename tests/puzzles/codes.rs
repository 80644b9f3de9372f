use crate::oracle::{Oracle, showing};
use crate::{assert_sound, common};
use base64ct::{Base64UrlUnpadded, Encoding};
use minewise::{Cell, Error, FormatError, Pattern, Puzzle};

#[test]
fn codes_of_version_1_open_as_they_were_written() {
    for record in common::records(include_str!("../fixtures/puzzles-v1.jsonl")) {
        let puzzle = Puzzle::from_code(record["code"].as_str().unwrap()).unwrap();
        assert_eq!(puzzle.view().to_string(), common::text(&record["position"]));
        assert_eq!(puzzle.view().mines(), common::number(&record["mines"]));
        assert_sound(&puzzle);
    }
}

fn sealed(bytes: &[u8]) -> String {
    let sum = crc::Crc::<u16>::new(&crc::CRC_16_IBM_SDLC).checksum(bytes);
    format!(
        "1.{}",
        Base64UrlUnpadded::encode_string(&[bytes, &sum.to_le_bytes()].concat())
    )
}

#[test]
fn a_bad_code_is_refused_with_its_cause() {
    assert_eq!(
        Puzzle::from_code(&sealed(&[0x13, 1, 0x91, 0x90]))
            .unwrap()
            .view()
            .to_string(),
        ". 1 ."
    );
    for (code, part) in [
        (String::new(), "version"),
        ("0.AAAA".into(), "version"),
        ("+1.AAAA".into(), "version"),
        ("1.é".into(), "characters"),
        (format!("1.{}", "A".repeat(1 << 20)), "characters"),
        ("1.".into(), "checksum"),
        (sealed(&[]), "board"),
        (sealed(&[0x13, 1, 0x91]), "board"),
        (sealed(&[0x13, 1, 0x91, 0x91]), "board"),
        (sealed(&[0x13, 1, 0x91, 0xB0]), "board"),
        (sealed(&[0x13, 1, 0x93, 0x90]), "board"),
        (sealed(&[0x13, 1, 0xA1, 0x90]), "board"),
        (sealed(&[0x1A, 1, 0x99, 0x99, 0x99, 0x99, 0x99]), "board"),
    ] {
        assert_eq!(
            Puzzle::from_code(&code),
            Err(FormatError::DamagedPuzzle { part }.into())
        );
    }
    let newer = Puzzle::from_code("2.anything");
    assert!(matches!(
        newer,
        Err(Error::Format(FormatError::NewerPuzzle { found: 2 }))
    ));

    let code = Puzzle::make(1, Some(Pattern::Chain), None).unwrap().code();
    let pasted = Puzzle::from_code(&format!("\u{feff} {code}\r\n"));
    assert_eq!(pasted.unwrap().code(), code);
    for place in 0..code.len() {
        let other = if &code[place..=place] == "A" {
            "B"
        } else {
            "A"
        };
        for bad in [
            code[..place].into(),
            [&code[..place], other, &code[place + 1..]].concat(),
        ] {
            assert_eq!(
                Puzzle::from_code(&bad).unwrap_err().code(),
                "invalid-format"
            );
        }
    }
}

proptest::proptest! {
    #![proptest_config(crate::games::seeded(1500))]

    /// A link may carry any position, and not only those that the engine would make.
    #[test]
    fn any_position_that_is_taken_for_a_puzzle_is_sound(view in crate::brute::positions()) {
        match Puzzle::new(view.clone()) {
            Ok(puzzle) => assert_sound(&puzzle),
            Err(_) => {
                let flags = showing(&view, |cell| cell == Cell::Flag);
                let unproven = flags & !Oracle::new(&view, 0).with_count().mines;
                assert!(unproven != 0 || !view.cells().contains(&Cell::Covered));
            }
        }
    }
}
