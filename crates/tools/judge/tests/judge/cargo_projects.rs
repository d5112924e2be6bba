//! Programs of a contestant's Cargo package.

use super::*;

const MANIFEST: &str = "[package]\nname = \"contest\"\nversion = \"0.1.0\"\nedition = \"2024\"\n";
/// It panics in edition 2021, where the cell is still borrowed in the `else`.
const NEEDS_2024: &str = "fn main() { let cell = std::cell::RefCell::new(None::<u8>);
    if let Some(_) = *cell.borrow() {} else { *cell.borrow_mut() = Some(5); };
    println!(\"{}\", cell.borrow().unwrap()); }";

/// A package whose program `a` must print 5.
fn contest(files: &[(&str, &str)]) -> TestFolder {
    let cases = [
        ("tests/a/1.in", ""),
        ("tests/a/1.out", "5\n"),
        ("tests/b/1.in", ""),
        ("tests/b/1.out", "6\n"),
    ];
    with_files(&[&[("Cargo.toml", MANIFEST)], &cases[..], files].concat())
}

fn judge_a(tools: &TestFolder, options: &[&str]) -> Ended {
    tools.call(&[&["judge", "src/bin/a.rs"], options].concat())
}

#[test]
fn a_program_has_its_manifests_edition_and_only_its_own_cases() {
    judge_a(&contest(&[("src/bin/a.rs", NEEDS_2024)]), &[]).expect(0, &["1 passed, 0 failed"]);
}

#[test]
fn the_packages_library_is_built_for_an_online_judge() {
    let tools = contest(&[
        ("src/bin/a.rs", "fn main() { println!(\"{}\", contest::FIVE); }"),
        ("src/lib.rs", "#[cfg(ONLINE_JUDGE)] pub const FIVE: u8 = 5;"),
    ]);
    judge_a(&tools, &[]).expect(0, &["1 passed"]);
}

#[test]
fn sanitize_shows_an_overflow_in_the_packages_library() {
    let tools = contest(&[
        ("src/bin/a.rs", "fn main() { println!(\"{}\", contest::add(255, 6)); }"),
        ("src/lib.rs", "pub fn add(a: u8, b: u8) -> u8 {\n    a + b\n}"),
    ]);
    judge_a(&tools, &["--sanitize"]).expect(1, &["RE ", "the fault is at lib.rs:2"]);
}

#[test]
fn cargos_errors_point_into_the_users_files() {
    let tools =
        contest(&[("src/bin/a.rs", "fn main() {}"), ("src/lib.rs", "\npub const N: u8 = \"5\";")]);
    judge_a(&tools, &[]).expect(1, &["CE ", "src/lib.rs:2:"]);
}

#[test]
fn no_profile_of_the_users_counts_but_the_projects_cfg_does() {
    let profile = "[profile.release.package.contest]\nopt-level = 0\noverflow-checks = true\ndebug-assertions = true";
    let wraps = "fn main() { assert!(cfg!(atcoder)); println!(\"{}\", std::hint::black_box(u64::MAX) + 6); }";
    let tools = contest(&[
        ("Cargo.toml", &format!("{MANIFEST}{profile}")),
        (".cargo/config.toml", "build.rustflags = ['--cfg', 'atcoder', '-Coverflow-checks']"),
        ("src/bin/a.rs", wraps),
    ]);
    judge_a(&tools, &[]).expect(0, &["1 passed"]);
}

#[test]
fn a_machine_without_cargo_builds_the_program_as_a_lone_file() {
    let tools = contest(&[("src/bin/a.rs", "fn main() { println!(\"5\") }")]);
    let line = r#"mkdir bin && ln -s "$(rustc --print sysroot)/bin/rustc" bin &&
        for t in cc as ld; do ln -s "$(command -v $t)" bin; done &&
        PATH=$PWD/bin "$0" judge src/bin/a.rs --fixtures tests/a"#;
    tools.shell(line).expect(0, &["1 passed"]);
}

#[test]
fn a_hand_in_has_the_edition_that_cargo_gives_it() {
    let package = "[package]\nname = \"a\"\nversion = \"0.1.0\"\n";
    let inherited =
        format!("{package}edition.workspace = true\n[workspace.package]\nedition = \"2024\"");
    let tools = adding(&[
        ("class/ann/Cargo.toml", &inherited),
        ("class/ann/src/main.rs", NEEDS_2024),
        ("class/bob/Cargo.toml", package),
        ("class/bob/src/main.rs", "fn main() { let async = 5; println!(\"{}\", async) }"),
    ]);
    tools.call(&["judge", "class", "--students"]).expect(0, &["2 passed"]);
}

#[test]
fn a_hand_in_needs_no_crate_that_it_does_not_use() {
    let manifest = format!("{MANIFEST}[dependencies]\nmissing = {{ path = \"missing\" }}");
    let tools =
        adding(&[("class/ann/Cargo.toml", &manifest), ("class/ann/src/main.rs", NEEDS_2024)]);
    tools.call(&["judge", "class", "--students"]).expect(0, &["1 passed"]);
    assert!(!tools.path("class/ann/Cargo.lock").exists());
}

#[test]
fn features_are_chosen_as_in_cargo_and_the_repeated_command_has_them() {
    let features = "[features]\ndefault = ['local']\nlocal = []\nloud = []";
    let program =
        "fn main() { print!(\"{} {}\", cfg!(feature = \"local\"), cfg!(feature = \"loud\")) }";
    let tools =
        contest(&[("Cargo.toml", &format!("{MANIFEST}{features}")), ("src/bin/a.rs", program)]);
    let repeated = ["\"false true\"", "--features=loud", "--no-default-features"];
    judge_a(&tools, &["--no-default-features", "--features", "loud"]).expect(1, &repeated);
}
