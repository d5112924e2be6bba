#!/bin/sh
# Holds input files strictly to the statement. See --help.
exec "$(dirname "$0")/xtask.sh" validate "$@"
