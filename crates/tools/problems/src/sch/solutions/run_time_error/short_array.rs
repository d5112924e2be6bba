//! Wrong: a table of 10,000 entries ends at id 9,999.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut visits = vec![0_u32; 10_000];
    for id in input.split_ascii_whitespace().skip(1) {
        visits[id.parse::<usize>().unwrap()] += 1;
    }
    let mut ids: Vec<usize> = (0..visits.len()).collect();
    ids.sort_by_key(|&id| std::cmp::Reverse(visits[id]));
    println!("{} {} {}", ids[0], ids[1], ids[2]);
}
