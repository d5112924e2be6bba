//! The legacy version of the ICPC problem package format, which DOMjudge and Kattis read.

use crate::package::Files;
use crate::tex;
use anyhow::{Context, Result};
use common::read_text;
use problems::{Case, Problem, solutions};

const LEAST_MEMORY: u32 = 256;
const WHY_MORE_MEMORY: &str =
    "With less, Java cannot start on DOMjudge, which then disables it for every problem.";

/// The memory limit, in MB.
pub fn memory(problem: &Problem) -> u32 {
    problem.rules.memory_limit.max(LEAST_MEMORY)
}

pub fn files(problem: &Problem, statement: &str, cases: &[Case]) -> Result<Files> {
    let title = statement
        .lines()
        .next()
        .and_then(|line| line.strip_prefix("# "))
        .context("the statement has no title")?;
    let seconds = problem.rules.time_limit.as_secs_f64();
    let megabytes = memory(problem);
    let mut texts = vec![
        (
            "problem.yaml".into(),
            format!("name: {title:?}\nlimits:\n  # {WHY_MORE_MEMORY}\n  memory: {megabytes}\n"),
        ),
        // DOMjudge shows this, and no LaTeX.
        (
            "problem.html".into(),
            html(title, &(statement.to_owned() + &crate::statement::samples(cases))),
        ),
        // This version of the format has no field for the time limit. These are the usual places.
        (".timelimit".into(), format!("{seconds}\n")),
        ("domjudge-problem.ini".into(), format!("timelimit = {seconds}\n")),
        ("problem_statement/problem.en.tex".into(), tex::from_markdown(statement)?),
        ("input_validators/validator.rs".into(), validator(problem, cases)?),
    ];
    for solution in solutions::of(problem)? {
        let name = solution.strip_prefix(problem.folder().join("solutions"))?.display();
        texts.push((format!("submissions/{name}"), solutions::standalone(&solution)?));
    }

    let mut files: Files = texts.into_iter().map(|(name, text)| (name, text.into())).collect();
    for (number, case) in (1..).zip(cases) {
        let stem = format!(
            "data/{}/{number:02}-{}",
            if case.is_sample() { "sample" } else { "secret" },
            case.name
        );
        files.extend([
            (format!("{stem}.in"), case.input.clone()),
            (format!("{stem}.ans"), case.answer.clone()),
        ]);
    }
    Ok(files)
}

fn html(title: &str, markdown: &str) -> String {
    let title = title.replace('&', "&amp;").replace('<', "&lt;");
    let mut page = format!("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n");
    pulldown_cmark::html::push_html(&mut page, pulldown_cmark::Parser::new(markdown));
    page
}

/// The problem's own validator, as one Rust file.
fn validator(problem: &Problem, cases: &[Case]) -> Result<String> {
    let module = |name: &str, file: &str| {
        anyhow::Ok(format!("mod {name} {{\n{}}}\n\n", read_text(&problem.folder().join(file))?))
    };
    let odd_samples =
        cases.iter().filter(|case| case.is_sample() && !problem.violations(&case.input).is_empty());
    let odd_samples: Vec<String> =
        odd_samples.map(|case| format!("b\"{}\"", case.input.escape_ascii())).collect();
    Ok([
        "#![allow(dead_code)]\n\n".into(),
        include_str!("validator_main.rs")
            .replace("&[/* samples */]", &format!("&[{}]", odd_samples.join(", ")))
            + "\n",
        module("validator", "validator.rs")?,
        module("limits", "limits.rs")?,
        module("check", "../check.rs")?,
    ]
    .concat())
}
