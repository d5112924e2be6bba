//! What would make a bundle differ from the program that Cargo builds. Each is refused with its cause.

use super::graph::{Crate, Graph};
use crate::code::cfg::features_tested;
use crate::code::items::Contents;
use crate::code::tokens::{inside, is, tokens_of_program, walk};
use anyhow::Context;
use common::cargo::CargoProgram;
use common::{BuildError, Compiled};
use proc_macro2::TokenTree;

const INCLUDING: [&str; 3] = ["include", "include_str", "include_bytes"];
/// The lints with which rustc marks code that means something else in the next edition.
const CHANGES_OF_MEANING: [(&str, &[&str]); 2] = [
    ("2021", &["array_into_iter", "non_fmt_panics", "rust_2021_incompatible_closure_captures"]),
    (
        "2024",
        &[
            "boxed_slice_into_iter",
            "dependency_on_unit_never_type_fallback",
            "if_let_rescope",
            "tail_expr_drop_order",
        ],
    ),
];

pub fn refusal(cause: String) -> BuildError {
    BuildError::Rejected(format!("error: {cause}"))
}

/// Refuses code that needs a file or a variable while it is compiled. It is called `whose` code.
pub fn check_self_contained(code: &str, whose: &str) -> Compiled<()> {
    let mut cause = None;
    walk(&tokens_of_program(code), &mut |_, rest| {
        let [name, bang, arguments @ TokenTree::Group(_), ..] = rest else { return };
        if !is(bang, "!") || cause.is_some() {
            return;
        }
        let variable = inside(arguments).first().map(ToString::to_string).unwrap_or_default();
        let is_from_cargo = variable.starts_with("\"CARGO") || variable == "\"OUT_DIR\"";
        let call = &code[name.span().byte_range().start..arguments.span().byte_range().end];
        if INCLUDING.iter().any(|including| is(name, including)) {
            cause = Some(format!(
                "{whose} has `{call}`, and a judge has no such file; put its contents in the code"
            ));
        } else if (is(name, "env") || is(name, "option_env")) && is_from_cargo {
            cause = Some(format!(
                "{whose} has `{call}`, which only Cargo sets; put its value in the code"
            ));
        }
    });
    cause.map_or(Ok(()), |cause| Err(refusal(cause)))
}

/// Refuses a crate that has code which Cargo runs during a build.
pub fn check_plain(used: &Crate) -> Compiled<()> {
    let package = &used.package;
    if used.is_proc_macro {
        return Err(refusal(format!(
            "{package} is a proc-macro crate, which cannot be a module of one file; \
             write its macros with `macro_rules!`"
        )));
    }
    if used.has_build_script {
        return Err(refusal(format!(
            "{package} has a build script, which no judge runs; put what it makes in the code"
        )));
    }
    Ok(())
}

/// An exported macro tests the features of whichever crate calls it, which one file cannot tell apart.
pub fn check_features_in_macros(
    tokens: &[TokenTree],
    own: &Crate,
    program: &Crate,
) -> Compiled<()> {
    for item in Contents::of(tokens).items {
        if let Some((_, body)) = item.module() {
            check_features_in_macros(&inside(body), own, program)?;
        }
        let Some(name) = item.macro_name().filter(|_| item.attribute("macro_export").is_some())
        else {
            continue;
        };
        for (feature, _) in features_tested(&item.tokens) {
            if own.features.contains(&feature) != program.features.contains(&feature) {
                return Err(refusal(format!(
                    "the macro `{name}!` tests its caller's feature {feature}, which is on in \
                     only one of {} and {}",
                    own.package, program.package
                )));
            }
        }
    }
    Ok(())
}

/// A file has one edition. This refuses a crate of another, if its `code` would mean something else.
pub fn check_edition(
    code: &str,
    own: &Crate,
    graph: &Graph,
    program: &CargoProgram,
) -> Compiled<()> {
    let older = (&own.edition).min(&program.edition);
    let newer = (&own.edition).max(&program.edition);
    if older == newer {
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("lib.rs");
    std::fs::write(&file, code)?;
    let mut rustc = program.command("rustc");
    rustc.args(["--crate-type=lib", "--emit=metadata", "--cfg=ONLINE_JUDGE", "-O", "-Awarnings"]);
    rustc.args(["--edition", older, "--error-format=short", "--out-dir"]).arg(folder.path());
    for (edition, lints) in CHANGES_OF_MEANING {
        if older.as_str() < edition && edition <= newer.as_str() {
            rustc.args(lints.iter().map(|lint| format!("--force-warn={lint}")));
        }
    }
    rustc.args(graph.extern_options(&own.dependencies)).arg(&file);
    let output = rustc.output().context("cannot start rustc")?;

    let said = String::from_utf8_lossy(&output.stderr);
    let prefix = format!("{}:", file.display());
    let Some(finding) = said.lines().find_map(|line| line.strip_prefix(&prefix)) else {
        return Ok(());
    };
    let (number, rest) = finding.split_once(':').unwrap_or_default();
    let (_, words) = rest.split_once(": ").unwrap_or_default();
    let line = code.lines().nth(number.parse::<usize>()?.saturating_sub(1)).unwrap_or_default();
    Err(refusal(format!(
        "{} is in edition {} and the program is in {}, but a file has only one; \
         give them the same\n    {}\n    {words}",
        own.package,
        own.edition,
        program.edition,
        line.trim()
    )))
}
