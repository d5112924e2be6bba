#!/bin/sh
# Writes single-file submissions to target/submit. See --help.
exec "$(dirname "$(readlink -f "$0")")/xtask.sh" bundle "$@"
