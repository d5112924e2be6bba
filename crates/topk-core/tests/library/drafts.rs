//! First drafts that the compiler refuses. Its message must name the cure.

use std::sync::LazyLock;
use test_support::TestFolder;

/// The library's metadata, which is all that checking a draft needs.
static LIBRARY: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let rustc = TestFolder::new("rustc");
    let source = test_support::root().join("crates/topk-core/src/lib.rs");
    let options =
        ["--edition=2024", "--crate-type=lib", "--crate-name=topk_core", "--emit=metadata"];
    rustc.call(&[&options[..], &[source.to_str().unwrap()]].concat()).expect(0, &[]);
    std::fs::read(rustc.path("libtopk_core.rmeta")).unwrap()
});

#[track_caller]
fn is_refused_with(draft: &str, cure: &str) {
    let rustc = TestFolder::new("rustc");
    rustc.write("libtopk_core.rmeta", &*LIBRARY);
    let program = format!(
        "use topk_core::*;
        struct Card;
        fn solve(input: &mut Scanner, answer: &mut Answer) -> Result<(), Error> {{ {draft}; Ok(()) }}
        fn main() {{}}"
    );
    rustc.write("draft.rs", program);
    let library = "--extern=topk_core=libtopk_core.rmeta";
    rustc
        .call(&["--edition=2024", "--emit=metadata", library, "draft.rs"])
        .expect_stderr(1, &[cure]);
}

#[test]
fn a_pushed_iterator_or_set_is_sent_to_the_calls_for_many() {
    is_refused_with("answer.push_line((0..3).rev())", "use `push_line_of`");
    is_refused_with("answer.push_line(std::collections::BTreeSet::from([1]))", "`push_lines`");
    is_refused_with("answer.push_line_of([Card])", "map(ToString::to_string)");
}

#[test]
fn a_pushed_type_of_ones_own_is_sent_to_write() {
    is_refused_with("answer.push_line(Card)", "use `write!`");
}

#[test]
fn a_type_of_ones_own_is_sent_to_parse() {
    is_refused_with("let _: Card = input.read(..)?", "use `parse`");
    is_refused_with("let _: Vec<(u8, Card)> = input.list(.., 2)?", "use `parse`");
}

/// With the tuple's type only after the `?`, rustc has by then settled on one number. It then reports
/// a plain mismatch of types, which no library can word.
#[test]
fn one_range_for_a_tuple_is_sent_to_a_tuple_of_patterns() {
    for pattern in ["1..=9", "1..9_usize", "OneBased(9)"] {
        is_refused_with(&format!("input.read::<(u8, u8)>({pattern})?"), "a tuple of patterns");
        is_refused_with(&format!("input.list::<(u8, u8)>({pattern}, 2)?"), "a tuple of patterns");
    }
}
