//! The values on their way from a kernel to a solver.

use crate::digits::is_space;

/// Vector stores are whole, so a kernel may write this far past the values that are wanted.
pub(crate) const SPARE: usize = 64;
/// A kernel may load so many bytes before the cursor, and takes nothing without them.
pub(crate) const LOOK_BACK: usize = 32;
/// Fewer numbers would not repay a kernel's setting up.
const FEWEST_WORTH_A_KERNEL: usize = 8;

/// What the numbers of a batch are wanted for.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Convert,
    /// A kernel may check and count the tokens, and leave anything in their slots.
    Check,
}

/// A kernel's work: to move numbers from `min` to `max` out of the text and into the slots.
pub struct Batch<'a, T = u32> {
    pub(crate) text: &'a [u8],
    /// How far the text has been read. That is never inside a token.
    pub(crate) cursor: usize,
    /// A slot for each value wanted, and `SPARE` more.
    pub(crate) slots: &'a mut [T],
    pub(crate) filled: usize,
    pub(crate) min: T,
    pub(crate) max: T,
    pub(crate) purpose: Purpose,
}

impl<T> Batch<'_, T> {
    /// How many values are still wanted.
    pub(crate) fn missing(&self) -> usize {
        self.slots.len() - SPARE - self.filled
    }

    /// Whether a kernel can and should start at the cursor. The bytes before it may be anything, but
    /// no token is read back past a separator.
    pub(crate) fn can_start(&self) -> bool {
        self.missing() >= FEWEST_WORTH_A_KERNEL
            && self.cursor >= LOOK_BACK
            && matches!(self.text.get(self.cursor), Some(&byte) if is_space(byte))
    }
}
