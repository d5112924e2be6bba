//! What the kernel for long numbers expects next. A wrong guess costs a second try, never a wrong value.

#[derive(Default)]
pub struct Guess {
    pub shape: Shape,
    /// Whether the last stretch of text was plain.
    pub is_confident: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Shape {
    /// How many words of eight bytes a token needs, besides the first.
    pub extra_words: usize,
    pub has_signs: bool,
}
