//! `ordinary PROBLEM [MISTAKE]`: the solutions that most people would write in Rust.
//!
//! Without a mistake they are right, and the benchmark times them. With one of the classic
//! mistakes they are what the fixtures and the stress test must catch.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt::Write;
use std::str::SplitAsciiWhitespace as Words;

fn main() {
    let mut arguments = std::env::args().skip(1);
    let (problem, mistake) = (arguments.next().unwrap(), arguments.next().unwrap_or_default());
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = &mut input.split_ascii_whitespace();
    let answer = match problem.as_str() {
        "sch" => sch(words, &mistake),
        "praise" => praise(words, &mistake),
        _ => bronze(words, &mistake),
    };
    print!("{answer}");
}

fn number(words: &mut Words) -> usize {
    words.next().unwrap().parse().unwrap()
}

fn sch(words: &mut Words, mistake: &str) -> String {
    let mut visits = vec![0_u32; if mistake == "short-array" { 10_000 } else { 10_001 }];
    for _ in 0..number(words) {
        visits[number(words)] += 1;
    }
    let mut ids: Vec<usize> = (0..visits.len()).collect();
    ids.sort_by_key(|&id| Reverse(visits[id]));
    let shown = |place: usize| {
        if mistake == "counts-for-ids" { visits[ids[place]] as usize } else { ids[place] }
    };
    format!("{} {} {}\n", shown(0), shown(1), shown(2))
}

fn praise(words: &mut Words, mistake: &str) -> String {
    let mut users = Vec::new();
    for _ in 0..number(words) {
        let (name, likes) = (words.next().unwrap(), number(words));
        let different = (0..likes).map(|_| number(words)).collect::<HashSet<_>>().len();
        let tie_break = match mistake {
            "integer-average" => likes / different,
            "larger-k" => usize::MAX - likes,
            _ => likes,
        };
        users.push(((Reverse(different), tie_break), name));
    }
    users.sort_by_key(|&(rank, _)| rank);
    let mut names: Vec<&str> = users.iter().take(3).map(|&(_, name)| name).collect();
    if mistake != "no-padding" {
        names.resize(3, "-");
    }
    names.join(" ") + "\n"
}

fn bronze(words: &mut Words, mistake: &str) -> String {
    let mut answer = String::new();
    for _ in 0..number(words) {
        let times: [usize; 10] = std::array::from_fn(|_| number(words));
        let mut sorted = times;
        sorted.sort_unstable();
        let holders = |time: usize| (1..=10).filter(move |id| times[id - 1] == time);
        let id = match mistake {
            "stable-third" => holders(sorted[2])
                .nth(sorted[..2].iter().filter(|&&time| time == sorted[2]).count()),
            "third-distinct" => {
                holders(sorted.chunk_by(PartialEq::eq).take(3).last().unwrap()[0]).next()
            }
            "highest-id" => holders(sorted[2]).next_back(),
            _ => holders(sorted[2]).next(),
        };
        writeln!(answer, "{}", id.unwrap()).unwrap();
    }
    answer.pop();
    answer
}
