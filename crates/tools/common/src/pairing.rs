//! Pairing inputs with their answers by name.
//!
//! The name of an answer is that of its input, with a word for "answer" in place of a word for
//! "input": in the file's name, in a folder's, or in both. Letter case does not matter.

use itertools::Itertools;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The names that make a case, in words for a message.
pub const UNDERSTOOD_NAMES: &str = "X.in or X.inp with X.out or X.ans, X.in7 with X.out7, X.in.3 with X.out.3, \
    1.in.txt with 1.out.txt, input1.txt with output1.txt, 01 with 01.a, and in/X with out/X or input/X with output/X";

const INPUT_WORDS: [&[u8]; 4] = [b"in", b"inp", b"input", b"inputs"];
/// Of several answers to one input, the one whose word is first here is used.
const ANSWER_WORDS: [&[u8]; 7] =
    [b"out", b"ans", b"output", b"outputs", b"answer", b"answers", b"expected"];

/// Each input among the `files` below `folder`, with its answers. One without an answer is listed
/// only if it is surely an input: by its ending, or because its namesakes have answers.
pub fn pair(folder: &Path, files: &[PathBuf]) -> Vec<(PathBuf, Vec<PathBuf>)> {
    let key = |file: &Path| bytes(file.strip_prefix(folder).unwrap_or(file)).to_ascii_lowercase();
    let by_key = files.iter().into_group_map_by(|file| key(file));
    let candidates = |input: &PathBuf| {
        let names = answer_names(&key(input));
        names.iter().filter_map(|name| by_key.get(name)).flatten().copied().unique().collect_vec()
    };
    // Where two inputs could claim a file, as `a.in` and `A.in` could, the closer name has it.
    let claims = files.iter().flat_map(|input| {
        candidates(input).into_iter().map(move |answer| (answer, shared_start(input, answer)))
    });
    let closest = claims.into_grouping_map().max();
    let answers_to = |input: &PathBuf| {
        let mut own = candidates(input);
        own.retain(|answer| closest[answer] == shared_start(input, answer));
        own.iter()
            .filter(|answer| answer.parent() == own[0].parent())
            .map(|&answer| answer.clone())
            .collect_vec()
    };
    let mut pairs = files.iter().map(|file| (file.clone(), answers_to(file))).collect_vec();

    let pattern =
        |file: &Path| key(file).into_iter().filter(|byte| !byte.is_ascii_digit()).collect_vec();
    let answered = pairs.iter().filter(|(_, answers)| !answers.is_empty());
    let patterns: HashSet<_> = answered.clone().map(|(input, _)| pattern(input)).collect();
    let answers: HashSet<_> = answered.flat_map(|(_, answers)| answers.clone()).collect();
    pairs.retain(|(input, _)| {
        !answers.contains(input) && (is_plainly_input(input) || patterns.contains(&pattern(input)))
    });
    pairs
}

/// Whether a word in lower case may mark a file or a folder as an input.
pub fn is_input_word(word: &str) -> bool {
    INPUT_WORDS.contains(&word.as_bytes())
}

/// Whether the ending is `.in`, `.inp`, or `.in7` and the like.
pub fn is_plainly_input(file: &Path) -> bool {
    let ending = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    ["in", "inp"].contains(&ending.trim_end_matches(|last: char| last.is_ascii_digit()))
}

/// The paths that an answer to this lower-case path might have, the likeliest first.
fn answer_names(path: &[u8]) -> Vec<Vec<u8>> {
    let (folder, file) =
        path.split_at(path.iter().rposition(|&byte| byte == b'/').map_or(0, |slash| slash + 1));
    let last_role =
        words(file).rfind(|word| INPUT_WORDS.contains(word) || ANSWER_WORDS.contains(word));
    // Polygon's `input.tex` and `output.tex` are parts of a statement.
    let is_other = file.ends_with(b".a") || file.ends_with(b".tex");
    if is_other || last_role.is_some_and(|word| ANSWER_WORDS.contains(&word)) {
        return Vec::new();
    }
    let mut files = with_answer_word(file);
    files.extend(files.iter().flat_map(|name| with_answer_word(name)).collect_vec());
    files.extend([[file, b".a"].concat(), file.to_vec()]);
    let folders = [folder.to_vec()].into_iter().chain(with_answer_word(folder));
    let names = folders.cartesian_product(files).map(|(folder, file)| [folder, file].concat());
    names.filter(|name| name != path).collect()
}

/// The name with its last word for "input" replaced by each word for "answer".
fn with_answer_word(name: &[u8]) -> Vec<Vec<u8>> {
    let words = words(name).collect_vec();
    let Some(last) = words.iter().rposition(|word| INPUT_WORDS.contains(word)) else {
        return Vec::new();
    };
    ANSWER_WORDS.map(|word| [&words[..last], &[word], &words[last + 1..]].concat().concat()).into()
}

/// Runs of letters, and the runs between them.
fn words(name: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    name.chunk_by(|one, next| one.is_ascii_alphabetic() == next.is_ascii_alphabetic())
}

fn shared_start(one: &Path, other: &Path) -> usize {
    bytes(one).iter().zip(bytes(other)).take_while(|(one, other)| one == other).count()
}

fn bytes(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_pair_as_people_mean_them() {
        for (files, expected) in [
            ("a.in a.ans a.out b.c.IN b.c.Ans", "a.in=a.out+a.ans b.c.IN=b.c.Ans"),
            ("sch.in7 sch.out7 sch.in.3 sch.out.3", "sch.in7=sch.out7 sch.in.3=sch.out.3"),
            (
                "Input1.txt OUTPUT1.TXT 1.in.txt 1.out.txt",
                "Input1.txt=OUTPUT1.TXT 1.in.txt=1.out.txt",
            ),
            (
                "01 01.a x.inp x.out input2.in output2.out",
                "01=01.a x.inp=x.out input2.in=output2.out",
            ),
            ("in/1 out/1 in/2.in out/2.out", "in/1=out/1 in/2.in=out/2.out"),
            ("t/Input/input1.txt t/Output/output1.txt", "t/Input/input1.txt=t/Output/output1.txt"),
            ("in/1.in in/1.out out/1.in out/1.out", "in/1.in=in/1.out out/1.in=out/1.out"),
            ("in/1.in out/1.in", "in/1.in=out/1.in"),
            (
                "log-in.in log-in.out log-out.in log-out.out",
                "log-in.in=log-in.out log-out.in=log-out.out",
            ),
            ("a.in A.in B.in b.in a.out A.out b.out", "a.in=a.out A.in=A.out B.in= b.in=b.out"),
            (
                "input1.txt output1.txt input2.txt lone.in",
                "input1.txt=output1.txt input2.txt= lone.in=",
            ),
            ("main.c input.txt check_input.py lone.out input.tex output.tex", ""),
        ] {
            let files = files.split(' ').map(PathBuf::from).collect_vec();
            let show = |(input, answers): (PathBuf, Vec<PathBuf>)| {
                format!(
                    "{}={}",
                    input.display(),
                    answers.iter().map(|answer| answer.display()).join("+")
                )
            };
            assert_eq!(pair(Path::new(""), &files).into_iter().map(show).join(" "), expected);
        }
    }
}
