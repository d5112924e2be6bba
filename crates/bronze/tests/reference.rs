//! bronze against its reference implementation, on seeded inputs that are nearly right.

use test_support::differential::check_solver;
use test_support::writer::Writer;

#[test]
fn matches_the_naive_solver() {
    for seed in 0..1500 {
        let mut writer = Writer::new(seed);
        let events = writer.count(if seed % 100 == 0 { 3000 } else { 25 });
        writer.numbers(10 * events, 0, u32::MAX.into());
        let (input, reads) = writer.finish();
        check_solver("bronze", bronze::solve, &input, &reads);
    }
}
