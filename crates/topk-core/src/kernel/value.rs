//! What a kernel must know of a type of integer.

/// A plain integer. The vector kernels store raw bits, so no other type may ever have this trait.
pub trait Value: Copy + Ord {
    const IS_SIGNED: bool = false;

    /// The number as an `i128`. A `u128` that is too large gives `i128::MAX`.
    fn widened(number: Self) -> i128;
}
