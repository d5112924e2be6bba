#!/usr/bin/env bash
# Usage: xtask.sh TOOL [ARGUMENT]...
# Builds one tool of this checkout if it is stale, then runs it in the caller's folder.
# The tools call `xtask.sh build PROFILE PACKAGE...` for whatever else they need.
set -uo pipefail
TOPK_ROOT=$(dirname "$(dirname "$(readlink -f "$0")")")
export TOPK_ROOT
build=$(realpath -m "${CARGO_TARGET_DIR:-$TOPK_ROOT/target}")

# Without its last line, Cargo speaks only when there is something to build.
build() {
    local profile=$1 && shift
    (cd "$TOPK_ROOT" && cargo build --profile "$profile" "${@/#/--package=}" --target-dir "$build" 2>&1) |
        sed --unbuffered '/Finished/d' >&2 || exit 2
}

case ${1:-} in
build) build "${@:2}" && exit ;;
judge | stress | validate) package=judge ;;
bundle | bench | export) package=$1 && shift ;;
*) echo "Usage: $0 judge|stress|validate|bundle|bench|export [ARGUMENT]..." >&2; exit 2 ;;
esac

[ -x "$build/tools/$package" ] || echo "Building the $package tool; this happens once." >&2
build tools "$package"
exec "$build/tools/$package" "$@"
