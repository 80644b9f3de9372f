//! A puzzle's code, as it comes and with its checksum made true.
#![no_main]

use base64ct::{Base64UrlUnpadded, Encoding};
use minewise::{Cell, ExplanationKind, Puzzle};

libfuzzer_sys::fuzz_target!(|payload: &[u8]| {
    let _ = Puzzle::from_code(&String::from_utf8_lossy(payload));
    let sum = crc::Crc::<u16>::new(&crc::CRC_16_IBM_SDLC).checksum(payload);
    let data = Base64UrlUnpadded::encode_string(&[payload, &sum.to_le_bytes()].concat());
    let code = format!("1.{data}");
    let Ok(puzzle) = Puzzle::from_code(&code) else {
        return;
    };
    assert_eq!(puzzle.code(), code);
    assert!(Puzzle::RATINGS.contains(&puzzle.rating()));
    let view = puzzle.view();
    for index in (0..view.grid().area()).filter(|&index| view.cells()[index] == Cell::Covered) {
        let (row, col) = view.grid().coords(index);
        let answer = puzzle.check(row, col, ExplanationKind::Mine).unwrap();
        assert_eq!(answer.right, puzzle.mines().contains(&index));
        assert_ne!(answer.explanation.is_some(), answer.layout.is_some());
    }
});
