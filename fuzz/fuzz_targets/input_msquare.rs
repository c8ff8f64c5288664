#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| turnwise_fuzz::input_msquare(data));
