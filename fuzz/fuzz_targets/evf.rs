//! EVF, which has no signature.
#![no_main]

mod replay;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    replay::check(bytes);
});
