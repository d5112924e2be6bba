//! The types that `push` writes.

use super::Answer;
use alloc::{string::String, string::ToString, vec::Vec};

/// What [`Answer::push`] and [`Answer::push_line`] take, by value or by reference.
///
/// | type | what is printed |
/// | --- | --- |
/// | any integer, `u8` too | the number |
/// | `f64`, `f32` | the decimal, as `{}` prints it |
/// | [`Rounded`](crate::Rounded) | the decimal, with so many places |
/// | `char`, `str`, `String` | the text |
/// | a slice, `Vec` or array of `u8` or `char` | one word, as a grid's row is |
/// | any other slice, `Vec` or array | each item in turn, on one line |
/// | a tuple of two to six | each item in turn |
///
/// An empty word prints nothing. To print a type of your own, such as a modular number, push its
/// `to_string()` or use [`write!`](Answer::write_fmt).
#[diagnostic::on_unimplemented(
    message = "an answer cannot print `{Self}` as one item",
    note = "for an iterator, a set or another collection, use `push_line_of` for one line, or `push_lines` for a line each",
    note = "for a type of your own, or any other with `Display`, push its `to_string()` or use `write!`",
    note = "for a list of such values, use `push_line_of(list.iter().map(ToString::to_string))`"
)]
pub trait Writable {
    #[doc(hidden)]
    fn push_item(item: &Self, answer: &mut Answer);

    /// The items' type decides how a list of them is printed.
    #[doc(hidden)]
    fn push_items<'a>(items: impl ExactSizeIterator<Item = &'a Self>, answer: &mut Answer)
    where
        Self: 'a,
    {
        for item in items {
            Self::push_item(item, answer);
        }
    }
}

macro_rules! writable_numbers {
    ($($number:ty),*) => {$(
        impl Writable for $number {
            #[inline(always)]
            fn push_item(number: &Self, answer: &mut Answer) {
                answer.append_number(*number);
            }
        }
    )*};
}

writable_numbers!(u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl Writable for u8 {
    fn push_item(number: &Self, answer: &mut Answer) {
        answer.append_number(*number);
    }

    fn push_items<'a>(bytes: impl ExactSizeIterator<Item = &'a Self>, answer: &mut Answer) {
        let length = bytes.len();
        if length == 0 {
            return;
        }
        let separator = answer.separator;
        let room = answer.room(length + 1);
        let mut least = u8::MAX;
        for (place, &byte) in room.iter_mut().zip(bytes) {
            *place = byte;
            // This makes every control byte small, DEL too, and no printable ASCII.
            least = least.min(byte.wrapping_add(1) & 0x7F);
        }
        if least <= b' ' {
            assert_is_text(&room[..length]);
        }
        room[length] = separator;
        answer.end_item(length);
    }
}

#[cold]
fn assert_is_text(bytes: &[u8]) {
    let is_odd = |byte: &&u8| byte.is_ascii_control() && !matches!(byte, b'\t' | b'\n' | b'\r');
    if let Some(byte) = bytes.iter().find(is_odd) {
        panic!(
            "a list of u8 is text, and {} is a control byte; `push_line_of` prints numbers",
            byte
        );
    }
}

impl Writable for f64 {
    fn push_item(number: &Self, answer: &mut Answer) {
        answer.push_word(number.to_string().as_bytes());
    }
}

impl Writable for f32 {
    fn push_item(number: &Self, answer: &mut Answer) {
        answer.push_word(number.to_string().as_bytes());
    }
}

impl Writable for char {
    fn push_item(symbol: &Self, answer: &mut Answer) {
        answer.push_word(symbol.encode_utf8(&mut [0; 4]).as_bytes());
    }

    fn push_items<'a>(symbols: impl ExactSizeIterator<Item = &'a Self>, answer: &mut Answer) {
        answer.push_word(symbols.collect::<String>().as_bytes());
    }
}

impl Writable for str {
    #[inline]
    fn push_item(text: &Self, answer: &mut Answer) {
        answer.push_word(text.as_bytes());
    }
}

impl Writable for String {
    fn push_item(text: &Self, answer: &mut Answer) {
        answer.push_word(text.as_bytes());
    }
}

impl<T: Writable> Writable for [T] {
    fn push_item(list: &Self, answer: &mut Answer) {
        T::push_items(list.iter(), answer);
    }
}

impl<T: Writable> Writable for Vec<T> {
    fn push_item(list: &Self, answer: &mut Answer) {
        T::push_items(list.iter(), answer);
    }
}

impl<T: Writable, const LENGTH: usize> Writable for [T; LENGTH] {
    fn push_item(list: &Self, answer: &mut Answer) {
        T::push_items(list.iter(), answer);
    }
}

macro_rules! writable_reference {
    ($reference:ty) => {
        impl<T: Writable + ?Sized> Writable for $reference {
            #[inline(always)]
            fn push_item(item: &Self, answer: &mut Answer) {
                T::push_item(item, answer);
            }

            fn push_items<'a>(items: impl ExactSizeIterator<Item = &'a Self>, answer: &mut Answer)
            where
                Self: 'a,
            {
                T::push_items(items.map(|item| &**item), answer);
            }
        }
    };
}

writable_reference!(&T);
writable_reference!(&mut T);

macro_rules! writable_tuple {
    ($($index:tt $part:ident),*) => {
        impl<$($part: Writable),*> Writable for ($($part),*) {
            #[inline(always)]
            fn push_item(tuple: &Self, answer: &mut Answer) {
                $($part::push_item(&tuple.$index, answer);)*
            }
        }
    };
}

writable_tuple!(0 A, 1 B);
writable_tuple!(0 A, 1 B, 2 C);
writable_tuple!(0 A, 1 B, 2 C, 3 D);
writable_tuple!(0 A, 1 B, 2 C, 3 D, 4 E);
writable_tuple!(0 A, 1 B, 2 C, 3 D, 4 E, 5 F);
