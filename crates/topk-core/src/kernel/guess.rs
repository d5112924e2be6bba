//! What the kernel for long numbers expects next. A wrong guess costs a second try, never a wrong value.

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub shape: Shape,
    /// Whether the last stretch of text was plain.
    pub is_confident: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// How many words of eight bytes a token needs, besides the first.
    pub extra_words: usize,
    pub has_signs: bool,
}

pub const FIRST_GUESS: Guess =
    Guess { shape: Shape { extra_words: 0, has_signs: false }, is_confident: false };
