//! Building the programs that race. The first of each list is the baseline.

use anyhow::{Context, Result};
use checkout::{command, compile, root, succeed};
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
/// The release whose bundles wrote each number with `format!`.
const OLD_COMMIT: &str = "06c6966";
/// Each kernel, and the flag of a CPU that runs it.
const KERNELS: [(&str, &str); 3] = [("portable", ""), ("avx2", "avx2"), ("avx512", "avx512_vbmi2")];

/// A name, and an executable.
pub type Contender = (&'static str, PathBuf);

/// The folder to build in.
pub struct Builder<'a>(pub &'a Path);

/// The kernels that this CPU has.
pub fn kernels() -> impl Iterator<Item = &'static str> {
    let cpu = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    KERNELS.into_iter().filter(move |(_, flag)| cpu.contains(flag)).map(|(name, _)| name)
}

impl Builder<'_> {
    pub fn problem(&self, problem: &Problem) -> Result<Vec<Contender>> {
        let (name, kept) =
            (problem.name, |label, file| self.compile(label, &accepted(problem, file)));
        let mut all = vec![kept(BASELINE, "tuned.c")?, self.bundle(RUST_FILE, name, &[])?];
        all.extend(
            problem.has_port().then(|| self.bundle(C_FILE, name, &["--lang=c"])).transpose()?,
        );
        all.extend([(RELEASE, checkout::solver(name)?), linked_statically(name)?]);
        for kernel in kernels() {
            all.push(self.bundle(kernel, name, &["--kernel", kernel, "--limit=1000000"])?);
        }
        all.extend([
            kept(ORDINARY, "ordinary.rs")?,
            kept("scanf", "scanf.c")?,
            self.compile(FLOOR, &own("floor.c"))?,
        ]);
        Ok(all)
    }

    pub fn sum(&self) -> Result<Vec<Contender>> {
        Ok(vec![
            self.compile("trusting C", &own("trusting.c"))?,
            self.bundle("bundle", example("sum.rs"), &[])?,
            self.bundle("one at a time", own("one_at_a_time.rs"), &[])?,
            linked_statically("sum")?,
            self.compile(FLOOR, &own("floor.c"))?,
        ])
    }

    pub fn plus(&self) -> Result<Vec<Contender>> {
        let (old, file) = (checkout::build_folder().join(OLD_COMMIT), self.0.join("old.rs"));
        let script = r#"mkdir -p "$1" && git archive "$0" | tar -xC "$1" && "$1/scripts/bundle.sh" "$2" -o "$3""#;
        let mut shell = Command::new("sh");
        shell
            .args(["-c", script, OLD_COMMIT])
            .args([&old, &own("held.rs"), &file])
            .current_dir(root());
        succeed(shell.env_remove("CARGO_TARGET_DIR").stdout(Stdio::null())).with_context(|| {
            format!("the baseline of plus needs the commit {OLD_COMMIT} from git")
        })?;
        Ok(vec![
            self.compile(OLD_COMMIT, &file)?,
            self.bundle("held", own("held.rs"), &[])?,
            self.bundle("plus", example("plus.rs"), &[])?,
            self.compile(FLOOR, &own("floor.c"))?,
        ])
    }

    fn bundle(
        &self,
        label: &'static str,
        what: impl AsRef<OsStr>,
        options: &[&str],
    ) -> Result<Contender> {
        let file = self.0.join(if label == C_FILE { "bundle.c" } else { "bundle.rs" });
        let mut bundler = command(&checkout::tool("bundle")?);
        succeed(bundler.arg(what).args(options).arg("-o").arg(&file).stdout(Stdio::null()))?;
        self.compile(label, &file)
    }

    /// As a judge would, except that C is linked statically, which only helps it.
    fn compile(&self, label: &'static str, source: &Path) -> Result<Contender> {
        let executable = self.0.join(label);
        let finish =
            |compiler: &mut Command| compile(compiler.arg(source).arg("-o").arg(&executable));
        let built = if source.extension() == Some("c".as_ref()) {
            let native = source.ends_with("trusting.c").then_some("-march=native");
            finish(Command::new("cc").args(["-O2", "-static"]).args(native))
        } else {
            checkout::rustc(|rustc| finish(command(&rustc).args(["-O", "--cfg=ONLINE_JUDGE"])))
        };
        built?.map(|()| (label, executable)).map_err(anyhow::Error::msg)
    }
}

fn own(file: &str) -> PathBuf {
    root().join("crates/tools/bench/programs").join(file)
}

fn example(file: &str) -> PathBuf {
    root().join("crates/topk-core/examples").join(file)
}

fn linked_statically(name: &str) -> Result<Contender> {
    succeed(&mut Command::new(root().join("scripts/build-static.sh")))?;
    Ok(("static", root().join("target/static").join(name)))
}
