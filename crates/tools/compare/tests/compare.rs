//! What counts as the same answer.

use compare::{Comparison, Spacing::*, line_at, token_at};

const PLAIN: Comparison =
    Comparison { spacing: Tokens, ignores_case: false, absolute: None, relative: None };

fn verdict(comparison: Comparison, expected: &str, actual: &str) -> &'static str {
    let difference = comparison.difference(expected.as_bytes(), actual.as_bytes());
    difference.map_or("AC", |difference| if difference.is_spacing { "PE" } else { "WA" })
}

#[test]
fn spacing_is_judged_as_each_judge_does() {
    for (spacing, expected, actual, right) in [
        (Exact, "a b c\n", "a b c", "AC"),
        (Exact, "a b c\n", "a b c\r\n", "AC"),
        (Exact, "a b c\r\n", "a b c\n", "AC"),
        (Exact, "a b c\n", "a b c \n", "PE"),
        (Exact, "a b c\n", "a b c\n\n", "PE"),
        (Exact, "a b c\n", "a\nb\tc\n", "PE"),
        (Exact, "a b c\n", "ab c\n", "WA"),
        (Exact, "a b c\n", "a  b d\n", "WA"),
        (Exact, "a b c\n", "", "WA"),
        (Exact, "", "\n", "AC"),
        (Exact, "1\n2", "1\n2\n", "AC"),
        (Exact, "1\n2", "1 \n2", "PE"),
        (Exact, "1\n2", "1\n2\n3", "WA"),
        (Exact, "1\n2", "1\n23", "WA"),
        (TrailingBlanks, "1 2 3\n", "1 2 3 \t\r\n", "AC"),
        (TrailingBlanks, "1 2 3\n", " 1 2 3\n", "PE"),
        (TrailingBlanks, "42 17 8888\n", "4\r2 17 8888\n", "WA"),
        (Tokens, "1 2\n3\n", " 1\n\n2 3", "AC"),
        (Tokens, "12\n", "1\r2", "WA"),
        (Verbatim, "1\n", "1", "PE"),
    ] {
        assert_eq!(verdict(Comparison { spacing, ..PLAIN }, expected, actual), right, "{actual:?}");
    }
}

#[test]
fn flags_mean_what_the_icpc_format_says() {
    for (flags, expected, actual, right) in [
        ("", "Yes", "YES", "AC"),
        ("case_sensitive", "Yes", "YES", "WA"),
        ("", "1.0", "1", "WA"),
        ("float_tolerance 1e-6", "1.414213562373095 a", "1.4142135624 a", "AC"),
        ("float_tolerance 1e-6", "2000000", "2.000001e6", "AC"),
        ("float_absolute_tolerance 1e-6", "2000000", "2000001", "WA"),
        ("float_relative_tolerance 1e-6", "0", "1e-9", "WA"),
        ("float_tolerance 1e9", "1", "nan", "WA"),
        ("float_tolerance 1e308", "1e308", "inf", "WA"),
        ("float_tolerance 1", "nan", "0", "WA"),
        ("float_tolerance 1", "0", "", "WA"),
    ] {
        let flags: Vec<String> = flags.split_whitespace().map(String::from).collect();
        let comparison = Comparison { ignores_case: true, ..PLAIN }.with_flags(&flags).unwrap();
        assert_eq!(verdict(comparison, expected, actual), right, "{flags:?} {actual:?}");
    }
    assert!(
        ["float_tolerance", "odd"].iter().all(|&flag| PLAIN.with_flags(&[flag.into()]).is_err())
    );
}

#[test]
fn a_difference_is_found_and_placed_after_any_length_of_shared_start() {
    for count in 0..1100 {
        let [expected, actual] =
            ["45", "46"].map(|last| format!("1\n{}{last}", "12 ".repeat(count)));
        let difference = PLAIN.difference(expected.as_bytes(), actual.as_bytes()).unwrap();
        let text = actual.as_bytes();
        let at = difference.actual.start;
        assert_eq!((line_at(text, at), token_at(text, at)), (2, count + 1));
        assert_eq!(&actual[difference.actual], "46");
    }
}

#[test]
fn a_tolerance_holds_at_its_edge_and_no_further() {
    let accepts = |absolute: f64, expected: &str, actual: &str| {
        let spacing = Tokens;
        let comparison =
            Comparison { spacing, ignores_case: false, absolute: Some(absolute), relative: None };
        comparison.difference(expected.as_bytes(), actual.as_bytes()).is_none()
    };
    assert!(accepts(1e-6, "0.007812 0.500000", "0.007813 0.500001"));
    assert!(accepts(1e-2, "123456.78", "123456.79"));
    assert!(!accepts(1e-6, "0.5", "0.500001001"));
    assert!(!accepts(0.0, "0", "1e-16") && !accepts(1e-18, "0", "1e-16"));
}
