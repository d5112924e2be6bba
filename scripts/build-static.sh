#!/bin/sh
# Builds statically linked binaries, which start faster, in target/static. Needs a static libc.
set -eu
cd "$(dirname "$0")/.."
# Naming the target keeps the flags away from build scripts and procedural macros.
host=$(rustc --print host-tuple)
RUSTFLAGS="-C target-feature=+crt-static -C relocation-model=static" \
    cargo build --quiet --release --target "$host" --target-dir target
mkdir -p target/static
for problem in sch praise bronze; do
    cp -f "target/$host/release/$problem" target/static/
done
