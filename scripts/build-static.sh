#!/bin/sh
# Builds statically linked binaries, which start faster, in target/static: each solver, and the
# example `sum`. Needs a static libc.
set -eu
root=$(dirname "$(dirname "$(readlink -f "$0")")")
build=$(realpath -m "${CARGO_TARGET_DIR:-$root/target}")
cd "$root"
# Naming the target keeps the flags away from build scripts and procedural macros.
host=$(rustc --print host-tuple)
mkdir -p target/static

# Usage: link EXECUTABLE CARGO_OPTION...
link() {
    executable=$1
    shift
    RUSTFLAGS="-C target-feature=+crt-static -C relocation-model=static" \
        cargo build --quiet --release --target "$host" --target-dir "$build" "$@"
    cp -f "$build/$host/release/$executable" target/static/
}

for problem in fixtures/*; do
    link "${problem#*/}" --package "${problem#*/}"
done
link examples/sum --package topk-core --example sum
