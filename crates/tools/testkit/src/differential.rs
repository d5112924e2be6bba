//! Checks that panic when shipped code and its reference implementation disagree.
//!
//! Each takes `reads`, the sizes in which the input arrives. They repeat, and 0 means "all that fits".

use problems::tokens::{Refusal, Tokens};
use std::fmt::Debug;
use topk_core::{Error, Field, Integer, Kernel, Scanner, Solver, Source, quote};

/// One call on a scanner.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Call {
    Word,
    Token,
    AtEnd,
    Read(Amount, Limits),
}

/// Which call reads the numbers.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Amount {
    One,
    Many(u32),
    Skipped(u32),
    ToEnd,
}

/// A field's type and limits.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Limits {
    U32(u32, u32),
    I32(i32, i32),
    U64(u64, u64),
    I64(i64, i64),
}

/// Limits at which the kernels change their ways, and those of each type.
pub const LIMITS: [Limits; 16] = {
    use Limits::*;
    [
        U32(0, u32::MAX),
        U32(0, 99_999_999),
        U32(0, 99_999_998),
        U32(0, 10_000_000),
        U32(0, 9_999),
        U32(0, 9_998),
        U32(0, 30),
        U32(0, 0),
        U32(1, 1_000_000_000),
        I32(i32::MIN, i32::MAX),
        I32(-5, 1_000),
        U64(0, u64::MAX),
        U64(7, 1 << 63),
        I64(i64::MIN, i64::MAX),
        I64(-1_000_000_000_000, -1),
        I64(0, i64::MAX - 1),
    ]
};

impl Limits {
    /// The least and the greatest value allowed.
    pub fn ends(self) -> (i128, i128) {
        match self {
            Self::U32(min, max) => (min.into(), max.into()),
            Self::I32(min, max) => (min.into(), max.into()),
            Self::U64(min, max) => (min.into(), max.into()),
            Self::I64(min, max) => (min.into(), max.into()),
        }
    }
}

/// Holds a solver to the naive one of the problem of this name.
pub fn check_solver(name: &str, solve: Solver, input: &[u8], reads: &[usize]) {
    let reference = problems::find(name).expect("a problem's name").naive;
    check(input, reads, reference(input), |scanner| Ok(solve(scanner)?.as_bytes().to_vec()));
}

/// Holds the scanner to the naive tokenizer over a series of calls.
pub fn check_scanner(calls: &[Call], input: &[u8], reads: &[usize]) {
    check(input, reads, naive_scan(calls, Tokens::new(input)), |scanner| {
        let (mut words, mut numbers) = (Vec::new(), Vec::new());
        for &call in calls {
            match call {
                Call::Word => words.push(scanner.word(Field::new("a word"))?),
                Call::Token => words.push(scanner.token(Field::new("a token"))?.to_vec()),
                Call::AtEnd => numbers.push(scanner.at_end()?.into()),
                Call::Read(amount, Limits::U32(min, max)) => {
                    read(scanner, amount, min, max, &mut numbers)?
                }
                Call::Read(amount, Limits::I32(min, max)) => {
                    read(scanner, amount, min, max, &mut numbers)?
                }
                Call::Read(amount, Limits::U64(min, max)) => {
                    read(scanner, amount, min, max, &mut numbers)?
                }
                Call::Read(amount, Limits::I64(min, max)) => {
                    read(scanner, amount, min, max, &mut numbers)?
                }
            }
        }
        Ok(Scanned { words, numbers, end: position_of(&scanner.error("", "").to_string()) })
    });
}

fn read<T: Integer>(
    scanner: &mut Scanner,
    amount: Amount,
    min: T,
    max: T,
    numbers: &mut Vec<i128>,
) -> Result<(), Error> {
    let field = Field::new("value").within(min, max);
    let mut keep = |some: &[T]| numbers.extend(some.iter().map(|&number| number.into()));
    match amount {
        Amount::One => scanner.number(field).map(|number| keep(&[number])),
        Amount::Many(count) => scanner.numbers(field, count, keep),
        Amount::Skipped(count) => scanner.skip_numbers(field, count),
        Amount::ToEnd => scanner.numbers_to_end(field, keep),
    }
}

#[derive(Debug, PartialEq)]
struct Scanned {
    words: Vec<Vec<u8>>,
    numbers: Vec<i128>,
    end: (usize, usize),
}

fn naive_scan(calls: &[Call], mut tokens: Tokens) -> Result<Scanned, Refusal> {
    let (mut words, mut numbers) = (Vec::new(), Vec::new());
    for &call in calls {
        match call {
            Call::Word => words.push(tokens.word()?.to_vec()),
            Call::Token => words.push(tokens.next_if(Some)?.to_vec()),
            Call::AtEnd => numbers.push(tokens.at_end().into()),
            Call::Read(Amount::One, limits) => numbers.push(naive_number(&mut tokens, limits)?),
            Call::Read(amount @ (Amount::Many(count) | Amount::Skipped(count)), limits) => {
                let all = (0..count)
                    .map(|_| naive_number(&mut tokens, limits))
                    .collect::<Result<Vec<_>, _>>()?;
                numbers.extend(all.into_iter().filter(|_| matches!(amount, Amount::Many(_))));
            }
            Call::Read(Amount::ToEnd, limits) => {
                while !tokens.at_end() {
                    numbers.push(naive_number(&mut tokens, limits)?);
                }
            }
        }
    }
    let end = tokens.refuse_here();
    Ok(Scanned { words, numbers, end: (end.line, end.column) })
}

fn naive_number(tokens: &mut Tokens, limits: Limits) -> Result<i128, Refusal> {
    let ((min, max), is_signed) =
        (limits.ends(), matches!(limits, Limits::I32(..) | Limits::I64(..)));
    tokens.next_if(|token| {
        let text = str::from_utf8(token)
            .ok()
            .filter(|text| !text.starts_with('+') && (is_signed || !text.starts_with('-')))?;
        text.parse().ok().filter(|number| (min..=max).contains(number))
    })
}

/// The plain tokenizer alone must match the reference, and every kernel must match it to the letter.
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
