//! What stays of a crate, with no compiler. In each case, all that has `stays` in its name must stay,
//! and all with `goes` must go.

use super::Reach;
use crate::code::tokens::{lex, names_in};
use crate::crates::{Inlined, check_obstacles};
use crate::graph::Graph;
use crate::names::Table;
use common::{BuildError, Compiled};

fn printed(program: &str, library: &str) -> Compiled<String> {
    let graph = Graph::of_texts(&format!("fn main() {{ {program} }}"), library)?;
    let table = Table::new(&graph);
    let reach = Reach::new(&table, true);
    check_obstacles(&reach)?;
    let inlined = Inlined::new(&reach)?;
    Ok(inlined.holder(&inlined.changes()).text)
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (program, library) in cases {
        let Ok(text) = printed(program, library) else { panic!("{library} is refused") };
        let kept = names_in(&lex(&text).unwrap());
        for name in names_in(&lex(library).unwrap()) {
            let lower = name.to_lowercase();
            assert!(
                !lower.contains("stays") || kept.contains(&name),
                "{name} has gone from {text}"
            );
            assert!(!lower.contains("goes") || !kept.contains(&name), "{name} is still in {text}");
        }
    }
}

#[test]
fn a_path_keeps_what_it_leads_to_and_nothing_of_the_same_name() {
    check(&[
        (
            "lib::a::f()",
            "pub mod a { pub fn f() { stays() } fn stays() {} } pub mod goes { pub fn f() {} }",
        ),
        (
            "use lib::*; g()",
            "mod a { pub fn stays() {} pub fn goes() {} } pub use a::{goes, stays as g};",
        ),
        (
            "lib::a::f()",
            "pub mod a { pub use super::b::*; } mod b { pub use crate::a::*; pub fn f(stays: u8) {} }",
        ),
        ("lib::gcd::gcd()", "pub use gcd::gcd; pub mod gcd { pub fn gcd(stays: u8) {} }"),
        (
            "lib::f()",
            "const STAYS: u8 = 1; const GOES: u8 = 2; pub fn f() { print!(\"{STAYS} GOES\") }",
        ),
        ("lib::f()", "pub fn f() { mod a { use super::stays; } } fn stays(stays_too: u8) {}"),
        (
            "lib::f()",
            "pub fn f() { #[cfg(test)] goes(); #[cfg(unix)] stays(); } fn goes() {} fn stays(stays_too: u8) {}",
        ),
    ]);
}

#[test]
fn a_trait_stays_if_it_is_in_scope_where_its_method_is_called() {
    check(&[
        ("\"\".len(); lib::f()", "pub fn f() {} pub trait Goes { fn len(&self); }"),
        (
            "use lib::*; 1.len()",
            "pub trait Stays { fn len(&self); } pub trait Goes { fn other(&self); }",
        ),
        (
            "lib::f()",
            "mod a { pub trait Stays { fn g(self); } } use a::Stays as _; pub fn f() { 1.g() }",
        ),
    ]);
}

#[test]
fn an_impl_stays_with_its_types_and_its_trait_wherever_it_is() {
    check(&[
        ("lib::A", "pub struct A; mod stays { impl Drop for crate::A {} }"),
        ("lib::A", "pub struct A; type Stays = A; impl Stays { fn stays_too() {} }"),
        ("lib::A", "pub struct A; fn stays() { impl Drop for A {} }"),
        ("lib::A", "pub struct A; const _: () = { impl A { fn stays() {} } };"),
        (
            "lib::A",
            "pub struct A; macro_rules! stays { ($t:ty) => { impl Drop for $t {} } } stays!(A);",
        ),
        (
            "lib::A",
            "pub struct A; macro_rules! m { ($t:ty) => { impl Drop for $t {} } } fn stays() { m!(A); }",
        ),
        ("lib::A", "pub struct A; outside::stays!(A); struct Goes; outside::goes_too!(Goes);"),
        (
            "lib::A",
            "pub struct A; struct Goes; trait GoesToo {} impl From<Goes> for A {} impl GoesToo for A {}",
        ),
        (
            "lib::G::f()",
            "pub struct G<E>(E); struct Stays; struct Goes; impl G<Stays> { fn f() {} } impl G<Goes> { fn g() {} }",
        ),
        ("use lib::T;", "pub trait T {} fn goes() { struct Inner; impl T for Inner {} }"),
        ("use lib::T;", "pub trait T {} trait Stays {} struct U; impl<U: Stays> T for U {}"),
    ]);
}

#[test]
fn an_impl_stays_if_its_header_does_not_resolve_for_certain() {
    check(&[
        ("lib::A", "pub struct A; mod m { fn stays() { use crate::A as B; impl Drop for B {} } }"),
        ("lib::A", "pub struct A; fn stays() { struct B; mod m { type B = crate::A; impl B {} } }"),
        ("lib::A", "pub struct A; fn stays() { { struct A; } impl Drop for A {} }"),
        ("lib::A", "pub struct A; const STAYS: () = drop(vec![{ impl A {} }]);"),
        (
            "lib::A",
            "pub struct A; macro_rules! m { ($trait:ty) => { impl $trait for A {} } } fn stays() { m!(Drop); }",
        ),
        ("lib::A", "pub struct A; type B = A; outside::stays!(B);"),
        (
            "lib::A",
            "pub struct A; macro_rules! stays { (1) => {}; ($t:ty) => { impl Drop for A {} } } stays!(1);",
        ),
        ("lib::A", "pub struct A; fn goes(a: impl Into<A>) -> impl Into<A> { a }"),
    ]);
}

#[test]
fn a_name_that_could_be_lost_in_silence_stays_whatever_rule_is_taken_to_match() {
    let call = "macro_rules! m { (1) => {}; (2) => { One; two } } pub fn f() { m!(1) }";
    for definitions in [
        "const One: Stays = 1; fn two(goes: u8) {}",
        "use a::*; mod a { pub use crate::E::{One, Goes}; } enum E { One(Stays) }",
        "use std::cmp::*; fn two(stays: u8) {}",
        "macro_rules! n { (1) => {}; ($t:tt) => { const One: u8 = 1; } } n!(Stays);",
    ] {
        check(&[("lib::f()", &format!("{definitions} {call}"))]);
    }
}

#[test]
fn every_route_through_globs_stays() {
    check(&[
        ("use lib::*;", "pub use std::stays::*; pub use std::stays_too::*; pub mod goes {}"),
        (
            "lib::N",
            "pub(crate) use stays::*; pub use stays_too::*; pub use goes::*; mod goes {}
            mod stays { pub use crate::a::*; } mod stays_too { pub use crate::a::*; }
            mod a { pub const N: u8 = 1; }",
        ),
    ]);
}

#[test]
fn a_macro_keeps_what_its_expansion_names() {
    check(&[
        ("lib::Stays", "macro_rules! m { ($n:ident) => { pub struct $n; } } m!(Stays); m!(Goes);"),
        (
            "lib::m!(f)",
            "#[macro_export] macro_rules! m { ($n:ident) => { $crate::$n() } } pub fn f(stays: u8) {} pub fn goes() {}",
        ),
        (
            "lib::f()",
            "thread_local!(static STAYS: u8 = 1); thread_local!(static GOES: u8 = 1); pub fn f() { STAYS }",
        ),
        (
            "lib::f()",
            "macro_rules! m { () => { goes() } } macro_rules! m { () => { stays() } } pub fn f() { m!() }",
        ),
        (
            "lib::f()",
            "#[cfg(unix)] macro_rules! m { () => { stays() } }
            #[cfg(windows)] macro_rules! m { () => {} } pub fn f() { m!() }",
        ),
        ("lib::f()", "macro_rules! m { () => { m!() } } pub fn f(stays: u8) { m!() }"),
    ]);
}

#[test]
fn an_obstacle_counts_only_in_code_that_stays_and_is_named_with_its_line() {
    let includes = "pub fn f() {}\npub fn g() { include_str!(\"a\"); }";
    let with_crate = "\n#[macro_export] macro_rules! m { () => { crate::N } }\npub fn f() { m!() }";
    let with_feature =
        "#[macro_export] macro_rules! m { () => { cfg!(feature = \"on\") } }\npub fn f() { m!() }";
    let in_pieces =
        "macro_rules! m { ($n:literal) => { cfg!(feature = $n) } }\n\npub fn f() { m!(\"on\") }";
    for (fair, unfair, library, words) in [
        ("lib::f()", "lib::g()", includes, "lib.rs:2: a judge has no such file"),
        ("lib::m!()", "lib::m!(); lib::f()", with_crate, "lib.rs:2: this part of a macro"),
        ("lib::f()", "lib::m!(); lib::f()", with_feature, "lib.rs:1: this part of a macro"),
        ("", "lib::f()", in_pieces, "lib.rs:3: a macro puts the test"),
    ] {
        assert!(printed(fair, library).is_ok(), "{library}");
        assert!(
            matches!(printed(unfair, library), Err(BuildError::Rejected(cause)) if cause.contains(words)),
            "{library}"
        );
    }
}
