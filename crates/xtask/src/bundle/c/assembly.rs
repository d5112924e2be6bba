//! An image as assembler directives. Data directives, unlike instructions, read the same in every
//! assembler, and at about 2.3 characters a byte they take half the room.

use super::image::{ALIGNMENT, Address, Fixup, Image, Part};
use itertools::Itertools;

const NUMBERS_PER_LINE: usize = 8;

pub fn directives(image: &Image, entry: &str) -> Vec<String> {
    let mut lines =
        vec![format!(".pushsection .text;.balign {ALIGNMENT};.globl {entry};{entry}:.Lc:")];
    lines.extend(contents(&image.code));
    lines.push(format!(".popsection;.pushsection .data;.balign {ALIGNMENT};.Ld:"));
    lines.extend(contents(&image.data));
    lines.push(".popsection".into());
    lines
}

fn contents(part: &Part) -> Vec<String> {
    let mut items = Vec::new();
    let mut done = 0;
    for (&at, fixup) in &part.fixups {
        items.extend(numbers(&part.bytes[done..at]));
        let (width, value) = match fixup {
            Fixup::Relative(target) => (4, format!("{}-.", symbol(target))),
            Fixup::Absolute(target) => (8, symbol(target)),
        };
        items.push((width, value));
        done = at + width;
    }
    items.extend(numbers(&part.bytes[done..]));

    let line = |items: &[(usize, String)]| {
        let runs = items.chunk_by(|(left, _), (right, _)| left == right);
        runs.map(|run| {
            format!("{} {}", directive(run[0].0), run.iter().map(|(_, value)| value).join(","))
        })
        .join(";")
    };
    items.chunks(NUMBERS_PER_LINE).map(line).collect()
}

/// Little-endian numbers, as wide as they can be, each with its width.
fn numbers(mut bytes: &[u8]) -> Vec<(usize, String)> {
    let mut numbers = Vec::new();
    while let Some(width) = [16, 8, 4, 1].into_iter().find(|&width| width <= bytes.len()) {
        let value = bytes[..width].iter().rfold(0, |value, &byte| value << 8 | u128::from(byte));
        numbers.push((
            width,
            if width < 8 || value == 0 { value.to_string() } else { format!("{value:#x}") },
        ));
        bytes = &bytes[width..];
    }
    numbers
}

fn directive(width: usize) -> &'static str {
    match width {
        16 => ".octa",
        8 => ".quad",
        4 => ".long",
        _ => ".byte",
    }
}

fn symbol(address: &Address) -> String {
    match address {
        Address::Code(offset) => format!(".Lc{offset:+}"),
        Address::Data(offset) => format!(".Ld{offset:+}"),
        Address::External(name) => name.clone(),
    }
}
