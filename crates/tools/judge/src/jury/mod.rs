//! The programs that take part in judging: checkers, interactors, and those of a stress test.

mod interaction;
mod program;
mod relay;
mod ruling;

pub use interaction::Interaction;
pub use program::{JuryFault, JuryProgram};
pub use relay::{Exchange, Speaker};
pub use ruling::{Convention, Ruling};
