//! UTF-16 with a byte-order mark, as Windows PowerShell's `>` writes it, read as UTF-8.

use crate::Source;
use alloc::{collections::VecDeque, string::String, vec::Vec};

const BROKEN: &str = "expected UTF-16 text, found half of a character";

/// Turns UTF-16 into UTF-8, mark included, and passes any other input through untouched.
pub struct Decoder<S> {
    source: S,
    encoding: Encoding,
    /// Bytes read but not yet decoded.
    raw: Vec<u8>,
    /// UTF-8 not yet handed out.
    ready: VecDeque<u8>,
    has_ended: bool,
}

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Other,
    Utf16(fn([u8; 2]) -> u16),
}

impl<S: Source> Decoder<S> {
    pub fn new(source: S) -> Self {
        Self {
            source,
            encoding: Encoding::Unknown,
            raw: Vec::new(),
            ready: VecDeque::new(),
            has_ended: false,
        }
    }

    /// Moves whole characters from `raw` to `ready`. Broken text is an error only once the good
    /// text before it is handed out, so the error's place does not depend on the sizes of reads.
    fn decode(&mut self, unit: fn([u8; 2]) -> u16) -> Result<(), String> {
        let units = self.raw.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        let mut used = 0;
        for character in char::decode_utf16(units).map_while(Result::ok) {
            self.ready.extend(character.encode_utf8(&mut [0; 4]).bytes());
            used += 2 * character.len_utf16();
        }
        self.raw.drain(..used);
        let is_broken = match self.raw[..] {
            [] => false,
            // The first half of a surrogate pair may yet be completed.
            [first, second] | [first, second, _] if !self.has_ended => {
                unit([first, second]) >= 0xDC00
            }
            [_] => self.has_ended,
            _ => true,
        };
        if is_broken && self.ready.is_empty() { Err(BROKEN.into()) } else { Ok(()) }
    }
}

impl<S: Source> Source for Decoder<S> {
    fn read_into(&mut self, buffer: &mut [u8]) -> Result<usize, String> {
        loop {
            if let Encoding::Utf16(unit) = self.encoding {
                self.decode(unit)?;
            }
            if !self.ready.is_empty() || self.has_ended {
                let length = (&*self.ready.make_contiguous()).read_into(buffer)?;
                self.ready.drain(..length);
                return Ok(length);
            }
            let length = self.source.read_into(buffer)?;
            let fresh = &buffer[..length];
            if let Encoding::Unknown = self.encoding {
                let start: Vec<u8> = self.raw.iter().chain(fresh).take(2).copied().collect();
                self.encoding = match start[..] {
                    [0xFF, 0xFE] => Encoding::Utf16(u16::from_le_bytes),
                    [0xFE, 0xFF] => Encoding::Utf16(u16::from_be_bytes),
                    [0xFF | 0xFE] if length > 0 => Encoding::Unknown,
                    _ => Encoding::Other,
                };
            }
            self.has_ended = length == 0;
            match self.encoding {
                Encoding::Other if self.raw.is_empty() => return Ok(length),
                Encoding::Other => {
                    self.ready.extend(self.raw.drain(..).chain(fresh.iter().copied()))
                }
                _ => self.raw.extend_from_slice(fresh),
            }
        }
    }
}
