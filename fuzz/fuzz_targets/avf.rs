//! AVF, from its level on.
#![no_main]

mod replay;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    replay::check(&[b"4abcd", bytes].concat());
});
