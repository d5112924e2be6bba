#![no_main]

use testkit::differential::{Call, check_scanner};

const LIMITS: [u32; 8] = [u32::MAX, 99_999_999, 99_999_998, 10_000_000, 10_000, 9_999, 9_998, 30];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((plan, rest)) = data.split_first_chunk::<6>() else { return };
    let call = |pair: &[u8]| {
        let (max, count) = (LIMITS[usize::from(pair[0] % 8)], pair[1].into());
        match pair[0] / 8 % 5 {
            0 => Call::Word,
            1 => Call::Number { max },
            2 => Call::Skip { count, max },
            _ => Call::Numbers { count, max },
        }
    };
    if let Some((input, reads)) = topk_fuzz::case(rest) {
        check_scanner(&plan.chunks(2).map(call).collect::<Vec<_>>(), &input, &reads);
    }
});
