//! Seeded property tests: the checks of the fuzz targets, on inputs made to be nearly right.

use fastrand::Rng;
use testkit::differential::{BRONZE, Call, PRAISE, SCH, check_scanner, check_solver, check_utf16};

const SEPARATORS: [&str; 10] =
    ["\n", "\r\n", "\t", "\x0B", "\x0C", "  ", "\x1A", "\u{A0}", "\u{3000}", " \n "];
const NAMES: [&[u8]; 7] = [b"ann", b"bob", b"7a", b"-", "点赞".as_bytes(), b"\xC2", b"\xE3\x80"];
const ODD: [&[u8]; 20] = [
    b"1,2",
    b"10.000",
    b"-4",
    b"+4",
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
struct Writer {
    rng: Rng,
    text: Vec<u8>,
    digits: u32,
    /// One separator in so many is unusual.
    tidiness: u32,
}

impl Writer {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let text = if rng.u8(..8) == 0 { "\u{FEFF}".into() } else { Vec::new() };
        Self { text, digits: rng.u32(1..=9), tidiness: rng.choice([2, 20, 1000]).unwrap(), rng }
    }

    fn token(&mut self, token: impl AsRef<[u8]>) {
        self.text.extend(token.as_ref());
        let is_unusual = self.rng.u32(..self.tidiness) == 0;
        self.text
            .extend(if is_unusual { self.rng.choice(SEPARATORS).unwrap() } else { " " }.bytes());
    }

    fn count(&mut self, most: u32) -> u32 {
        let count = self.rng.u32(..=most);
        self.token(count.to_string());
        count
    }

    fn name(&mut self) {
        let name = self.rng.choice(NAMES).unwrap();
        self.token(name);
    }

    fn numbers(&mut self, count: u32, max: u32) {
        for _ in 0..count {
            let digits = if self.rng.bool() { self.digits } else { self.rng.u32(1..=self.digits) };
            let number = self.rng.u32(..10_u32.pow(digits)).min(max);
            self.token(number.to_string());
        }
    }

    /// The text, spoilt in one place half of the time, and some sizes of read.
    fn finish(mut self) -> (Vec<u8>, Vec<usize>) {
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

#[test]
fn sch_matches_its_twin() {
    for seed in 0..1500 {
        let mut writer = Writer::new(seed);
        writer.digits = writer.digits.min(5);
        let visits = writer.count(if seed % 100 == 0 { 30_000 } else { 200 });
        writer.numbers(visits, u32::MAX);
        let (input, reads) = writer.finish();
        check_solver(SCH, &input, &reads);
    }
}

#[test]
fn praise_matches_its_twin() {
    for seed in 0..1500 {
        let mut writer = Writer::new(seed);
        let most_likes =
            [3, 40, 200, 40, 3][seed as usize % 5] * if seed % 101 == 0 { 30 } else { 1 };
        for _ in 0..writer.count(9) {
            writer.name();
            let likes = writer.count(most_likes);
            writer.numbers(likes, u32::MAX);
        }
        let (input, reads) = writer.finish();
        check_solver(PRAISE, &input, &reads);
    }
}

#[test]
fn bronze_matches_its_twin() {
    for seed in 0..1500 {
        let mut writer = Writer::new(seed);
        let events = writer.count(if seed % 100 == 0 { 3000 } else { 25 });
        writer.numbers(10 * events, u32::MAX);
        let (input, reads) = writer.finish();
        check_solver(BRONZE, &input, &reads);
    }
}

#[test]
fn the_scanner_matches_the_naive_tokenizer() {
    for seed in 0..3000 {
        let mut writer = Writer::new(seed);
        let call = |_| {
            let max = writer
                .rng
                .choice([0, 30, 9_998, 9_999, 10_000_000, 99_999_998, 99_999_999, u32::MAX])
                .unwrap();
            let count = writer.rng.u32(..100);
            let (call, numbers) = match writer.rng.u8(..5) {
                0 => (Call::Word, 0),
                1 => (Call::Number { max }, 1),
                2 => (Call::Skip { count, max }, count),
                _ => (Call::Numbers { count, max }, count),
            };
            if let Call::Word = call {
                writer.name();
            }
            let is_over = writer.rng.u8(..10) == 0;
            writer.numbers(numbers, max.saturating_add(is_over.into()));
            call
        };
        let calls: Vec<Call> = (0..4).map(call).collect();
        let (input, reads) = writer.finish();
        check_scanner(&calls, &input, &reads);
    }
}

#[test]
fn one_number_over_the_limit_is_found_among_many_at_it() {
    for max in [0, 9_998, 9_999, 10_000_000, 99_999_998, 99_999_999, u32::MAX] {
        for place in 0..70 {
            let input: String = (0..140)
                .map(|at| format!("{} ", u64::from(max) + u64::from(at == place)))
                .collect();
            for call in [Call::Numbers { count: 140, max }, Call::Skip { count: 140, max }] {
                check_scanner(&[call], input.as_bytes(), &[200]);
            }
        }
    }
}

#[test]
fn tokens_and_separators_may_fall_across_the_edge_of_a_full_buffer() {
    let longest = "0".repeat(254) + "7";
    for piece in [
        "1234567\u{3000}89\u{A0}4294967295\r\n",
        "12\u{3001} ",
        &format!("{longest}\u{3000}"),
        &format!("0{longest} "),
    ] {
        for before_edge in (0..=piece.len()).filter(|length| !(30..245).contains(length)) {
            let padding = 65_536 - before_edge;
            let input = format!(
                "{}{}{piece}5 6 7 ",
                " ".repeat(padding % 32),
                format!("1{}\n", " ".repeat(30)).repeat(padding / 32)
            );
            check_scanner(
                &[Call::Numbers { count: padding as u32 / 32 + 4, max: u32::MAX }],
                input.as_bytes(),
                &[0],
            );
        }
    }
}

#[test]
fn utf16_matches_the_standard_library() {
    let units = [0x31, 0x0A, 0xA0, 0x3000, 0xFEFF, 0xD7FF, 0xE000, 0xD800, 0xDBFF, 0xDC00, 0xDFFF];
    let mut rng = Rng::with_seed(1);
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
        check_utf16(&input, &[rng.usize(..5), rng.usize(..5)]);
    }
}
