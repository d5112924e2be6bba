//! The scanner against the naive tokenizer, on seeded inputs that are nearly right.

use test_support::calls::{Amount, Call, LIMITS, Limits, check_scanner};
use test_support::writer::Writer;

#[test]
fn the_scanner_matches_the_naive_tokenizer() {
    for seed in 0..6000 {
        let mut writer = Writer::new(seed);
        writer.digits = writer.rng.u32(1..=if seed % 2 == 0 { 9 } else { 20 });
        let call = |index| {
            let limits = writer.rng.choice(LIMITS).unwrap();
            let count = writer.rng.u32(..if seed % 50 == 0 { 5000 } else { 100 });
            let (call, numbers) = match writer.rng.u8(..17) {
                0 => (Call::Word, 0),
                1 => (Call::Token, 1),
                2 => (Call::AtEnd, 0),
                3 => (Call::Read(Amount::One, limits), 1),
                4 => (Call::Read(Amount::Skipped(count), limits), count),
                9 => (Call::Read(Amount::List(count), limits), count),
                10 => (Call::Read(Amount::Pairs(count), limits), 2 * count),
                11 => (Call::Decimal, 1),
                13 => (Call::Read(Amount::Everyday(count), limits), count),
                14..16 => (Call::Read(Amount::Singly(count), limits), count),
                16 => (Call::Read(Amount::SinglyAsking(count), limits), count),
                12 => (Call::Line(1000), 3),
                5 | 6 if index == 3 => (Call::Read(Amount::ToEnd, limits), count),
                _ => (Call::Read(Amount::Many(count), limits), count),
            };
            if let Call::Word = call {
                writer.name();
            }
            let (min, max) = limits.ends();
            let slack = i128::from(writer.rng.u8(..10) == 0);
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
            for amount in
                [Amount::Many(140), Amount::Singly(140), Amount::Skipped(140), Amount::ToEnd]
            {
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

#[test]
fn text_is_read_alike_at_every_size_of_read() {
    let pieces: [&[u8]; 20] = [
        b"\n",
        b"\n",
        b"\r\n",
        b"\r",
        b" ",
        b" ",
        b"\t",
        b"\x1A",
        b"\xC2\xA0",
        b"\xE3\x80\x80",
        b"\xEF\xBB\xBF",
        b"\xC2",
        b"\xE3\x80",
        b"7",
        b"12",
        b".5",
        b"e999",
        b"NaN",
        b"-",
        b"ab",
    ];
    for seed in 0..3000 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut input = Vec::new();
        for _ in 0..rng.usize(..25) {
            let repeats = if rng.u8(..30) == 0 { rng.usize(100..300) } else { 1 };
            input.extend(rng.choice(pieces).unwrap().repeat(repeats));
        }
        let call = |_| {
            let longest = rng.choice([0, 1, 3, 255, 256, 300, usize::MAX, usize::MAX]).unwrap();
            match rng.u8(..9) {
                0 => Call::Token,
                1 => Call::AtEnd,
                2 => Call::Decimal,
                3 => Call::LinesToEnd(longest),
                4 => Call::Text,
                5 => Call::LongToken(longest),
                _ => Call::Line(longest),
            }
        };
        let calls: Vec<Call> = (0..1 + seed % 4).map(call).collect();
        for size in (2..=input.len()).filter(|size| *size < 12 || seed % 100 == 0) {
            check_scanner(&calls, &input, &[size]);
        }
    }
}

#[test]
fn a_token_or_a_line_may_be_longer_than_the_buffer_and_just_as_long_as_its_limit() {
    for length in [65_535, 65_536, 66_048, 66_049, 200_000] {
        for (ending, longest) in ["", "\r\n", "\u{3000}", "\r\x1A"]
            .into_iter()
            .flat_map(|ending| [length - 1, length].map(|longest| (ending, longest)))
        {
            let input =
                format!("5\r\n{}{ending}", "#é".repeat(length / 3) + &".".repeat(length % 3));
            for call in [Call::LongToken(longest), Call::Line(longest)] {
                check_scanner(&[Call::Token, call, Call::AtEnd], input.as_bytes(), &[4097]);
            }
        }
    }
}

/// Every token here is a plain number, so each call finds the scanner in the middle of reading ahead.
#[test]
fn any_call_may_follow_numbers_that_were_read_ahead() {
    let unsigned = Limits::U64(0, u64::MAX);
    let signed = Limits::I64(i64::MIN, i64::MAX);
    let followers = [
        Call::Word,
        Call::Token,
        Call::AtEnd,
        Call::LongToken(3),
        Call::Line(5000),
        Call::Text,
        Call::Decimal,
        Call::Read(Amount::One, Limits::U32(0, 9)),
        Call::Read(Amount::Many(30), signed),
        Call::Read(Amount::Skipped(30), LIMITS[0]),
        Call::Read(Amount::ToEnd, unsigned),
    ];
    let separators = [" ", " ", "\n", "\r\n", "  \n "];
    for seed in 0..400 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let token = |_| format!("{}{}", rng.u32(..) >> rng.u32(..32), separators[rng.usize(..5)]);
        let input: String = (0..1500).map(token).collect();
        let count = rng.u32(..if seed % 4 == 0 { 1200 } else { 100 });
        let first = if rng.bool() { Amount::Singly(count) } else { Amount::SinglyAsking(count) };
        let calls = [
            Call::Read(first, unsigned),
            followers[seed as usize % followers.len()],
            Call::Read(Amount::Singly(rng.u32(..200)), signed),
        ];
        check_scanner(&calls[..1], input.as_bytes(), &[1 + seed as usize]);
        check_scanner(&calls, input.as_bytes(), &[1 + seed as usize]);
    }
}

#[test]
fn reading_ahead_gives_no_negative_zero_to_an_unsigned_type() {
    for zero in ["-0", "-000"] {
        let input = format!("{}{zero}{}", "5 ".repeat(60), " -5".repeat(200));
        for limits in [Limits::U64(0, 9), Limits::I64(-9, 9)] {
            check_scanner(&[Call::Read(Amount::Singly(61), limits)], input.as_bytes(), &[0]);
        }
    }
}

#[test]
fn decimals_are_bit_for_bit_those_of_str_parse() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let mut input = String::new();
        for _ in 0..12 {
            input += rng.choice(["", "", "-"]).unwrap();
            for ending in [rng.choice([".", ".", ".", ""]).unwrap(), " "] {
                let most = rng.choice([2, 9, 9, 18]).unwrap();
                input.extend((0..rng.usize(..=most)).map(|_| rng.digit(10)));
                input += ending;
            }
        }
        input += &" ".repeat(60);
        check_scanner(&[Call::Decimal; 12], input.as_bytes(), &[100]);
    }
}

/// A decimal that is nearly halfway between two `f64` is the hardest to round.
#[test]
fn long_decimals_are_bit_for_bit_those_of_str_parse() {
    let rng = &mut fastrand::Rng::with_seed(2);
    for _ in 0..1000 {
        let mut input = String::new();
        for _ in 0..25 {
            let value = (rng.f64() - 0.5) * 10_f64.powi(rng.i32(-3..20));
            let places = rng.usize(..=21);
            // With one bit more than an `f64` has, this is a tie, and stays one when it is halved.
            let tie = rng.u64(1 << 53..1 << 54) | 1;
            let halvings = rng.u32(1..=3);
            let digits = (tie * 5_u64.pow(halvings) + rng.u64(0..3) - 1).to_string();
            let (whole, fraction) = digits.split_at(digits.len() - halvings as usize);
            input += &format!("{value} {value:.places$} {tie} {whole}.{fraction}\n");
        }
        check_scanner(&[Call::Decimal; 100], input.as_bytes(), &[500]);
    }
}

#[test]
fn words_of_any_alphabet_end_at_any_separator() {
    let letters = ["a", "a", "α", "点", "あ", "。", "°", "à", "😀", "\x01", "\x7F"];
    let separators = [" ", " ", " ", "\n", "\r\n", "\x1A", "\u{A0}", "\u{3000}"];
    for seed in 0..2000 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let alphabet = [(); 2].map(|()| rng.choice(letters).unwrap());
        let mut input = String::new();
        for _ in 0..20 {
            let most = rng.choice([6, 18, 36]).unwrap();
            input.extend((0..rng.usize(1..most)).map(|_| rng.choice(alphabet).unwrap()));
            input += rng.choice(separators).unwrap();
        }
        check_scanner(&[Call::LongToken(200); 20], input.as_bytes(), &[100]);
        check_scanner(&[Call::Text; 20], input.as_bytes(), &[100]);
    }
}

#[test]
fn short_lists_may_follow_each_other_while_numbers_are_read_ahead() {
    let limits = Limits::I64(-999, 999_999_999);
    for seed in 0..200 {
        let mut writer = Writer::new(seed);
        let mut calls = Vec::new();
        for _ in 0..60 {
            let length = writer.count(if seed % 2 == 0 { 4 } else { 36 });
            writer.numbers(length, -999, 999_999_999);
            calls.extend(
                [Amount::One, Amount::List(length)].map(|amount| Call::Read(amount, limits)),
            );
        }
        let (input, reads) = writer.finish();
        check_scanner(&calls, &input, &reads);
    }
}

#[test]
fn only_the_everyday_calls_take_a_plus() {
    for seed in 0..300 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let limits = rng.choice(LIMITS).unwrap();
        let (min, max) = limits.ends();
        let rarity = rng.choice([1, 5, 100]).unwrap();
        let token = |_| {
            let number = rng.i128(min..=max);
            if rng.u8(..rarity) == 0 { format!("{number:+} ") } else { format!("{number} ") }
        };
        let last = ["+", "++1", "+-1", "+1x", "+99999999999999999999", "+0"][seed as usize % 6];
        let input = (0..200).map(token).collect::<String>() + last;
        for amount in [
            Amount::Everyday(200),
            Amount::Everyday(201),
            Amount::List(200),
            Amount::List(201),
            Amount::Many(200),
            Amount::Singly(200),
        ] {
            check_scanner(&[Call::Read(amount, limits)], input.as_bytes(), &[300]);
        }
    }
}
