//! Checks that panic when shipped code and its reference implementation disagree.
//!
//! Each takes `reads`, the sizes in which the input arrives. They repeat, and 0 means "all that fits".

use problems::tokens::Refusal;

use std::fmt::Debug;
use topk_core::{Answer, Error, Kernel, Rounded, Scanner, Solver, Source, quote};

/// Holds a solver to the naive one of the problem of this name.
pub fn check_solver(name: &str, solve: Solver, input: &[u8], reads: &[usize]) {
    let reference = problems::find(name).expect("a problem's name").naive;
    check(input, reads, reference(input), |scanner| Ok(solve(scanner)?.as_bytes().to_vec()));
}

/// Holds the printing of the `f64` and the `f32` with these bits to `format!`.
pub fn check_decimals_out(bits: u64, places: usize) {
    let wide = f64::from_bits(bits);
    let narrow = f32::from_bits(bits as u32);
    let mut answer = Answer::new();
    answer.push_line((wide, narrow, Rounded(wide, places)));
    assert_eq!(
        String::from_utf8_lossy(answer.as_bytes()),
        format!("{wide} {narrow} {wide:.places$}\n")
    );
}

/// The plain tokenizer alone must match the reference, and every kernel must match it to the letter.
pub(crate) fn check<T: Debug + PartialEq>(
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

pub(crate) fn position_of(message: &str) -> (usize, usize) {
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
