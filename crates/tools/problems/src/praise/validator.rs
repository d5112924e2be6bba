//! Holds an input to the statement.

use super::limits::{LIKES, NAME_LENGTH, TAG, USERS};
use crate::check::{Bound, Check, Line, quote};
use std::collections::{BTreeMap, BTreeSet};

pub fn validate(header: &Line, records: &[Line], check: &mut Check) {
    let users = check.count(header, USERS);
    check.line_count(records, users, "lines of users");
    let mut first_line_by_rank = BTreeMap::new();
    for &Line { number, ref words } in records {
        let [name, likes, tags @ ..] = &words[..] else {
            check.flag(number, "expected a name, K and the tags".into());
            continue;
        };
        if !check.allows(NAME_LENGTH, name.len() as i64) || !name.iter().all(u8::is_ascii_lowercase)
        {
            let Bound { least, most, .. } = NAME_LENGTH;
            let found = quote(name);
            check.flag(
                number,
                format!("expected a name of {least} to {most} letters a-z, found {found}"),
            );
        }
        let promised = check.numbers(number, &[likes], LIKES).pop();
        check.amount(number, promised, tags.len(), "tags");
        let different = BTreeSet::from_iter(check.numbers(number, tags, TAG)).len();
        let likes = tags.len();
        let first = *first_line_by_rank.entry((different, likes)).or_insert(number);
        if first != number {
            let rank = format!("{different} different tags, K = {likes}");
            check.flag(number, format!("this user ties with the one on line {first}: {rank}"));
        }
    }
}
