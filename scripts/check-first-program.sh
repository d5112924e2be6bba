#!/bin/sh
# Usage: check-first-program.sh TOPK
# Follows docs/first-program.md in a folder outside the workspace, with that topk command.
set -eu
topk=$(readlink -f "$1")
root=$(dirname "$(dirname "$(readlink -f "$0")")")
page=$root/docs/first-program.md
away=$(mktemp -d)
trap 'rm -rf "$away"' EXIT
cd "$away"

block() {
    "$root/scripts/code-block.sh" "$page" "$@"
}

ln -s "$root" topk
cargo new --quiet --vcs none contest
cd contest
block toml 1 >>Cargo.toml
block rust 1 >src/main.rs
mkdir tests
echo 3 10 -2 5 >tests/1.in
echo 13 10 >tests/1.out
cargo run --quiet <tests/1.in | cmp - tests/1.out
complaint=$(block console 1 | tail -n 1)
echo 3 10 -2 | cargo run --quiet 2>&1 | grep --fixed-strings --line-regexp "$complaint"
"$topk" judge src/main.rs
"$topk" bundle src/main.rs
"$topk" judge main.bundle.rs

block rust 2 >src/main.rs
[ "$(echo 7 | cargo run --quiet | tr '\n' ' ')" = '? 1 ! 7 ' ]

# The line for a large stack must serve as the body of `main`.
{
    block rust 1 | sed '/^fn main/q'
    # shellcheck disable=SC2016
    sed -n 's/^- For a large stack.*: `\(.*\)`\.$/\1 }/p' "$page"
} >src/main.rs
cargo run --quiet <tests/1.in | cmp - tests/1.out

# The right-hand columns of the tables must compile.
{
    echo 'use topk_core::{OneBased, Rounded}; type Card = std::net::Ipv4Addr;'
    echo 'pub fn forms(input: &mut topk_core::Scanner, answer: &mut topk_core::Answer) -> Result<(), topk_core::Error> {'
    # shellcheck disable=SC2016
    sed -n 's/^| `.* | `\(.*\)` |$/\1/p' "$page"
    # The table of printing calls uses the values that this one has read.
    # shellcheck disable=SC2016
    sed -n 's/^| [a-z].* | `\(.*answer.*\)` |$/\1/p' "$page"
    echo 'Ok(()) }'
} >src/lib.rs
grep --quiet matrix src/lib.rs
cargo rustc --quiet --lib -- -A unused
