//! Lists, permutations and queries.

use super::*;

#[test]
fn a_permutation() {
    // The wrong longest rising subsequence takes each value that it can.
    let read = |input: &mut Reader| {
        let size = input.number(1, 999)?;
        let values = input.list(size, 1, size).filter(|values| values.iter().all_unique())?;
        let mut ends = Vec::new();
        for &value in &values {
            let place = ends.partition_point(|&end| end < value);
            ends.splice(place..ends.len().min(place + 1), [value]);
        }
        let greedy =
            (0..size).filter(|&at| values[..at].iter().all(|&earlier| earlier < values[at]));
        Some((size, greedy.count() != ends.len()))
    };
    Hunt { generate: |rng| line([200]) + &line(permutation(rng, 200)), read }.check(3, 60);
}

#[test]
fn queries_that_index_an_array() {
    let generate = |rng: &mut Rng| {
        let array = random_line(rng, 60, 1000);
        let query = |_| {
            let update = [1, rng.usize(1..=60), rng.usize(1..=1000)];
            let question = [2, rng.usize(1..=30), rng.usize(30..=60)];
            line(if rng.bool() { update } else { question })
        };
        line([60, 40]) + &array + &(0..40).map(query).join("")
    };
    // The wrong maximum of a range misses an update of anything but the range's ends.
    let read = |input: &mut Reader| {
        let size = input.number(1, 99)?;
        let count = input.number(1, 99)?;
        let first = input.list(size, 1, 1000)?;
        let mut values = first.clone();
        let mut fails = false;
        for _ in 0..count {
            let is_update = input.number(1, 2)? == 1;
            let left = input.number(1, size)? - 1;
            if is_update {
                values[left] = input.number(1, 1000)?;
                continue;
            }
            let right = input.number(left + 1, size)? - 1;
            let seen = |at: usize| if at == left || at == right { values[at] } else { first[at] };
            fails |= (left..=right).map(seen).max() != values[left..=right].iter().copied().max();
        }
        Some((size + count, fails))
    };
    Hunt { generate, read }.check(5, 450);
}

#[test]
fn many_cases_in_one_input() {
    let generate = |rng: &mut Rng| {
        let case = |_| {
            let size = rng.usize(5..20);
            line([size, rng.usize(1..=3)]) + &random_line(rng, size, 30)
        };
        line([100]) + &(0..100).map(case).join("")
    };
    // The wrong k-th largest passes over repeats.
    let read = |input: &mut Reader| {
        let mut total = 0;
        let mut fails = false;
        for _ in 0..input.number(1, 100)? {
            let size = input.number(1, 99)?;
            let place = input.number(1, size)? - 1;
            let sorted = input.list(size, 1, 99)?.into_iter().sorted().rev();
            fails |= sorted.clone().dedup().nth(place) != sorted.clone().nth(place);
            total += size;
        }
        Some((total, fails))
    };
    Hunt { generate, read }.check(2, 250);
}

#[test]
fn a_matrix_of_numbers() {
    let generate =
        |rng: &mut Rng| line([15, 25]) + &(0..15).map(|_| random_line(rng, 25, 99)).join("");
    // The wrong solution takes the largest of the rows' minima for the least of the columns' maxima.
    let read = |input: &mut Reader| {
        let height = input.number(1, 99)?;
        let width = input.number(1, 99)?;
        let cells = input.list(height * width, 1, 99)?;
        let by_rows = cells.chunks(width).map(|row| row.iter().min()).max();
        let by_columns = (0..width).map(|x| cells[x..].iter().step_by(width).max()).min();
        Some((cells.len(), by_rows != by_columns))
    };
    Hunt { generate, read }.check(4, 180);
}

/// The size of a list, and whether it has three high values, which a wrong solution cannot bear.
fn read_high_values(input: &mut Reader, size: usize) -> Option<(usize, bool)> {
    Some((size, input.list(size, 1, 99)?.iter().filter(|&&value| value > 80).count() > 2))
}

#[test]
fn a_list_spread_over_lines() {
    let generate = |rng: &mut Rng| line([60]) + &(0..6).map(|_| random_line(rng, 10, 99)).join("");
    let read =
        |input: &mut Reader| input.number(1, 99).and_then(|size| read_high_values(input, size));
    Hunt { generate, read }.check(3, 200);
}

#[test]
fn cases_until_a_zero() {
    let generate =
        |rng: &mut Rng| (0..20).map(|_| line([9]) + &random_line(rng, 9, 99)).join("") + "0\n";
    let read = |input: &mut Reader| {
        let mut total = 0;
        let mut fails = false;
        while let size @ 1.. = input.number(0, 99)? {
            let (_, is_wrong) = read_high_values(input, size)?;
            total += size;
            fails |= is_wrong;
        }
        Some((total, fails))
    };
    Hunt { generate, read }.check(3, 200);
}

#[test]
fn commands_of_different_lengths() {
    let generate = |rng: &mut Rng| {
        let command = |_| match rng.u8(..4) {
            0 => "pop\n".into(),
            1 => "max\n".into(),
            _ => format!("push {}\n", rng.u8(1..99)),
        };
        line([80]) + &(0..80).map(command).join("")
    };
    // The wrong maximum of a stack never falls.
    let read = |input: &mut Reader| {
        let count = input.number(1, 99)?;
        let mut stack = Vec::new();
        let mut highest = 0;
        let mut fails = false;
        for _ in 0..count {
            match input.word()? {
                "push" => stack.push(input.number(1, 99)?),
                "pop" => drop(stack.pop()),
                "max" => fails |= stack.iter().max().is_some_and(|&max| max != highest),
                _ => return None,
            }
            highest = highest.max(stack.last().copied().unwrap_or(0));
        }
        Some((count, fails))
    };
    Hunt { generate, read }.check(4, 250);
}

#[test]
#[ignore = "reads 200,000 lines on many tries"]
fn slow_two_hundred_thousand_lines_become_four() {
    let generate = |_: &mut Rng| {
        let value = |at| if [28_571, 100_005, 199_991].contains(&at) { 99 } else { 1 };
        line([200_000]) + &(0..200_000).map(|at| line([value(at)])).join("")
    };
    let read = |input: &mut Reader| {
        input.number(1, 200_000).and_then(|size| read_high_values(input, size))
    };
    assert_eq!(Hunt { generate, read }.shrunk(1).input, "3\n81\n81\n81\n");
}

#[test]
fn many_cases_of_an_array_and_its_ranges() {
    let generate = |rng: &mut Rng| {
        let case = |_| {
            let size = rng.usize(5..13);
            let count = rng.usize(3..9);
            let head = line([size]) + &random_line(rng, size, 3) + &line([count]);
            let range = |_| {
                let first = rng.usize(1..=size);
                line([first, rng.usize(first..=size)])
            };
            head + &(0..count).map(range).join("")
        };
        line([6]) + &(0..6).map(case).join("")
    };
    // The wrong check for two different values looks at three places of a range.
    let read = |input: &mut Reader| {
        let mut total = 0;
        let mut fails = false;
        for _ in 0..input.number(1, 90)? {
            let size = input.number(1, 90)?;
            let values = input.list(size, 1, 1000)?;
            for _ in 0..input.number(1, 90)? {
                let first = input.number(1, size)?;
                let range = &values[first - 1..input.number(first, size)?];
                let looks_even = range.iter().take(2).chain(range.last()).all_equal();
                fails |= looks_even && !range.iter().all_equal();
                total += 1;
            }
            total += size;
        }
        Some((total, fails))
    };
    Hunt { generate, read }.check(5, 500);
}
