//! praise against its reference implementation, on seeded inputs that are nearly right.

use test_support::differential::check_solver;
use test_support::writer::Writer;

#[test]
fn matches_the_naive_solver() {
    for seed in 0..1500 {
        let mut writer = Writer::new(seed);
        let most_likes =
            [3, 40, 200, 40, 3][seed as usize % 5] * if seed % 101 == 0 { 30 } else { 1 };
        for _ in 0..writer.count(9) {
            writer.name();
            let likes = writer.count(most_likes);
            writer.numbers(likes, 0, u32::MAX.into());
        }
        let (input, reads) = writer.finish();
        check_solver("praise", praise::solve, &input, &reads);
    }
}
