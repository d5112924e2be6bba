#!/bin/sh
# Holds input files strictly to the statement. See --help.
exec "$(dirname "$(readlink -f "$0")")/xtask.sh" validate "$@"
