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
    /// The program of the event's name in `programs`, against proconio.
    Program,
    /// The library's example of the event's name, against proconio.
    Example,
}

const LIBRARY: [Event; 12] = [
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
    program("long_list", &[("to 10^9", Role::Large, inputs::terms_to_a_billion)]),
    program("short_lists", &[("1 to 4 numbers", Role::Large, inputs::short_lists)]),
    program(
        "words",
        &[
            ("1 to 10 letters", Role::Large, inputs::words),
            ("Greek", Role::Large, inputs::greek_words),
            ("Chinese", Role::Large, inputs::chinese_words),
        ],
    ),
    program(
        "decimals",
        &[
            ("six places", Role::Large, inputs::decimals),
            ("about 17 digits", Role::Large, inputs::long_decimals),
        ],
    ),
    program("queries", &[("three kinds", Role::Large, inputs::queries)]),
    program("edges", &[("weighted", Role::Large, inputs::edges)]),
    Event {
        name: "degrees",
        field: Field::Example,
        inputs: &[("weighted edges", Role::Large, inputs::edges)],
    },
    program("turns", &[("a number and a word", Role::Large, inputs::numbers_and_words)]),
    program("numbers_out", &[("to 10^9", Role::Large, inputs::count_of_terms)]),
    program("decimals_out", &[("six places", Role::Large, inputs::count_of_records)]),
];

const fn program(name: &'static str, inputs: &'static [Benchmark]) -> Event {
    Event { name, field: Field::Program, inputs }
}

pub fn all() -> Vec<Event> {
    let with_inputs = problems::ALL.iter().filter(|problem| !problem.benchmarks.is_empty());
    let of_problem = |problem: &&'static Problem| Event {
        name: problem.name,
        field: Field::Solvers(problem),
        inputs: problem.benchmarks,
    };
    with_inputs.map(of_problem).chain(LIBRARY).collect()
}
