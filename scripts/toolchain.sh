#!/bin/sh
# Usage: toolchain.sh VERSION [TARGET]
# Prints the path of that rustc, installing it with micromamba the first time.
set -eu
version=$1
target=${2:-x86_64-unknown-linux-gnu}
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/topk/rust-$version
if [ ! -d "$prefix/lib/rustlib/$target" ]; then
    command -v micromamba >/dev/null || { echo "error: installing rustc $version needs micromamba" >&2; exit 2; }
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge --no-deps "rust=$version" \
        "rust-std-x86_64-unknown-linux-gnu=$version" "rust-std-$target=$version" >&2
fi
echo "$prefix/bin/rustc"
