#!/bin/sh
# Writes problem packages for DOMjudge, Kattis or DMOJ. See --help.
exec "$(dirname "$(readlink -f "$0")")/xtask.sh" export "$@"
