//! How a fuzzer's bytes become a case.

/// Takes the sizes of the reads off the front, and makes the rest into text.
///
/// If the first byte is odd, the text is the bytes as they are. Otherwise most bytes stand for a
/// whole number and a space, since chance alone seldom gives the long plain runs that kernels take.
pub fn case(data: &[u8]) -> Option<(Vec<u8>, [usize; 2])> {
    let (&[mode, first, second], rest) = data.split_first_chunk()?;
    let expand = |&byte: &u8| match byte.checked_sub(0x80) {
        Some(code) if mode % 2 == 0 => {
            // The mode also says how long the numbers get, and whether they have signs.
            let digits = 1 + u32::from(code / 16 + 1) * u32::from(mode / 2 % 20) / 8;
            let sign = match code % 16 {
                1 if mode % 8 == 2 => "+",
                low if mode >= 160 && low % 2 == 0 => "-",
                _ => "",
            };
            let number = u64::from(code % 16 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            format!("{sign}{} ", u128::from(number) % 10_u128.pow(digits)).into_bytes()
        }
        _ => vec![byte],
    };
    Some((rest.iter().flat_map(expand).collect(), [first.into(), second.into()]))
}
