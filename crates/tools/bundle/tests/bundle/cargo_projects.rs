//! Programs of Cargo packages. Each bundle is held to Cargo's own build.

use super::*;

const PRINTS_ONE: &str = "fn main() { println!(\"{}\", helper::one()); }";

pub fn package(folder: &TestFolder, name: &str, edition: &str, more: &str) {
    let manifest = format!(
        "[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"{edition}\"\n{more}"
    );
    folder.write(format!("{name}/Cargo.toml"), manifest);
}

/// The package `contest`, whose program `a` uses the crate `helper`, all in edition 2021.
pub fn with_helper(program: &str, helper: &str) -> TestFolder {
    let folder = bundler();
    package(&folder, "contest", "2021", "[dependencies]\nhelper = { path = \"../helper\" }");
    package(&folder, "helper", "2021", "");
    folder.write("contest/src/bin/a.rs", program);
    folder.write("helper/src/lib.rs", helper);
    folder
}

/// Checks that Cargo's build of `a` and its bundle both print `expected`, and returns the bundle and
/// what the bundler said.
pub fn check(
    folder: &TestFolder,
    options: &[&str],
    edition: &str,
    expected: &str,
) -> (String, String) {
    let arguments = [&["contest/src/bin/a.rs"], options].concat();
    let bundled = build(folder, &arguments, "s.rs", &format!("rustc --edition={edition}"));
    assert_eq!(folder.shell("./program"), answered(expected));
    let by_cargo = folder.shell("cd contest && cargo run -q --bin a --target-dir ../plain");
    assert_eq!(by_cargo.stdout, expected, "{}", by_cargo.stderr);
    bundled
}

pub fn refused(folder: &TestFolder, pieces: &[&str]) {
    folder.call(&["contest/src/bin/a.rs", "-o", "s.rs"]).expect_stderr(1, pieces);
    assert_eq!(folder.read("s.rs"), None);
}

#[test]
fn the_edition_is_the_manifests() {
    let folder = bundler();
    package(&folder, "contest", "2024", "");
    let program = "fn main() { let cell = std::cell::RefCell::new(None::<u8>);
        if let Some(_) = *cell.borrow() {} else { *cell.borrow_mut() = Some(7); };
        println!(\"{:?}\", cell.borrow()); }";
    folder.write("contest/src/bin/a.rs", program);
    let (_, said) = check(&folder, &[], "2024", "Some(7)\n");
    assert!(said.contains("edition 2024"), "{said}");
}

#[test]
fn the_packages_library_keeps_its_paths_and_macros() {
    let folder = bundler();
    package(&folder, "contest", "2021", "");
    let library = "#![deny(missing_docs)]\n//! Mine.\n/// Sums.\npub mod sums;\npub(crate) const BASE: u32 = 40;";
    folder.write("contest/src/lib.rs", library);
    let sums = "/// Adds.\npub fn add(n: u32) -> u32 { crate::BASE + n }
        /// Adds too.\n#[macro_export] macro_rules! add { ($n:expr) => { $crate::sums::add($n) } }";
    folder.write("contest/src/sums.rs", sums);
    let program = "use contest::add;\nconst BASE: u32 = 0;
        mod inner { pub fn two() -> u32 { ::contest::add!(2) } }
        fn main() { println!(\"{} {} crate::{BASE}\", add!(1), inner::two()); }";
    folder.write("contest/src/bin/a.rs", program);
    check(&folder, &[], "2021", "41 42 crate::0\n");
}

#[test]
#[ignore = "builds four crates twice"]
fn slow_a_workspace_keeps_its_renamed_crates_and_their_features() {
    let folder = bundler();
    let workspace =
        "[workspace]\nmembers = [\"contest\"]\nresolver = \"2\"\n[workspace.dependencies]
        tools = { package = \"my-tools\", path = \"my-tools\", features = [\"double\"] }";
    folder.write("Cargo.toml", workspace);
    let own = "[features]\ndefault = [\"loud\"]\nloud = []\n[dependencies]\ntools.workspace = true";
    package(&folder, "contest", "2021", own);
    let tools =
        "[features]\ndouble = []\ntriple = []\n[dependencies]\nbase = { path = \"../base\" }";
    package(&folder, "my-tools", "2021", tools);
    package(&folder, "base", "2018", "");
    folder
        .write("base/src/lib.rs", "#![no_std]\n#[macro_export] macro_rules! five { () => { 5 } }");
    let tools = "#[macro_use] extern crate base;
        #[cfg(feature = \"triple\")] compile_error!(\"off\");
        pub fn value() -> u32 { if cfg!(feature = \"double\") { 2 * five!() } else { five!() } }";
    folder.write("my-tools/src/lib.rs", tools);
    let program = "fn main() { println!(\"{} {}\", tools::value(), cfg!(feature = \"loud\")); }";
    folder.write("contest/src/bin/a.rs", program);
    check(&folder, &[], "2021", "10 true\n");
}

#[test]
#[ignore = "builds the library twice"]
fn slow_a_crate_and_the_program_share_the_library() {
    let folder = bundler();
    let library = common::root().join("crates/topk-core");
    let on_library = format!("[dependencies]\ntopk-core = {{ path = {library:?} }}\n");
    package(
        &folder,
        "contest",
        "2024",
        &format!("{on_library}helper = {{ path = \"../helper\" }}"),
    );
    package(&folder, "helper", "2024", &on_library);
    folder.write(
        "helper/src/lib.rs",
        "pub fn fill(a: &mut topk_core::Answer) { a.push_line(topk_core::Rounded(0.25, 3)); }",
    );
    let program = "use topk_core::*;\nfn main() -> std::process::ExitCode { stdio::run(|_| {
        let mut answer = Answer::new(); helper::fill(&mut answer); Ok(answer) }) }";
    folder.write("contest/src/bin/a.rs", program);
    check(&folder, &[], "2024", "0.250\n");
}

#[test]
#[ignore = "builds two crates in several ways"]
fn slow_tests_and_unused_modules_go_before_anything_is_minified() {
    let table = format!("pub const TABLE: [u8; 9000] = [{}];", "1, ".repeat(9000));
    let helper = format!(
        "pub mod big {{ {table} }}\npub use big::TABLE;\nmod small {{\n// Kept.\npub fn one() -> u8 {{ 1 }} }}
        pub use small::*;\n#[cfg(test)] mod tests {{ {table} }}"
    );
    let folder =
        with_helper(&format!("{PRINTS_ONE}\n#[cfg(test)] mod tests {{ {table} }}"), &helper);
    let (source, _) = check(&folder, &["--limit=2000"], "2021", "1\n");
    assert!(source.contains("// Kept."), "{source}");
}

#[test]
#[ignore = "builds two crates in several ways"]
fn slow_minifying_a_crate_keeps_its_strings() {
    let comment = "// A comment.\n".repeat(200);
    let spaced = format!("{}+ 0\n", " ".repeat(100)).repeat(20);
    let helper =
        format!("{comment}pub fn one() -> &'static str {{ let _ = 0{spaced}; \"a  b\n\n // c\" }}");
    check(&with_helper(PRINTS_ONE, &helper), &["--limit=700"], "2021", "a  b\n\n // c\n");
}

#[test]
#[ignore = "builds two crates in several ways"]
fn slow_a_crates_private_method_does_not_win_over_the_programs_trait() {
    let helper = "pub struct S; impl S { pub(crate) fn get(&self) -> u8 { 1 } pub fn own(&self) -> u8 { self.get() } }";
    let program = "trait Get { fn get(&self) -> u8 { 2 } } impl Get for helper::S {}
        fn main() { println!(\"{} {}\", helper::S.own(), helper::S.get()); }";
    check(&with_helper(program, helper), &[], "2021", "1 2\n");
}

#[test]
#[ignore = "builds a crate from the registry"]
fn slow_a_crate_from_a_registry_stays_and_is_named() {
    let folder = bundler();
    package(&folder, "contest", "2021", "[dependencies]\nitoa = \"1\"\nmemchr = \"2\"");
    folder.write(".cargo/config.toml", "net.offline = true");
    let program = "fn main() { println!(\"{}\", itoa::Buffer::new().format(7)); }";
    folder.write("contest/src/bin/a.rs", program);
    let said = folder.call(&["contest/src/bin/a.rs", "-o", "s.rs"]);
    said.expect(0, &["the judge must offer these crates: itoa 1."]).without(&["memchr"]);
    assert!(folder.read("s.rs").unwrap().starts_with(program));
}

#[test]
fn the_bundle_is_run_on_the_programs_cases() {
    let folder = with_helper(PRINTS_ONE, "pub fn one() -> u8 { 1 }");
    for (name, answer) in [("right", "1\n"), ("wrong", "2\n")] {
        folder.write(format!("contest/tests/a/{name}.in"), "");
        folder.write(format!("contest/tests/a/{name}.out"), answer);
    }
    let said = folder.call(&["contest/src/bin/a.rs", "-o", "s.rs"]);
    said.expect(0, &["on 2 of 2 cases", "its output on wrong"]).without(&["on right"]);
}

#[test]
#[ignore = "builds two crates in several ways"]
fn slow_a_bundle_that_prints_something_else_is_refused() {
    let folder = with_helper(PRINTS_ONE, "pub fn one() -> &'static str { module_path!() }");
    folder.write("contest/tests/a/1.in", "");
    folder.write("contest/tests/a/1.out", "helper\n");
    refused(&folder, &["does not do what Cargo's build does on the case 1"]);
}

#[test]
#[ignore = "builds a build script"]
fn slow_a_build_script_is_refused() {
    let folder = with_helper(PRINTS_ONE, "pub fn one() -> u8 { 1 }");
    folder.write("helper/build.rs", "fn main() {}");
    refused(&folder, &["helper has a build script"]);
}

#[test]
#[ignore = "builds two crates in several ways"]
fn slow_a_proc_macro_crate_is_refused() {
    let helper = "use proc_macro::TokenStream;
        #[proc_macro] pub fn one(_: TokenStream) -> TokenStream { \"1\".parse().unwrap() }";
    let folder = with_helper(&PRINTS_ONE.replace("one", "one!"), helper);
    package(&folder, "helper", "2021", "[lib]\nproc-macro = true");
    refused(&folder, &["helper is a proc-macro crate"]);
}

#[test]
#[ignore = "builds two crates in several ways"]
fn slow_a_crate_that_means_something_else_in_the_programs_edition_is_refused() {
    let folder =
        with_helper(PRINTS_ONE, "pub fn one() -> usize { size_of_val(&[1u8].into_iter().next()) }");
    package(&folder, "helper", "2018", "");
    refused(&folder, &["helper is in edition 2018 and the program is in 2021"]);
}

#[test]
fn cargos_errors_are_shown_in_the_users_files() {
    let folder = with_helper(PRINTS_ONE, "\npub fn one() -> u8 { \"1\" }");
    refused(&folder, &["mismatched types", "helper/src/lib.rs:2:"]);
}

#[test]
#[ignore = "builds two crates in several ways"]
fn slow_a_crates_file_is_never_replaced() {
    let root = "mod numbers; pub use numbers::one;";
    let module = "pub fn one() -> u8 { 1 }";
    let folder = with_helper(PRINTS_ONE, root);
    folder.write("helper/src/numbers.rs", module);
    for (file, text, cause) in [
        ("helper/src/lib.rs", root, "as part of its package"),
        ("helper/src/numbers.rs", module, "your own work"),
    ] {
        folder.call(&["contest/src/bin/a.rs", "-o", file]).expect_stderr(2, &[cause]);
        assert_eq!(folder.read(file).unwrap(), text);
    }
}

#[test]
#[ignore = "builds three crates, in four ways"]
fn slow_a_crate_may_pass_on_another() {
    for passing in
        ["use base;", "use {base};", "use base::{self as base, one};", "extern crate base;"]
    {
        let folder = with_helper(&PRINTS_ONE.replace("::", "::base::"), &format!("pub {passing}"));
        package(&folder, "helper", "2021", "[dependencies]\nbase = { path = \"../base\" }");
        package(&folder, "base", "2021", "");
        folder.write("base/src/lib.rs", "pub fn one() -> u8 { 1 }");
        check(&folder, &[], "2021", "1\n");
    }
}

#[test]
#[ignore = "builds two crates in several ways"]
fn slow_a_macro_with_local_inner_macros_calls_its_own_crates() {
    let helper = "#[macro_export(local_inner_macros)] macro_rules! one { () => { inner!() } }
        #[macro_export] macro_rules! inner { () => { 1 } }";
    let program = format!(
        "#[allow(unused)] macro_rules! inner {{ () => {{ 2 }} }} {}",
        PRINTS_ONE.replace("one", "one!")
    );
    check(&with_helper(&program, helper), &[], "2021", "1\n");
}

#[test]
#[ignore = "builds two crates in several ways"]
fn slow_a_crate_that_does_not_compile_in_the_programs_edition_is_named() {
    let folder = with_helper(PRINTS_ONE, "\npub fn one() -> u8 { let await = 1; await }");
    package(&folder, "helper", "2015", "");
    refused(&folder, &["helper/src/lib.rs:2: ", "helper is in edition 2015"]);
}

#[test]
fn the_trial_changes_nothing_outside_its_folder() {
    let folder = with_helper("", "");
    folder.write("notes", "precious");
    let removes =
        format!("fn main() {{ let _ = std::fs::remove_file({:?}); }}", folder.path("notes"));
    folder.write("contest/src/bin/a.rs", removes);
    folder.write("contest/tests/a/1.in", "");
    if test_support::can(confine::is_available(), "Landlock") {
        folder.call(&["contest/src/bin/a.rs", "-o", "s.rs"]).expect(0, &["on 1 of 1 cases"]);
        assert_eq!(folder.read("notes").unwrap(), "precious");
    }
}

#[test]
fn a_package_is_bundled_behind_a_snap_and_on_version_1_of_landlock() {
    let folder = with_helper(PRINTS_ONE, "pub fn one() -> u8 { 1 }");
    let bundle =
        |machine: String| folder.shell(&format!(r#"{machine} "$0" contest/src/bin/a.rs -o -"#));
    if test_support::can(confine::is_available(), "Landlock") {
        let on_old_kernel = bundle(folder.with_landlock(1)).expect(0, &["pub fn one"]);
        assert_eq!(on_old_kernel.stderr.matches("warning:").count(), 1);
        std::fs::remove_dir_all(folder.path("contest/target")).unwrap();
        let snap = folder.with_launchers(&["rustc", "cargo"], test_support::LIKE_A_SNAP);
        bundle(snap).expect(0, &["pub fn one"]);
    }
}
