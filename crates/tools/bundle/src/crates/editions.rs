//! Checking crates of another edition than the program's. A file has only one edition, so rustc's
//! migration lints are asked whether such a crate would mean something else in it.

use super::inlined::Inlined;
use super::obstacles::refusal_at;
use crate::code::print::Printed;
use crate::graph::{Crate, Dependency, PROGRAM};
use crate::probe::{Probe, place_of};
use crate::reach::{Meaning, Mention};
use common::Compiled;
use common::diagnostics::{Diagnostics, code};
use common::json::{list, text};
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

/// The lints that also mark generic code, since any type might have a destructor.
const ORDER_OF_DROPS: [&str; 2] = ["if_let_rescope", "tail_expr_drop_order"];

/// What the check has left open.
#[derive(Default)]
pub struct Open {
    /// The lines to say about what could not be checked.
    pub notes: Vec<String>,
    /// A refusal that holds unless a case shows that the bundle does what Cargo's build does.
    pub doubt: Option<String>,
}

/// Refuses the code that stays of a crate in another edition, if it would change its meaning. `whole` is
/// the bundle.
pub fn check(inlined: &Inlined, whole: &Printed, probe: &Probe) -> Compiled<Open> {
    let table = inlined.reach.table;
    let edition = &table.graph.crates[PROGRAM].edition;
    let has_destructor = inlined.reach.names.iter().any(|names| names.contains("Drop"));
    let mut open = Open::default();
    for index in inlined.modules().filter(|&index| table.graph.crates[index].edition != *edition) {
        let own = &table.graph.crates[index];
        let mut lint = |code: &Printed, crates: &[Dependency], mut options: Vec<String>| {
            options.extend(lint_options(own, edition));
            let said = probe.run(&code.text, crates, &options)?;
            for finding in said.all.iter().filter(|one| is_change(one)) {
                let place = place_of(finding, code).filter(|at| table.owner_of(at) == Some(index));
                let Some(place) = place else { continue };
                let conflict = table.graph.edition_conflict(own);
                let cause = format!("{conflict}\n    {}", text(&finding["message"]));
                if is_certain(finding) {
                    return Err(refusal_at(table.graph, &place, &cause));
                }
                if has_destructor {
                    open.doubt.get_or_insert(format!("{}: {cause}", table.graph.shown(&place)));
                }
            }
            Compiled::<Diagnostics>::Ok(said)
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
            open.notes.push(format!(
                "rustc could not tell whether all of {package} means the same \
                 in edition {edition} as in {own}"
            ));
        }
    }
    Ok(open)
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

/// Whether a finding holds whatever types the code is used with. Where a destructor really runs in
/// another order, rustc points at it in a note.
fn is_certain(finding: &Value) -> bool {
    let names_destructor =
        |note: &Value| note["level"] == "note" && !list(&note["spans"]).is_empty();
    !ORDER_OF_DROPS.contains(&code(finding))
        || list(&finding["children"]).iter().any(names_destructor)
}
