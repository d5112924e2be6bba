//! One call for any item of an answer.

use super::Answer;
use alloc::{string::String, vec::Vec};

/// What [`Answer::push`] takes.
#[diagnostic::on_unimplemented(
    message = "`push` cannot write `{Self}`",
    note = "it takes an integer, a `char`, text or bytes; use `write!` for a decimal, and a loop for a list"
)]
pub trait Writable {
    fn write_to(&self, answer: &mut Answer);
}

impl Answer {
    /// Appends one item: an integer of any type, a `char`, text or bytes, by value or by reference.
    /// For a decimal or a sentence, use [`write!`](Self::write_fmt).
    ///
    /// A `u8` is a number, and a list of `u8` or `char` is one word, as a grid's row is.
    ///
    /// ```
    /// let mut answer = topk_core::Answer::separated_by(b' ');
    /// answer.push("Yes");
    /// answer.push(1_u128 << 100);
    /// answer.push('x');
    /// answer.push(&vec![b'.', b'#']);
    /// assert_eq!(answer.as_bytes(), b"Yes 1267650600228229401496703205376 x .#");
    /// ```
    #[inline]
    pub fn push(&mut self, item: impl Writable) {
        item.write_to(self);
    }
}

macro_rules! writable_numbers {
    ($($number:ty),*) => {$(
        impl Writable for $number {
            #[inline]
            fn write_to(&self, answer: &mut Answer) {
                answer.push_number(*self);
            }
        }
    )*};
}

writable_numbers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

macro_rules! writable_bytes {
    ($($text:ty),*) => {$(
        impl Writable for $text {
            fn write_to(&self, answer: &mut Answer) {
                answer.push_word(self.as_ref());
            }
        }
    )*};
}

writable_bytes!(str, String, [u8], Vec<u8>);

impl<const LENGTH: usize> Writable for [u8; LENGTH] {
    fn write_to(&self, answer: &mut Answer) {
        answer.push_word(self);
    }
}

impl Writable for char {
    fn write_to(&self, answer: &mut Answer) {
        answer.push_word(self.encode_utf8(&mut [0; 4]).as_bytes());
    }
}

impl Writable for [char] {
    fn write_to(&self, answer: &mut Answer) {
        answer.push_word(self.iter().collect::<String>().as_bytes());
    }
}

impl Writable for Vec<char> {
    fn write_to(&self, answer: &mut Answer) {
        self.as_slice().write_to(answer);
    }
}

impl<T: Writable + ?Sized> Writable for &T {
    #[inline]
    fn write_to(&self, answer: &mut Answer) {
        T::write_to(self, answer);
    }
}

impl<T: Writable + ?Sized> Writable for &mut T {
    #[inline]
    fn write_to(&self, answer: &mut Answer) {
        T::write_to(self, answer);
    }
}
