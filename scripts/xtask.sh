#!/usr/bin/env bash
# Usage: xtask.sh TOOL [ARGUMENT]...
# Builds one tool of this checkout if it is stale, then runs it in the caller's folder.
set -uo pipefail
TOPK_ROOT=$(dirname "$(dirname "$(readlink -f "$0")")")
export TOPK_ROOT
build=$(realpath -m "${CARGO_TARGET_DIR:-$TOPK_ROOT/target}")

case ${1:-} in
judge | stress | validate) package=judge ;;
bundle | bench | export) package=$1 && shift ;;
dmoj-problems) package='export' && set -- --format dmoj -o "${@:2}" ;;
*) echo "Usage: $0 judge|stress|validate|bundle|bench|export [ARGUMENT]..." >&2 && exit 2 ;;
esac

[ -x "$build/tools/$package" ] || echo "Building the $package tool; this happens once." >&2
# Without its last line, Cargo speaks only when there is something to build.
(cd "$TOPK_ROOT" && cargo build --profile tools --package "$package" --target-dir "$build" 2>&1) |
    sed --unbuffered '/Finished/d' >&2 || exit 2
exec "$build/tools/$package" "$@"
