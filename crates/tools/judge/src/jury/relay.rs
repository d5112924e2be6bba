//! Passing on what one side of an interaction writes, and keeping the last of it for a report.

use std::collections::VecDeque;
use std::io::{Read, Write};
use std::sync::Mutex;

const PIECES_KEPT: usize = 64;
const BUFFER_SIZE: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Speaker {
    Solution,
    Interactor,
}

/// The last pieces that were written.
pub type Exchange = VecDeque<(Speaker, Vec<u8>)>;

/// One direction of an interaction.
pub struct Relay<'a> {
    pub speaker: Speaker,
    pub exchange: &'a Mutex<Exchange>,
    /// The most bytes that the speaker may write.
    pub limit: u64,
}

impl Relay<'_> {
    /// Copies until the writer ends or passes the limit, and returns how much it wrote.
    pub fn run(self, from: &mut impl Read, to: &mut impl Write) -> u64 {
        let mut buffer = vec![0; BUFFER_SIZE];
        let mut total = 0;
        while total <= self.limit
            && let Ok(length @ 1..) = from.read(&mut buffer)
        {
            total += length as u64;
            self.keep(&buffer[..length]);
            // The reader may have ended. The verdict accounts for that, and the writer must not die of
            // it.
            let _ = to.write_all(&buffer[..length]);
        }
        total
    }

    fn keep(&self, piece: &[u8]) {
        let mut exchange = self.exchange.lock().expect("no relay panics");
        if exchange.len() == PIECES_KEPT {
            exchange.pop_front();
        }
        exchange.push_back((self.speaker, piece.into()));
    }
}
