//! A series of calls, made on the scanner and on the naive tokenizer.

use crate::differential::{check, position_of};
use problems::tokens::{Refusal, Tokens};
use std::fmt::Display;
use std::str::FromStr;
use topk_core::{Error, Field, Number, Rows, Scanner};

/// One call on a scanner.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Call {
    Word,
    Token,
    /// A token as a `String`.
    Text,
    AtEnd,
    LongToken(usize),
    Line(usize),
    LinesToEnd(usize),
    Decimal,
    Read(Amount, Limits),
}

/// Which call reads the numbers.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Amount {
    One,
    /// So many calls for one number each, which may read ahead.
    Singly(u32),
    /// The same, with `at_end` before each and after the last.
    SinglyAsking(u32),
    /// The same by the everyday call, which takes a plus.
    Everyday(u32),
    Many(u32),
    Skipped(u32),
    ToEnd,
    List(u32),
    Pairs(u32),
}

/// A field's type and limits.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Limits {
    U32(u32, u32),
    I32(i32, i32),
    U64(u64, u64),
    I64(i64, i64),
    Usize(usize, usize),
}

/// Limits at which the kernels change their ways, and those of each type.
pub const LIMITS: [Limits; 17] = {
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
        Usize(1, usize::MAX),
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
            Self::Usize(min, max) => (min as i128, max as i128),
        }
    }
}

/// Holds the scanner to the naive tokenizer over a series of calls.
pub fn check_scanner(calls: &[Call], input: &[u8], reads: &[usize]) {
    let naive = |mut tokens: Tokens| {
        let mut seen = Seen::default();
        calls.iter().try_for_each(|&call| seen.naively(call, &mut tokens))?;
        let end = tokens.refuse_here();
        Ok((seen, (end.line, end.column)))
    };
    check(input, reads, naive(Tokens::new(input)), |scanner| {
        let mut seen = Seen::default();
        calls.iter().try_for_each(|&call| seen.scan(call, scanner))?;
        Ok((seen, position_of(&scanner.error("", "").to_string())))
    });
}

/// Every value read, as text.
#[derive(Debug, Default, PartialEq)]
struct Seen(Vec<Vec<u8>>);

/// Calls a method with a field's limits, whatever their type.
macro_rules! with_limits {
    ($limits:expr, $seen:ident.$method:ident($($argument:expr),*)) => {
        match $limits {
            Limits::U32(min, max) => $seen.$method($($argument,)* min, max),
            Limits::I32(min, max) => $seen.$method($($argument,)* min, max),
            Limits::U64(min, max) => $seen.$method($($argument,)* min, max),
            Limits::I64(min, max) => $seen.$method($($argument,)* min, max),
            Limits::Usize(min, max) => $seen.$method($($argument,)* min, max),
        }
    };
}

impl Seen {
    fn keep<T: Display>(&mut self, values: &[T]) {
        self.0.extend(values.iter().map(|value| value.to_string().into()));
    }

    fn scan(&mut self, call: Call, input: &mut Scanner) -> Result<(), Error> {
        let field = Field::new("text");
        match call {
            Call::Word => self.0.push(input.word(field)?),
            Call::Token => self.0.push(input.long_token(field, 255)?.into()),
            Call::Text => self.0.push(input.read::<String>(..)?.into()),
            Call::AtEnd => self.keep(&[input.at_end()?]),
            Call::LongToken(longest) => self.0.push(input.long_token(field, longest)?.into()),
            Call::Line(longest) => self.0.push(input.line(field, longest)?.into()),
            Call::LinesToEnd(longest) => {
                input.lines_to_end(field, longest, |line| self.0.push(line.into()))?
            }
            Call::Decimal => self.keep(&[input.read::<f64>(..)?.to_bits()]),
            Call::Read(amount, limits) => with_limits!(limits, self.numbers(input, amount))?,
        }
        Ok(())
    }

    fn numbers<T: Number + Display>(
        &mut self,
        input: &mut Scanner,
        amount: Amount,
        min: T,
        max: T,
    ) -> Result<(), Error> {
        let field = Field::new("value").within(min, max);
        match amount {
            Amount::One => input.number(field).map(|number| self.keep(&[number])),
            Amount::Singly(count) => {
                (0..count).try_for_each(|_| self.numbers(input, Amount::One, min, max))
            }
            Amount::SinglyAsking(count) => {
                for _ in 0..count {
                    self.scan(Call::AtEnd, input)?;
                    self.numbers(input, Amount::One, min, max)?;
                }
                self.scan(Call::AtEnd, input)
            }
            Amount::Everyday(count) => (0..count)
                .try_for_each(|_| input.read(min..=max).map(|number| self.keep(&[number]))),
            Amount::Many(count) => input.numbers(field, count, |some| self.keep(some)),
            Amount::Skipped(count) => input.skip_numbers(field, count),
            Amount::ToEnd => input.numbers_to_end(field, |some| self.keep(some)),
            Amount::List(count) => input.list(min..=max, count as usize).map(|all| self.keep(&all)),
            Amount::Pairs(count) => input.rows_of(field, count as usize, |pairs: Rows<2, T>| {
                pairs.iter().for_each(|pair| self.keep(pair))
            }),
        }
    }

    fn naively(&mut self, call: Call, tokens: &mut Tokens) -> Result<(), Refusal> {
        match call {
            Call::Word => self.0.push(tokens.word()?.into()),
            Call::Token => self.0.push(tokens.next_if(Some)?.into()),
            Call::Text => {
                self.keep(&[tokens.next_up_to(1 << 24, |token| str::from_utf8(token).ok())?])
            }
            Call::AtEnd => self.keep(&[tokens.at_end()]),
            Call::LongToken(longest) => self.0.push(tokens.next_up_to(longest, Some)?.into()),
            Call::Line(longest) => {
                self.0.push(tokens.line(longest)?.ok_or_else(|| tokens.refuse_here())?.into())
            }
            Call::LinesToEnd(longest) => {
                while let Some(line) = tokens.line(longest)? {
                    self.0.push(line.into());
                }
            }
            Call::Decimal => self.keep(&[tokens
                .next_up_to(1 << 24, |token| {
                    str::from_utf8(token)
                        .ok()?
                        .parse::<f64>()
                        .ok()
                        .filter(|value| value.is_finite())
                })?
                .to_bits()]),
            Call::Read(amount, limits) => with_limits!(limits, self.naive_numbers(tokens, amount))?,
        }
        Ok(())
    }

    fn naive_numbers<T: FromStr + PartialOrd + Copy + Display>(
        &mut self,
        tokens: &mut Tokens,
        amount: Amount,
        min: T,
        max: T,
    ) -> Result<(), Refusal> {
        if let Amount::SinglyAsking(count) = amount {
            for _ in 0..count {
                self.naively(Call::AtEnd, tokens)?;
                self.naive_numbers(tokens, Amount::One, min, max)?;
            }
            return self.naively(Call::AtEnd, tokens);
        }
        let mut all = Vec::new();
        while match amount {
            Amount::One => all.is_empty(),
            Amount::Singly(count)
            | Amount::SinglyAsking(count)
            | Amount::Everyday(count)
            | Amount::Many(count)
            | Amount::Skipped(count)
            | Amount::List(count) => all.len() < count as usize,
            Amount::Pairs(count) => all.len() < 2 * count as usize,
            Amount::ToEnd => !tokens.at_end(),
        } {
            let parsed = |token| {
                str::from_utf8(token)
                    .ok()?
                    .parse()
                    .ok()
                    .filter(|number| (min..=max).contains(number))
            };
            let takes_plus = matches!(amount, Amount::Everyday(_) | Amount::List(_));
            all.push(if takes_plus {
                tokens.next_if(parsed)?
            } else {
                tokens.within(min..=max)?
            });
        }
        self.keep(if let Amount::Skipped(_) = amount { &[] } else { &all });
        Ok(())
    }
}
