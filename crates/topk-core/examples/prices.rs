//! `N`, then for each item a line with its name and a line with its price. It prints the dearest
//! name, the first of equals, and the mean price to six places.

use std::process::ExitCode;
use topk_core::{Answer, Error, Rounded, Scanner};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let items = input.read(1..=u32::MAX)?;
    let mut dearest = Vec::new();
    let mut highest = f64::MIN;
    let mut total = 0.0;
    for _ in 0..items {
        // After a number that ends its line, this reads the next line.
        let name = input.line("a name", 1_000_000)?.to_vec();
        let price: f64 = input.read(..)?;
        total += price;
        if !total.is_finite() {
            return Err(input.error("prices whose sum fits an f64", "larger ones"));
        }
        if price > highest {
            dearest = name;
            highest = price;
        }
    }

    let mut answer = Answer::new();
    answer.push_line(dearest);
    answer.push_line(Rounded(total / f64::from(items), 6));
    Ok(answer)
}

fn main() -> ExitCode {
    topk_core::stdio::run(solve)
}
