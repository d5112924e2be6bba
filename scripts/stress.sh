#!/bin/sh
# Looks for a small input on which a solution is wrong. See --help.
exec "$(dirname "$0")/xtask.sh" stress "$@"
