//! Where the numbers of a window end. The kernels' unchecked loads and stores rest on this type.

/// How many of a window's bytes the window before it has already checked.
pub(crate) const OVERLAP: usize = 8;
/// The mask of the bytes that are new in a window.
pub(crate) const NEW: u64 = u64::MAX << OVERLAP;

/// The mask of a window's new separators that follow a digit.
///
/// Its low eight bits are clear and no two set bits are adjacent, whatever it was made from.
#[derive(Clone, Copy)]
pub struct Ends(u64);

impl Ends {
    #[inline(always)]
    pub fn after(digits: u64) -> Self {
        Self(!digits & (digits << 1) & NEW)
    }

    #[inline(always)]
    pub fn mask(self) -> u64 {
        self.0
    }

    /// How many tokens end in the window, which is at most 28.
    #[inline(always)]
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Takes off the first end and returns its position, 8 to 63, or 64 if there is none.
    #[inline(always)]
    pub fn pop(&mut self) -> usize {
        let first = self.0.trailing_zeros() as usize;
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}
