//! The types that the pattern `..` reads.

use super::pattern::{Pattern, read_each};
use super::{Scanner, parsed::LONGEST_TEXT, tokenizer::LONGEST_TOKEN};
use crate::{Error, Field, Result, digits::is_space, field::Nth};
use alloc::{string::String, vec::Vec};
use core::ops::RangeFull;

/// What the [`Pattern`] `..` reads.
///
/// | type | what is read |
/// | --- | --- |
/// | any integer | digits, perhaps after a plus or, for a signed type, a minus |
/// | `f64`, `f32` | a finite decimal, as `str::parse` gives it |
/// | `char` | a token of one character |
/// | `String`, `Vec<char>`, `Vec<u8>` | a token of up to 16 MiB |
/// | a tuple of two to six, or an array | each value in turn |
///
/// To read a type of your own, give it `FromStr` and call [`Scanner::parse`].
#[diagnostic::on_unimplemented(
    message = "`..` cannot read `{Self}`",
    note = "it reads an integer, a decimal, `char`, `String`, `Vec<u8>`, `Vec<char>`, or a tuple or an array of them",
    note = "for many values, use `list` or `matrix`",
    note = "for a type of your own, or any other with `FromStr`, use `parse`"
)]
pub trait Readable: Sized {
    #[doc(hidden)]
    fn read_any_value(input: &mut Scanner, nth: Nth) -> Result<Self>;

    #[doc(hidden)]
    fn read_any_values(input: &mut Scanner, count: u64) -> Result<Vec<Self>> {
        read_each(count, |nth| Self::read_any_value(input, nth))
    }
}

impl<T: Readable> Pattern<T> for RangeFull {
    #[inline(always)]
    fn read_one(self, input: &mut Scanner, nth: Nth) -> Result<T> {
        T::read_any_value(input, nth)
    }

    fn read_many(self, input: &mut Scanner, count: u64) -> Result<Vec<T>> {
        T::read_any_values(input, count)
    }
}

macro_rules! readable_numbers {
    ($($number:ty),*) => {$(
        impl Readable for $number {
            #[inline(always)]
            fn read_any_value(input: &mut Scanner, nth: Nth) -> Result<Self> {
                let value = (Self::MIN..=Self::MAX).read_one(input, nth);
                value.map_err(|error| with_better_type(error, input))
            }

            fn read_any_values(input: &mut Scanner, count: u64) -> Result<Vec<Self>> {
                let values = (Self::MIN..=Self::MAX).read_many(input, count);
                values.map_err(|error| with_better_type(error, input))
            }
        }
    )*};
}

readable_numbers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

/// Names a type that would read the token at which an integer has failed, if there is one.
#[cold]
fn with_better_type(error: Error, input: &Scanner) -> Error {
    let token = input.unread().split(|&byte| is_space(byte)).next().unwrap_or_default();
    // After a failed read, this may be only the start of a good token.
    if input.source.is_some() && token.len() == input.unread().len() && token.len() <= LONGEST_TOKEN
    {
        return error;
    }
    let token = String::from_utf8_lossy(token);
    let digits = token.strip_prefix(['-', '+']).unwrap_or(&token);
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let better = match digits.split_once('.') {
        // No number may be so long, whatever its value.
        _ if token.len() > LONGEST_TOKEN && is_digits(digits) => "String",
        _ if token.len() > LONGEST_TOKEN => return error,
        Some((whole, fraction)) if is_digits(whole) && is_digits(fraction) => "f64",
        _ if !is_digits(digits) => return error,
        _ if token.parse::<i64>().is_ok() => "i64",
        _ if token.parse::<i128>().is_ok() => "i128",
        _ => "String",
    };
    error.with_note(format_args!("the type {better} would read it"))
}

/// The field for one token, which in a list is part of an item.
#[inline(always)]
fn token_field(alone: &'static str, in_list: &'static str, nth: Nth) -> Field {
    Field { place: nth, ..Field::new(if nth.is_some() { in_list } else { alone }) }
}

impl Readable for f64 {
    #[inline(always)]
    fn read_any_value(input: &mut Scanner, nth: Nth) -> Result<Self> {
        match input.plain_decimal() {
            Some(value) => Ok(value),
            None => input.parse_token(token_field("a decimal", "a decimal in item", nth)),
        }
    }
}

impl Readable for f32 {
    fn read_any_value(input: &mut Scanner, nth: Nth) -> Result<Self> {
        input.parse_token(token_field("a decimal", "a decimal in item", nth))
    }
}

impl Readable for char {
    fn read_any_value(input: &mut Scanner, nth: Nth) -> Result<Self> {
        let symbol =
            input.parse_token(token_field("a single character", "a single character in item", nth));
        symbol.map_err(|error| match input.unread() {
            [] => error,
            _ => error.with_note("the type Vec<char> reads a whole word"),
        })
    }
}

impl Readable for String {
    #[inline(always)]
    fn read_any_value(input: &mut Scanner, nth: Nth) -> Result<Self> {
        match input.plain_word() {
            Some(word) => Ok(word),
            None => input.parse_token(token_field("a token", "a token in item", nth)),
        }
    }
}

impl Readable for Vec<char> {
    fn read_any_value(input: &mut Scanner, nth: Nth) -> Result<Self> {
        Ok(String::read_any_value(input, nth)?.chars().collect())
    }
}

impl Readable for Vec<u8> {
    fn read_any_value(input: &mut Scanner, nth: Nth) -> Result<Self> {
        let field = token_field("a token", "a token in item", nth);
        Ok(input.long_token(field, LONGEST_TEXT)?.to_vec())
    }
}

impl<T: Readable, const LENGTH: usize> Readable for [T; LENGTH] {
    #[inline(always)]
    fn read_any_value(input: &mut Scanner, nth: Nth) -> Result<Self> {
        let mut values: [Option<T>; LENGTH] = core::array::from_fn(|_| None);
        for value in &mut values {
            *value = Some(T::read_any_value(input, nth)?);
        }
        Ok(values.map(|value| value.expect("each has just been read")))
    }
}

macro_rules! readable_tuple {
    ($($part:ident),*) => {
        impl<$($part: Readable),*> Readable for ($($part),*) {
            #[inline(always)]
            fn read_any_value(input: &mut Scanner, nth: Nth) -> Result<Self> {
                Ok(($($part::read_any_value(input, nth)?),*))
            }
        }
    };
}

readable_tuple!(A, B);
readable_tuple!(A, B, C);
readable_tuple!(A, B, C, D);
readable_tuple!(A, B, C, D, E);
readable_tuple!(A, B, C, D, E, F);
