//! What most people would write in Rust.

use std::fmt::Write;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|word| word.parse::<u32>().unwrap());
    let mut answer = String::new();
    for _ in 0..numbers.next().unwrap() {
        let times: [u32; 10] = std::array::from_fn(|_| numbers.next().unwrap());
        let mut sorted = times;
        sorted.sort_unstable();
        let position = times.iter().position(|&time| time == sorted[2]).unwrap();
        writeln!(answer, "{}", position + 1).unwrap();
    }
    print!("{}", answer.trim_end());
}
