//! The naive solvers' tokenizer, which has the whole input at once.

/// Where an input is bad.
#[derive(Debug, PartialEq)]
pub struct Refusal {
    /// From 1.
    pub line: usize,
    /// In bytes, from 1.
    pub column: usize,
    /// The token at fault; empty if the fault is not a token's.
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
        self.next_if(|token| {
            let digits =
                str::from_utf8(token).ok().filter(|_| token.iter().all(u8::is_ascii_digit))?;
            digits.parse().ok().filter(|&number| number <= max)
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
        self.at_end();
        let end = (self.offset..self.input.len()).find(|&at| self.separator_at(at).is_some());
        let token = &self.input[self.offset..end.unwrap_or(self.input.len())];
        let value = accept(token).filter(|_| (1..=255).contains(&token.len()));
        let value = value.ok_or_else(|| Refusal { token: token.to_vec(), ..self.refuse_here() })?;
        self.offset += token.len();
        Ok(value)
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
