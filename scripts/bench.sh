#!/bin/sh
# Times the solvers against C and ordinary Rust. See --help.
exec "$(dirname "$(readlink -f "$0")")/xtask.sh" bench "$@"
