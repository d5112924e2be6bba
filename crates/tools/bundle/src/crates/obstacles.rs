//! Refusing what would make a bundle differ from Cargo's build. Only code that stays in the bundle
//! counts.

use crate::code::place::Place;
use crate::graph::{Graph, Origin, PROGRAM};
use crate::reach::{Meaning, Reach};
use common::{BuildError, Compiled};

pub fn refusal(cause: String) -> BuildError {
    BuildError::Rejected(format!("error: {cause}"))
}

pub fn refusal_at(graph: &Graph, place: &Place, cause: &str) -> BuildError {
    refusal(format!("{}: {cause}", graph.shown(place)))
}

pub fn check(reach: &Reach) -> Compiled<()> {
    let graph = reach.table.graph;
    let used = || graph.crates.iter().enumerate().filter(|&(index, _)| reach.has(index));
    for (index, own) in used() {
        let package = &own.package;
        let is_twice = used().any(|(other, used)| {
            other < index && used.origin == own.origin && used.package == *package
        });
        let cause = match own.origin {
            Origin::Local if own.is_proc_macro => format!(
                "{package} is a proc-macro crate, which cannot be a module of one file; \
                 write its macros with `macro_rules!`"
            ),
            Origin::Local if own.has_build_script => {
                format!(
                    "{package} has a build script, which no judge runs; put what it makes in the code"
                )
            }
            Origin::Outside | Origin::Library if is_twice => {
                format!("the program uses two versions of {package}, and a judge has only one")
            }
            _ => continue,
        };
        let start = graph.crates[PROGRAM].tree.root.body.clone().unwrap_or_default();
        return Err(refusal_at(graph, &reach.kept[&index].map_or(start, Place::of), &cause));
    }
    for mention in &reach.mentions {
        if let Meaning::Obstacle(cause) = &mention.meaning {
            return Err(refusal_at(graph, &mention.place, cause));
        }
    }
    Ok(())
}
