//! Any bytes as a file: MBF, text layouts in each encoding, and the outside of a save.
#![no_main]

use minewise::Game;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Game::from_file(bytes) {
        Ok(game) => assert_eq!(Game::load(&game.save()).unwrap().view(), game.view()),
        Err(error) => assert_eq!(error.code(), "invalid-format"),
    }
});
