//! What most people would write in Rust.

use std::cmp::Reverse;
use std::collections::HashSet;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut users = Vec::new();
    for line in input.lines().skip(1) {
        let mut words = line.split_ascii_whitespace();
        let name = words.next().unwrap();
        let mut numbers = words.map(|word| word.parse::<usize>().unwrap());
        let likes = numbers.next().unwrap();
        let different = numbers.collect::<HashSet<_>>().len();
        users.push(((Reverse(different), likes), name));
    }
    users.sort_by_key(|&(rank, _)| rank);
    let mut names: Vec<&str> = users.iter().take(3).map(|&(_, name)| name).collect();
    names.resize(3, "-");
    println!("{}", names.join(" "));
}
