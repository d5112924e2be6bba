//! Checking numbers without converting them, where there is no vector kernel. The loop is safe
//! Rust with no early exit, so the compiler vectorises it.

use super::Batch;
use crate::digits::is_space;

const STRIDE: usize = 64;
/// Any number of fewer digits fits a `u32`.
const DOUBTFUL_LENGTH: usize = 10;

/// Counts plain numbers as filled, always leaving the batch's last value to come. The batch's
/// limits must be those of `u32`.
pub(crate) fn check_strides(batch: &mut Batch) {
    // So few numbers would end within the first stride.
    if batch.missing() * DOUBTFUL_LENGTH < STRIDE {
        return;
    }
    let mut start = batch.cursor;
    while let Some(text) = batch.text.get(start..start + STRIDE + DOUBTFUL_LENGTH) {
        let mut ends = 0;
        let mut is_plain = true;
        for at in 0..STRIDE {
            let is_digit = text[at].is_ascii_digit();
            let is_separator = is_space(text[at + 1]);
            // No separator is as high as a digit.
            let is_short =
                text[at..at + DOUBTFUL_LENGTH].iter().fold(b'0', |a, &b| a.min(b)) < b'0';
            is_plain &= (is_digit | is_space(text[at])) & is_short;
            ends += u8::from(is_digit & is_separator);
        }
        let ends = usize::from(ends);
        if !is_plain || ends >= batch.missing() {
            break;
        }
        batch.filled += ends;
        start += STRIDE;
    }
    // Back to the separator before the token that the last stride cut.
    while start > batch.cursor && !is_space(batch.text[start]) {
        start -= 1;
    }
    batch.cursor = start;
}
