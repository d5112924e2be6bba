//! Trying a built submission on the statement's samples.

use super::stage::Stage;
use anyhow::{Result, ensure};
use problems::{Case, Problem};
use std::fs::{self, File};
use std::process::{Output, Stdio};

/// Runs what was built from the file `name`, and returns how many samples there are.
pub fn check(problem: &Problem, name: &str, stage: &Stage) -> Result<usize> {
    let mut samples = problem.stored_cases()?;
    samples.retain(Case::is_sample);
    for sample in &samples {
        let failure = format!("{name} fails {}", sample.name);
        compare(
            sample,
            &on_streams(sample, stage)?,
            &format!("{failure} on the standard streams"),
        )?;
        if problem.rules.wants_files {
            compare(
                sample,
                &in_files(problem, sample, stage)?,
                &format!("{failure} in file mode"),
            )?;
        }
    }
    Ok(samples.len())
}

fn on_streams(sample: &Case, stage: &Stage) -> Result<Output> {
    let input = stage.folder.join("stdin");
    fs::write(&input, &sample.input)?;
    run(stage, File::open(input)?.into())
}

/// Runs a sample in file mode. In the result, the output file takes the place of standard output.
fn in_files(problem: &Problem, sample: &Case, stage: &Stage) -> Result<Output> {
    let input = stage.folder.join(format!("{}.in", problem.name));
    let output = input.with_extension("out");
    fs::write(&input, &sample.input)?;
    fs::write(&output, "")?;
    let run = run(stage, Stdio::null())?;
    fs::remove_file(input)?;
    Ok(Output { stdout: fs::read(output)?, ..run })
}

fn run(stage: &Stage, stdin: Stdio) -> Result<Output> {
    Ok(stage.command(&stage.bundle)?.stdin(stdin).output()?)
}

fn compare(sample: &Case, run: &Output, failure: &str) -> Result<()> {
    let [expected, found, stderr] =
        [&sample.answer, &run.stdout, &run.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    ensure!(
        run.status.success() && run.stdout == sample.answer,
        "{failure}, where every byte counts: expected {expected:?}, got {found:?} ({}) {stderr}",
        run.status,
    );
    Ok(())
}
