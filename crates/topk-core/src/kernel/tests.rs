//! One suite for every kernel, with the portable one as the standard.

use super::{Batch, Kernel};
use fastrand::Rng;
use std::io::Write;
use std::string::ToString;
use std::{format, vec, vec::Vec};

/// Readable bytes with an unreadable page on each side.
struct Fenced(region::Allocation);

#[allow(unsafe_code)]
impl Fenced {
    fn new() -> Self {
        let page = region::page::size();
        let pages = region::alloc(3 * page, region::Protection::NONE).unwrap();
        // SAFETY: the middle page is ours, and nothing refers to it yet.
        unsafe {
            region::protect(pages.as_ptr::<u8>().add(page), page, region::Protection::READ_WRITE)
        }
        .unwrap();
        Self(pages)
    }

    fn bytes(&mut self) -> &mut [u8] {
        let page = region::page::size();
        // SAFETY: `new` made this page writable, and the borrow of `self` keeps it ours.
        unsafe { std::slice::from_raw_parts_mut(self.0.as_mut_ptr::<u8>().add(page), page) }
    }
}

/// The values, and the cursor if they are all that was wanted.
fn fill(
    kernel: Kernel,
    text: &[u8],
    cursor: usize,
    wanted: usize,
    max: u32,
) -> (Vec<u32>, Option<usize>) {
    let mut batch = Batch::new(wanted);
    batch.start(wanted, max);
    let mut cursor = kernel.fill(&mut batch, text, cursor);
    // Kernels may stop at different places near the end of the text, but never inside a token.
    let padded = [text, &[b'!'; 16]].concat();
    cursor = Kernel::PORTABLE.fill(&mut batch, &padded, cursor);
    (batch.values().to_vec(), batch.is_full().then_some(cursor))
}

/// Eight arbitrary bytes, as a name would leave, then numbers of up to so many digits.
fn numbers(rng: &mut Rng, digits: u32, length: usize) -> Vec<u8> {
    let mut text: Vec<u8> = (0..8).map(|_| rng.u8(..)).collect();
    while text.len() < length {
        text.extend((0..rng.usize(1..=2)).map(|_| rng.choice(*b"    \t\n\x0B\x0C\r").unwrap()));
        text.extend((0..rng.u32(1..=digits)).map(|_| rng.u8(b'0'..=b'9')));
    }
    text.truncate(length);
    text
}

#[test]
fn detection_finds_all_that_the_cpu_has() {
    #[allow(unused_mut)]
    let mut expected = vec!["Portable"];
    #[cfg(all(feature = "avx512", target_arch = "x86_64"))]
    for (name, is_present) in [
        ("Avx2", std::is_x86_feature_detected!("avx2")),
        ("Avx512", std::is_x86_feature_detected!("avx512vbmi2")),
    ] {
        expected.extend(is_present.then_some(name));
        // Past the test harness, which would hide it.
        let how = if is_present { "tested" } else { "NOT TESTED: this CPU cannot run it" };
        std::io::stderr().write_all(format!("kernel {name} is {how}\n").as_bytes()).unwrap();
    }
    let name = |kernel: Kernel| format!("{:?}", kernel.0).split('(').next().unwrap().to_string();
    assert_eq!(Kernel::available().map(name).collect::<Vec<_>>(), expected);
    assert_eq!(Some(name(Kernel::detect()).as_str()), expected.pop());
}

#[test]
fn kernels_agree_at_every_length_and_alignment_between_unreadable_pages() {
    let (mut rng, mut fenced) = (Rng::with_seed(1), Fenced::new());
    let page = fenced.bytes();
    for length in 0..=200 {
        for digits in [1, 4, 5, 8, 11] {
            let text = numbers(&mut rng, digits, length);
            let cursor = length.min(8);
            let expected = fill(Kernel::PORTABLE, &text, cursor, 100, u32::MAX);
            for start in (0..64).chain([page.len() - length]) {
                let placed = &mut page[start..start + length];
                placed.copy_from_slice(&text);
                for kernel in Kernel::available() {
                    let actual = fill(kernel, placed, cursor, 100, u32::MAX);
                    assert_eq!(actual, expected, "{kernel:?} on {}", text.escape_ascii());
                }
            }
        }
    }
}

#[test]
fn kernels_agree_on_every_byte_in_every_place() {
    let mut rng = Rng::with_seed(2);
    for digits in [4, 8] {
        for (place, byte) in (0..140).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
            let mut text = numbers(&mut rng, digits, 200);
            text[place] = byte;
            let expected = fill(Kernel::PORTABLE, &text, 8, 100, u32::MAX);
            for kernel in Kernel::available().filter(|_| !text[8].is_ascii_digit()) {
                assert_eq!(
                    fill(kernel, &text, 8, 100, u32::MAX),
                    expected,
                    "{kernel:?} on {}",
                    text.escape_ascii()
                );
            }
        }
    }
}

#[test]
fn kernels_agree_on_every_count_limit_and_start() {
    let mut rng = Rng::with_seed(3);
    for wanted in (1..=120).cycle().take(6000) {
        let digits = rng.u32(1..=9);
        let cursor = rng.usize(..=8);
        let text = &numbers(&mut rng, digits, 600)[8 - cursor..];
        let max = 10_u32.pow(digits) - rng.choice([0, 1, 2, 10_u32.pow(digits) / 50]).unwrap();
        let expected = fill(Kernel::PORTABLE, text, cursor, wanted, max);
        for kernel in Kernel::available() {
            assert_eq!(
                fill(kernel, text, cursor, wanted, max),
                expected,
                "{kernel:?} on {}",
                text.escape_ascii()
            );
        }
    }
}

/// A kernel that always stopped at once would be right, and useless.
#[test]
fn kernels_take_plain_text_themselves() {
    for number in [7, 9_999, 10_000, 99_999_999, 100_000_000, u32::MAX] {
        for separator in [" ", "\t", "\n", "\x0B", "\x0C", "\r\n"] {
            let text = format!("\u{70B9}\u{8D5E}x7{}", format!("{separator}{number}").repeat(300));
            for (kernel, max) in
                Kernel::available().flat_map(|kernel| [(kernel, number), (kernel, u32::MAX)])
            {
                let mut batch = Batch::new(200);
                batch.start(200, max);
                let cursor = kernel.fill_own_share(&mut batch, text.as_bytes(), 8);
                let is_vector = !matches!(kernel.0, super::InstructionSet::Portable);
                assert_eq!(
                    batch.filled > 170,
                    !is_vector || number <= 99_999_999,
                    "{kernel:?} on {number}"
                );
                super::portable::fill(&mut batch, text.as_bytes(), cursor);
                assert_eq!(batch.values(), [number; 200], "{kernel:?}");
            }
        }
    }
}

#[test]
fn kernels_select_as_sorting_does() {
    fn check<const WIDTH: usize, const K: usize>(rng: &mut Rng) {
        for rows in (0..=25).cycle().take(260) {
            let pool: Vec<u32> =
                (0..rng.usize(1..12)).map(|_| rng.u32(..)).chain([0, u32::MAX]).collect();
            let values: Vec<u32> =
                (0..rows * WIDTH).map(|_| pool[rng.usize(..pool.len())]).collect();
            let by_sorting = |row: &[u32]| {
                let mut sorted = row.to_vec();
                sorted.sort();
                row.iter().position(|&value| value == sorted[K - 1]).unwrap() as u32
            };
            let expected: Vec<u32> = values.chunks(WIDTH).map(by_sorting).collect();
            for kernel in Kernel::available() {
                let mut positions = vec![u32::MAX; rows];
                let is_vector = !matches!(kernel.0, super::InstructionSet::Portable);
                let done = kernel.select_own_share::<WIDTH, K>(&values, &mut positions);
                let in_groups = if WIDTH >= 4 { rows / 8 * 8 } else { 0 };
                assert_eq!(done, if is_vector { in_groups } else { rows });
                positions.fill(u32::MAX);
                kernel.select::<WIDTH, K>(&values, &mut positions);
                assert_eq!(positions, expected, "{kernel:?} on {values:?}");
            }
        }
    }
    let rng = &mut Rng::with_seed(4);
    for check in
        [check::<1, 1>, check::<3, 2>, check::<4, 4>, check::<5, 1>, check::<10, 3>, check::<17, 9>]
    {
        check(rng);
    }
}
