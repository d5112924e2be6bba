#![no_main]

use problems::tokens::Tokens;
use test_support::differential::check_solver;

/// A large id costs a large table, and the search would crawl. The `scanner` target
/// reads such numbers, and the tests count them.
fn needs_a_large_table(input: &[u8]) -> bool {
    let mut tokens = Tokens::new(input);
    let mut ids = std::iter::from_fn(|| tokens.number(u32::MAX).ok()).skip(1);
    ids.any(|id| (20_000..=10_000_000).contains(&id))
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Some((input, reads)) = topk_fuzz::case(data)
        && !needs_a_large_table(&input)
    {
        check_solver("sch", sch::solve, &input, &reads);
    }
});
