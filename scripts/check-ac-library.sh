#!/bin/sh
# Usage: check-ac-library.sh TOPK
# Judges and bundles a program on topk-core and on ac-library-rs as a `path` crate, which Cargo fetches.
set -eu
topk=$(readlink -f "$1")
root=$(dirname "$(dirname "$(readlink -f "$0")")")
away=$(mktemp -d)
trap 'rm -rf "$away"' EXIT
cd "$away"

cargo new --quiet --vcs none fetcher
echo 'ac-library-rs = "=0.2.0"' >>fetcher/Cargo.toml
cargo vendor --quiet --manifest-path fetcher/Cargo.toml vendor

cargo new --quiet --vcs none contest
cd contest
cat >>Cargo.toml <<MANIFEST
topk-core = { path = "$root/crates/topk-core" }
ac-library-rs = { path = "../vendor/ac-library-rs" }
MANIFEST
cat >src/main.rs <<'PROGRAM'
use ac_library::{Dsu, Max, ModInt998244353 as Mint, Segtree};
use topk_core::{Answer, Error, OneBased, Scanner};

fn solve(input: &mut Scanner) -> Result<Answer, Error> {
    let (n, m): (usize, usize) = input.read(..)?;
    let weights: Vec<i64> = input.list(0.., n)?;
    let mut groups = Dsu::new(n);
    for (u, v) in input.list((OneBased(n), OneBased(n)), m)? {
        groups.merge(u, v);
    }
    let product: Mint = weights.iter().map(|&weight| Mint::new(weight)).product();
    let largest = Segtree::<Max<i64>>::from(weights).prod(..n - 1);
    let mut answer = Answer::new();
    answer.push_line((groups.groups().len(), largest, product.val()));
    Ok(answer)
}

fn main() -> std::process::ExitCode {
    topk_core::stdio::run(solve)
}
PROGRAM
mkdir tests
echo 3 1 100000 7 200000 1 3 >tests/1.in
echo 2 100000 $((100000 * 7 * 200000 % 998244353)) >tests/1.out
"$topk" judge src/main.rs
"$topk" bundle src/main.rs --limit 64000 -o ../bundle.rs
"$topk" judge ../bundle.rs --fixtures tests
