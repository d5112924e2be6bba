//! What the scanner reads, and the words of its errors.

use topk_core::{Answer, Error, Field, Kernel, OneBased, Rows, Scanner};

fn scan<T>(text: &str, read: impl FnOnce(&mut Scanner) -> Result<T, Error>) -> Result<T, String> {
    read(&mut Scanner::new(&mut text.as_bytes(), Kernel::detect()))
        .map_err(|error| error.to_string())
}

#[test]
fn rows_stay_whole_across_batches() {
    let expected: Vec<u32> = (0..7 * 1000).collect();
    let text: String = expected.iter().map(|value| format!("{value} ")).collect();
    let mut actual = Vec::<u32>::new();
    let collect = |rows: Rows<7>| actual.extend(rows.iter().flatten());
    Scanner::new(&mut text.as_bytes(), Kernel::detect())
        .rows_of(Field::new("cell"), 1000, collect)
        .unwrap();
    assert_eq!(actual, expected);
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
        Ok(input.long_token("a token", 9)?.to_vec())
    });
    assert_eq!(next.unwrap(), b"x");
    assert!(
        delivered.len() >= 10_000 - 3_839
            && delivered.iter().copied().eq(0..delivered.len() as u32)
    );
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
        (&"0".repeat(256), "(the type String would read it)"),
        ("+5000000000", "(the type i64 would read it)"),
        ("+", r#"found "+""#),
        ("2.5", "(the type f64 would read it)"),
        ("2x", r#"found "2x""#),
        ("", "found the end of the input"),
    ] {
        ends(scan(text, |input| input.read::<u32>(..).map(drop)), ending);
    }
    ends(scan("ab", |input| input.read::<char>(..).map(drop)), "Vec<char> reads a whole word)");
    let absurd = scan("", |input| input.matrix::<u8>(.., usize::MAX, 0).map(drop));
    ends(absurd, &format!("at most 10000000 rows of width 0, found {}", usize::MAX));
    assert_eq!(scan("", |input| input.matrix::<u8>(.., 2, 0)), Ok(vec![vec![], vec![]]));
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

#[test]
fn one_based_gives_one_less_alone_and_in_tuples_and_lists() {
    let n: usize = 3;
    let read = scan(&format!("3 1 2 {}", "1 3 ".repeat(50)), |input| {
        let alone = input.read(OneBased(n))?;
        Ok((alone, input.read((OneBased(n), OneBased(2_i64)))?, input.list(OneBased(n), 100)?))
    });
    assert_eq!(read, Ok((2, (0, 1), [0, 2].repeat(50))));
}

#[test]
fn one_based_refuses_zero_and_what_is_past_its_end() {
    let error = |text, n: usize| scan(text, |input| input.read(OneBased(n))).unwrap_err();
    assert_eq!(error("0", 3), r#"1:1: expected a number to be at least 1, found "0""#);
    assert_eq!(error("4", 3), r#"1:1: expected a number to be at most 3, found "4""#);
    assert_eq!(error("1", 0), r#"1:1: expected a number to be at most 0, found "1""#);
}

#[test]
fn an_array_is_read_value_by_value() {
    let read = scan("1 -2 3 4 a b", |input| Ok((input.list(.., 2)?, input.read(..)?)));
    assert_eq!(read, Ok((vec![[1_i64, -2], [3, 4]], ['a', 'b'])));
    let error = scan("1 2 3", |input| input.list::<[u8; 2]>(.., 2)).unwrap_err();
    assert!(error.starts_with("1:6: expected a number in item 2 of 2, found the end"), "{error}");
}
