//! Checks that panic when shipped code and its naive twin disagree.
//!
//! Each takes `reads`, the sizes in which the input arrives. They repeat, and 0 means "all that fits".

use crate::naive::{self, Refusal, Tokens};
use crate::utf16::Decoder;
use std::fmt::Debug;
use topk_core::{Error, Field, Kernel, Scanner, Solver, Source, quote};

/// A solver and its twin.
pub type Twins = (Solver, naive::Solver);

/// sch's.
pub const SCH: Twins = (sch::solve, naive::sch);
/// praise's.
pub const PRAISE: Twins = (praise::solve, naive::praise);
/// bronze's.
pub const BRONZE: Twins = (bronze::solve, naive::bronze);

/// One call on a scanner.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Call {
    Word,
    Number { max: u32 },
    Numbers { count: u32, max: u32 },
    Skip { count: u32, max: u32 },
}

/// Holds a solver to its twin.
pub fn check_solver((solve, twin): Twins, input: &[u8], reads: &[usize]) {
    check(input, reads, twin(input), |scanner| Ok(solve(scanner)?.as_bytes().to_vec()));
}

/// Holds the scanner to the naive tokenizer over a series of calls.
pub fn check_scanner(calls: &[Call], input: &[u8], reads: &[usize]) {
    check(input, reads, naive_scan(calls, Tokens::new(input)), |scanner| {
        let (mut words, mut numbers) = (Vec::new(), Vec::new());
        let field = |max| Field::new("value").at_most(max);
        for &call in calls {
            match call {
                Call::Word => words.push(scanner.word(Field::new("a word"))?),
                Call::Number { max } => numbers.push(scanner.number(field(max))?),
                Call::Numbers { count, max } => {
                    scanner.numbers(field(max), count, |some| numbers.extend(some))?
                }
                Call::Skip { count, max } => scanner.skip_numbers(field(max), count)?,
            }
        }
        Ok(Scanned { words, numbers, end: position_of(&scanner.error("", "").to_string()) })
    });
}

/// Holds the UTF-16 decoder to the standard library's.
pub fn check_utf16(input: &[u8], reads: &[usize]) {
    let expected = match input {
        [0xFF, 0xFE, ..] => naive_utf16(input, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => naive_utf16(input, u16::from_be_bytes),
        _ => (input.to_vec(), true),
    };
    for room in [1, 5, 4096] {
        let mut decoder = Decoder::new(Pieces::new(input, reads));
        let (mut buffer, mut text) = (vec![0; room], Vec::new());
        let is_whole = loop {
            match decoder.read_into(&mut buffer) {
                Ok(0) => break true,
                Ok(length) => text.extend(&buffer[..length]),
                Err(_) => break false,
            }
            assert!(text.len() <= expected.0.len(), "too much text from {input:?}");
        };
        assert_eq!((text, is_whole), expected, "{input:?} in reads of {reads:?}");
    }
}

/// The text before the first fault, and whether that is all of it.
fn naive_utf16(input: &[u8], unit: fn([u8; 2]) -> u16) -> (Vec<u8>, bool) {
    let units = input.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    let text: String = char::decode_utf16(units).map_while(Result::ok).collect();
    let is_whole = 2 * text.encode_utf16().count() == input.len();
    (text.into_bytes(), is_whole)
}

#[derive(Debug, PartialEq)]
struct Scanned {
    words: Vec<Vec<u8>>,
    numbers: Vec<u32>,
    end: (usize, usize),
}

fn naive_scan(calls: &[Call], mut tokens: Tokens) -> Result<Scanned, Refusal> {
    let (mut words, mut numbers) = (Vec::new(), Vec::new());
    for &call in calls {
        match call {
            Call::Word => words.push(tokens.word()?.to_vec()),
            Call::Number { max } => numbers.push(tokens.number(max)?),
            Call::Numbers { count, max } => {
                (0..count)
                    .try_for_each(|_| tokens.number(max).map(|number| numbers.push(number)))?;
            }
            Call::Skip { count, max } => {
                (0..count).try_for_each(|_| tokens.number(max).map(drop))?
            }
        }
    }
    let end = tokens.refuse_here();
    Ok(Scanned { words, numbers, end: (end.line, end.column) })
}

/// The plain tokenizer alone must match the twin, and every kernel must match it to the letter.
fn check<T: Debug + PartialEq>(
    input: &[u8],
    reads: &[usize],
    expected: Result<T, Refusal>,
    run: impl Fn(&mut Scanner) -> Result<T, Error>,
) {
    let outcome = |kernel, reads| {
        run(&mut Scanner::new(&mut Pieces::new(input, reads), kernel))
            .map_err(|error| error.to_string())
    };
    let shown = input[..input.len().min(2000)].escape_ascii();
    // With one byte at hand no kernel can act.
    let plain = outcome(Kernel::PORTABLE, &[1]);
    match (&plain, &expected) {
        (Ok(actual), Ok(expected)) => assert_eq!(actual, expected, "on {shown}"),
        (Err(message), Err(refusal)) => {
            assert_eq!(
                position_of(message),
                (refusal.line, refusal.column),
                "{message} on {shown}"
            );
            let quotable = (1..=255).contains(&refusal.token.len());
            assert!(!quotable || message.contains(&quote(&refusal.token)), "{message} on {shown}");
            assert!(!message.contains(char::is_control), "{message:?} on {shown}");
        }
        _ => panic!("got {plain:?}, expected {expected:?} on {shown}"),
    }
    for kernel in Kernel::available() {
        for reads in [reads, &[0]] {
            assert_eq!(
                outcome(kernel, reads),
                plain,
                "{kernel:?} in reads of {reads:?} on {shown}"
            );
        }
    }
}

fn position_of(message: &str) -> (usize, usize) {
    let mut numbers = message.split(':').map(|part| part.parse().expect("a line or a column"));
    (numbers.next().expect("a line"), numbers.next().expect("a column"))
}

/// A source that gives its bytes in reads of set sizes, and must not be read past its end.
struct Pieces<'a> {
    rest: Option<&'a [u8]>,
    sizes: std::iter::Cycle<std::slice::Iter<'a, usize>>,
}

impl<'a> Pieces<'a> {
    fn new(input: &'a [u8], sizes: &'a [usize]) -> Self {
        Self { rest: Some(input), sizes: sizes.iter().cycle() }
    }
}

impl Source for Pieces<'_> {
    fn read_into(&mut self, buffer: &mut [u8]) -> Result<usize, String> {
        let size = self
            .sizes
            .next()
            .filter(|&&size| size > 0)
            .map_or(buffer.len(), |&size| size.min(buffer.len()));
        let rest = self.rest.as_mut().expect("a terminal would block on a read after the end");
        let length = rest.read_into(&mut buffer[..size])?;
        if length == 0 {
            self.rest = None;
        }
        Ok(length)
    }
}
