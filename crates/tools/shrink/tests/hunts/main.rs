//! Shrinking inputs of many shapes, with nothing known of them but a validator.

mod graphs;
mod lists;
mod words;

use fastrand::Rng;
use itertools::Itertools;
use shrink::text::{STAGES, lines};
use shrink::{Outcome, shrink};
use std::str::SplitAsciiWhitespace;

const SEEDS: u64 = 10;

/// A problem and a wrong solution.
struct Hunt {
    generate: fn(&mut Rng) -> String,
    /// Reads an input. It gives `None` for an invalid one, and else its size and whether it fails.
    read: fn(&mut Reader) -> Option<(usize, bool)>,
}

struct Shrunk {
    input: String,
    size: usize,
    /// How many inputs the validator saw.
    tries: usize,
}

struct Reader<'a>(SplitAsciiWhitespace<'a>);

impl<'a> Reader<'a> {
    fn word(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    fn number(&mut self, least: usize, most: usize) -> Option<usize> {
        self.word()?.parse().ok().filter(|number| (least..=most).contains(number))
    }

    fn list(&mut self, count: usize, least: usize, most: usize) -> Option<Vec<usize>> {
        (0..count).map(|_| self.number(least, most)).collect()
    }
}

impl Hunt {
    fn judge(&self, input: &str) -> Option<(usize, bool)> {
        let mut reader = Reader(input.split_ascii_whitespace());
        (self.read)(&mut reader).filter(|_| reader.word().is_none())
    }

    /// Shrinks the first failure of a seed.
    fn shrunk(&self, seed: u64) -> Shrunk {
        let mut rng = Rng::with_seed(seed);
        let mut inputs = std::iter::repeat_with(|| (self.generate)(&mut rng)).take(1000);
        let mut best = inputs.find(|input| matches!(self.judge(input), Some((_, true)))).unwrap();
        let mut tries = 0;
        let Ok(()) = shrink(lines::parse(best.as_bytes()), STAGES, |lines| {
            tries += 1;
            let input = String::from_utf8(lines::text(lines)).unwrap();
            Ok::<_, std::convert::Infallible>(match self.judge(&input) {
                None => Outcome::Invalid,
                Some((_, false)) => Outcome::Passes,
                Some((_, true)) => {
                    best = input;
                    Outcome::Fails
                }
            })
        });
        let (size, _) = self.judge(&best).unwrap();
        Shrunk { input: best, size, tries }
    }

    /// Holds every seed to a size and a number of tries. `--nocapture` shows what each reached.
    #[track_caller]
    fn check(&self, largest: usize, most_tries: usize) {
        let all = (1..=SEEDS).map(|seed| self.shrunk(seed)).collect_vec();
        let sizes = all.iter().map(|shrunk| shrunk.size).collect_vec();
        let tries = all.iter().map(|shrunk| shrunk.tries).collect_vec();
        println!("{}: sizes {sizes:?}, tries {tries:?}", std::thread::current().name().unwrap());
        for Shrunk { input, size, tries } in all {
            assert!(size <= largest && tries <= most_tries, "after {tries} tries:\n{input}");
        }
    }
}

#[test]
fn any_text_is_shrunk_to_an_end_whatever_the_validator_says() {
    let tokens = [
        "0",
        "1",
        "1",
        "2",
        "2",
        "3",
        "3",
        "4",
        "-1",
        "101",
        "ab",
        "(é)",
        "007",
        "4294967295",
        "-9223372036854775808",
    ];
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let width = rng.usize(1..5);
        let mut random_line = |_| {
            let length = if rng.bool() { width } else { rng.usize(..5) };
            let kinds = rng.usize(8..=tokens.len());
            (0..length).map(|_| tokens[rng.usize(..kinds)].to_owned()).collect_vec()
        };
        let lines = (0..seed % 9).map(&mut random_line).collect_vec();
        let mut tries = 0..100_000;
        let ending = shrink(lines, STAGES, |_| {
            let outcome = if rng.u8(..20) == 0 { Outcome::Fails } else { Outcome::Passes };
            tries.next().map(|_| outcome).ok_or("it goes on and on")
        });
        assert_eq!(ending, Ok(()), "seed {seed}");
    }
}

fn line(numbers: impl IntoIterator<Item = usize>) -> String {
    numbers.into_iter().join(" ") + "\n"
}

fn random_line(rng: &mut Rng, count: usize, most: usize) -> String {
    line((0..count).map(|_| rng.usize(1..=most)))
}

fn permutation(rng: &mut Rng, size: usize) -> Vec<usize> {
    let mut values = (1..=size).collect_vec();
    rng.shuffle(&mut values);
    values
}
