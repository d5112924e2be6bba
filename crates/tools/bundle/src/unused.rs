//! Asking rustc which methods and imports of the user's crates nothing uses. Paths cannot tell, since a
//! call of a method names no type.
//!
//! The lint is allowed everywhere but on what could be dropped. rustc takes allowed code for used, so
//! it also spares whatever such code calls.

use crate::assembly::Assembly;
use crate::code::item::{Item, Kind};
use crate::code::place::Place;
use crate::crates::Inlined;
use crate::graph::PROGRAM;
use crate::names::NodeId;
use crate::probe::{Probe, places_of};
use crate::reach::{Reach, Unused};
use common::Compiled;
use common::diagnostics::code;
use itertools::Itertools;

/// Dropping some code leaves more of it unused. Each round costs a run of rustc.
const MOST_ROUNDS: usize = 6;

/// Removes unused code in rounds, and returns what stays. A round counts only if the file still
/// compiles.
pub fn without_unused<'a>(mut reach: Reach<'a>, probe: &Probe) -> Compiled<Reach<'a>> {
    let Some(mut unused) = find(&reach, probe)? else { return Ok(reach) };
    for _ in 0..MOST_ROUNDS {
        if unused == reach.unused {
            break;
        }
        let smaller = reach.without(unused);
        let Some(more) = find(&smaller, probe)? else { break };
        reach = smaller;
        unused = more;
    }
    Ok(reach)
}

/// Returns all the code that is known to be unused after one run of rustc, or `None` if the file does
/// not compile.
fn find(reach: &Reach, probe: &Probe) -> Compiled<Option<Unused>> {
    let table = reach.table;
    let inlined = Inlined::new(reach)?;
    let is_written = |&id: &NodeId| table[id].owner != PROGRAM && table[id].made_by.is_none();
    let nodes = reach.kept.keys().copied().filter(is_written).collect_vec();
    // rustc does not see the code that only other judges compile.
    let is_seen = |name: &String| !reach.conditional_names.contains(name);
    let methods = nodes
        .iter()
        .flat_map(|&id| methods(&table[id].item))
        .filter(|one| is_seen(&one.name) && !reach.unused.methods.contains(&one.place))
        .collect_vec();
    let is_import = |&&id: &&NodeId| {
        let item = &table[id].item;
        let is_passed_on = item.is_visible() && !reach.conditional_modules.is_empty();
        let mut conditional = reach.conditional_modules.iter();
        let has_unseen_user = conditional.any(|&inner| {
            inner == table[id].module || table.modules_around(inner).contains(&table[id].module)
        });
        item.kind == Kind::Use && !is_passed_on && !has_unseen_user
    };
    let imports = nodes.iter().filter(is_import);

    let mut changes = inlined.changes();
    let mut watch = |item: &Item, lint: &str| {
        let start = Place::of(item.code()[0].span());
        changes.replace(&start.at(start.start..start.start), format!("#[deny({lint})] "));
    };
    methods.iter().for_each(|method| watch(method, "dead_code"));
    imports
        .clone()
        .map(|&id| &table[id].item)
        .unique_by(|line| &line.place)
        .for_each(|line| watch(line, "unused_imports"));
    let text = Assembly::new(probe.program, &inlined, changes, true).whole()?;
    let edition = &table.graph.crates[PROGRAM].edition;
    let said = probe.run(
        &text.text,
        &inlined.outside(),
        &[format!("--edition={edition}"), "-Aunused".into()],
    )?;
    if said.blames_source() {
        return Ok(None);
    }

    let mut unused = reach.unused.clone();
    for message in &said.all {
        for place in places_of(message, &text) {
            if code(message) == "dead_code" {
                let is_named_here = |method: &&&Item| {
                    method.tokens.iter().any(|token| place.start == token.span().byte_range().start)
                };
                let mut around = methods.iter().filter(|method| method.place.contains(&place));
                unused
                    .methods
                    .extend(around.find(is_named_here).map(|method| method.place.clone()));
            } else if code(message) == "unused_imports" {
                let is_here = |id: &&NodeId| {
                    table[**id]
                        .import
                        .iter()
                        .any(|one| one.written(&table[**id].item.place).contains(&place))
                };
                unused.imports.extend(imports.clone().filter(is_here));
            }
        }
    }
    Ok(Some(unused))
}

/// The methods of an item that could be dropped. Those of a trait's `impl` cannot.
fn methods(item: &Item) -> impl Iterator<Item = &Item> {
    let is_inherent = item.kind == Kind::Impl && item.name.is_empty();
    item.members
        .iter()
        .map(|member| &**member)
        .filter(move |member| is_inherent && member.kind == Kind::Function)
}
