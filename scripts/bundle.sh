#!/bin/sh
# Writes single-file submissions to target/submit. See --help.
exec "$(dirname "$0")/xtask.sh" bundle "$@"
