//! Probes that print something else if an `impl` is lost.

use super::items::{Named, import_of, reexport};
use super::project::{Crate, Project};

/// Each of these holds `CODE` somewhere that nothing names.
const PLACES: [&str; 8] = [
    "CODE",
    "const _: () = { CODE };",
    "fn idle() { CODE }",
    "fn idle() { { struct Out; } if false { CODE } }",
    "fn idle() { mod inner { CODE } }",
    "struct Idle; impl Idle { fn idle() { CODE } }",
    "fn idle() { let _ = vec![{ CODE }]; }",
    "static IDLE: [u8; { CODE 0 }] = [];",
];

pub fn add_probe(project: &mut Project) {
    let owner = project.pick(&[Crate::Base, Crate::Algo]);
    let scope = project.add_module(
        owner,
        "pub struct Out; pub trait Plain { fn get(&self) -> u8 { 0 } } impl Plain for Out {}",
    );
    let path = scope.seen_from(Crate::Program);
    project.print(&format!("{{ use {path}::Plain; {path}::Out.get() }}"));

    let mut item = Named { scope, name: "Out".into(), may_be_renamed: true };
    // An `impl` must be in the crate of its type, and only `algo` has no later library.
    if owner == Crate::Algo && project.rng.bool() {
        item = reexport(project, item);
    }
    let path = format!("{}::{}", item.scope.seen_from(owner), item.name);
    let import = import_of(project, &mut item, owner);
    let alias = format!("type Alias = {path};");
    let (naming, name) = project.pick(&[("", &*path), (&import, &item.name), (&alias, "Alias")]);
    let header = project.pick(&[
        format!("impl Drop for {name} {{ fn drop(&mut self) {{ print!(\"dropped \") }} }}"),
        format!("impl {name} {{ pub fn get(&self) -> u8 {{ 1 }} }}"),
    ]);
    let mut macros = String::new();
    let mut code = header;
    if project.rng.bool() {
        (macros, code) = project.in_macro(&code);
    }
    let place = project.pick(&PLACES);
    // A module inside a function sees no `use` outside it.
    let code = if project.rng.bool() || place.contains("mod ") {
        place.replace("CODE", &format!("{naming} {code}"))
    } else {
        format!("{naming} {}", place.replace("CODE", &code))
    };
    project.add_module(owner, &format!("{macros} {code}"));
}
