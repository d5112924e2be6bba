#!/bin/sh
# Runs a solution on test cases and gives a judge's verdicts. See --help.
exec "$(dirname "$(readlink -f "$0")")/xtask.sh" judge "$@"
