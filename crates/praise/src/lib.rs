//! The three users who liked the most different tags.
//!
//! Among users with equally many different tags, the lower average of likes per tag wins. Their
//! averages share a denominator, so that is the smaller `K` and nothing is divided. Once a small
//! `K` or repeats have put third place out of reach, a user's tags are checked but not counted.

#![no_std]

use core::cmp::Reverse;
use topk_core::{Answer, Distinct, Error, Field, Scanner, TopK, quote};

const PLACES: usize = 3;
const USERS: Field = Field::new("the number of users");
const NAME: Field = Field::new("the name of user");
const LIKES: Field = Field::new("the K of user").at_most(1_000_000);
const TAG: Field = Field::new("tag");
/// How many tags are counted between two looks at a user's chances.
const TAGS_PER_LOOK: usize = 64;

/// Reads `N` and `N` records `name K tag...`, and answers with the three best names.
pub fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let users = input.number_or_word(USERS, spelled_out)?;
    let mut podium = TopK::new(PLACES);
    let mut tags = Distinct::default();
    let mut previous = None;

    for user in 1..=users {
        let name = input.word(NAME.nth(user, users)).map_err(|error| match &previous {
            Some(record) => doubt_k(error, record),
            None => error,
        })?;
        let likes = input.number(LIKES.nth(user, users))?;
        let record = previous.insert((name, likes));
        let rank = |different: usize| (different, Reverse(likes));

        tags.clear();
        let mut can_place = podium.admits(&rank(likes as usize));
        let tags_read = if can_place {
            input.numbers(TAG, likes, |batch| {
                for some in batch.chunks(TAGS_PER_LOOK) {
                    if can_place {
                        tags.add(some);
                        can_place = podium.admits(&rank(likes as usize - tags.known_repeats()));
                    }
                }
            })
        } else {
            input.skip_numbers(TAG, likes)
        };
        tags_read.map_err(|error| doubt_k(error, record))?;
        if can_place {
            let (name, _) = record;
            podium.offer(rank(tags.count()), name.clone());
        }
    }

    let mut names = podium.into_items();
    names.resize(PLACES, b"-".to_vec());
    let mut answer = Answer::new();
    // `push` brings in code for every type, which would not fit PTA's limit.
    for name in &names {
        answer.push_word(name);
    }
    answer.end_line();
    Ok(answer)
}

/// The English statement spells its sample's `N` as `five`, and people paste that.
fn spelled_out(word: &[u8]) -> Option<u32> {
    let mut names = "one two three four five six seven eight nine ten".split(' ');
    let index = names.position(|name| word.eq_ignore_ascii_case(name.as_bytes()))?;
    Some(index as u32 + 1)
}

/// A wrong `K` shows only later, as a name among the tags or a tag in place of a name.
fn doubt_k(error: Error, (name, likes): &(impl AsRef<[u8]>, u32)) -> Error {
    error.with_note(format_args!("user {} has K = {likes}", quote(name.as_ref())))
}
