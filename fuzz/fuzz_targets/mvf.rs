//! MVF, with its signature and without.
#![no_main]

mod replay;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    replay::check(&[b"\x11Minesweeper", bytes].concat());
    replay::check(bytes);
});
