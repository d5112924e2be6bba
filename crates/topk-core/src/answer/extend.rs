//! The layer for writing a list of numbers of any type.

use super::Answer;
use crate::Number;

/// Appends each number in decimal.
///
/// ```
/// let mut answer = topk_core::Answer::separated_by(b' ');
/// answer.extend(vec![-1_i64, 1 << 40]);
/// assert_eq!(answer.as_bytes(), b"-1 1099511627776");
/// ```
impl<T: Number> Extend<T> for Answer {
    fn extend<I: IntoIterator<Item = T>>(&mut self, numbers: I) {
        self.push_all(numbers.into_iter());
    }
}
