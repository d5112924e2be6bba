//! Users' programs on the library. Whatever Rust they hold must keep its meaning.

use super::*;

/// Bundles a program, runs it on `input`, and returns its output.
fn run(program: &str, compiler: &str, input: &str) -> String {
    let folder = bundler();
    folder.write("my work/mine.rs", program);
    let (source, _) =
        build(&folder, &["my work/mine.rs", "--unchecked", "--limit=64000"], "s.rs", compiler);
    // Paths may gain `crate::`, but every line stays in its place.
    assert!(
        source.lines().skip(program.lines().count()).take(3).any(|line| line == "mod topk_core {")
    );
    TestFolder::new(folder.path("program")).feed(input).expect(0, &[]).stdout
}

#[test]
fn ordinary_rust_is_left_alone() {
    let program = r#"// My comment.  Two   spaces.
use topk_core::{Field, Frequencies, Kernel, Scanner};

/// Mine, not the library's.
struct Error;
trait Leftover { fn leftover(&self) -> u8 { 7 } }
impl Leftover for Scanner<'_> {}
fn never_called() -> Option<u32> { topk_core::kth_smallest::<1>(&[]) }
#[cfg(not(ONLINE_JUDGE))]
fn only_at_home() -> String { topk_core::quote(b"x") }

pub fn main() -> Result<(), Box<dyn std::error::Error>> {
let _mine = Error;
let line = 3;
let mut text = "5 x".as_bytes();
    let mut input = Scanner::new(&mut text, Kernel::detect());
    let five = input.number(Field::new("n")).unwrap();
    let error: topk_core::Error = input.number(Field::new("n")).unwrap_err();
    let place = [4, five].iter().position(|&value| value == 5);
    println!("the end of {line} {} {place:?} {} {error:?}", "the end of {line}", input.leftover());
    Ok(())
} // No final newline."#;
    let expected =
        "the end of 3 the end of {line} Some(1) 7 Error(\"1:3: expected n, found \\\"x\\\"\")\n";
    assert_eq!(run(program, "rustc --edition=2021 -A unused", ""), expected);
}

#[test]
#[ignore = "builds six bundles"]
fn slow_main_may_call_either_entry_from_any_module() {
    let solve = "pub fn solve(input: &mut Scanner) -> Result<Answer, Error> {\r\n\
        let mut answer = Answer::separated_by(b' '); answer.push(input.number(Field::new(\"n\").within(-9, 9))?); Ok(answer) }";
    for program in [
        format!(
            "\u{FEFF}use topk_core::*;\r\n{solve}\r\nfn main() -> std::process::ExitCode {{ cli::run(\"mine\", \"About\", solve) }}"
        ),
        format!(
            "use topk_core::judge;\nmod rule {{ use topk_core::{{Answer, Error, Field, Scanner}}; {solve} }}\n\
             fn main() -> std::process::ExitCode {{ judge::run(\"mine\", rule::solve) }}"
        ),
        format!(
            "#![deny(warnings)]\nextern crate alloc;\nuse topk_core::{{Answer, Error, Field, Scanner}};\n{solve}\n\
             fn main() -> std::process::ExitCode {{ topk_core::cli::run(&alloc::string::String::from(\"mine\"), \"\", solve) }}"
        ),
    ] {
        for edition in ["2015", "2024"] {
            assert_eq!(
                run(&program, &format!("rustc -D warnings --edition={edition}"), "-4"),
                "-4"
            );
        }
    }
}

#[test]
fn a_compile_error_points_into_the_users_file() {
    let folder = bundler();
    folder.write(
        "src/mine.rs",
        "use topk_core::Field;\n\npub fn main() { let _: u8 = Field::new(\"n\"); }",
    );
    folder
        .call(&["src/mine.rs", "-o", "out.rs"])
        .expect_stderr(1, &["--> src/mine.rs:3:29", "pub fn main()"]);
    assert_eq!(folder.read("out.rs"), None);
}

#[test]
#[ignore = "builds one bundle in every way"]
fn slow_a_bundle_that_is_written_compiles_however_a_judge_builds_it() {
    let program = r#"#![forbid(unsafe_code)]
#![deny(missing_debug_implementations, unreachable_pub)]
// The bundler appends mod topk_core below.
extern crate topk_core;
use ::topk_core::{Answer, Error, Field, Scanner};
macro_rules! vec { ($value:expr; $n:expr; $m:expr) => { std::vec![std::vec![$value; $m]; $n] }; }
macro_rules! add_all { ($input:expr, $sum:expr) => { $input.numbers_to_end(N, |some| $sum += some.iter().sum::<u32>())? }; }
const N: Field = Field::new("n");
fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let mut sum = vec![0; 1; 1][0][0];
    #[cfg(debug_assertions)]
    if sum > 0 { input.skip_numbers(N, 1)?; } else { input.numbers(N, 2, |some| sum = some[0] + some[1])?; }
    #[cfg(not(debug_assertions))]
    add_all!(input, sum);
    let mut answer = Answer::separated_by(b' ');
    #[cfg(ONLINE_JUDGE)]
    answer.extend(Some(sum));
    #[cfg(not(ONLINE_JUDGE))]
    if let Some(sum) = Some(sum) && let Some(zero) = Some(0) { answer.push(sum + zero) }
    Ok(answer)
}
fn main() -> std::process::ExitCode { topk_core::judge::run("add", solve) }"#;
    let folder = bundler();
    folder.write("mine.rs", program);
    let (source, _) = build(&folder, &["mine.rs"], "s.rs", "rustc --edition=2024 -A unused");
    assert!(!source.contains("unsafe {"));
    folder.shell("echo 2 3 | ./program").expect(0, &["5"]);
    folder
        .shell("rustc --edition=2024 -O --cfg ONLINE_JUDGE s.rs && echo 2 3 | ./s")
        .expect(0, &["5"]);
    folder.call(&["s.rs", "-o", "again.rs"]).expect_stderr(2, &["is a bundle already"]);
}

#[test]
fn a_program_needs_a_main_and_no_other_crate() {
    let folder = bundler();
    for (text, complaint) in [
        ("", "mine.rs has no `fn main`"),
        ("mod util;\nfn main() {}", "the file of this module is missing"),
        ("use proconio::input;\nfn main() {}", "`proconio` is none of them"),
    ] {
        folder.write("mine.rs", text);
        folder.call(&["mine.rs", "-o", "s.rs"]).expect_stderr(1, &[complaint]);
    }
}

#[test]
fn modules_go_in_unchanged_and_the_printed_command_builds_the_file() {
    let deep = "// Two   spaces.\npub const TEXT: &str = \"a\n    b\";";
    let folder = bundler();
    folder.write(
        "src/own/mod.rs",
        "pub mod deep;\npub fn quoted() -> String { topk_core::quote(b\"q\") }",
    );
    folder.write("src/own/deep.rs", deep);
    folder.write("my library/far.rs", "#![allow(unused)]\npub const FAR: u8 = 7;");
    let main = r#"mod own;
#[path = "../my library/far.rs"]
mod far;
fn main() { print!("{} {} {}", own::deep::TEXT, own::quoted(), far::FAR) }"#;
    folder.write("src/main.rs", main);
    let report = folder.call(&["src/main.rs", "-o", "mine.bundle.rs"]).expect(0, &[]).stdout;
    assert!(folder.read("mine.bundle.rs").unwrap().contains(deep));
    let (_, command) = report.trim_end().split_once("to build it: ").unwrap();
    assert_eq!(folder.shell(&format!("{command} && ./mine_bundle")), answered("a\n    b \"q\" 7"));
}

#[test]
fn an_error_in_a_module_points_into_its_file_after_two_builds() {
    let folder = bundler();
    folder.write("main.rs", "mod own;\nfn main() { topk_core::stdio::run(own::solve); }");
    let own = "use topk_core::*;\npub fn solve(input: &mut Scanner) -> Result<Answer, Error> {\n\
               let _: bool = input.read(..)?;\ntodo!() }";
    folder.write("own.rs", own);
    // This compiler does not say where it lies, so it is started each time.
    let counting = "#!/bin/sh\ncase $* in *--print*) exit 1;; *bundle.rs*) echo >>calls;; esac
        PATH=${PATH#*:} exec rustc \"$@\"";
    folder.write("bin/rustc", counting);
    let ended = folder
        .shell(r#"chmod +x bin/rustc && PATH=$PWD/bin:$PATH "$0" main.rs -o s.rs"#)
        .expect_stderr(1, &["--> own.rs:3:", "`bool`"]);
    assert!(ended.stderr.lines().count() < 30, "{}", ended.stderr);
    assert_eq!(folder.read("calls").unwrap(), "\n\n");
}

#[test]
fn a_commands_help_keeps_its_indentation() {
    let program =
        r#"fn main() -> std::process::ExitCode { topk_core::cli::run("sch", "", |_| todo!()) }"#;
    let folder = bundler();
    folder.write("mine.rs", program);
    let help = include_str!("../../../../topk-core/src/cli/arguments.rs");
    let indented = help.lines().find(|line| line.starts_with("  -h")).unwrap();
    for limit in ["--limit=64000", "--limit=25000"] {
        build(&folder, &["mine.rs", "--unchecked", limit], "s.rs", "rustc");
        folder.shell("./program --help").expect(0, &[&format!("\n{indented}")]);
    }
}

/// A program that prints one more than its input, with this `head` before it and these `items` after it.
fn adds_one(head: &str, items: &str) -> String {
    format!(
        "{head}\nfn solve(input: &mut Scanner) -> Result<Answer, Error> {{
            let n: i64 = input.read(0..=9)?; let mut answer = Answer::new(); answer.push_line(n + 1); Ok(answer) }}
        fn main() -> std::process::ExitCode {{ topk_core::stdio::run(solve) }}\n{items}"
    )
}

const IMPORTS: &str = "use topk_core::{Answer, Error, Scanner};";

#[test]
#[ignore = "builds the library"]
fn slow_a_glob_brings_in_no_private_item() {
    let folder = bundler();
    folder.write("mine.rs", adds_one("use topk_core::*;", "fn private(_: Position) {}"));
    folder.call(&["mine.rs", "-o", "s.rs"]).expect_stderr(1, &["`Position`", "mine.rs:5:"]);
}

#[test]
#[ignore = "builds the library"]
fn slow_the_library_may_be_imported_as_itself() {
    let program = adds_one("use topk_core::{self, Answer, Error, Scanner};", "");
    assert_eq!(run(&program, "rustc --edition=2021 -A unused", "4"), "5\n");
}

#[test]
#[ignore = "builds the library"]
fn slow_a_programs_lints_do_not_reach_the_library() {
    let lints = "#![forbid(unused_imports, dead_code)] #![cfg_attr(all(), deny(elided_lifetimes_in_paths))]";
    let program =
        adds_one(&format!("{lints} {IMPORTS}"), "").replace("&mut Scanner", "&mut Scanner<'_>");
    assert_eq!(run(&program, "rustc --edition=2021", "4"), "5\n");
}

#[test]
#[ignore = "builds the library"]
fn slow_a_programs_impls_do_not_confuse_the_librarys_types() {
    let impls = "pub struct Big;
        impl PartialEq<Big> for i128 { fn eq(&self, _: &Big) -> bool { false } }
        impl PartialOrd<Big> for i128 { fn partial_cmp(&self, _: &Big) -> Option<std::cmp::Ordering> { None } }";
    assert_eq!(run(&adds_one(IMPORTS, impls), "rustc --edition=2021", "4"), "5\n");
}

#[test]
#[ignore = "builds the library"]
fn slow_tests_go_if_the_file_does_not_fit_with_them() {
    let folder = bundler();
    let tests =
        format!("#[cfg(test)]\nmod tests {{\n const LONG: &str = \"{}\";\n}}", "x".repeat(65000));
    folder.write("mine.rs", adds_one(IMPORTS, &tests));
    let arguments = ["mine.rs", "--unchecked", "--limit=64000"];
    let (_, said) = build(&folder, &arguments, "s.rs", "rustc --edition=2021");
    assert!(said.contains("the program's tests"), "{said}");
    assert_eq!(folder.shell("echo 4 | ./program"), answered("5\n"));
}

#[test]
fn an_included_file_is_refused_by_any_path() {
    let folder = bundler();
    folder.write("text", "1");
    for path in [folder.path("text"), "text".into()] {
        folder.write(
            "mine.rs",
            adds_one(IMPORTS, &format!("const TEXT: &str = include_str!({path:?});")),
        );
        folder.call(&["mine.rs", "-o", "s.rs"]).expect_stderr(1, &["include_str!", "no such file"]);
    }
}
