#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [first, second, input @ ..] = data {
        testkit::differential::check_utf16(input, &[usize::from(*first), usize::from(*second)]);
    }
});
