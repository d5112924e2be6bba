//! What is raced: each problem, and the library on any integers and on a long answer.

use crate::contenders::{Builder, Contender};
use anyhow::{Context, Result};
use fastrand::Rng;
use itertools::Itertools;
use problems::{Problem, Role};

const TERMS: usize = 2_000_000;

/// Makes an input and its answer.
pub type Generator = Box<dyn Fn(&mut Rng) -> Result<(Vec<u8>, Vec<u8>)>>;

pub type Lineup = Box<dyn Fn(&Builder) -> Result<Vec<Contender>>>;

/// Inputs with the same contenders.
pub struct Event {
    pub name: &'static str,
    pub contenders: Lineup,
    pub inputs: Vec<(&'static str, Role, Generator)>,
}

pub fn all() -> Vec<Event> {
    let mixed = |rng: &mut Rng| {
        let (sign, digits) = (if rng.bool() { 1 } else { -1 }, rng.u32(1..=18));
        sign * rng.i64(0..10_i64.pow(digits))
    };
    let sums = vec![
        ("to 10^7", Role::Small, sum(|rng| rng.i64(0..=10_000_000))),
        ("to 10^9", Role::Small, sum(|rng| rng.i64(0..=1_000_000_000))),
        ("mixed", Role::Small, sum(mixed)),
        ("64-bit", Role::Small, sum(|rng| rng.i64(..))),
    ];
    let library = [
        Event { name: "sum", contenders: Box::new(|builder| builder.sum()), inputs: sums },
        Event {
            name: "plus",
            contenders: Box::new(|builder| builder.plus()),
            inputs: vec![("Many A + B", Role::Small, Box::new(plus))],
        },
    ];
    let ours = problems::ALL.iter().filter(|problem| !problem.benchmarks.is_empty());
    ours.map(|problem| of_problem(problem)).chain(library).collect()
}

fn of_problem(problem: &'static Problem) -> Event {
    let inputs = problem.benchmarks.iter().map(|&(name, role, generate)| {
        let case = move |rng: &mut Rng| {
            let input = generate(rng);
            let answer =
                (problem.naive)(&input).ok().context("the naive solver refuses an input")?;
            Ok((input, answer))
        };
        (name, role, Box::new(case) as Generator)
    });
    Event {
        name: problem.name,
        contenders: Box::new(|builder| builder.problem(problem)),
        inputs: inputs.collect(),
    }
}

fn sum(term: fn(&mut Rng) -> i64) -> Generator {
    Box::new(move |rng| {
        let terms = (0..TERMS).map(|_| term(rng)).collect_vec();
        let sum = terms.iter().copied().fold(0, i64::wrapping_add);
        Ok((format!("{TERMS}\n{}\n", terms.iter().format(" ")).into(), format!("{sum}\n").into()))
    })
}

fn plus(rng: &mut Rng) -> Result<(Vec<u8>, Vec<u8>)> {
    let pairs = (0..TERMS / 2).map(|_| [(); 2].map(|()| rng.u64(..=10_u64.pow(18)))).collect_vec();
    let input: String = pairs.iter().map(|[a, b]| format!("{a} {b}\n")).collect();
    let answer: String = pairs.iter().map(|[a, b]| format!("{}\n", a + b)).collect();
    Ok((format!("{}\n{input}", pairs.len()).into(), answer.into()))
}
