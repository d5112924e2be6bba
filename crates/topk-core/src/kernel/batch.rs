//! The values on their way from a kernel to a solver.

#[cfg(all(feature = "avx2", target_arch = "x86_64"))]
use super::Guess;

/// Vector stores are whole, so a kernel may write this far past the values that are wanted.
pub(crate) const SPARE: usize = 64;
/// A kernel may load so many bytes before the cursor, and takes nothing without them.
pub(crate) const LOOK_BACK: usize = 32;

/// Room for `wanted` values from `min` to `max`, and `SPARE` slots more.
pub struct Batch<'a, T = u32> {
    pub slots: &'a mut [T],
    pub filled: usize,
    pub wanted: usize,
    pub min: T,
    pub max: T,
    /// If so, a kernel may check and count tokens without converting them.
    pub only_checks: bool,
    #[cfg(all(feature = "avx2", target_arch = "x86_64"))]
    pub guess: &'a mut Guess,
}
