//! All contenders on one input.

use crate::contenders::{Contender, FLOOR};
use anyhow::{Result, ensure};
use problems::Role;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub struct Race {
    pub title: String,
    pub role: Role,
    /// Each contender's figures. The baseline's are first.
    pub results: Vec<Figures>,
}

pub struct Figures {
    pub name: &'static str,
    pub milliseconds: f64,
    /// How many times as fast it is as the baseline.
    pub speed: f64,
    pub megabytes: f64,
}

/// How the input reaches a contender.
#[derive(Clone, Copy)]
pub enum Delivery {
    File,
    Pipe,
}

/// An input that every contender has answered rightly.
pub struct Track<'a> {
    folder: &'a Path,
    contenders: &'a [Contender],
    input: Vec<u8>,
    megabytes: Vec<f64>,
}

impl<'a> Track<'a> {
    /// One run under the judge checks each answer and measures memory. Timed runs have no watcher.
    pub fn new(
        folder: &'a Path,
        contenders: &'a [Contender],
        input: Vec<u8>,
        answer: &[u8],
    ) -> Result<Self> {
        fs::write(folder.join("input"), &input)?;
        let mut megabytes = Vec::new();
        for Contender { name, executable } in contenders {
            let run = judge::measure(executable, &input)?;
            let is_right = run.output.trim_ascii_end() == answer.trim_ascii_end();
            ensure!(is_right || *name == FLOOR, "{name} is wrong");
            megabytes.push(run.memory as f64 / f64::from(1 << 20));
        }
        Ok(Self { folder, contenders, input, megabytes })
    }

    pub fn race(
        &self,
        title: String,
        role: Role,
        rounds: usize,
        delivery: Delivery,
    ) -> Result<Race> {
        let rounds = match role {
            Role::Small => 20 * rounds,
            Role::Large => 3 * rounds,
            Role::Hard | Role::Other => rounds,
        };
        let mut times = vec![Vec::new(); self.contenders.len()];
        let mut order: Vec<usize> = (0..times.len()).collect();
        for round in 0..rounds {
            // So that no contender always follows the same one, and inherits the same caches.
            fastrand::Rng::with_seed(round as u64).shuffle(&mut order);
            for &index in &order {
                let time = self.time(&self.contenders[index].executable, delivery)?;
                times[index].push(time.as_secs_f64());
            }
        }
        let figures = |(index, own): (usize, &Vec<f64>)| Figures {
            name: self.contenders[index].name,
            milliseconds: median(own.clone()) * 1000.0,
            speed: speed(&times[0], own),
            megabytes: self.megabytes[index],
        };
        Ok(Race { title, role, results: times.iter().enumerate().map(figures).collect() })
    }

    /// The time from starting the process to its exit.
    fn time(&self, program: &Path, delivery: Delivery) -> Result<Duration> {
        let mut command = Command::new(program);
        command.current_dir(self.folder).env_clear().stdout(Stdio::null());
        match delivery {
            Delivery::Pipe => command.stdin(Stdio::piped()),
            Delivery::File => command.stdin(File::open(self.folder.join("input"))?),
        };
        let start = Instant::now();
        let mut child = command.spawn()?;
        if let Some(mut pipe) = child.stdin.take() {
            // A contender that has its answer may leave the last newline unread.
            let _ = pipe.write_all(&self.input);
        }
        let status = child.wait()?;
        let elapsed = start.elapsed();
        ensure!(status.success(), "{} failed ({status})", program.display());
        Ok(elapsed)
    }
}

/// A shared machine has fast and slow spells, so each run is compared with the baseline's in its own round.
fn speed(baseline: &[f64], own: &[f64]) -> f64 {
    median(baseline.iter().zip(own).map(|(baseline, own)| baseline / own).collect())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
