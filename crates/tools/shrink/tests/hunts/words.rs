//! Strings and grids.

use super::*;

fn word(rng: &mut Rng, length: usize, letters: &str) -> String {
    (0..length).map(|_| rng.choice(letters.chars().collect_vec()).unwrap()).collect()
}

/// The wrong count of "aba" skips overlaps.
fn misses_an_overlap(word: &str) -> (usize, bool) {
    let all = word.as_bytes().windows(3).filter(|three| three == b"aba").count();
    (word.len(), word.matches("aba").count() != all)
}

#[test]
fn a_word_with_its_length() {
    let generate = |rng: &mut Rng| format!("50\n{}\n", word(rng, 50, "ab"));
    let read = |input: &mut Reader| {
        let length = input.number(1, 200)?;
        input.word().filter(|word| word.len() == length).map(misses_an_overlap)
    };
    Hunt { generate, read }.check(5, 60);
}

#[test]
fn a_long_word_alone() {
    let generate = |rng: &mut Rng| word(rng, 20_000, "abcd") + "\n";
    Hunt { generate, read: |input| input.word().map(misses_an_overlap) }.check(5, 80);
}

#[test]
fn two_strings_of_bits() {
    let generate =
        |rng: &mut Rng| format!("40\n{}\n{}\n", word(rng, 40, "01"), word(rng, 40, "01"));
    // The wrong sum forgets that a carry can cause another.
    let read = |input: &mut Reader| {
        let length = input.number(1, 60)?;
        let mut bits =
            || u64::from_str_radix(input.word().filter(|word| word.len() == length)?, 2).ok();
        let one = bits()?;
        let other = bits()?;
        Some((length, one + other != one ^ other ^ (one & other) << 1))
    };
    Hunt { generate, read }.check(2, 60);
}

#[test]
fn balanced_brackets() {
    let generate = |rng: &mut Rng| {
        let mut word = String::new();
        for _ in 0..100 {
            word.insert_str(rng.usize(..=word.len()), rng.choice(["()", "[]"]).unwrap());
        }
        format!("100\n{word}\n")
    };
    // The wrong depth starts again after each closing bracket.
    let read = |input: &mut Reader| {
        let pairs = input.number(1, 100)?;
        let word = input.word().filter(|word| word.len() == 2 * pairs)?;
        let mut open = Vec::new();
        let mut depth = 0;
        for bracket in word.chars() {
            match bracket {
                '(' => open.push(')'),
                '[' => open.push(']'),
                _ if open.pop() == Some(bracket) => {}
                _ => return None,
            }
            depth = depth.max(open.len());
        }
        let wrong = word.split([')', ']']).map(str::len).max()?;
        open.is_empty().then_some((word.len(), wrong != depth))
    };
    Hunt { generate, read }.check(8, 100);
}

fn islands(mut grid: Vec<Vec<u8>>, goes_left: bool) -> usize {
    let mut count = 0;
    for start in (0..grid.len()).cartesian_product(0..grid[0].len()) {
        count += usize::from(grid[start.0][start.1] == b'#');
        let mut pending = vec![start];
        while let Some((y, x)) = pending.pop() {
            if grid.get(y).and_then(|row| row.get(x)) == Some(&b'#') {
                grid[y][x] = b'.';
                pending.extend([(y + 1, x), (y.wrapping_sub(1), x), (y, x + 1)]);
                pending.extend(goes_left.then_some((y, x.wrapping_sub(1))));
            }
        }
    }
    count
}

fn read_grid(input: &mut Reader, height: usize, width: usize) -> Option<(usize, bool)> {
    let row = |_| input.word().filter(|row| row.len() == width).map(Vec::from);
    let grid: Vec<Vec<u8>> = (0..height).map(row).collect::<Option<_>>()?;
    Some((height * width, islands(grid.clone(), true) != islands(grid, false)))
}

fn grid(rng: &mut Rng, height: usize, width: usize) -> String {
    (0..height).map(|_| word(rng, width, ".#.") + "\n").collect()
}

#[test]
fn a_grid_whose_sides_are_equal_by_chance() {
    let read = |input: &mut Reader| {
        let height = input.number(1, 40)?;
        let width = input.number(1, 40)?;
        read_grid(input, height, width)
    };
    Hunt { generate: |rng| format!("20 20\n{}", grid(rng, 20, 20)), read }.check(4, 70);
}

#[test]
fn a_square_grid() {
    let read = |input: &mut Reader| {
        let side = input.number(1, 40)?;
        read_grid(input, side, side)
    };
    Hunt { generate: |rng| format!("20\n{}", grid(rng, 20, 20)), read }.check(4, 80);
}
