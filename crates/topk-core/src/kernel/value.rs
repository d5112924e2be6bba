//! What a kernel must know of a type of integer.

/// A plain integer. The vector kernels store raw bits, so no other type may ever have this trait.
pub trait Value: Copy + Ord {
    const IS_SIGNED: bool = false;

    /// The same value, or `i128::MAX` for a `u128` above that.
    fn widened(number: Self) -> i128;
}
