//! Which of a user's cases the feedback may show. A secret case must never be taken for a sample.

use crate::files::{ZIP_ENDINGS, has_ending};
use common::fixtures::{is_input_word, is_plainly_input};
use itertools::Itertools;
use std::ffi::OsStr;
use std::path::Path;

/// Whether a case's name, or one of its folders, has no word but `sample` or `samples`. The paths start
/// at the folder that the user has named. Words that only mark the `input` as one do not count.
pub fn is_public(input: &Path, answer: Option<&Path>) -> bool {
    let mut answers_parts = answer.into_iter().flatten();
    input.iter().any(|part| {
        let of_answer = answers_parts.next().map(words).unwrap_or_default();
        let is_own = |(index, word): &(usize, String)| {
            !is_input_word(word) || of_answer.get(*index) == Some(word)
        };
        let own = words(part).into_iter().enumerate().filter(is_own).collect_vec();
        !own.is_empty() && own.iter().all(|(_, word)| word == "sample" || word == "samples")
    })
}

/// The runs of letters in a name, in lower case, without an ending that only tells the kind of file.
fn words(name: &OsStr) -> Vec<String> {
    let path = Path::new(name);
    let has_kind =
        is_plainly_input(path) || has_ending(path, &["txt"]) || has_ending(path, &ZIP_ENDINGS);
    let name =
        path.file_stem().filter(|_| has_kind).unwrap_or(name).to_string_lossy().to_lowercase();
    // A byte that is not UTF-8 may be a letter.
    let is_letter = |symbol: char| symbol.is_alphabetic() || symbol == char::REPLACEMENT_CHARACTER;
    name.split(|symbol| !is_letter(symbol)).filter(|word| !word.is_empty()).map_into().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_case_is_public_only_beyond_doubt() {
        for (input, answer, expected) in [
            ("t/01-sample-2.in", "t/01-sample-2.out", true),
            ("t/sample/1.in", "t/sample/1.ans", true),
            ("Samples.zip/big.in", "Samples.zip/big.out", true),
            ("t/SAMPLE.INP", "t/SAMPLE.OUT", true),
            ("t/sample.in.3", "t/sample.out.3", true),
            ("t/input_sample1.txt", "t/output_sample1.txt", true),
            ("t/sample_input/1", "t/sample_output/1", true),
            ("t/sample1", "t/sample1.a", true),
            ("Sample Exam/secret1.in", "Sample Exam/secret1.out", false),
            ("t/sample_mean_7.in", "t/sample_mean_7.out", false),
            ("t/in-sample.in", "t/in-sample.out", false),
            ("t/out_of_sample.in", "t/out_of_sample.out", false),
            ("t/downsample.in", "t/downsample.out", false),
            ("t/sampler/1.in", "t/sampler/1.out", false),
            ("t/sample秘密.in", "t/sample秘密.out", false),
            ("t/input/1.in", "t/output/1.out", false),
        ] {
            assert_eq!(is_public(input.as_ref(), Some(answer.as_ref())), expected, "{input}");
        }
    }
}
