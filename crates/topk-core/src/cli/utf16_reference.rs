//! The UTF-16 decoder against the standard library's, for the tests and the fuzz target.

use super::utf16::Decoder;
use crate::Source;
use alloc::{string::String, vec, vec::Vec};

/// Panics unless the two agree when the input arrives in reads of these sizes, none of them 0.
pub fn check(input: &[u8], reads: [usize; 2]) {
    let expected = match input {
        [0xFF, 0xFE, ..] => naive_utf16(input, u16::from_le_bytes),
        [0xFE, 0xFF, ..] => naive_utf16(input, u16::from_be_bytes),
        _ => (input.to_vec(), true),
    };
    for room in [1, 5, 4096] {
        let mut decoder = Decoder::new(Pieces { rest: Some(input), reads });
        let mut buffer = vec![0; room];
        let mut text = Vec::new();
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

struct Pieces<'a> {
    rest: Option<&'a [u8]>,
    reads: [usize; 2],
}

impl Source for Pieces<'_> {
    fn read_into(&mut self, buffer: &mut [u8]) -> Result<usize, String> {
        self.reads.reverse();
        let size = self.reads[0].min(buffer.len());
        let length =
            self.rest.as_mut().expect("no read after the end").read_into(&mut buffer[..size])?;
        self.rest = self.rest.filter(|_| length > 0);
        Ok(length)
    }
}

#[test]
fn utf16_matches_the_standard_library() {
    let units = [0x31, 0x0A, 0xA0, 0x3000, 0xFEFF, 0xD7FF, 0xE000, 0xD800, 0xDBFF, 0xDC00, 0xDFFF];
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let encode = if rng.bool() { u16::to_le_bytes } else { u16::to_be_bytes };
        let mark = rng.choice([0xFEFF, 0xFEFF, 0xFEFF, 0xFF31, 0x31FE]).unwrap();
        let text = (0..rng.usize(..8)).flat_map(|_| match rng.u8(..8) {
            0 => vec![rng.choice(units).unwrap()],
            1 => vec![0xD83D, 0xDE00],
            _ => vec![units[rng.usize(..7)]],
        });
        let mut input: Vec<u8> = [mark].into_iter().chain(text).flat_map(encode).collect();
        input.truncate(input.len() - rng.choice([0, 0, 0, 1, 2]).unwrap());
        check(&input, [(); 2].map(|()| rng.choice([1, 2, 3, 4, 99]).unwrap()));
    }
}
