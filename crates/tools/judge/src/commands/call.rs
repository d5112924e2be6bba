//! What a call asks for: which problems, which solutions, and on what terms.

use crate::build::{Solution, Toolchain, language_of};
use crate::cases::{self, Scope, Suite};
use crate::listing::left_out;
use crate::run::Io;
use crate::show;
use crate::task::Task;
use crate::trial::Overrides;
use anyhow::{Result, bail, ensure};
use clap::ArgMatches;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const MOST_LEFT_OUT_NAMED: usize = 30;

#[derive(Clone)]
pub struct Call {
    /// Empty if the call names none.
    pub problems: Vec<String>,
    /// Source files, and folders of them.
    pub sources: Vec<PathBuf>,
    pub solution: Solution,
    pub toolchain: Toolchain,
    pub overrides: Overrides,
    pub io: Option<Io>,
    pub fixtures: Option<PathBuf>,
    pub case: Option<String>,
    pub csv: Option<PathBuf>,
    pub verbose: bool,
}

impl Call {
    pub fn new(matches: &ArgMatches) -> Result<Self> {
        // The commands share most options, and lack the others.
        fn option<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> Option<T> {
            matches.try_get_one(name).ok().flatten().cloned()
        }
        let fixtures: Option<PathBuf> = option(matches, "fixtures");
        let (problems, sources) =
            sort_out(matches.get_many("WHAT").into_iter().flatten().collect(), fixtures.is_some())?;
        let solution =
            match (option(matches, "cmd"), option(matches, "submission"), sources.first()) {
                (None, None, None) => Solution::Solver,
                (Some(line), None, None) => Solution::Typed(line),
                (None, Some(language), None) => Solution::Submission(language),
                (None, None, Some(file)) => Solution::Source(file.clone()),
                _ => bail!("give a source file, --cmd or --submission, but only one of them"),
            };
        let call = Self {
            problems,
            sources,
            solution,
            toolchain: Toolchain {
                compiler: option(matches, "compiler"),
                runner: option(matches, "runner"),
                sanitize: matches.get_flag("sanitize"),
            },
            overrides: Overrides {
                time: option(matches, "time-limit"),
                memory: option(matches, "memory-limit"),
            },
            io: option(matches, "io"),
            fixtures,
            case: option(matches, "case"),
            csv: option(matches, "csv"),
            verbose: option(matches, "verbose").unwrap_or(false),
        };
        call.check()?;
        Ok(call)
    }

    fn check(&self) -> Result<()> {
        let is_users = self.solution.is_users();
        ensure!(
            !is_users || !self.problems.is_empty() || self.fixtures.is_some(),
            "name the problem that the program solves"
        );
        if let Some(name) = self.problems.iter().find(|name| problems::find(name).is_none()) {
            ensure!(
                is_users,
                "{name:?} is none of {}, so give a source file or --cmd",
                problems::names()
            );
        }
        ensure!(self.csv.is_none() || !self.sources.is_empty(), "--csv goes with source files");
        let is_built = !matches!(self.solution, Solution::Solver);
        ensure!(
            is_built || self.toolchain.compiler.is_none(),
            "--compiler goes with a source file or --submission"
        );
        let can_sanitize = match &self.solution {
            Solution::Solver => false,
            Solution::Submission(language) => language == "c",
            Solution::Typed(_) => true,
            Solution::Source(file) => {
                self.is_class() || language_of(file).is_none_or(|language| language.can_sanitize)
            }
        };
        ensure!(can_sanitize || !self.toolchain.sanitize, "--sanitize is for C and C++");
        Ok(())
    }

    pub fn is_class(&self) -> bool {
        self.csv.is_some()
            || self.sources.len() > 1
            || self.sources.iter().any(|source| source.is_dir())
    }

    /// The problems named, or else all.
    pub fn tasks(&self) -> Vec<Task> {
        let names = problems::ALL.iter().map(|problem| problem.name);
        let known = names.filter(|name| {
            self.problems.is_empty() || self.problems.iter().any(|named| named == name)
        });
        known.chain(self.problems.iter().map(String::as_str)).unique().map(Task::named).collect()
    }

    /// Every case that there is for a task.
    pub fn suite(&self, task: &Task) -> Result<Suite> {
        match (&self.fixtures, task.problem) {
            (Some(folder), _) => cases::in_folder(folder, task, self.problems.len() == 1),
            (None, Some(problem)) => cases::standard(problem),
            (None, None) => Ok(Suite::default()),
        }
    }

    /// Only the cases that this call runs.
    pub fn select(&self, mut suite: Suite) -> Suite {
        if self.solution.is_users() {
            let beyond = suite
                .cases
                .iter()
                .find(|case| case.scope != Scope::Statement && self.fixtures.is_some());
            let folder = beyond
                .and_then(|case| case.input.ancestors().find(|folder| folder.ends_with("beyond")));
            suite
                .notes
                .extend(folder.map(|folder| left_out(folder, "its cases go beyond the statement")));
            suite.cases.retain(|case| case.scope == Scope::Statement);
        }
        if let Some(name) = &self.case {
            suite.cases.retain(|case| case.name == *name);
            suite.notes.retain(|note| {
                suite
                    .cases
                    .iter()
                    .any(|case| case.files().any(|file| note.contains(&show::path(file))))
            });
        }
        suite
    }

    /// The ways in which each case is run.
    pub fn ways(&self, task: &Task) -> Vec<Io> {
        match self.io {
            Some(io) => vec![io],
            None if !self.solution.is_users() => vec![Io::Stdin, Io::File],
            None if task.rules.wants_files => vec![Io::Either],
            None => vec![Io::Stdin],
        }
    }

    /// The closing notes, each once, and not so many left-out files that they bury the verdicts.
    pub fn closing_notes(&self, notes: Vec<String>) -> Vec<String> {
        let (mut left_out, others): (Vec<_>, Vec<_>) =
            notes.into_iter().unique().partition(|note| note.starts_with("left out"));
        if left_out.len() > MOST_LEFT_OUT_NAMED + 1 && !self.verbose {
            let more = left_out.split_off(MOST_LEFT_OUT_NAMED).len();
            left_out.push(format!("left out {more} more, which --verbose names"));
        }
        let label = |note: String| {
            if note.starts_with("warning:") { note } else { format!("note: {note}") }
        };
        left_out.into_iter().chain(others).map(label).collect()
    }

    /// The command that runs just one case again.
    pub fn repeating(&self, task: &Task, case: &str, io: Io) -> String {
        let script = checkout::root().join("scripts/judge.sh");
        let script = Some(checkout::relative(&script))
            .filter(|path| path.components().count() > 1)
            .unwrap_or(&script);
        let mut words: Vec<OsString> = vec![script.into(), task.name.clone().into()];
        match &self.solution {
            Solution::Solver => {}
            Solution::Submission(language) => {
                words.extend(["--submission".into(), language.into()])
            }
            Solution::Typed(line) => words.extend(["--cmd".into(), line.into()]),
            Solution::Source(file) if file.as_os_str().as_encoded_bytes().starts_with(b"-") => {
                words.push(Path::new(".").join(file).into())
            }
            Solution::Source(file) => words.push(file.into()),
        }
        words.extend(self.toolchain.sanitize.then(|| "--sanitize".into()));
        for (flag, value) in [
            ("--compiler", self.toolchain.compiler.clone().map(OsString::from)),
            ("--runner", self.toolchain.runner.clone().map(OsString::from)),
            ("--fixtures", self.fixtures.clone().map(OsString::from)),
            ("--case", Some(case.into())),
            ("--io", (self.io.is_some() || !self.solution.is_users()).then(|| io.name().into())),
            ("--time-limit", self.overrides.time.map(|time| time.as_secs_f64().to_string().into())),
            ("--memory-limit", self.overrides.memory.map(|memory| memory.to_string().into())),
        ] {
            words.extend(value.into_iter().flat_map(|value| [flag.into(), value]));
        }
        words.iter().map(|word| show::shell_word(word.as_encoded_bytes())).join(" ")
    }
}

/// Tells problems from paths. A problem's name wins over a file of that name. With `--fixtures` and
/// no known problem, so does a first word that is no source file.
fn sort_out(words: Vec<&PathBuf>, has_fixtures: bool) -> Result<(Vec<String>, Vec<PathBuf>)> {
    let is_known = |word: &Path| word.to_str().is_some_and(|word| problems::find(word).is_some());
    let may_be_new = has_fixtures && !words.iter().any(|word| is_known(word));
    let (mut names, mut paths) = (Vec::new(), Vec::new());
    for (index, word) in words.into_iter().enumerate() {
        let shown = show::path(word);
        let is_bare =
            language_of(word).is_none() && !word.as_os_str().as_encoded_bytes().contains(&b'/');
        if is_known(word) || may_be_new && index == 0 && is_bare {
            names.push(shown);
        } else if word.symlink_metadata().is_ok() {
            paths.push(word.clone());
        } else if is_bare {
            bail!(
                "invalid value '{shown}': it is no file, and the problems are {}; another problem needs --fixtures",
                problems::names()
            );
        } else {
            bail!("cannot find {shown}");
        }
    }
    Ok((names.into_iter().unique().collect(), paths))
}
