//! Libraries whose bundle could compile and yet mean something else, and what a bundle must carry.

use super::cargo_projects::{check, package, refused, with_helper};
use super::*;

const PROGRAM: &str = "contest/src/bin/a.rs";
const NEEDS_HELPER: &str = "[dependencies]\nhelper = { path = '../helper' }";
const GLOBS: &str = "pub use std::cmp::*;\npub use std::collections::*;\npub use std::i64::*;\n";
const JOIN: &str = "pub fn join<T: ToString>(items: impl IntoIterator<Item = T>, text: &mut String) {
    let mut items = items.into_iter();
    if let Some(first) = items.next() { for item in items { *text += &item.to_string() } *text += &first.to_string() }
}";
const JOINING: &str = "{ let mut text = String::new(); join([3], &mut text); text }";
const LOUD: &str = "pub struct Loud(pub &'static str);
    impl Drop for Loud { fn drop(&mut self) { print!(\"{}\", self.0) } }";

/// A program that prints a value, with all of `helper` in scope.
fn printing(value: &str, library: &str) -> TestFolder {
    with_helper(&format!("use helper::*;\nfn main() {{ print!(\"{{}}\", {value}) }}"), library)
}

/// The same, with the program in edition 2024.
fn printing_in_2024(value: &str, library: &str) -> TestFolder {
    let folder = printing(value, library);
    package(&folder, "contest", "2024", NEEDS_HELPER);
    folder
}

#[test]
fn nothing_is_lost_in_silence() {
    let library = format!(
        "{GLOBS} pub fn spare() {{}} pub struct Out;
        mod flush {{ const _: () = {{ use crate::Out; impl Drop for Out {{ fn drop(&mut self) {{ print!(\"1\") }} }} }}; }}
        const ZERO: i32 = 0;
        macro_rules! pick {{ ($x:ident, $s:stmt) => {{ match $x {{ ZERO => 0, _ => 10 }} }}; ($($t:tt)*) => {{ 1 }}; }}
        pub fn of(x: i32) -> i64 {{ pick!(x, let _y: i32 = 1) }}"
    );
    let value = "{ drop(Out); of(5) + match 2 { MAX => 0, other => other } + BTreeSet::from([1]).len() as i64 }";
    let (source, _) = check(&printing(value, &library), &[], "2021", "113");
    assert!(!source.contains("spare"), "{source}");
}

#[test]
#[ignore = "builds four crates in several ways"]
fn slow_an_unused_glob_of_an_outside_crate_goes() {
    let folder = printing("min(3, MAX)", &format!("pub use itoa::*;\npub use memo::*;\n{GLOBS}"));
    package(&folder, "helper", "2021", "[dependencies]\nitoa = '1'\nmemo = { path = '../memo' }");
    package(&folder, "memo", "2021", "[lib]\nproc-macro = true");
    let memo = "use proc_macro::TokenStream as Code; #[proc_macro] pub fn memo(code: Code) -> Code { code }";
    folder.write("memo/src/lib.rs", memo);
    folder.write(".cargo/config.toml", "net.offline = true");
    let (source, said) = check(&folder, &[], "2021", "3");
    assert!(!source.contains("itoa") && !said.contains("must offer"), "{said}");
}

#[test]
fn generic_code_keeps_its_meaning_in_a_later_edition() {
    check(&printing_in_2024(JOINING, JOIN), &[], "2024", "3");
}

#[test]
#[ignore = "builds two crates three times"]
fn slow_a_destructor_that_may_run_in_another_order_is_refused_with_the_remedy() {
    let remedy = "put `edition = \"2021\"` in contest/Cargo.toml";
    let order = "pub fn order() -> usize { let _a = Loud(\"3\"); Loud(\" \").0.len() }";
    let folder = printing_in_2024("order()", &format!("{LOUD}\n{order}"));
    folder.write("contest/tests/1.in", "");
    refused(&folder, &["helper/src/lib.rs:3", remedy]);

    let folder =
        printing_in_2024(&format!("{{ Loud(\"\"); {JOINING} }}"), &format!("{LOUD}\n{JOIN}"));
    refused(&folder, &[remedy, "with a case that gives the same output"]);
    folder.write("contest/tests/1.in", "");
    check(&folder, &[], "2024", "3");
}

#[test]
#[ignore = "builds two crates twice"]
fn slow_a_notice_stays_when_its_neighbours_and_the_other_comments_go() {
    let notice = "// Copyright (c) 2026 The helper authors. MIT License.\n";
    let library = format!(
        "{notice}pub fn spare() {{}}\n/// {}\npub fn three() -> u8 {{ 3 }}",
        "words ".repeat(200)
    );
    let folder = printing("three()", &library);
    for (options, has_comments) in [(&[][..], true), (&["--limit=600"], false)] {
        let (source, _) = check(&folder, options, "2021", "3");
        assert_eq!((source.matches(notice).count(), source.contains("words")), (1, has_comments));
    }
}

#[test]
#[ignore = "builds two crates three times"]
fn slow_nightly_rust_is_named() {
    let library = "#![feature(never_type)]\npub fn three() -> u8 { let _: Option<!> = None; 3 }";
    let folder = printing("three()", library);
    let bundle = || folder.shell(&format!(r#"RUSTC_BOOTSTRAP=1 "$0" {PROGRAM} -o s.rs"#));
    bundle().expect_stderr(1, &["needs nightly Rust"]);
    folder.write(PROGRAM, "#![feature(never_type)]\nfn main() { helper::three(); }");
    bundle().expect(0, &["warning: it needs nightly Rust"]);
    folder.write(PROGRAM, "#![cfg_attr(test, feature(test))]\nfn main() {}");
    bundle().expect(0, &[]).without(&["nightly"]);
}

#[test]
fn a_bundle_is_not_written_among_a_packages_programs() {
    let folder = bundler();
    package(&folder, "contest", "2021", "");
    for path in ["src/bin/s.rs", "src/bin/s/main.rs", "examples/s.rs", "build.rs"] {
        let ended = folder.call(&["sch", "--unchecked", "-o", &format!("contest/{path}")]);
        ended.expect_stderr(2, &["as part of its package"]);
    }
    folder.call(&["sch", "--unchecked", "-o", "contest/submit/s.rs"]).expect(0, &[]);
}
