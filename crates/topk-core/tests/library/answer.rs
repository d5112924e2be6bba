//! What an answer prints.

use fastrand::Rng;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use test_support::differential::check_decimals_out;
use topk_core::{Answer, Error, Rounded, Writable};

fn text(answer: &Answer) -> &str {
    str::from_utf8(answer.as_bytes()).unwrap()
}

fn pushed(item: impl Writable) -> String {
    let mut answer = Answer::default();
    answer.push(item);
    text(&answer).into()
}

#[test]
fn answer_separates_items_and_ends_lines() {
    let numbers = || (0..120).chain([9_999, u32::MAX]);
    let mut answer = Answer::separated_by(b',');
    assert_eq!(answer.as_bytes(), b"");
    answer.push_word(b"w");
    answer.extend(numbers());
    answer.extend([0; 0]);
    answer.end_line();
    assert!(answer.as_bytes().ends_with(b"295\n"));
    answer.extend([5]);
    answer.push_word(b"x");
    let middle: Vec<String> = numbers().map(|number| number.to_string()).collect();
    assert_eq!(answer.as_bytes(), format!("w,{}\n5,x", middle.join(",")).as_bytes());
}

#[test]
fn answer_writes_every_type_whole() {
    let mut answer = Answer::separated_by(b' ');
    answer.push(i64::MIN);
    answer.push(u64::MAX);
    answer.push(-1_i32);
    answer.end_line();
    answer.push(0_u32);
    assert_eq!(answer.as_bytes(), b"-9223372036854775808 18446744073709551615 -1\n0");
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
        answer.push(number as usize);
        answer.push((number as i64).wrapping_neg());
        answer.extend([number as u32]);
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
    answer.push(1);
    writeln!(answer)?;
    writeln!(answer, "a")?;
    answer.push(2);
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
fn written_text_is_joined_as_print_joins_it() -> Result<(), Error> {
    let pieces = ["1", "", "ab", " ", "\n", "é", " x", "y "];
    let mut rng = Rng::with_seed(1);
    let mut answer = Answer::new();
    let mut expected = String::new();
    for _ in 0..20_000 {
        let piece = rng.choice(pieces).unwrap();
        write!(answer, "{piece}")?;
        expected += piece;
    }
    assert!(text(&answer) == expected);
    Ok(())
}

#[test]
fn a_pushed_item_is_set_off_from_written_text_by_one_space() -> Result<(), Error> {
    let mut answer = Answer::new();
    write!(answer, "a")?;
    answer.push(1);
    write!(answer, "b")?;
    write!(answer, "c: ")?;
    answer.push(2);
    writeln!(answer)?;
    write!(answer, "d")?;
    answer.end_line();
    answer.push_line(3);
    assert_eq!(text(&answer), "a 1 bc: 2\nd\n3\n");
    Ok(())
}

#[test]
fn a_failed_display_leaves_the_answer_as_it_was() {
    struct Failing;
    impl fmt::Display for Failing {
        fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
            out.write_str("half")?;
            Err(fmt::Error)
        }
    }
    let mut answer = Answer::new();
    answer.push(1);
    assert_eq!(write!(answer, "{Failing}").unwrap_err().line(), None);
    answer.push(2);
    assert_eq!(text(&answer), "1 2");
}

#[test]
fn tuples_and_lists_give_each_item_in_turn() {
    assert_eq!(pushed((1, "a", 'b', -2_i8, Rounded(0.5, 1), [3, 4])), "1 a b -2 0.5 3 4");
    assert_eq!(pushed(vec![(1, 2), (3, 4)]), "1 2 3 4");
    assert_eq!(pushed(&[String::from("x"), String::from("y")][..]), "x y");
    assert_eq!(pushed((1, Vec::<i64>::new(), 2)), "1 2");
}

#[test]
fn a_list_of_bytes_or_characters_is_one_word() {
    assert_eq!(pushed([b"ab", b"cd"]), "ab cd");
    assert_eq!(pushed(['é', 'b']), "éb");
    assert_eq!(pushed(b"ab".iter().rev().collect::<Vec<&u8>>()), "ba");
    assert_eq!(pushed(['a', 'b'].iter_mut().collect::<Vec<&mut char>>()), "ab");
    assert_eq!(pushed((b'a', b'b')), "97 98");
}

#[test]
fn rounded_gives_what_format_gives_at_the_edges() {
    let powers = (-25..25).flat_map(|exponent| [10_f64.powi(exponent), 2_f64.powi(3 * exponent)]);
    let ties =
        (0..40).flat_map(|halves| [1.0, 3.0, 5.0, 1999.0].map(|odd| odd / 2_f64.powi(halves)));
    let specials = [0.0, f64::NAN, f64::INFINITY, f64::MAX, f64::MIN_POSITIVE, 9.9999995];
    for edge in powers.chain(ties).chain(specials) {
        for value in [edge, -edge, edge.next_up(), edge.next_down()] {
            for places in (0..=22).chain([1074, 1080]) {
                assert_eq!(pushed(Rounded(value, places)), format!("{value:.places$}"));
            }
        }
    }
}

#[test]
fn rounded_gives_what_format_gives_at_random() {
    let mut rng = Rng::with_seed(2);
    let mut answer = Answer::new();
    let mut expected = Vec::new();
    for _ in 0..100_000 {
        let value = match rng.u8(..3) {
            0 => f64::from_bits(rng.u64(..)),
            1 => rng.i64(..) as f64 / 2_f64.powi(rng.i32(0..130)),
            _ => f64::from(rng.i32(..)) / 10_f64.powi(rng.i32(0..12)),
        };
        let places = rng.usize(..=19);
        answer.push(Rounded(value, places));
        expected.push(format!("{value:.places$}"));
    }
    assert_eq!(text(&answer).split(' ').count(), expected.len());
    for (actual, expected) in text(&answer).split(' ').zip(expected) {
        assert_eq!(actual, expected);
    }
}

#[test]
fn rounded_takes_more_places_than_format_does() {
    assert!(pushed(Rounded(0.5, 70_000)) == format!("0.5{}", "0".repeat(69_999)));
    assert_eq!(pushed(Rounded(f64::INFINITY, 70_000)), "inf");
}

#[test]
fn a_decimal_is_printed_as_format_prints_it() {
    let mut rng = Rng::with_seed(3);
    let special = [0.0, -0.0, 1.0, 0.1 + 0.2, 1e300, f64::NAN, f64::NEG_INFINITY].map(f64::to_bits);
    for bits in special.into_iter().chain((0..2000).map(|_| rng.u64(..))) {
        check_decimals_out(bits, 6);
    }
}

#[test]
fn any_collection_goes_on_one_line_or_on_a_line_each() {
    let mut answer = Answer::new();
    answer.push_line_of(vec![0_u8, 1]);
    answer.push_line_of(BTreeSet::from([2.5_f32.to_string()]).iter());
    answer.push_line_of(0..0);
    answer.push_lines(0..0);
    answer.push_lines([b".#", b"#."]);
    answer.push_lines(BTreeMap::from([(1, vec![2, 3]), (4, vec![])]).iter());
    answer.push_lines([7_u8]);
    assert_eq!(text(&answer), "0 1\n2.5\n\n.#\n#.\n1 2 3\n4\n7\n");
}

#[test]
fn a_list_of_bytes_panics_just_if_it_cannot_be_text() {
    for byte in 0..=u8::MAX {
        let mut row = [b'#'; 70];
        row[usize::from(byte) % 70] = byte;
        let outcome = std::panic::catch_unwind(|| Answer::new().push(row));
        let names_the_cure = |panic: Box<dyn std::any::Any + Send>| {
            panic.downcast::<String>().unwrap().contains("`push_line_of`")
        };
        let is_control = matches!(byte, 0..=8 | 11 | 12 | 14..=31 | 127);
        assert_eq!(outcome.err().map(names_the_cure), is_control.then_some(true), "{byte}");

        let mut answer = Answer::new();
        answer.push_word(&row);
        assert_eq!(answer.as_bytes(), row);
    }
}

#[test]
fn an_empty_word_takes_no_separator() {
    assert_eq!(pushed(("", 1, String::new(), Vec::<u8>::new(), Vec::<char>::new(), 2)), "1 2");
    let mut answer = Answer::new();
    answer.push_line("");
    answer.push_line((1, ""));
    assert_eq!(text(&answer), "\n1\n");
}
