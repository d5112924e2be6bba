//! The largest inputs that the statements allow, in the shapes that slow solutions fear.

use super::model::{Model, Record};
use super::random::{break_ties, events, tags, values};
use super::{Case, Scope};
use crate::problem::*;
use crate::workspace;
use anyhow::Result;
use fastrand::Rng;

const SEED: u64 = 2017;

/// Writes the cases to `target/cases/PROBLEM`, where someone who fails one can look at it.
pub fn write(problem: Problem) -> Result<Vec<Case>> {
    let write = |(name, text): (&str, Vec<u8>)| {
        let input = workspace::target().join(format!("cases/{problem}/{name}.in"));
        let answer = input.with_extension("out");
        workspace::publish(&input, &text)?;
        workspace::publish(&answer, &problem.answer(&text))?;
        Ok(Case {
            name: format!("generated/{name}"),
            scope: Scope::Statement,
            input,
            answer: Some(answer),
        })
    };
    generate(problem).map(write).collect()
}

fn generate(problem: Problem) -> impl Iterator<Item = (&'static str, Vec<u8>)> {
    let rng = &mut Rng::with_seed(SEED);
    let shapes = match problem {
        Problem::Sch => sch(rng),
        Problem::Praise => praise(rng),
        Problem::Bronze => bronze(rng),
    };
    shapes.into_iter().map(move |(name, records)| {
        (name, Model { problem, records }.text_with_names_of(*PRAISE_NAME_LENGTH.end()))
    })
}

type Shapes = [(&'static str, Vec<Record>); 3];

fn sch(rng: &mut Rng) -> Shapes {
    let (visits, last_id) = (*SCH_VISITS.end(), *SCH_IDS.end());
    let complete = |mut ids: Record| {
        break_ties(&mut ids);
        // More visits to the busiest server break no promise.
        let counts = itertools::Itertools::counts(ids.iter().copied());
        let busiest =
            counts.into_iter().max_by_key(|&(_, count)| count).map_or(last_id, |(id, _)| id);
        ids.resize(visits as usize, busiest);
        vec![ids]
    };
    [
        ("uniform", complete(values(rng, visits - 6, SCH_IDS))),
        ("every-id-falling", complete(SCH_IDS.rev().cycle().take(visits as usize - 6).collect())),
        ("nearly-one-id", complete(vec![1, 2, last_id])),
    ]
}

fn praise(rng: &mut Rng) -> Shapes {
    let (users, likes) = (*PRAISE_USERS.end(), *PRAISE_LIKES.end());
    let mut shuffled: Vec<u32> = (likes / 2..=likes).collect();
    rng.shuffle(&mut shuffled);
    [
        (
            "random",
            (0..users).map(|user| tags(rng, likes, shuffled[user as usize], PRAISE_TAGS)).collect(),
        ),
        (
            "rising",
            (1..=users).map(|user| tags(rng, likes, likes - users + user, PRAISE_TAGS)).collect(),
        ),
        // Multiples of a power of two meet in the slots of a careless hash table.
        (
            "colliding-tags-tied",
            (0..users)
                .map(|user| {
                    (0..likes - user).map(|like| (like % (likes - users) + 1) << 13).collect()
                })
                .collect(),
        ),
    ]
}

fn bronze(rng: &mut Rng) -> Shapes {
    let (count, slowest) = (*BRONZE_EVENTS.end(), *BRONZE_TIMES.end());
    let falling = (0..BRONZE_CONTESTANTS as u32).map(|place| slowest - place).collect();
    [
        ("uniform", events(rng, count, 1..=slowest)),
        ("many-ties", events(rng, count, slowest - 2..=slowest)),
        ("falling", vec![falling; count as usize]),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_case_is_full_size_and_keeps_the_statements_promises() {
        for (problem, count) in Problem::ALL.into_iter().zip(["100000\n", "100\n", "100000\n"]) {
            for (name, text) in generate(problem) {
                assert!(text.starts_with(count.as_bytes()), "{problem} {name}");
                assert_eq!(crate::validate::violations(problem, &text), [], "{problem} {name}");
            }
        }
    }
}
