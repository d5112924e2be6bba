#!/bin/sh
# Times the solvers against C and ordinary Rust. See --help.
exec "$(dirname "$0")/xtask.sh" bench "$@"
