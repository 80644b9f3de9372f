//! RAWVF, after its first line.
#![no_main]

mod replay;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    replay::check(&[b"RawVF_Version: Rev6\n", bytes].concat());
});
