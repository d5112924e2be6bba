//! What is raced: each problem, and the library on the calls that people make most.

use crate::inputs;
use problems::{Benchmark, Problem, Role};

/// Inputs with the same contenders.
pub struct Event {
    pub name: &'static str,
    pub field: Field,
    pub inputs: &'static [Benchmark],
}

/// Who races.
#[derive(Clone, Copy)]
pub enum Field {
    /// A problem's solvers.
    Solvers(&'static Problem),
    /// The example `sum`, against a reader that checks nothing.
    Sum,
    /// The example `plus`, and the same with its answer held, against proconio.
    Plus,
    /// One program, at this path in the checkout, against proconio.
    Program(&'static str),
}

const LIBRARY: [Event; 7] = [
    Event {
        name: "sum",
        field: Field::Sum,
        inputs: &[
            ("to 10^7", Role::Large, inputs::terms_to_ten_million),
            ("to 10^9", Role::Large, inputs::terms_to_a_billion),
            ("mixed", Role::Large, inputs::mixed_terms),
            ("64-bit", Role::Large, inputs::any_terms),
        ],
    },
    Event {
        name: "plus",
        field: Field::Plus,
        inputs: &[("Many A + B", Role::Large, inputs::pairs)],
    },
    Event {
        name: "words",
        field: Field::Program("crates/tools/bench/programs/words.rs"),
        inputs: &[("1 to 10 letters", Role::Large, inputs::words)],
    },
    Event {
        name: "decimals",
        field: Field::Program("crates/tools/bench/programs/decimals.rs"),
        inputs: &[("six places", Role::Large, inputs::decimals)],
    },
    Event {
        name: "queries",
        field: Field::Program("crates/tools/bench/programs/queries.rs"),
        inputs: &[("three kinds", Role::Large, inputs::queries)],
    },
    Event {
        name: "degrees",
        field: Field::Program("crates/topk-core/examples/degrees.rs"),
        inputs: &[("weighted edges", Role::Large, inputs::edges)],
    },
    Event {
        name: "turns",
        field: Field::Program("crates/tools/bench/programs/turns.rs"),
        inputs: &[("a number and a word", Role::Large, inputs::numbers_and_words)],
    },
];

pub fn all() -> Vec<Event> {
    let with_inputs = problems::ALL.iter().filter(|problem| !problem.benchmarks.is_empty());
    let of_problem = |problem: &&'static Problem| Event {
        name: problem.name,
        field: Field::Solvers(problem),
        inputs: problem.benchmarks,
    };
    with_inputs.map(of_problem).chain(LIBRARY).collect()
}
