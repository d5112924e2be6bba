#![no_main]

use test_support::differential::check_solver;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((input, reads)) = topk_fuzz::case(data) {
        check_solver("praise", praise::solve, &input, &reads);
    }
});
