//! Counting and finding line ends: by `memchr`, or by plain loops where no judge offers it.

#[cfg(feature = "memchr")]
pub(crate) fn count_line_ends(text: &[u8]) -> usize {
    // Finding is faster than counting, and a long list is often one line.
    let first = memchr::memchr(b'\n', text).unwrap_or(text.len());
    memchr::memchr_iter(b'\n', &text[first..]).count()
}

#[cfg(feature = "memchr")]
pub(crate) fn last_line_end(text: &[u8]) -> Option<usize> {
    memchr::memrchr(b'\n', text)
}

#[cfg(not(feature = "memchr"))]
pub(crate) fn count_line_ends(text: &[u8]) -> usize {
    // Sums that fit a byte vectorise well; `filter().count()` is several times slower.
    let count = |some: &[u8]| some.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>() as usize;
    text.chunks(192).map(count).sum()
}

#[cfg(not(feature = "memchr"))]
pub(crate) fn last_line_end(text: &[u8]) -> Option<usize> {
    text.iter().rposition(|&byte| byte == b'\n')
}
