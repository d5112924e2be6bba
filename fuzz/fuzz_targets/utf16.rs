#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let [first, second, input @ ..] = data {
        topk_core::cli::utf16_reference::check(
            input,
            [first, second].map(|&size| usize::from(size) + 1),
        );
    }
});
