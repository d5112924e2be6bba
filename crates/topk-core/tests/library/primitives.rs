//! Each primitive against an obvious, slow reference implementation, on small random cases and at its edges.

use fastrand::Rng;
use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use topk_core::{
    Answer, Distinct, Error, Field, Frequencies, Kernel, Rows, Scanner, TopK, kth_smallest, quote,
};

fn values(rng: &mut Rng, most: usize, max: u32) -> Vec<u32> {
    (0..rng.usize(..=most)).map(|_| rng.u32(..=max)).collect()
}

/// Values whose hashes all pick one slot of `Distinct`'s table.
fn colliding(count: u32) -> impl Iterator<Item = u32> {
    const UNSCRAMBLE: u32 = 0x0E8B_2F51;
    assert_eq!(UNSCRAMBLE.wrapping_mul(0x9E37_79B1), 1);
    (0..count).map(|hash| hash.wrapping_mul(UNSCRAMBLE))
}

#[test]
fn frequencies_match_a_map() {
    let mut rng = Rng::with_seed(1);
    for max in [0, 1, 7, 64, 1000].repeat(200) {
        let (mut frequencies, mut map) = (Frequencies::up_to(max), BTreeMap::new());
        for _ in 0..3 {
            let values = values(&mut rng, 40, max);
            frequencies.add(&values);
            values.iter().for_each(|&value| *map.entry(value).or_insert(0) += 1);
        }
        assert!(frequencies.iter().eq(map));
    }
}

#[test]
#[should_panic = "above the maximum"]
fn frequencies_refuse_a_value_above_their_maximum() {
    Frequencies::up_to(9).add(&[10]);
}

#[test]
fn distinct_matches_a_set() {
    let (mut rng, mut distinct) = (Rng::with_seed(2), Distinct::default());
    let pool: Vec<u32> =
        colliding(6).chain([1, 2, 3, u32::MAX]).chain(colliding(1 << 19).last()).collect();
    for _ in 0..3000 {
        let (mut set, mut added) = (BTreeSet::new(), 0);
        distinct.clear();
        for _ in 0..3 {
            let values: Vec<u32> =
                values(&mut rng, 8, 10).iter().map(|&index| pool[index as usize]).collect();
            distinct.add(&values);
            added += values.len();
            set.extend(values);
            assert!(distinct.known_repeats() <= added - set.len());
            assert_eq!(distinct.count(), set.len());
        }
    }
}

#[test]
fn distinct_knows_plain_repeats_at_once() {
    let mut distinct = Distinct::default();
    distinct.add(&[0, 5, 5]);
    distinct.add(&[6, 5, 0]);
    assert_eq!((distinct.known_repeats(), distinct.count()), (3, 3));
}

#[test]
fn distinct_forgets_a_value_however_long_ago_it_came() {
    let mut distinct = Distinct::default();
    for gap in [1, 8190, 8191, 8192, 8191, 8191, 16_382] {
        distinct.add(&[0, 7]);
        assert_eq!((distinct.count(), distinct.known_repeats()), (2, 0), "before a gap of {gap}");
        (0..gap).for_each(|_| distinct.clear());
    }
    for _ in 0..20_000 {
        distinct.add(&colliding(3).chain(colliding(2)).collect::<Vec<_>>());
        assert_eq!(distinct.count(), 3);
        distinct.clear();
    }
}

/// With probing, this would take about 10^11 steps and never be seen to finish.
#[test]
fn distinct_counts_a_million_colliding_values() {
    let mut distinct = Distinct::default();
    distinct.add(&colliding(500_000).chain(colliding(500_000)).collect::<Vec<_>>());
    assert_eq!(distinct.count(), 500_000);
}

/// If each count sorted the values again, this would never be seen to finish.
#[test]
fn distinct_can_be_counted_after_each_value() {
    let mut distinct = Distinct::default();
    for (added, value) in (1..).zip(colliding(300_000).chain(colliding(1000))) {
        distinct.add(&[value]);
        assert_eq!(distinct.count(), added.min(300_000));
    }
}

#[test]
fn top_k_matches_a_stable_sort() {
    let mut rng = Rng::with_seed(3);
    for k in (0..5).cycle().take(2000) {
        let ranks = values(&mut rng, 10, 3);
        let mut top = TopK::new(k);
        for (index, &rank) in ranks.iter().enumerate() {
            let ahead = ranks[..index].iter().filter(|&&earlier| earlier >= rank).count();
            assert_eq!(top.admits(&rank), ahead < k);
            top.offer(rank, index);
        }
        let mut order: Vec<usize> = (0..ranks.len()).collect();
        order.sort_by_key(|&index| Reverse(ranks[index]));
        order.truncate(k);
        assert_eq!(top.into_items(), order);
    }
}

#[test]
fn kth_smallest_matches_sorting() {
    let mut rng = Rng::with_seed(4);
    for max in [3, u32::MAX].repeat(1000) {
        let values = values(&mut rng, 6, max);
        let mut sorted = values.clone();
        sorted.sort();
        assert_eq!(kth_smallest::<0>(&values), None);
        assert_eq!(kth_smallest::<1>(&values), sorted.first().copied());
        assert_eq!(kth_smallest::<3>(&values), sorted.get(2).copied());
    }
}

#[test]
fn rows_stay_whole_across_batches() {
    let expected: Vec<u32> = (0..7 * 1000).collect();
    let text: String = expected.iter().map(|value| format!("{value} ")).collect();
    let mut actual = Vec::<u32>::new();
    let collect = |rows: Rows<7>| actual.extend(rows.iter().flatten());
    Scanner::new(&mut text.as_bytes(), Kernel::detect())
        .rows(Field::new("cell"), 1000, collect)
        .unwrap();
    assert_eq!(actual, expected);
}

#[test]
fn answer_separates_items_and_ends_lines() {
    let numbers = || (0..120).chain([9_999, u32::MAX]);
    let mut answer = Answer::separated_by(b',');
    assert_eq!(answer.as_bytes(), b"");
    answer.push_word(b"w");
    answer.push_numbers(numbers());
    answer.push_numbers([]);
    answer.end_line();
    assert!(answer.as_bytes().ends_with(b"295\n"));
    answer.push_numbers([5]);
    answer.push_word(b"x");
    let middle: Vec<String> = numbers().map(|number| number.to_string()).collect();
    assert_eq!(answer.as_bytes(), format!("w,{}\n5,x", middle.join(",")).as_bytes());
}

#[test]
fn quoting_reveals_what_would_not_show() {
    assert_eq!(quote("é点".as_bytes()), "\"é点\"");
    assert_eq!(quote(b"1\0\x7f"), r#""1\x00\x7f""#);
    assert_eq!(quote("1\u{200B}".as_bytes()), r#""1\xe2\x80\x8b""#);
    assert_eq!(quote("\u{FEFF}1".as_bytes()), r#""\xef\xbb\xbf1""#);
}

#[test]
fn positions_count_lines_and_columns_across_buffers() {
    for (lines, spaces) in [(0, 200_000), (1, 0), (255, 3), (256, 70_000), (200_000, 1)] {
        let text = format!("{}{}x", "\n".repeat(lines), " ".repeat(spaces));
        let error = Scanner::new(&mut text.as_bytes(), Kernel::detect())
            .number(Field::new("n"))
            .unwrap_err();
        assert_eq!(
            error.to_string(),
            format!("{}:{}: expected n, found \"x\"", lines + 1, spaces + 1)
        );
    }
}

fn scan<T>(text: &str, read: impl FnOnce(&mut Scanner) -> Result<T, Error>) -> Result<T, String> {
    read(&mut Scanner::new(&mut text.as_bytes(), Kernel::detect()))
        .map_err(|error| error.to_string())
}

#[test]
fn signed_numbers_never_wrap() {
    let read = |text| scan(text, |input| input.number(Field::new("n").within(i64::MIN, i64::MAX)));
    assert_eq!(read("-9223372036854775808"), Ok(i64::MIN));
    assert_eq!(read("-007"), Ok(-7));
    for (text, expected) in [
        ("9223372036854775808", "n to be at most 9223372036854775807"),
        ("-9223372036854775809", "n to be at least -9223372036854775808"),
        ("-", "n"),
        ("--1", "n"),
        ("1-2", "n"),
        ("+1", "n"),
    ] {
        assert_eq!(read(text), Err(format!("1:1: expected {expected}, found {text:?}")));
    }
    assert_eq!(
        scan("18446744073709551615", |input| input.number(Field::new("n").within(1, u64::MAX))),
        Ok(u64::MAX)
    );
    assert_eq!(
        scan("0", |input| input.number(Field::new("K").within(1_u32, 5))),
        Err(r#"1:1: expected K to be at least 1, found "0""#.into())
    );
}

#[test]
fn a_plain_field_still_gives_u32_without_an_annotation() {
    let sizes = scan("7 8", |input| {
        let mut sizes = vec![size_of_val(&input.number(Field::new("n"))?.pow(2))];
        input.numbers(Field::new("n").at_most(4_000_000_000), 1, |some| {
            sizes.push(size_of_val(some))
        })?;
        Ok(sizes)
    });
    assert_eq!(sizes, Ok(vec![4, 4]));
}

#[test]
fn a_failed_batch_has_delivered_a_good_start_and_stops_at_the_fault() {
    let text: String =
        (0..10_000).map(|number| format!("{number} ")).chain(["x 5".into()]).collect();
    let mut delivered = Vec::<u32>::new();
    let next = scan(&text, |input| {
        assert!(input.numbers_to_end(Field::new("n"), |some| delivered.extend(some)).is_err());
        Ok(input.token(Field::new("a token"))?.to_vec())
    });
    assert_eq!(next.unwrap(), b"x");
    assert!(
        delivered.len() >= 10_000 - 3_839
            && delivered.iter().copied().eq(0..delivered.len() as u32)
    );
}

#[test]
fn answer_writes_every_type_whole() {
    let mut answer = Answer::separated_by(b' ');
    answer.push_number(i64::MIN);
    answer.push_number(u64::MAX);
    answer.push_number(-1_i32);
    answer.end_line();
    answer.push_number(0_u32);
    assert_eq!(answer.as_bytes(), b"-9223372036854775808 18446744073709551615 -1\n0");
}

#[test]
fn top_k_takes_few_comparisons_for_a_large_k() {
    static COMPARISONS: AtomicU64 = AtomicU64::new(0);
    #[derive(PartialEq, Eq)]
    struct Counted(u32);
    impl Ord for Counted {
        fn cmp(&self, other: &Self) -> Ordering {
            COMPARISONS.fetch_add(1, Relaxed);
            self.0.cmp(&other.0)
        }
    }
    impl PartialOrd for Counted {
        fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
            Some(self.cmp(other))
        }
    }
    let mut top = TopK::new(100_000);
    (0..300_000).for_each(|index| top.offer(Counted(index / 2), index));
    assert!(COMPARISONS.load(Relaxed) < 300_000 * 3 * 17);
    assert!(top.into_items().into_iter().eq((200_000..300_000).rev().map(|index| index ^ 1)));
}

#[test]
fn answer_writes_each_length_of_number_as_format_does() {
    let edges = (0..20).map(|power| 10_u64.pow(power)).flat_map(|edge| [edge - 1, edge, edge + 1]);
    let mut rng = Rng::with_seed(8);
    let numbers: Vec<u64> = edges.chain((0..5000).map(|_| rng.u64(..) >> rng.u32(..64))).collect();
    let (mut answer, mut expected) = (Answer::separated_by(b' '), Vec::new());
    answer.extend(numbers.iter().copied());
    expected.extend(numbers.iter().map(u64::to_string));
    for &number in &numbers {
        answer.push_number(number as usize);
        answer.push_number((number as i64).wrapping_neg());
        answer.push_numbers([number as u32]);
        answer.extend([number as i32]);
        let negated = (number as i64).wrapping_neg();
        expected.push(format!("{number} {negated} {} {}", number as u32, number as i32));
    }
    assert_eq!(str::from_utf8(answer.as_bytes()), Ok(&*expected.join(" ")));
}

#[test]
fn formatted_text_is_an_item_whose_own_white_space_replaces_the_separator() -> Result<(), Error> {
    let mut answer = Answer::separated_by(b' ');
    write!(answer, "{:.2}", 0.5)?;
    write!(answer, "")?;
    answer.push_number(1);
    writeln!(answer)?;
    writeln!(answer, "a")?;
    answer.push_number(2);
    answer.end_line();
    assert_eq!(answer.as_bytes(), b"0.50 1\na\n2\n");

    let mut answer = Answer::separated_by(b',');
    for text in ["é", "\u{3000}b\u{A0}", "c", "d"] {
        write!(answer, "{text}")?;
    }
    assert_eq!(answer.as_bytes(), "é\u{3000}b\u{A0}c,d".as_bytes());
    Ok(())
}

#[test]
fn the_short_form_names_the_item_at_fault_and_reserves_nothing_for_a_count() {
    assert_eq!(
        scan("1 2\n3 0", |input| input.list((1..=3, 1..=3), 2)),
        Err(r#"2:3: expected a number in item 2 of 2 to be at least 1, found "0""#.into())
    );
    let error = scan("1 2", |input| input.list::<u64>(.., usize::MAX)).unwrap_err();
    assert!(error.contains("number 3 of 18446744073709551615, found the end"), "{error}");
    for word in ["inf", "-Infinity", "nan", "1e39", "1,5"] {
        let complaint = format!("1:1: expected a share, found {word:?}");
        assert_eq!(scan(word, |input| input.parse::<f32>("a share")), Err(complaint));
    }
}

#[test]
fn every_integer_type_is_read_and_written_to_its_ends_and_no_further() {
    macro_rules! check {
        ($($number:ty),*) => {$(
            let values = [<$number>::MIN, 0, 7, <$number>::MAX].repeat(100);
            let mut answer = Answer::separated_by(b' ');
            values.iter().for_each(|value| answer.push(value));
            answer.extend(values.clone());
            let text = values.repeat(2).iter().map(|value| value.to_string()).collect::<Vec<_>>();
            let text = text.join(" ");
            assert_eq!(answer.as_bytes(), text.as_bytes());
            let read = scan(&text, |input| {
                let singly = (0..400).map(|_| input.read(..)).collect::<Result<Vec<$number>, _>>()?;
                Ok([singly, input.list(.., 400)?])
            });
            assert_eq!(read, Ok([values.clone(), values]));
            let past = format!("{}{}0 {}", "1 ".repeat(50), <$number>::MAX, "1 ".repeat(50));
            let error = scan(&past, |input| input.list::<$number>(.., 100)).unwrap_err();
            assert!(error.starts_with("1:101: expected number 51 of 100 to be at most"), "{error}");
        )*};
    }
    check!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
}

#[test]
fn text_of_any_length_is_read_in_each_form_and_pushed_back() {
    let row = "é#".repeat(50_000);
    let read = scan(&format!("{row} {row} {row} é"), |input| input.read(..));
    let (text, symbols, bytes, symbol): (String, Vec<char>, Vec<u8>, char) = read.unwrap();
    let mut answer = Answer::separated_by(b' ');
    answer.push(&text);
    answer.push(&symbols[..2]);
    answer.push(symbols);
    answer.push(bytes);
    answer.push(symbol);
    answer.push(b"end");
    assert!(answer.as_bytes() == format!("{row} é# {row} {row} é end").as_bytes());
}

#[test]
fn an_error_names_its_remedy() {
    let ends = |outcome: Result<(), String>, ending: &str| {
        let error = outcome.unwrap_err();
        assert!(error.ends_with(ending), "{error}");
    };
    let long = "7".repeat(5000);
    for (text, ending) in [
        ("5000000000", "(the type i64 would read it)"),
        ("-1", "(the type i64 would read it)"),
        ("99999999999999999999", "(the type i128 would read it)"),
        (&long, "(the type String would read it)"),
        ("2.5", "(the type f64 would read it)"),
        ("2x", r#"found "2x""#),
        ("", "found the end of the input"),
    ] {
        ends(scan(text, |input| input.read::<u32>(..).map(drop)), ending);
    }
    ends(scan("ab", |input| input.read::<char>(..).map(drop)), "Vec<char> reads a whole word)");
    let token = |input: &mut Scanner| input.token(Field::new("a row")).map(drop);
    ends(scan(&long, token), "(`read(..)` and `long_token` read longer ones)");
    ends(scan("1 2\n3 x", |input| input.matrix::<u8>(.., 2, 2).map(drop)), "(row 2 of 2)");
}

/// Literals alone must still settle the type, as they did when there were five types of number.
#[test]
fn a_range_gives_its_own_type_at_once() {
    let read = scan("7 8", |input| Ok((-input.read(1..=9)?, input.read(1..=9_u64)?.pow(2))));
    assert_eq!(read, Ok((-7, 64)));
}

#[test]
fn each_form_of_range_takes_its_ends_and_nothing_past_them() {
    let all = scan("0 2 1 255 0 1e0", |input| {
        Ok((input.list(0..3, 2)?, input.list(1_u8.., 2)?, input.list(0.0..=1.0, 2)?))
    });
    assert_eq!(all, Ok((vec![0, 2], vec![1, 255], vec![0.0, 1.0])));
    assert!(scan("3", |input| input.read(0..3)).unwrap_err().contains("at most 2"));
    assert!(scan("0", |input| input.read(1..)).unwrap_err().contains("at least 1"));
    let error = scan("1.5", |input| input.read(0.0..=1.0)).unwrap_err();
    assert!(error.ends_with("expected a decimal from 0 to 1, found 1.5"), "{error}");
    let length: usize = 0;
    assert!(scan("0", |input| input.read(0..length)).is_err());
    assert!(scan(&"0 ".repeat(99), |input| input.list(0..length, 99)).is_err());
    assert_eq!(scan("", |input| input.list(0..length, 0)), Ok(Vec::new()));
}
