//! What an exported statement says beyond the problem's own text.

use problems::{Case, Problem};

/// The statement's last paragraph.
pub fn streams(problem: &Problem) -> String {
    let name = problem.name;
    let files =
        format!(" Do not use the files `{name}.in` and `{name}.out`, as the original contest did.");
    format!(
        "\nRead from standard input and write to standard output.{}\n",
        if problem.rules.wants_files { &files } else { "" }
    )
}

/// The samples, in Markdown.
pub fn samples(cases: &[Case]) -> String {
    let mut markdown = String::new();
    for (number, case) in (1..).zip(cases).filter(|(_, case)| case.is_sample()) {
        for (role, text) in [("input", &case.input), ("output", &case.answer)] {
            let text = String::from_utf8_lossy(text);
            markdown += &format!("\n## Sample {role} {number}\n\n```\n{text}```\n");
        }
    }
    markdown
}
