//! Compiling a finished file and trying it on the statement's samples, before anyone gets it.

use crate::program::Program;
use anyhow::{Result, anyhow, ensure};
use checkout::{command, compile};
use itertools::Itertools;
use problems::Problem;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fmt, thread};

/// The options in which judges differ. The first build is the one that is run.
const BUILDS: [&[&str]; 4] = [&["-O", "--cfg=ONLINE_JUDGE"], &["-O"], &["--cfg=ONLINE_JUDGE"], &[]];
const EXECUTABLE: &str = "program0";

/// The compiler's errors.
#[derive(Debug)]
pub struct Rejected(String);

impl fmt::Display for Rejected {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Rejected {}

/// Builds a program's bundle in `folder`, in each way that a judge might. Its errors are `Rejected`.
pub fn rust(program: &Program, bundle: &str, folder: &Path) -> Result<()> {
    let (file, shown) = (folder.join("bundle.rs"), program.path.to_string_lossy());
    fs::write(&file, bundle)?;
    let built = checkout::rustc(|rustc| {
        let build = |(index, options): (usize, &[&str])| {
            let executable = folder.join(format!("program{index}"));
            let built =
                compile(command(&rustc).args(options).arg(&file).arg("-o").arg(executable))?;
            let how =
                format!("note: that is with the options {options:?}, as some judges have them\n");
            anyhow::Ok(built.map_err(|errors| errors + if index > 0 { &how } else { "" }))
        };
        thread::scope(|scope| {
            let builds = BUILDS.into_iter().enumerate().map(|way| scope.spawn(move || build(way)));
            builds
                .collect_vec()
                .into_iter()
                .map(|build| build.join().expect("no build panics"))
                .collect()
        })
    })?;
    built.map_err(|errors| {
        // rustc would tell the user to put the other file in our folder.
        let wants_files = errors.contains("E0583") || errors.contains("error: couldn't read");
        let errors = errors.replace(&*file.to_string_lossy(), &shown);
        let place = errors.lines().find(|line| line.contains("--> ")).unwrap_or_default();
        anyhow!(Rejected(if wants_files {
            format!(
                "error: a program is one file; paste in the one that this line names\n{place}\n"
            )
        } else if errors.contains("E0601") {
            format!("error: {shown} has no `fn main`\n")
        } else {
            errors
        }))
    })
}

/// Builds a port in `folder`.
pub fn c(port: &str, folder: &Path) -> Result<()> {
    fs::write(folder.join("port.c"), port)?;
    compile(Command::new("cc").args(["-O2", "port.c", "-o", EXECUTABLE]).current_dir(folder))?
        .map_err(|errors| anyhow!(Rejected(errors)))
}

/// Runs what was built in `folder`, and returns how many samples there are.
pub fn samples(problem: &Problem, name: &str, folder: &Path) -> Result<usize> {
    let [input, output] =
        ["in", "out"].map(|ending| folder.join(format!("{}.{ending}", problem.name)));
    let mut samples = problem.stored_cases()?;
    samples.retain(|case| case.is_sample());
    let ways: &[bool] = if problem.rules.wants_files { &[false, true] } else { &[false] };
    for (sample, &uses_files) in samples.iter().cartesian_product(ways) {
        let path = if uses_files { &input } else { &folder.join("stdin") };
        fs::write(path, &sample.input)?;
        let stdin = if uses_files { Stdio::null() } else { File::open(path)?.into() };
        let run =
            Command::new(folder.join(EXECUTABLE)).current_dir(folder).stdin(stdin).output()?;
        let actual = if uses_files { fs::read(&output).unwrap_or_default() } else { run.stdout };
        let [expected, found, stderr] =
            [&sample.answer, &actual, &run.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        ensure!(
            run.status.success() && actual == sample.answer,
            "{name} fails {} {}, where every byte counts: expected {expected:?}, got {found:?} ({}) {stderr}",
            sample.name,
            if uses_files { "in file mode" } else { "on the standard streams" },
            run.status,
        );
        // There may be no output file.
        let _ = fs::remove_file(path).and(fs::remove_file(&output));
    }
    Ok(samples.len())
}
