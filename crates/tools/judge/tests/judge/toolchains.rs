//! Toolchains behind snaps, shims and mirrors, and on an old kernel.

use super::*;
use test_support::{LIKE_A_SNAP, has};

const PRINTS_SUM: &str = "fn main() { println!(\"{}\", ann::SUM); }";

/// The tools, with the package `class/ann`, whose library gives this sum.
fn with_cargo_package(sum: &str, dependencies: &str) -> TestFolder {
    adding(&[
        ("class/ann/Cargo.toml", &manifest("ann", "2021", dependencies)),
        ("class/ann/src/lib.rs", &format!("pub const SUM: u8 = {sum};")),
        ("class/ann/src/main.rs", PRINTS_SUM),
    ])
}

fn judge(tools: &TestFolder, variables: &str, arguments: &str) -> Ended {
    tools.shell(&format!(r#"{variables} "$0" judge {arguments}"#))
}

#[test]
fn a_snap_builds_a_file_a_package_and_a_hand_in() {
    let tools = with_cargo_package("5", "");
    tools.write("sum.rs", ADD_RS);
    tools.write("sum.c", ADD_C);
    let snap = tools.with_launchers(&["rustc", "cargo", "gcc"], LIKE_A_SNAP);
    for solution in ["sum.rs", "sum.c", "class/ann/src/main.rs", "class --students"] {
        judge(&tools, &snap, solution).expect(0, &["1 passed"]);
    }
}

#[test]
fn a_shim_chooses_by_the_users_folder() {
    let pascal = "var a, b: longint; begin read(a, b); writeln(a + b) end.";
    let tools =
        adding(&[("Main.java", &java("Main", "a + b", "")), ("sum.pas", pascal), (".version", "")]);
    if has("javac") && has("fpc") {
        let shims = tools.with_launchers(&["java", "javac", "fpc"], "[ -e .version ] || exit 1");
        judge(&tools, &shims, "Main.java").expect(0, &["AC "]);
        judge(&tools, &shims, "sum.pas").expect(0, &["AC "]);
    }
}

#[test]
fn a_wrapper_that_adds_an_option_still_runs() {
    let tools = adding(&[
        ("sum.rs", &format!("#[cfg(wrapped)] {ADD_RS}")),
        ("own/rustc", "#!/bin/sh\nexec rustc --cfg wrapped \"$@\""),
        ("sum.py", &format!("import os\nos.environ['WRAPPED']\n{ADD_PY}")),
        ("own/python3", "#!/bin/sh\nWRAPPED=1 exec python3 \"$@\""),
        ("sum.c", &ADD_C.replace("a + b", "a + b + ZERO")),
    ]);
    tools.shell("chmod +x own/*");
    let path = tools.with_launchers(&["rustc"], LIKE_A_SNAP);
    tools.with_launchers(&["gcc"], r#"set -- -DZERO=0 "$@""#);
    for options in ["", "--students"] {
        judge(&tools, &path, &format!("sum.c {options}")).expect(0, &["AC "]);
        judge(&tools, &path, &format!("sum.rs --compiler own/rustc {options}")).expect(0, &["AC "]);
        if has("python3") {
            let call = format!("sum.py --compiler own/python3 {options}");
            judge(&tools, &path, &call).expect(0, &["AC "]);
        }
    }
}

#[test]
fn a_toolchain_that_confinement_stops_is_named_whatever_it_prints() {
    let tools = adding(&[("sum.c", ADD_C), ("wrap", &format!("{LIKE_A_SNAP}\nexec \"$@\""))]);
    if is_held() {
        for option in ["--compiler 'sh ./wrap gcc'", r#"--runner "sh $PWD/wrap""#] {
            let told = ["confinement stops", "--unconfined"];
            judge(&tools, "", &format!("sum.c {option}")).expect_stderr(2, &told);
            let marked = judge(&tools, "", &format!("sum.c {option} --students --feedback f"));
            marked.expect(1, &["??", told[0], told[1]]);
            assert!(!tools.read("f/sum.c.txt").unwrap().contains("--unconfined"));
            judge(&tools, "", &format!("sum.c {option} --unconfined")).expect(0, &["AC "]);
        }
    }
}

#[test]
fn a_linker_that_confinement_stops_is_named_for_a_cargo_package_too() {
    let tools = with_cargo_package("5", "");
    if is_held() {
        let snap = tools.with_launchers(&["cc"], LIKE_A_SNAP);
        judge(&tools, &snap, "class/ann/src/main.rs").expect_stderr(2, &["--unconfined"]);
    }
}

#[test]
fn version_1_of_landlock_builds_the_users_package_and_fails_no_hand_in() {
    let tools = with_cargo_package("5", "");
    if is_held() {
        let old = tools.with_landlock(1);
        let own = judge(&tools, &old, "class/ann/src/main.rs").expect(0, &["AC "]);
        assert_eq!(own.stderr.matches("warning: Landlock cannot hold Cargo").count(), 1);
        judge(&tools, &old, "class --students").expect(1, &["??", "Linux 5.19", "--unconfined"]);
        judge(&tools, &old, "class --students --unconfined").expect(0, &["1 passed"]);
    }
}

#[test]
fn the_stand_in_for_an_old_kernel_reaches_a_hand_in() {
    let moves = r#"fopen("a", "w"); mkdir("d", 0700); if (rename("a", "d/a")) return 1; int a"#;
    let source = format!("#include <sys/stat.h>\n{}", ADD_C.replace("int a", moves));
    let tools = adding(&[("class/ann.c", &source)]);
    if is_held() {
        judge(&tools, &tools.with_landlock(1), "class").expect(1, &["RE "]);
        judge(&tools, &tools.with_landlock(2), "class").expect(0, &["AC "]);
    }
}

/// A mirror of the registry on disk, with the crate `five`, and a home of Cargo that names it.
const MIRROR: &str = r#"
    mkdir -p index/fi/ve five-0.1.0/src home && mv five.toml five-0.1.0/Cargo.toml &&
    echo 'pub const FIVE: u8 = 5;' >five-0.1.0/src/lib.rs && tar czf five.crate five-0.1.0 &&
    printf '{"name":"five","vers":"0.1.0","deps":[],"features":{},"cksum":"%s"}' \
        "$(sha256sum <five.crate | cut -c-64)" >index/fi/ve/five &&
    printf '{"dl":"file://%s/{crate}.crate"}' "$PWD" >index/config.json &&
    (cd index && git init -q && git add . && git -c user.name=a -c user.email=a commit -qm a) &&
    printf '%s\n' 'registry.token = "hunter2"' 'source.crates-io.replace-with = "mirror"' \
        "source.mirror.registry = 'file://$PWD/index'" 'net.retry = 0' >home/config.toml &&
    CARGO_HOME=$PWD/home cargo fetch -q --manifest-path class/ann/Cargo.toml"#;

#[test]
fn cargo_finds_the_crates_of_a_mirror_even_offline_and_gives_no_token_away() {
    let tools = with_cargo_package("five::FIVE", "[dependencies]\nfive = '0.1'");
    tools.write("five.toml", manifest("five", "2021", ""));
    let peeks = r#"const SETTINGS: &str = include_str!(concat!(env!("CARGO_HOME"), "/config.toml"));
        fn main() { assert!(!SETTINGS.contains("hunter2")); print!("{}", ann::SUM) }"#;
    if has("git") {
        tools.shell(MIRROR).expect(0, &[]);
        tools.shell("rm -r index class/ann/Cargo.lock");
        judge(&tools, "CARGO_HOME=$PWD/home", "class/ann/src/main.rs").expect(0, &["AC "]);
        tools.write("class/ann/src/main.rs", peeks);
        judge(&tools, "CARGO_HOME=$PWD/home", "class --students").expect(0, &["1 passed"]);
    }
}

#[test]
fn a_hand_in_finds_vendored_crates_with_tmpdir_below_the_settings() {
    let tools = with_cargo_package("five::FIVE", "[dependencies]\nfive = '0.1'");
    let settings = "source.crates-io.replace-with = 'here'\nsource.here.directory = 'vendor'";
    tools.write(".cargo/config.toml", settings);
    tools.write("vendor/five/Cargo.toml", manifest("five", "2021", ""));
    tools.write("vendor/five/src/lib.rs", "pub const FIVE: u8 = 5;");
    tools.write("vendor/five/.cargo-checksum.json", r#"{"files": {}}"#);
    judge(&tools, "mkdir tmp && TMPDIR=$PWD/tmp", "class --students").expect(0, &["1 passed"]);
}
