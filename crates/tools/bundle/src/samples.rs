//! Compiling a submission and trying it on the statement's samples, before anyone gets it.

use anyhow::{Result, ensure};
use problems::Problem;
use std::fs::{self, File};
use std::process::{Command, Stdio};

/// Returns how many samples there are. `name` ends in `.c` or `.rs`.
pub fn check(problem: &Problem, name: &str, source: &str) -> Result<usize> {
    let folder = tempfile::tempdir()?;
    let path = |name: &str| folder.path().join(name);
    fs::write(path(name), source)?;
    let compiler: &[&str] =
        if name.ends_with(".c") { &["cc", "-O2"] } else { &["rustc", "--edition=2021", "-O"] };
    checkout::succeed(
        Command::new(compiler[0])
            .args(&compiler[1..])
            .arg(path(name))
            .arg("-o")
            .arg(path("program")),
    )?;

    let run =
        |stdin: Stdio| Command::new(path("program")).current_dir(&folder).stdin(stdin).output();
    let [input, output] = ["in", "out"].map(|ending| path(problem.name).with_extension(ending));
    let mut samples = problem.stored_cases()?;
    samples.retain(|case| case.is_sample());
    for sample in &samples {
        fs::write(path("stdin"), &sample.input)?;
        let on_streams = run(File::open(path("stdin"))?.into())?;
        fs::rename(path("stdin"), &input)?;
        let on_files = run(Stdio::null())?;
        let is_right = on_streams.status.success()
            && on_files.status.success()
            && on_streams.stdout == sample.answer
            && fs::read(&output).is_ok_and(|written| written == sample.answer);
        ensure!(is_right, "{name} fails {}; scripts/judge.sh shows how", sample.name);
        fs::remove_file(&input).and(fs::remove_file(&output))?;
    }
    Ok(samples.len())
}
