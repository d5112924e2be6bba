#!/bin/sh
# Looks for a small input on which a solution is wrong. See --help.
exec "$(dirname "$(readlink -f "$0")")/xtask.sh" stress "$@"
