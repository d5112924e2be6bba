#!/bin/sh
# Builds the tools if they are stale, then runs one of them in the caller's folder.
TOPK_SCRIPTS=$(dirname "$0")
export TOPK_SCRIPTS
root=$TOPK_SCRIPTS/..
[ -x "$root/target/debug/xtask" ] || echo "Building the tools; this happens once." >&2
(cd "$root" && cargo build --quiet --package xtask --bin xtask --target-dir target) || exit 2
exec "$root/target/debug/xtask" "$@"
