//! The scanner against the naive tokenizer, on seeded inputs that are nearly right.

use testkit::differential::{Amount, Call, LIMITS, Limits, check_scanner};
use testkit::writer::Writer;

#[test]
fn the_scanner_matches_the_naive_tokenizer() {
    for seed in 0..6000 {
        let mut writer = Writer::new(seed);
        writer.digits = writer.rng.u32(1..=if seed % 2 == 0 { 9 } else { 20 });
        let call = |index| {
            let (limits, count) = (
                writer.rng.choice(LIMITS).unwrap(),
                writer.rng.u32(..if seed % 50 == 0 { 5000 } else { 100 }),
            );
            let (call, numbers) = match writer.rng.u8(..9) {
                0 => (Call::Word, 0),
                1 => (Call::Token, 1),
                2 => (Call::AtEnd, 0),
                3 => (Call::Read(Amount::One, limits), 1),
                4 => (Call::Read(Amount::Skipped(count), limits), count),
                5 | 6 if index == 3 => (Call::Read(Amount::ToEnd, limits), count),
                _ => (Call::Read(Amount::Many(count), limits), count),
            };
            if let Call::Word = call {
                writer.name();
            }
            let ((min, max), slack) = (limits.ends(), i128::from(writer.rng.u8(..10) == 0));
            writer.numbers(numbers, min - slack, max + slack);
            call
        };
        let calls: Vec<Call> = (0..4).map(call).collect();
        let (input, reads) = writer.finish();
        check_scanner(&calls, &input, &reads);
    }
}

#[test]
fn one_number_past_a_limit_is_found_among_many_at_it() {
    for limits in LIMITS {
        let (min, max) = limits.ends();
        for ((limit, step), place) in
            [(min, -1), (max, 1)].into_iter().flat_map(|end| (0..70).map(move |place| (end, place)))
        {
            let input: String = (0..140)
                .map(|at| format!("{} ", limit + if at == place { step } else { 0 }))
                .collect();
            for amount in [Amount::Many(140), Amount::Skipped(140), Amount::ToEnd] {
                check_scanner(&[Call::Read(amount, limits)], input.as_bytes(), &[200]);
            }
        }
    }
}

#[test]
fn tokens_and_separators_may_fall_across_the_edge_of_a_full_buffer() {
    let longest = "0".repeat(254) + "7";
    for piece in [
        "1234567\u{3000}89\u{A0}4294967295\r\n",
        "12\u{3001} ",
        &format!("{longest}\u{3000}"),
        &format!("0{longest} "),
    ] {
        for before_edge in (0..=piece.len()).filter(|length| !(30..245).contains(length)) {
            let padding = 65_536 - before_edge;
            let input = format!(
                "{}{}{piece}5 6 7 ",
                " ".repeat(padding % 32),
                format!("1{}\n", " ".repeat(30)).repeat(padding / 32)
            );
            let limits = if before_edge % 2 == 0 { LIMITS[0] } else { Limits::I64(0, i64::MAX) };
            check_scanner(
                &[Call::Read(Amount::Many(padding as u32 / 32 + 4), limits)],
                input.as_bytes(),
                &[0],
            );
        }
    }
}
