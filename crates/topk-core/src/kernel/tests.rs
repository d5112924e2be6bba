//! One suite for every kernel, safe or not, with `str::parse` as the reference implementation.

use super::{Batch, Kernel, Purpose, SPARE};
use crate::{Number, digits::is_space};
use fastrand::Rng;
use std::fmt::Debug;
use std::io::Write;
use std::str::FromStr;
use std::{format, vec, vec::Vec};

/// Far enough into a text for every kernel to look back.
const START: usize = 32;
/// The most digits, and whether there are signs: each takes another way through the kernels.
const SHAPES: [(u32, bool); 10] = [
    (1, false),
    (4, false),
    (5, false),
    (8, false),
    (11, false),
    (20, false),
    (7, true),
    (9, true),
    (16, true),
    (19, true),
];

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

fn name(kernel: Kernel) -> &'static str {
    let fields = format!("{kernel:?}");
    let is_on = |name: &&str| fields.contains(&format!("Some({name}"));
    ["Avx512", "Avx2"].into_iter().find(is_on).unwrap_or("Portable")
}

/// The numbers that a kernel takes by itself, and where it stops.
fn fill<T: Number>(
    mut kernel: Kernel,
    text: &[u8],
    start: usize,
    wanted: usize,
    (min, max): (T, T),
) -> (Vec<T>, usize) {
    let slots = &mut vec![max; wanted + SPARE];
    let purpose = Purpose::Convert;
    let mut batch = Batch { text, cursor: start, slots, filled: 0, min, max, purpose };
    T::fill_batch(&mut kernel, &mut batch);
    (batch.slots[..batch.filled].to_vec(), batch.cursor)
}

/// A kernel may stop anywhere, but what it has passed must be whole, good tokens with just its values.
fn check<T: Number + Debug + FromStr>(text: &[u8], start: usize, wanted: usize, limits: (T, T)) {
    let parse = |token: &[u8]| {
        let digits = str::from_utf8(token).ok().filter(|text| !text.starts_with('+'))?;
        digits.parse().ok().filter(|value| (limits.0..=limits.1).contains(value))
    };
    for kernel in Kernel::available() {
        let (values, cursor) = fill(kernel, text, start, wanted, limits);
        let passed = text[start..cursor].split(|&byte| is_space(byte));
        let expected: Option<Vec<T>> =
            passed.filter(|token| !token.is_empty()).map(parse).collect();
        let is_between_tokens = cursor == start
            || is_space(text[cursor - 1])
            || text.get(cursor).is_some_and(|&byte| is_space(byte));
        assert!(
            expected.as_ref() == Some(&values) && values.len() <= wanted && is_between_tokens,
            "{kernel:?} gives {values:?} and stops at {cursor} on {}",
            text.escape_ascii()
        );
    }
}

fn check_every_type(text: &[u8], start: usize) {
    check(text, start, 100, (0, u32::MAX));
    check(text, start, 100, (i32::MIN, i32::MAX));
    check(text, start, 100, (0, u64::MAX));
    check(text, start, 100, (i64::MIN, i64::MAX));
    check(text, start, 100, (0, usize::MAX));
}

/// Arbitrary bytes, as a name would leave, and from `START` on numbers of up to so many digits.
fn numbers(rng: &mut Rng, digits: u32, has_signs: bool, length: usize) -> Vec<u8> {
    let mut text: Vec<u8> = (0..START).map(|_| [rng.u8(..), b'7', b'-'][rng.usize(..3)]).collect();
    while text.len() < length {
        text.extend((0..rng.usize(1..=2)).map(|_| rng.choice(*b"    \t\n\x0B\x0C\r").unwrap()));
        text.extend((has_signs && rng.bool()).then_some(b'-'));
        text.extend((0..rng.u32(1..=digits)).map(|_| rng.u8(b'0'..=b'9')));
    }
    text.truncate(length);
    text
}

#[test]
fn detection_finds_all_that_the_cpu_has() {
    #[allow(unused_mut)]
    let mut expected = vec!["Portable"];
    #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
    for (name, is_present) in [
        ("Avx2", std::is_x86_feature_detected!("avx2")),
        #[cfg(feature = "avx512")]
        ("Avx512", std::is_x86_feature_detected!("avx512vbmi2")),
    ] {
        expected.extend(is_present.then_some(name));
        // Past the test harness, which would hide it.
        let how = if is_present { "tested" } else { "NOT TESTED: this CPU cannot run it" };
        std::io::stderr().write_all(format!("kernel {name} is {how}\n").as_bytes()).unwrap();
    }
    assert_eq!(Kernel::available().map(name).collect::<Vec<_>>(), expected);
    assert_eq!(Some(name(Kernel::detect())), expected.pop());
}

#[test]
#[cfg(all(feature = "avx2", target_arch = "x86_64"))]
#[allow(unsafe_code)]
fn the_unchecked_kernel_is_avx2_and_converts() {
    // Where there is none, the test of detection says so.
    if Kernel::available().any(|kernel| name(kernel) == "Avx2") {
        // SAFETY: detection has just found all that it needs.
        let kernel = unsafe { Kernel::avx2_unchecked() };
        let (values, _) = fill(kernel, " -7".repeat(400).as_bytes(), 33, 200, (-9, 9));
        assert_eq!((name(kernel), &values[..100]), ("Avx2", &[-7; 100][..]));
    }
}

#[test]
fn kernels_agree_at_every_length_and_alignment_between_unreadable_pages() {
    let mut rng = Rng::with_seed(1);
    let mut fenced = Fenced::new();
    let page = fenced.bytes();
    for (length, (digits, has_signs)) in
        (0..=240).flat_map(|length| SHAPES.map(|shape| (length, shape)))
    {
        let text = numbers(&mut rng, digits, has_signs, length);
        for start in (0..64).chain([page.len() - length]) {
            let placed = &mut page[start..start + length];
            placed.copy_from_slice(&text);
            check_every_type(placed, length.min(START));
        }
    }
}

#[test]
fn kernels_agree_on_every_byte_in_every_place_without_signs() {
    check_every_byte_in_every_place([4, 8, 19], false);
}

#[test]
fn kernels_agree_on_every_byte_in_every_place_with_signs() {
    check_every_byte_in_every_place([7, 9, 18], true);
}

fn check_every_byte_in_every_place(lengths: [u32; 3], has_signs: bool) {
    let mut rng = Rng::with_seed(2);
    for digits in lengths {
        for (place, byte) in (0..170).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
            let mut text = numbers(&mut rng, digits, has_signs, 240);
            text[place] = byte;
            // A scanner never stands inside a token.
            if place != START || is_space(byte) {
                check_every_type(&text, START);
            }
        }
    }
}

/// The long kernel checks a sum of bytes, in which one fault must never make up for another.
#[test]
fn kernels_agree_on_text_with_many_faults() {
    let mut rng = Rng::with_seed(5);
    for (digits, has_signs) in SHAPES.repeat(3000) {
        let mut text = numbers(&mut rng, digits, has_signs, 200);
        let near = rng.usize(START + 1..150);
        for _ in 0..rng.usize(2..6) {
            text[near + rng.usize(..12)] = rng.choice(*b"---  ,./:0\xFD").unwrap();
        }
        check_every_type(&text, START);
    }
}

#[test]
fn kernels_agree_on_every_count_limit_and_start() {
    let mut rng = Rng::with_seed(3);
    for wanted in (1..=120).cycle().take(6000) {
        let digits = rng.u32(1..=9);
        let start = rng.usize(..=START);
        let max = 10_u32.pow(digits) - rng.choice([0, 1, 2, 10_u32.pow(digits) / 50]).unwrap();
        check(
            &numbers(&mut rng, digits, false, 600)[START - start..],
            start,
            wanted,
            (rng.u32(..2), max),
        );
        let limits = (-i64::from(max).pow(2), i64::from(max).pow(2));
        check(&numbers(&mut rng, 2 * digits, true, 1500)[START - start..], start, wanted, limits);
    }
}

#[test]
fn kernels_take_nothing_within_limits_that_are_the_wrong_way_round() {
    let text = " 7".repeat(400);
    for max in [0, 4] {
        check(text.as_bytes(), 34, 200, (5_u32, max));
        check(text.as_bytes(), 34, 200, (5_i64, max.into()));
    }
}

#[test]
fn kernels_agree_at_the_edges_of_each_type() {
    let edges = [
        1 << 31,
        1 << 32,
        1 << 63,
        1 << 64,
        923 * 10_i128.pow(16),
        1845 * 10_i128.pow(16),
        10_i128.pow(19),
        3 << 63,
        1 << 65,
    ];
    let powers = (0..26).map(|exponent| 10_i128.pow(exponent));
    for number in edges.into_iter().chain(powers).flat_map(|edge| [edge - 1, edge, edge + 1]) {
        for (sign, before) in
            ["", "-", "000"].into_iter().flat_map(|sign| (0..8).map(move |before| (sign, before)))
        {
            let text =
                format!("{:START$}{} {sign}{number}{}", "", " 1".repeat(before), " 2".repeat(90));
            check_every_type(text.as_bytes(), START);
        }
    }
}

/// A kernel that always stopped at once would be right, and useless.
#[test]
fn kernels_take_plain_text_themselves() {
    fn check<T: Number + Debug>(numbers: &[T], min: T, max: T) {
        check_where(numbers, min, max, |&kernel| name(kernel) != "Portable");
    }
    fn check_where<T: Number + Debug>(numbers: &[T], min: T, max: T, takes: fn(&Kernel) -> bool) {
        for separator in [" ", "\t", "\n", "\x0B", "\x0C", "\r\n"] {
            let expected: Vec<T> = numbers.iter().flat_map(|&number| [number; 1500]).collect();
            let list: std::string::String =
                expected.iter().map(|number| format!("{separator}{number}")).collect();
            let text = format!("{:24}\u{70B9}\u{8D5E}x7{list}{:64}", "", "");
            for kernel in Kernel::available().filter(takes) {
                let (values, _) = fill(kernel, text.as_bytes(), START, expected.len(), (min, max));
                assert!(values.len() + 40 > expected.len(), "{kernel:?} on {numbers:?}");
                assert!(expected.starts_with(&values), "{kernel:?} on {numbers:?}");
            }
        }
    }
    for number in [7, 9_999, 10_000, 99_999_999] {
        check_where(&[number], 0, number, |_| true);
        check_where(&[number], 0, u32::MAX, |_| true);
    }
    #[cfg(feature = "long-numbers")]
    for number in [7, 99_999_999, 100_000_000, u32::MAX] {
        check(&[number], 0, number);
        check(&[number], 1, u32::MAX);
    }
    for number in (0..19).map(|exponent| 9 * 10_i64.pow(exponent)) {
        check(&[number, -number, 0], i64::MIN, i64::MAX);
    }
    check(&[i32::MAX, 1, i32::MIN], i32::MIN, i32::MAX);
    check(&[i64::MIN, 1, i64::MAX], i64::MIN, i64::MAX);
    check(&[1, u64::MAX - 6, 1 << 63], 0, u64::MAX);
}

#[test]
fn kernels_that_only_check_count_whole_good_tokens() {
    let mut rng = Rng::with_seed(6);
    let mut most_counted = 0;
    for round in 0..20_000 {
        let mut text = numbers(&mut rng, [7, 9, 11][round % 3], false, 400);
        text[rng.usize(START + 1..400)] = rng.choice(*b"  77-/:x\xFF").unwrap();
        let wanted = rng.usize(1..100);
        for mut kernel in Kernel::available() {
            let slots = &mut vec![0; wanted + SPARE];
            let max = u32::MAX;
            let purpose = Purpose::Check;
            let mut batch =
                Batch { text: &text, cursor: START, slots, filled: 0, min: 0, max, purpose };
            kernel.fill_u32(&mut batch);
            let passed = str::from_utf8(&text[START..batch.cursor]).unwrap();
            let values: Result<Vec<u32>, _> = passed.split_whitespace().map(str::parse).collect();
            assert_eq!(values.map(|values| values.len()), Ok(batch.filled), "{kernel:?} {passed}");
            assert!(batch.filled < wanted && is_space(text[batch.cursor]), "{kernel:?} {passed}");
            most_counted = most_counted.max(batch.filled);
        }
    }
    assert!(most_counted > 50);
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
                #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
                if let Some(cpu) = kernel.avx2 {
                    let in_groups = if WIDTH >= 4 { rows / 8 * 8 } else { 0 };
                    assert_eq!(cpu.select::<WIDTH, K>(&values, &mut positions), in_groups);
                    positions.fill(u32::MAX);
                }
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
