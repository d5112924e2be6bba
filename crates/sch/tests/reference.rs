//! sch against its reference implementation, on seeded inputs that are nearly right.

use test_support::differential::check_solver;
use test_support::writer::Writer;

#[test]
fn matches_the_naive_solver() {
    for seed in 0..1500 {
        let mut writer = Writer::new(seed);
        writer.digits = writer.digits.min(5);
        let visits = writer.count(if seed % 100 == 0 { 30_000 } else { 200 });
        writer.numbers(visits, 0, u32::MAX.into());
        let (input, reads) = writer.finish();
        check_solver("sch", sch::solve, &input, &reads);
    }
}
