//! Inputs that are nearly right.

use fastrand::Rng;

const SEPARATORS: [&str; 10] =
    ["\n", "\r\n", "\t", "\x0B", "\x0C", "  ", "\x1A", "\u{A0}", "\u{3000}", " \n "];
const NAMES: [&[u8]; 7] = [b"ann", b"bob", b"7a", b"-", "点赞".as_bytes(), b"\xC2", b"\xE3\x80"];
const ODD: [&[u8]; 31] = [
    b"1,2",
    b"10.000",
    b"-4",
    b"+4",
    b"+",
    b"+-4",
    b"+0",
    b"-",
    b"--1",
    b"1-2",
    b"-0",
    b"5-",
    b"9223372036854775808",
    b"-9223372036854775809",
    b"18446744073709551616",
    b"12x",
    b"\0",
    b"a\x7F",
    b"/",
    b":",
    b"\xC2",
    b"\xE3\x80",
    b"\xEF\xBB\xBF",
    b"TEN",
    b"1000001",
    b"10000000",
    b"10000001",
    b"4294967295",
    b"4294967296",
    b"18446744073709551617",
    b"00000000000000000003",
];

/// Writes tokens, with now and then an unusual separator or a token that does not belong.
pub struct Writer {
    /// The source of chance, for the caller's own choices too.
    pub rng: Rng,
    text: Vec<u8>,
    /// The most digits that `numbers` writes.
    pub digits: u32,
    /// One separator in so many is unusual.
    tidiness: u32,
}

impl Writer {
    /// Chooses its habits from the seed.
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let text = if rng.u8(..8) == 0 { "\u{FEFF}".into() } else { Vec::new() };
        Self { text, digits: rng.u32(1..=9), tidiness: rng.choice([2, 20, 1000]).unwrap(), rng }
    }

    /// Writes any bytes as one token.
    pub fn token(&mut self, token: impl AsRef<[u8]>) {
        self.text.extend(token.as_ref());
        let is_unusual = self.rng.u32(..self.tidiness) == 0;
        self.text
            .extend(if is_unusual { self.rng.choice(SEPARATORS).unwrap() } else { " " }.bytes());
    }

    /// Writes a number up to `most`, and returns it.
    pub fn count(&mut self, most: u32) -> u32 {
        let count = self.rng.u32(..=most);
        self.token(count.to_string());
        count
    }

    /// Writes a word.
    pub fn name(&mut self) {
        let name = self.rng.choice(NAMES).unwrap();
        self.token(name);
    }

    /// Writes so many numbers from `min` to `max`.
    pub fn numbers(&mut self, count: u32, min: i128, max: i128) {
        for _ in 0..count {
            let digits = if self.rng.bool() { self.digits } else { self.rng.u32(1..=self.digits) };
            let most = 10_i128.pow(digits);
            let number = self.rng.i128(if min < 0 { -most } else { 0 }..most).clamp(min, max);
            self.token(number.to_string());
        }
    }

    /// The text, spoilt in one place half of the time, and some sizes of read.
    pub fn finish(mut self) -> (Vec<u8>, Vec<usize>) {
        let at = self.rng.usize(..=self.text.len());
        let inserted = match self.rng.u8(..10) {
            0 | 1 => self.rng.choice(ODD).unwrap().to_vec(),
            2 => [b" ", self.rng.choice(ODD).unwrap(), b" "].concat(),
            3 => vec![self.rng.choice(*b"0x").unwrap(); self.rng.usize(250..260)],
            4 => {
                self.text.truncate(at);
                Vec::new()
            }
            _ => Vec::new(),
        };
        self.text.splice(at..at, inserted);
        (self.text, (0..3).map(|_| self.rng.usize(..300)).collect())
    }
}
