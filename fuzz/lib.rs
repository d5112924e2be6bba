//! How a fuzzer's bytes become a case.

/// Takes the sizes of the reads off the front, and makes the rest into text.
///
/// If the first byte is odd, the text is the bytes as they are. Otherwise most bytes stand for a
/// whole number and a space, since chance alone seldom gives the long plain runs that kernels take.
pub fn case(data: &[u8]) -> Option<(Vec<u8>, [usize; 2])> {
    let (&[mode, first, second], rest) = data.split_first_chunk()?;
    let expand = |&byte: &u8| match byte.checked_sub(0x80) {
        Some(code) if mode % 2 == 0 => {
            let digits = u32::from(code / 16).min(u32::from(mode / 2 % 10)) + 1;
            format!(
                "{} ",
                u32::from(code % 16 + 1).wrapping_mul(2_654_435_761) % 10_u32.pow(digits)
            )
            .into_bytes()
        }
        _ => vec![byte],
    };
    Some((rest.iter().flat_map(expand).collect(), [first.into(), second.into()]))
}
