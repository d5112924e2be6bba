//! Building the programs that race. The first of each list is the baseline.

use crate::events::{Event, Field};
use anyhow::Result;
use common::{command, root, succeed};
use problems::{Problem, solutions::accepted};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const BASELINE: &str = "tuned C";
pub const RELEASE: &str = "release";
pub const RUST_FILE: &str = "Rust file";
pub const C_FILE: &str = "C file";
pub const ORDINARY: &str = "ordinary Rust";
/// It only reads its input, so no program can be much faster.
pub const FLOOR: &str = "floor";
/// Each kernel, and the flag of a CPU that runs it.
const KERNELS: [(&str, &str); 3] = [("portable", ""), ("avx2", "avx2"), ("avx512", "avx512_vbmi2")];

pub struct Contender {
    pub name: &'static str,
    pub executable: PathBuf,
}

pub struct Builder<'a> {
    pub folder: &'a Path,
}

/// The kernels that this CPU has.
pub fn kernels() -> impl Iterator<Item = &'static str> {
    let cpu = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    KERNELS.into_iter().filter(move |(_, flag)| cpu.contains(flag)).map(|(name, _)| name)
}

impl Builder<'_> {
    pub fn contenders(&self, event: &Event) -> Result<Vec<Contender>> {
        Ok(match event.field {
            Field::Solvers(problem) => self.solvers(problem)?,
            Field::Sum => vec![
                self.compile("trusting C", &own("trusting.c"))?,
                self.bundle("bundle", example("sum.rs"), &[])?,
                self.bundle("one at a time", own("single.rs"), &[])?,
                proconio(event.name)?,
                linked_statically("sum")?,
                self.compile(FLOOR, &own("floor.c"))?,
            ],
            Field::Plus => vec![
                proconio(event.name)?,
                self.bundle("held", own("held.rs"), &[])?,
                self.bundle("plus", example("plus.rs"), &[])?,
                self.compile(FLOOR, &own("floor.c"))?,
            ],
            Field::Program => self.against_proconio(event.name, own)?,
            Field::Example => self.against_proconio(event.name, example)?,
        })
    }

    fn against_proconio(&self, name: &str, find: fn(&str) -> PathBuf) -> Result<Vec<Contender>> {
        Ok(vec![
            proconio(name)?,
            self.bundle("bundle", find(&format!("{name}.rs")), &[])?,
            self.compile(FLOOR, &own("floor.c"))?,
        ])
    }

    fn solvers(&self, problem: &Problem) -> Result<Vec<Contender>> {
        let name = problem.name;
        let mut all = vec![self.compile(BASELINE, &accepted(problem, "tuned.c"))?];
        all.push(self.bundle(RUST_FILE, name, &[])?);
        if problem.has_port() {
            all.push(self.bundle(C_FILE, name, &["--lang=c"])?);
        }
        all.push(Contender { name: RELEASE, executable: common::solver(name)? });
        all.push(linked_statically(name)?);
        for kernel in kernels() {
            all.push(self.bundle(kernel, name, &["--kernel", kernel, "--limit=1000000"])?);
        }
        all.push(self.compile(ORDINARY, &accepted(problem, "ordinary.rs"))?);
        all.push(self.compile("scanf", &accepted(problem, "scanf.c"))?);
        all.push(self.compile(FLOOR, &own("floor.c"))?);
        Ok(all)
    }

    fn bundle(
        &self,
        label: &'static str,
        what: impl AsRef<OsStr>,
        options: &[&str],
    ) -> Result<Contender> {
        let file = self.folder.join(if label == C_FILE { "bundle.c" } else { "bundle.rs" });
        let mut bundler = command(&common::tool("bundle")?);
        succeed(bundler.arg(what).args(options).arg("-o").arg(&file).stdout(Stdio::null()))?;
        self.compile(label, &file)
    }

    /// Compiles a contender as a judge would, except that C is linked statically, which only helps it.
    fn compile(&self, label: &'static str, source: &Path) -> Result<Contender> {
        let executable = self.folder.join(label);
        let mut compiler;
        if source.extension() == Some("c".as_ref()) {
            compiler = Command::new("cc");
            compiler.args(["-O2", "-static"]);
            if source.ends_with("trusting.c") {
                compiler.arg("-march=native");
            }
        } else {
            compiler = Command::new("rustc");
            compiler.args(["--edition=2021", "-O", "--cfg=ONLINE_JUDGE"]);
        }
        succeed(compiler.arg(source).arg("-o").arg(&executable))?;
        Ok(Contender { name: label, executable })
    }
}

/// The program of this name in `peer`.
fn proconio(name: &str) -> Result<Contender> {
    let folder = common::build_folder().join("peer");
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--quiet", "--locked", "--release", "--bin", name, "--target-dir"]);
    succeed(cargo.arg(&folder).current_dir(root().join("crates/tools/bench/peer")))?;
    Ok(Contender { name: "proconio", executable: folder.join("release").join(name) })
}

fn own(file: &str) -> PathBuf {
    root().join("crates/tools/bench/programs").join(file)
}

fn example(file: &str) -> PathBuf {
    root().join("crates/topk-core/examples").join(file)
}

fn linked_statically(name: &str) -> Result<Contender> {
    succeed(&mut Command::new(root().join("scripts/build-static.sh")))?;
    Ok(Contender { name: "static", executable: root().join("target/static").join(name) })
}
