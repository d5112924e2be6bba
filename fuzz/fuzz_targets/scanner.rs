#![no_main]

use test_support::calls::{Amount, Call, LIMITS, check_scanner};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((plan, rest)) = data.split_first_chunk::<6>() else { return };
    let call = |pair: &[u8]| {
        let limits = LIMITS[usize::from(pair[0] % 17)];
        let count = pair[1].into();
        let longest = 2 * usize::from(pair[1]);
        match pair[0] / 17 {
            0 => Call::Word,
            1 if count % 2 == 0 => Call::Token,
            1 => Call::Text,
            2 => Call::AtEnd,
            3 => Call::Read(Amount::Singly(count), limits),
            4 => Call::Read(Amount::Everyday(count), limits),
            5 => Call::Read(Amount::Skipped(count), limits),
            6 => Call::Read(Amount::SinglyAsking(count), limits),
            7 => Call::Read(Amount::ToEnd, limits),
            8 => Call::LongToken(longest),
            9 => Call::Line(longest),
            10 if count % 4 == 0 => Call::LinesToEnd(longest),
            10 => Call::Decimal,
            11 => Call::Read(Amount::List(count), limits),
            12 => Call::Read(Amount::Pairs(count), limits),
            _ => Call::Read(Amount::Many(count), limits),
        }
    };
    if let Some((input, reads)) = topk_fuzz::case(rest) {
        check_scanner(&plan.chunks(2).map(call).collect::<Vec<_>>(), &input, &reads);
    }
});
