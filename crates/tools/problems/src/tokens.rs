//! The naive solvers' tokenizer, which has the whole input at once.

use std::ops::RangeInclusive;
use std::str::FromStr;

/// Where an input is bad.
#[derive(Debug, PartialEq)]
pub struct Refusal {
    /// The line, counted from 1.
    pub line: usize,
    /// The column in bytes, counted from 1.
    pub column: usize,
    /// The token at fault; empty if the fault is not a token's, or is its length.
    pub token: Vec<u8>,
}

/// A cursor over the tokens of an input.
#[derive(Clone)]
pub struct Tokens<'a> {
    input: &'a [u8],
    offset: usize,
}

impl<'a> Tokens<'a> {
    /// Starts after the byte-order mark, if there is one.
    pub fn new(input: &'a [u8]) -> Self {
        Self { input: input.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(input), offset: 0 }
    }

    /// The next token, if it is a number up to `max`.
    pub fn number(&mut self, max: u32) -> Result<u32, Refusal> {
        self.within(0..=max)
    }

    /// The next token, if it is a number in this range. Only a signed type takes a minus.
    pub fn within<T: FromStr + PartialOrd>(
        &mut self,
        range: RangeInclusive<T>,
    ) -> Result<T, Refusal> {
        self.next_if(|token| {
            let text = str::from_utf8(token).ok().filter(|text| !text.starts_with('+'))?;
            text.parse().ok().filter(|number| range.contains(number))
        })
    }

    /// The next token, if it is a name.
    pub fn word(&mut self) -> Result<&'a [u8], Refusal> {
        self.next_if(|token| {
            let has_control = token.iter().any(|&byte| byte < 0x20 || byte == 0x7F);
            (!has_control && !token.iter().all(u8::is_ascii_digit)).then_some(token)
        })
    }

    /// What `accept` makes of the next token, which must exist and have at most 255 bytes.
    pub fn next_if<T>(&mut self, accept: impl Fn(&'a [u8]) -> Option<T>) -> Result<T, Refusal> {
        self.next_up_to(255, accept)
    }

    /// Reads the next token, which may have at most `longest` bytes.
    pub fn next_up_to<T>(
        &mut self,
        longest: usize,
        accept: impl Fn(&'a [u8]) -> Option<T>,
    ) -> Result<T, Refusal> {
        self.at_end();
        let end = (self.offset..self.input.len()).find(|&at| self.separator_at(at).is_some());
        let token = &self.input[self.offset..end.unwrap_or(self.input.len())];
        let value = accept(token).filter(|_| (1..=longest).contains(&token.len()));
        let token = if token.len() > longest { &[] } else { token };
        let value = value.ok_or_else(|| Refusal { token: token.to_vec(), ..self.refuse_here() })?;
        self.offset += token.len();
        Ok(value)
    }

    /// The next line of at most `longest` bytes, or `None` at the end. Inside a line, that is its
    /// rest after any separators, or else the line after it.
    pub fn line(&mut self, longest: usize) -> Result<Option<&'a [u8]>, Refusal> {
        while self.offset > 0 && self.input[self.offset - 1] != b'\n' {
            let Some(length) = self.separator_at(self.offset) else { break };
            self.offset += length;
        }
        let rest = &self.input[self.offset..];
        let rest = rest.strip_suffix(b"\x1A").unwrap_or(rest);
        let Some(whole) = rest.split_inclusive(|&byte| byte == b'\n').next() else {
            return Ok(None);
        };
        let line = whole.strip_suffix(b"\n").unwrap_or(whole);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        if line.len() > longest {
            return Err(self.refuse_here());
        }
        self.offset =
            if whole.ends_with(b"\n") { self.offset + whole.len() } else { self.input.len() };
        Ok(Some(line))
    }

    /// Skips separators, and tells whether the input ends after them.
    pub fn at_end(&mut self) -> bool {
        while let Some(length) = self.separator_at(self.offset) {
            self.offset += length;
        }
        self.offset == self.input.len()
    }

    /// A refusal at the cursor that blames no token.
    pub fn refuse_here(&self) -> Refusal {
        let lines: Vec<&[u8]> = self.input[..self.offset].split(|&byte| byte == b'\n').collect();
        Refusal { line: lines.len(), column: lines[lines.len() - 1].len() + 1, token: Vec::new() }
    }

    /// The length of the separator there: ASCII white space, Ctrl-Z, U+00A0 or U+3000.
    fn separator_at(&self, offset: usize) -> Option<usize> {
        match self.input[offset..] {
            [b' ' | b'\t' | b'\n' | b'\r' | 0x0B | 0x0C | 0x1A, ..] => Some(1),
            [0xC2, 0xA0, ..] => Some(2),
            [0xE3, 0x80, 0x80, ..] => Some(3),
            _ => None,
        }
    }
}
