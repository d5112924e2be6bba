//! Probes that use a name which would mean something else if its item, or an import of it, were lost.

use super::project::{Crate, Project, Scope};

/// An item in some scope.
#[derive(Clone)]
pub struct Named {
    pub scope: Scope,
    pub name: String,
    /// Whether the probe still works if an import renames the item.
    pub may_be_renamed: bool,
}

pub fn add_probe(project: &mut Project) {
    let (mut item, value) = define(project);
    let origin = item.scope.clone();
    for _ in 0..project.rng.usize(..3) {
        item = reexport(project, item);
    }
    let user = project.user_of(&item.scope, Crate::Program);
    let import = import_of(project, &mut item, user);
    let mut value = value.replace("NAME", &item.name).replace("ORIGIN", &origin.seen_from(user));
    let mut macros = String::new();
    if project.rng.bool() {
        (macros, value) = project.in_macro(&value);
    }
    let function = "pub fn probe() -> impl std::fmt::Debug";
    let code = project.pick(&[
        format!("{import} {function} {{ {value} }}"),
        format!("{function} {{ {import} {value} }}"),
        format!("{import} {function} {{ mod inner {{ use super::*; {function} {{ {value} }} }} inner::probe() }}"),
        format!("{function} {{ mod inner {{ {import} {function} {{ {value} }} }} inner::probe() }}"),
    ]);
    let module = project.add_module(user, &format!("{macros} {code}"));
    project.print(&format!("{}::probe()", module.seen_from(Crate::Program)));
}

/// Defines an item. Returns it with an expression whose value shows whether `NAME` means that item.
/// `ORIGIN` stands for the path of its scope.
fn define(project: &mut Project) -> (Named, String) {
    let owner = project.pick(&[Crate::Base, Crate::Algo]);
    let named =
        |scope, name: &str, may_be_renamed| Named { scope, name: name.into(), may_be_renamed };
    let add = |project: &mut Project, item: &str| {
        let code = project.disguised(item);
        project.add_module(owner, &code)
    };
    let matching = |value: &str| format!("match {value} {{ NAME => 0, _ => 1 }}");
    match project.rng.u8(..6) {
        0 => {
            let name = project.new_name("LIMIT");
            let scope = add(project, &format!("pub const {name}: i64 = 5;"));
            (named(scope, &name, true), matching("7"))
        }
        1 => (named(Scope { owner: None, path: "i64".into() }, "MAX", true), matching("7")),
        2 => {
            let mut scope = add(project, "pub enum Side { Left, Right }");
            scope.path += "::Side";
            (named(scope, "Left", true), matching("ORIGIN::Right"))
        }
        3 => {
            let scope = add(project, "pub fn drop(number: i64) -> i64 { number }");
            (named(scope, "drop", false), "NAME(7)".into())
        }
        4 => {
            let code = "pub struct String; impl String { pub fn new() -> u8 { 7 } }";
            (named(project.add_module(owner, code), "String", false), "NAME::new()".into())
        }
        _ => {
            let code = "pub trait Pick { fn first(&self) -> u8 { 7 } } impl Pick for Vec<u8> {}";
            (
                named(project.add_module(owner, code), "Pick", true),
                "format!(\"{:?}\", vec![1_u8].first())".into(),
            )
        }
    }
}

/// Passes an item on through a new module.
pub fn reexport(project: &mut Project, mut item: Named) -> Named {
    let owner = project.user_of(&item.scope, Crate::Algo);
    let import = import_of(project, &mut item, owner);
    let mut code = project.disguised(&format!("pub {import}"));
    let decoy = project.pick(&[
        String::new(),
        "pub use std::cmp::*; pub use std::collections::*;".into(),
        // This route to the same place is of no use to the probe.
        format!("#[cfg(windows)] pub use {}::*;", item.scope.seen_from(owner)),
    ]);
    code.insert_str(0, &decoy);
    Named { scope: project.add_module(owner, &code), ..item }
}

/// A `use` line that brings an item into a module of this crate, perhaps under a new name.
pub fn import_of(project: &mut Project, item: &mut Named, user: Crate) -> String {
    let path = item.scope.seen_from(user);
    let name = item.name.clone();
    match project.rng.u8(..5) {
        0 => format!("use {path}::{name};"),
        1 if item.may_be_renamed => {
            item.name = project.new_name("Other");
            format!("use {path}::{{{name} as {}}};", item.name)
        }
        2 => format!("use {{std::mem::swap as _, {path}::*}};"),
        _ => format!("use {path}::*;"),
    }
}
