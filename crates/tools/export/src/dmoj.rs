//! DMOJ's format. Its site, not its grader, holds the statement and the limits, so those are in one
//! Markdown file to copy from.

use crate::package::Files;
use problems::{Case, Problem};

pub fn files(problem: &Problem, statement: &str, cases: &[Case]) -> Files {
    let seconds = problem.rules.time_limit.as_secs_f64();
    let megabytes = problem.rules.memory_limit;
    let statement = format!(
        "{statement}\nEnd each line of the output where the samples do: a newline is not a space here.\n\n\
         The time limit is {seconds} s, and the memory limit is {megabytes} MB ({} KB).\n{}",
        megabytes * 1024,
        crate::statement::samples(cases)
    );
    let mut manifest = String::from("test_cases:\n");
    let mut files = Files::new();
    for (number, case) in (1..).zip(cases) {
        manifest += &format!("- {{in: {number}.in, out: {number}.out, points: 1}}\n");
        files.extend([
            (format!("{number}.in"), case.input.clone()),
            (format!("{number}.out"), case.answer.clone()),
        ]);
    }
    files.extend([("init.yml".into(), manifest.into()), ("statement.md".into(), statement.into())]);
    files
}
