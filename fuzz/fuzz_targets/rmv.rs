//! RMV, from the low byte of its version on.
#![no_main]

mod replay;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    replay::check(&[b"*rmv\0", bytes].concat());
});
