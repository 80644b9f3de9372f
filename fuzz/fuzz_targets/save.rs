//! The inside of a save. The checksum is made true, or the fuzzer would never get past it.
#![no_main]

use base64ct::{Base64UrlUnpadded, Encoding};
use minewise::Game;

libfuzzer_sys::fuzz_target!(|payload: &[u8]| {
    let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(payload);
    let data = Base64UrlUnpadded::encode_string(&[payload, &sum.to_le_bytes()].concat());
    let load = |version| Game::load(&format!("minewise.{version}.{data}"));
    let Ok(mut game) = load(1).or_else(|_| load(2)) else {
        return;
    };
    if game.config().grid().area() <= 1000 {
        assert_eq!(
            game.review().is_ok() && game.metrics().is_ok(),
            game.status().is_over()
        );
        assert_eq!(game.hint().is_none(), game.status().is_over());
    }
    game.undo();
    assert_eq!(Game::load(&game.save()).unwrap().view(), game.view());
});
