#![no_main]

libfuzzer_sys::fuzz_target!(|case: (u64, u8)| {
    let (bits, places) = case;
    test_support::differential::check_decimals_out(bits, usize::from(places % 24));
});
