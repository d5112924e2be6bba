//! A file has one edition. rustc says whether a crate of another would mean something else in it.

use super::inlined::Inlined;
use super::obstacles::refusal_at;
use crate::code::print::Printed;
use crate::graph::{Crate, Dependency, PROGRAM};
use crate::probe::{Probe, place_of};
use crate::reach::{Meaning, Mention};
use common::Compiled;
use common::diagnostics::{Diagnostics, code};
use common::json::text;
use serde_json::Value;

/// The lints with which rustc marks code that means something else in the next edition.
const CHANGES_OF_MEANING: [(&str, &str); 7] = [
    ("2021", "array_into_iter"),
    ("2021", "non_fmt_panics"),
    ("2021", "rust_2021_incompatible_closure_captures"),
    ("2024", "boxed_slice_into_iter"),
    ("2024", "dependency_on_unit_never_type_fallback"),
    ("2024", "if_let_rescope"),
    ("2024", "tail_expr_drop_order"),
];

/// Refuses the code that stays of a crate in another edition, if it would change its meaning. `whole` is
/// the bundle. Returns the lines to say about what could not be checked.
pub fn check(inlined: &Inlined, whole: &Printed, probe: &Probe) -> Compiled<Vec<String>> {
    let table = inlined.reach.table;
    let edition = &table.graph.crates[PROGRAM].edition;
    let mut notes = Vec::new();
    for index in inlined.modules().filter(|&index| table.graph.crates[index].edition != *edition) {
        let own = &table.graph.crates[index];
        let lint = |code: &Printed, crates: &[Dependency], mut options: Vec<String>| {
            options.extend(lint_options(own, edition));
            let said = probe.run(&code.text, crates, &options)?;
            let is_own = |message: &&Value| {
                place_of(message, code).is_some_and(|at| table.owner_of(&at) == Some(index))
            };
            let Some(finding) = said.all.iter().filter(|one| is_change(one)).find(is_own) else {
                return Ok(said);
            };
            let cause = format!(
                "{} is in edition {} and the program is in {edition}, but a file has only one; \
                 give them the same\n    {}",
                own.package,
                own.edition,
                text(&finding["message"])
            );
            Compiled::<Diagnostics>::Err(refusal_at(
                table.graph,
                &place_of(finding, code).unwrap_or_default(),
                &cause,
            ))
        };
        let features = own.features.iter().map(|name| format!("--cfg=feature={name:?}"));
        let options = features.chain(["--crate-type=lib".into()]).collect();
        let mut is_checked =
            !lint(&inlined.alone(index), &own.dependencies, options)?.blames_source();

        // The code that its macros make in other crates is only in the whole file.
        let is_from_elsewhere = |one: &Mention| {
            let is_own_macro =
                matches!(one.meaning, Meaning::CallOf { index: used } if used == index);
            is_own_macro && table[one.node].owner != index
        };
        if inlined.reach.mentions.iter().any(is_from_elsewhere) {
            is_checked &= !lint(whole, &inlined.outside(), Vec::new())?.blames_source();
        }
        if !is_checked {
            let Crate { package, edition: own, .. } = own;
            notes.push(format!(
                "rustc could not tell whether all of {package} means the same \
                 in edition {edition} as in {own}"
            ));
        }
    }
    Ok(notes)
}

fn lint_options(own: &Crate, edition: &str) -> Vec<String> {
    let older = edition.min(&own.edition);
    let newer = edition.max(&own.edition);
    let lints = CHANGES_OF_MEANING.iter().filter(|(next, _)| older < *next && *next <= newer);
    lints
        .map(|(_, lint)| format!("--force-warn={lint}"))
        .chain([format!("--edition={older}")])
        .collect()
}

fn is_change(message: &Value) -> bool {
    CHANGES_OF_MEANING.iter().any(|(_, lint)| code(message) == *lint)
}
