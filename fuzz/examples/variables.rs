#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| oddsbook::fuzz::variables(input));
