//! The first pass: finding where the tokens end.

use crate::digits::is_space;
use crate::kernel::avx2::Avx2;

pub const BLOCK: usize = 64;
/// How far before a token's end the second pass loads.
pub const BEHIND: usize = 32;
/// The second pass counts in single bytes, once for each group of up to four tokens in a block.
/// These two keep the groups under 256.
pub const MOST_BLOCKS: usize = 128;
pub const MOST_TOKENS: usize = 500;

/// Whole blocks of text, and the tokens that end in them.
pub struct Stretch<'a> {
    /// For each block, the mask of the separators that end a token.
    pub ends: &'a [u64],
    pub tokens: usize,
    /// How many bytes those tokens have.
    pub bytes: usize,
    /// The bytes from the first separator to the one after the last token.
    pub length: usize,
}

/// Takes blocks while their tokens number at most `most`. `text` must start with a separator.
#[inline(always)]
pub fn find<'a>(
    cpu: Avx2,
    text: &[u8],
    most: usize,
    masks: &'a mut [u64; MOST_BLOCKS],
) -> Stretch<'a> {
    let mut blocks = 0;
    let mut tokens = 0;
    let mut spaces_seen = 0;
    // Whether the block before ended inside a token.
    let mut carry = 0;
    for (block, ends) in text.chunks_exact(BLOCK).zip(&mut *masks) {
        let spaces = cpu.spaces(cpu.load(block)) | cpu.spaces(cpu.load(&block[32..])) << 32;
        *ends = spaces & (!spaces << 1 | carry);
        if tokens + ends.count_ones() as usize > most {
            break;
        }
        blocks += 1;
        tokens += ends.count_ones() as usize;
        spaces_seen += spaces.count_ones() as usize;
        carry = !spaces >> 63;
    }
    // The last block may have cut a token.
    let length = text[..BLOCK * blocks].iter().rposition(|&byte| is_space(byte)).unwrap_or(0);
    Stretch { ends: &masks[..blocks], tokens, bytes: length + 1 - spaces_seen, length }
}
