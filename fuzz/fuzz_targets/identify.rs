//! Any bytes have a kind, and no reader opens what is of another.
#![no_main]

use minewise::{ContentKind::*, Error, FormatError, Game, View, identify};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let kind = identify(bytes);
    for error in [
        Game::from_file(bytes).err(),
        View::from_file(bytes, Some(0)).err(),
    ] {
        match error {
            None => assert!(matches!(kind, Save | Layout | Position | Text)),
            // Marks that are too few to pass for a board unasked may still be read as a position.
            Some(Error::Format(FormatError::WrongKind { found, .. })) => {
                assert!(found == kind || matches!(found, Position | Text));
            }
            Some(error) => assert_eq!(error.code(), "invalid-format"),
        }
    }
});
