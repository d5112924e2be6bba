//! What most people would write in Rust.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut visits = vec![0_u32; 10_001];
    for id in input.split_ascii_whitespace().skip(1) {
        visits[id.parse::<usize>().unwrap()] += 1;
    }
    let mut ids: Vec<usize> = (0..visits.len()).collect();
    ids.sort_by_key(|&id| std::cmp::Reverse(visits[id]));
    println!("{} {} {}", ids[0], ids[1], ids[2]);
}
