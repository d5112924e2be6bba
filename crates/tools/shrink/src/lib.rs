//! Making a failing input as small as it will go.
//!
//! A step lists edits, and each edit after which the input still fails is kept. The project's
//! problems have steps of their own. Those in [`text`] are for an unknown problem, so they must guess
//! at its format. The validator tells which guesses are wrong, and those are soon given up.

pub mod text;

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter::successors;
use std::ops::Range;

/// Steps that take things one or two at a time look at no more than this many.
pub const FEW: usize = 32;
/// How many invalid inputs a guess may give before it has given a valid one.
const PATIENCE: u32 = 2;
/// The patience in a last round, in which every guess gets another chance.
const FINAL_PATIENCE: u32 = 3;

/// What became of a smaller input.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    /// The validator refused it.
    Invalid,
    /// The solution is right on it.
    Passes,
    /// The solution is still wrong.
    Fails,
}

/// Changes a list of records into a simpler one, or leaves it as it is.
pub struct Edit<R> {
    /// Edits that rest on one idea of the format have the same guess.
    guess: Option<Guess>,
    apply: Change<R>,
}

type Change<R> = Box<dyn Fn(&mut Vec<R>)>;

/// An idea of the format, such as that the first number counts the lines.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Guess(u64);

/// Lists the edits of one kind that a model allows, the boldest first.
pub type Step<R> = fn(&[R]) -> Vec<Edit<R>>;

impl<R> Edit<R> {
    /// An edit that rests on no guess.
    pub fn sure(apply: impl Fn(&mut Vec<R>) + 'static) -> Self {
        Self { guess: None, apply: Box::new(apply) }
    }

    /// An edit that is valid only if the guess is right.
    pub fn guessed(guess: Guess, apply: impl Fn(&mut Vec<R>) + 'static) -> Self {
        Self { guess: Some(guess), apply: Box::new(apply) }
    }
}

impl Guess {
    /// The description should stay the same while the input shrinks.
    pub fn new(description: impl Hash) -> Self {
        Self(fingerprint(description))
    }
}

/// Keeps each edit after which the model still fails, until none helps or `test` returns an error.
/// The steps of one stage are repeated until they stop helping, before the next stage begins.
pub fn shrink<R: Clone + Hash, E>(
    model: Vec<R>,
    stages: &[&[Step<R>]],
    test: impl FnMut(&[R]) -> Result<Outcome, E>,
) -> Result<(), E> {
    let mut search = Search {
        tried: HashSet::from([fingerprint(&model)]),
        model,
        test,
        proven: HashSet::new(),
        refusals: HashMap::new(),
    };
    loop {
        while search.round(stages, PATIENCE)? {}
        search.refusals.clear();
        if !search.round(stages, FINAL_PATIENCE)? {
            return Ok(());
        }
    }
}

struct Search<R, T> {
    /// The smallest failing model so far.
    model: Vec<R>,
    test: T,
    tried: HashSet<u64>,
    /// The guesses that have given a valid input.
    proven: HashSet<Guess>,
    refusals: HashMap<Guess, u32>,
}

impl<R: Clone + Hash, E, T: FnMut(&[R]) -> Result<Outcome, E>> Search<R, T> {
    /// Returns whether the model has changed.
    fn round(&mut self, stages: &[&[Step<R>]], patience: u32) -> Result<bool, E> {
        let mut has_changed = false;
        for stage in stages {
            while self.pass(stage, patience)? {
                has_changed = true;
            }
        }
        Ok(has_changed)
    }

    fn pass(&mut self, steps: &[Step<R>], patience: u32) -> Result<bool, E> {
        let mut has_changed = false;
        for step in steps {
            let mut edits = step(&self.model);
            let mut next = 0;
            while let Some(edit) = edits.get(next) {
                if !self.attempt(edit, patience)? {
                    next += 1;
                    continue;
                }
                has_changed = true;
                let fresh = step(&self.model);
                next = same_place(&edits, next, &fresh);
                edits = fresh;
            }
        }
        Ok(has_changed)
    }

    /// Returns whether the edit was kept.
    fn attempt(&mut self, edit: &Edit<R>, patience: u32) -> Result<bool, E> {
        let unproven = edit.guess.filter(|guess| !self.proven.contains(guess));
        let refusals = unproven.map(|guess| self.refusals.entry(guess).or_default());
        if refusals.as_ref().is_some_and(|refusals| **refusals >= patience) {
            return Ok(false);
        }
        let mut simpler = self.model.clone();
        (edit.apply)(&mut simpler);
        if !self.tried.insert(fingerprint(&simpler)) {
            return Ok(false);
        }
        let outcome = (self.test)(&simpler)?;
        if outcome != Outcome::Invalid {
            self.proven.extend(unproven);
        } else if let Some(refusals) = refusals {
            *refusals += 1;
        }
        if outcome == Outcome::Fails {
            self.model = simpler;
        }
        Ok(outcome == Outcome::Fails)
    }
}

/// Where to go on in a step's `fresh` edits, after one of its `old` ones has worked. The bolder
/// edits of the same guess have just failed.
fn same_place<R>(old: &[Edit<R>], worked: usize, fresh: &[Edit<R>]) -> usize {
    let guess = old[worked].guess;
    let bolder = old[..worked].iter().filter(|edit| edit.guess == guess).count();
    let places: Vec<usize> = (0..fresh.len()).filter(|&at| fresh[at].guess == guess).collect();
    places.get(bolder).copied().or(places.last().map(|last| last + 1)).unwrap_or(0)
}

fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Simpler values: 1 to 4, or -1 to -4, and then ever smaller steps toward them.
pub fn lower(old: i64) -> impl Iterator<Item = i64> {
    let sign = old.signum();
    let size = old.unsigned_abs();
    let closing_in = halvings(size as usize / 2).map(move |gap| old - sign * gap as i64);
    (1..size.min(5) as i64).map(move |small| sign * small).chain(closing_in)
}

/// Halves of `0..length`, then quarters, and so on down to single places. If the whole is large, it
/// takes only the last few spans of each width.
pub fn spans(length: usize, few: usize) -> impl Iterator<Item = Range<usize>> {
    let per_width = if length <= 8 * FEW { length } else { few };
    halvings(length.div_ceil(2)).flat_map(move |width| {
        let ends = (1..=length).rev().step_by(width).take(per_width);
        ends.map(move |end| end.saturating_sub(width)..end)
    })
}

/// `start`, half of it, and so on down to 1.
pub fn halvings(start: usize) -> impl Iterator<Item = usize> {
    successors((start > 0).then_some(start), |&last| (last > 1).then_some(last.div_ceil(2)))
}
