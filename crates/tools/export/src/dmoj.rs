//! DMOJ's format. Its site, not its grader, holds the statement and the limits, so those are in one
//! Markdown file to copy from.

use crate::package::Files;
use problems::{Case, Problem};

pub fn files(problem: &Problem, statement: &str, cases: &[Case]) -> Files {
    let (seconds, megabytes) = (problem.rules.time_limit.as_secs_f64(), problem.rules.memory_limit);
    let mut statement = format!(
        "{statement}\nThe time limit is {seconds} s, and the memory limit is {megabytes} MB.\n"
    );
    let (mut manifest, mut files) = (String::from("test_cases:\n"), Files::new());
    for (number, case) in (1..).zip(cases) {
        manifest += &format!("- {{in: {number}.in, out: {number}.out, points: 1}}\n");
        files.extend([
            (format!("{number}.in"), case.input.clone()),
            (format!("{number}.out"), case.answer.clone()),
        ]);
        for (role, text) in [("input", &case.input), ("output", &case.answer)]
            .into_iter()
            .filter(|_| case.is_sample())
        {
            statement += &format!(
                "\n## Sample {role} {number}\n\n```\n{}```\n",
                String::from_utf8_lossy(text)
            );
        }
    }
    files.extend([("init.yml".into(), manifest.into()), ("statement.md".into(), statement.into())]);
    files
}
