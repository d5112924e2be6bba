//! `unruly HOW`: a program that misbehaves as asked, for the tests of the judge.

use std::hint::black_box;
use std::io::Write;

fn main() {
    match std::env::args().nth(1).unwrap().as_str() {
        "spin" => loop {
            std::hint::spin_loop();
        },
        "flood" => loop {
            let _ = std::io::stdout().write_all(&[b'x'; 1 << 16]);
        },
        "eat" => {
            // Bounded, so that a judge that fails to stop it does not take the machine down.
            let _held = black_box(vec![1_u8; 200 << 20]);
            std::thread::sleep(std::time::Duration::from_secs(600));
        }
        "nibble" => drop(black_box(vec![1_u8; 20 << 20])),
        _ => std::process::abort(),
    }
}
