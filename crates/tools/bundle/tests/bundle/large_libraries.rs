//! Libraries of which a program needs little, and what one file could get wrong. No package here has a
//! case unless it says so, since a sample seldom reaches such a difference.

use super::cargo_projects::{check, package, refused, with_helper};
use super::*;

const PROGRAM: &str = "contest/src/bin/a.rs";

/// Some 80 KB of functions that nothing calls.
fn ballast() -> String {
    (0..1200)
        .map(|n| {
            format!(
                "pub fn step_{n}(x: i64) -> i64 {{ x.wrapping_mul({n}).wrapping_add({n} + 1) }}\n"
            )
        })
        .collect()
}

/// Each of its values is 3 in Cargo's build.
const TRICKY: &str = r#"#![recursion_limit = "400"]
pub mod math { pub fn three(x: usize) -> usize { x + 1 } }
pub mod big { pub trait Tree { fn len(&self) -> usize; } }
macro_rules! pick { ($m:meta) => { if cfg!($m) { 3 } else { 0 } }; }
pub const FEATURE: u8 = pick!(feature = "big");
pub mod out { pub struct Out<S: std::io::Write>(pub S); }
mod flush {
    impl<W: std::io::Write> Drop for crate::out::Out<W> { fn drop(&mut self) { self.0.write_all(b"3").unwrap() } }
}
pub const MOD: u8 = 3;
#[macro_export] macro_rules! modulus { () => { crate::MOD }; }
pub fn modulus() -> u8 { modulus!() }
pub mod macros { #[macro_export] macro_rules! least { ($a:expr) => { $a }; } }
pub mod dp { use crate::least; pub fn three() -> usize { least!(vec![0; 3].len()) } }
macro_rules! count { () => { 3 }; ($first:tt $($rest:tt)*) => { count!($($rest)*) }; }
pub fn deep() -> u8 { count!(DOTS) }
macro_rules! either { ($($v:vis $n:ident),*) => {$(
    #[cfg(feature = "big")] $v const $n: u8 = 3;
    #[cfg(not(feature = "big"))] $v const $n: u8 = 0;
)*} }
either!(pub MADE);
pub fn named() -> String { let feature = "big"; format!("{}{feature:.0}", feature.len(), feature = "big") }
"#;

#[test]
fn a_bundle_does_what_cargos_build_does_and_has_no_more_than_it_needs() {
    let program = r#"const MOD: u8 = 0;
macro_rules! least { ($a:expr, $b:expr) => { $a.min($b) }; }
#[allow(unused)] macro_rules! vec { ($($any:tt)*) => { [0] }; }
fn main() {
    drop(helper::out::Out(std::io::stdout()));
    print!("{}{}{}", helper::math::three("ab".len()), helper::FEATURE, helper::modulus() + MOD);
    print!("{}{}{}", least!(helper::dp::three(), 9), helper::deep(), helper::named());
    print!("{}", helper::MADE);
}"#;
    let library = TRICKY.replace("DOTS", &"0 ".repeat(200))
        + "pub fn unused() -> &'static str { include_str!(\"lib.rs\") }";
    let folder = with_helper(program, &library);
    package(&folder, "helper", "2021", "[features]\ndefault = ['big']\nbig = []");
    let (source, said) = check(&folder, &[], "2021", "33333333");
    assert!(source.contains(program) && !source.contains("Tree"), "{source}");
    assert!(said.contains("it has no case to run"), "{said}");
}

#[test]
#[ignore = "builds five crates"]
fn slow_what_is_not_used_stops_nothing() {
    let umbrella = "pub use {big, memo::memo, small};
        pub mod jobs { pub trait Job { fn len(&self); }
        pub fn show() -> usize { itoa::Buffer::new().format(1).len() } }";
    let folder = with_helper(
        "use helper::*; fn main() { let memo = small::three(); print!(\"{memo}\") }",
        umbrella,
    );
    let paths = ["small", "big", "memo"]
        .map(|name| format!("{name} = {{ path = '../{name}' }}\n"))
        .concat();
    package(&folder, "helper", "2021", &format!("[dependencies]\n{paths}itoa = '1'"));
    folder.write(".cargo/config.toml", "net.offline = true");
    package(&folder, "contest", "2024", "[dependencies]\nhelper = { path = '../helper' }");
    package(&folder, "small", "2021", "");
    let peek = "pub fn peek(cell: &std::cell::RefCell<Option<i32>>) -> i32 {
        let x = if let Some(x) = *cell.borrow() { x } else { 0 }; x }";
    folder
        .write("small/src/lib.rs", format!("pub fn three() -> u8 {{ let gen = 3; gen }}\n{peek}"));
    package(&folder, "big", "2021", "");
    folder.write("big/src/lib.rs", ballast());
    package(&folder, "memo", "2021", "[lib]\nproc-macro = true");
    let memo = "use proc_macro::TokenStream as Code;
        #[proc_macro_attribute] pub fn memo(_: Code, item: Code) -> Code { item }";
    folder.write("memo/src/lib.rs", memo);
    check(&folder, &["--limit=600"], "2024", "3");

    std::fs::remove_file(folder.path("s.rs")).unwrap();
    folder.write(PROGRAM, "fn main() { helper::small::peek(&None.into()); }");
    refused(&folder, &["small/src/lib.rs:3: small is in edition 2021 and the program is in 2024"]);
    folder.write(PROGRAM, "use helper::*;\n#[memo] fn main() {}");
    refused(&folder, &["a.rs:2: memo is a proc-macro crate"]);
}

#[test]
#[ignore = "builds two crates in several ways"]
fn slow_methods_that_nothing_calls_go_before_anything_is_given_up() {
    let library = format!(
        "pub struct Steps;\nimpl Steps {{\n// Kept.\npub fn three() -> u8 {{ 3 }}
        pub fn for_idle() {{}}\npub fn for_debugging() {{}}\n{}}}",
        ballast()
    );
    let program = "use helper::Steps;\n#[allow(unused)] fn idle() { Steps::for_idle() }
        fn main() { #[cfg(debug_assertions)] Steps::for_debugging(); print!(\"{}\", Steps::three()) }";
    let (source, _) = check(&with_helper(program, &library), &["--limit=900"], "2021", "3");
    assert!(source.starts_with(program) && source.contains("// Kept."), "{source}");
}

#[test]
#[ignore = "builds two crates"]
fn slow_when_nothing_fits_the_largest_modules_are_listed() {
    let library =
        format!("pub mod tables {{ pub const BIG: [u8; 900] = [{}]; }}", "1, ".repeat(900));
    let folder = with_helper("fn main() {\n let _ = helper::tables::BIG; }", &library);
    let listed = ["--limit allows more", "bytes in helper::tables, used at contest/src/bin/a.rs:2"];
    folder.call(&[PROGRAM, "--limit=900"]).expect_stderr(2, &listed);
}

#[test]
#[ignore = "builds two crates twice"]
fn slow_a_macro_that_reads_its_call_by_its_edition_is_refused() {
    for (edition, rules, call) in [
        ("2021", "($e:expr) => { 0 }; (_)", "_"),
        ("2018", "($p:pat) => { 0 }; ($($t:tt)*)", "1 | 2"),
    ] {
        let library = format!("#[macro_export] macro_rules! pick {{ {rules} => {{ 3 }}; }}");
        let folder =
            with_helper(&format!("fn main() {{ let _ = helper::pick!({call}); }}"), &library);
        package(&folder, "helper", edition, "");
        package(&folder, "contest", "2024", "[dependencies]\nhelper = { path = '../helper' }");
        refused(
            &folder,
            &[&format!("a.rs:1: helper is in edition {edition} and the program is in 2024")],
        );
    }
}

#[test]
#[ignore = "builds two crates in several ways"]
fn slow_a_feature_counts_in_cfg_select() {
    let library = "pub const N: u8 = cfg_select! { feature = \"big\" => 3, _ => 0 };";
    let folder = with_helper("fn main() { print!(\"{}\", helper::N) }", library);
    package(&folder, "helper", "2021", "[features]\ndefault = ['big']\nbig = []");
    folder.write("probe.rs", library);
    let is_stable = folder.shell("rustc --crate-type=lib --emit=metadata probe.rs").code == Some(0);
    if test_support::can(is_stable, "cfg_select!") {
        check(&folder, &[], "2021", "3");
    }
}

#[test]
#[ignore = "builds two crates in several ways"]
fn slow_a_crate_of_edition_2015_keeps_its_paths() {
    let library = "pub mod a { use b::TWO; pub fn three() -> u8 { TWO + ::ONE } }
        mod b { pub const TWO: u8 = 2; } const ONE: u8 = 1;";
    let folder = with_helper("fn main() { print!(\"{}\", helper::a::three()) }", library);
    package(&folder, "helper", "2015", "");
    check(&folder, &[], "2021", "3");
}

#[test]
fn the_trial_has_the_judges_stack_and_the_features_that_are_asked_for() {
    let folder = bundler();
    package(&folder, "contest", "2021", "[features]\ndefault = ['local']\nlocal = []\nloud = []");
    let program =
        "fn down(n: u64) -> u64 { if n == 0 { 0 } else { std::hint::black_box(down(n - 1)) + 1 } }
        const _: () = assert!(cfg!(feature = \"loud\") && !cfg!(feature = \"local\"));
        #[cfg(not(feature = \"loud\"))] compile_error!(\"this must stay off\");
        fn main() { #[cfg(not(feature = \"loud\"))] return; print!(\"{} {}\", down(1_000_000), cfg!(ONLINE_JUDGE)) }";
    folder.write(PROGRAM, program);
    folder.write("contest/tests/1.in", "");
    folder.write("contest/tests/1.out", "");
    let said = ["on 1 of 1 cases", "warning: without ONLINE_JUDGE it does something else on 1"];
    let ended = folder
        .call(&[PROGRAM, "--no-default-features", "--features=loud", "-o", "-"])
        .expect_stderr(0, &said);
    assert!(ended.stdout.starts_with("fn down") && ended.stdout.ends_with("//# edition 2021\n"));
    assert!(!ended.stderr.contains("answer") && !folder.path("-").exists());
}

#[test]
#[ignore = "builds a program in several ways"]
fn slow_two_crashes_are_no_agreement() {
    let folder = with_helper("fn main() { assert!(!cfg!(ONLINE_JUDGE)) }", "");
    folder.write("contest/tests/1.in", "");
    let said = ["on 0 of 1 cases", "the program itself fails", "warning: it tests ONLINE_JUDGE"];
    folder.call(&[PROGRAM, "-o", "s.rs"]).expect(0, &said);
}

#[test]
#[ignore = "builds four crates"]
fn slow_a_dev_dependency_need_not_be_there_and_a_chosen_target_hides_no_macro() {
    let folder = with_helper(
        "use outer::Nothing;\n#[derive(Nothing)] struct S;\nfn main() { let _ = S; }",
        "",
    );
    let host = folder.shell("rustc -vV | sed -n 's/host: //p'").stdout;
    let vendored = "[source.crates-io]\nreplace-with = 'here'\n[source.here]\ndirectory = 'vendor'";
    folder.write(".cargo/config.toml", format!("build.target = '{}'\n{vendored}", host.trim()));
    let derive = "use proc_macro::TokenStream as Code;
        #[proc_macro_derive(Nothing)] pub fn nothing(_: Code) -> Code { Code::new() }";
    for (name, more, code) in [
        ("inner", "[lib]\nproc-macro = true", derive),
        ("outer", "[dependencies]\ninner = '0.1'", "pub use inner::Nothing;"),
        ("tester", "", "compile_error!(\"it must not be built\");"),
    ] {
        let manifest =
            format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2021'\n{more}");
        folder.write(format!("vendor/{name}/Cargo.toml"), manifest);
        folder.write(format!("vendor/{name}/src/lib.rs"), code);
        // Cargo cannot fetch a crate that lacks one of its listed files.
        let listed = if name == "tester" { r#""src/gone.rs": """# } else { "" };
        folder.write(
            format!("vendor/{name}/.cargo-checksum.json"),
            format!(r#"{{"files": {{{listed}}}}}"#),
        );
    }
    package(
        &folder,
        "contest",
        "2021",
        "[dependencies]\nouter = '0.1'\n[dev-dependencies]\ntester = '0.1'",
    );
    folder
        .call(&[PROGRAM, "-o", "s.rs"])
        .expect(0, &["the judge must offer these crates: outer 0.1.0"]);
}

#[test]
#[ignore = "builds two crates in several ways"]
fn slow_a_lent_macro_may_call_others_in_both_crates() {
    let library = "#[macro_export] macro_rules! one { () => { 1 } }
        #[macro_export] macro_rules! two { () => { one!() + one!() } }
        pub fn f() -> u8 { { macro_rules! one { () => { 0 } } let _ = one!(); } two!() - one!() }";
    let program =
        "#[macro_use] extern crate helper;\nmod inner { pub fn g() -> u8 { two!() + helper::f() } }
        fn main() { print!(\"{}\", inner::g()) }";
    check(&with_helper(program, library), &[], "2021", "3");
}
