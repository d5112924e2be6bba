//! Counting and finding line ends: by `memchr` where it is offered and faster, else by plain loops.

/// With fewer lines in a buffer, finding each end is faster than counting them.
#[cfg(feature = "memchr")]
const MANY_LINES: usize = 32;

pub(crate) fn count_line_ends(text: &[u8]) -> usize {
    #[cfg(feature = "memchr")]
    if let few @ 0..MANY_LINES = memchr::memchr_iter(b'\n', text).take(MANY_LINES).count() {
        return few;
    }
    // Sums that fit a byte vectorise well; `filter().count()` is several times slower.
    let count = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    text.chunks(192).map(|chunk| usize::from(count(chunk))).sum()
}

#[cfg(feature = "memchr")]
pub(crate) fn last_line_end(text: &[u8]) -> Option<usize> {
    memchr::memrchr(b'\n', text)
}

#[cfg(not(feature = "memchr"))]
pub(crate) fn last_line_end(text: &[u8]) -> Option<usize> {
    text.iter().rposition(|&byte| byte == b'\n')
}
