#!/bin/sh
# Judges the submissions on Windows (Wine) and on aarch64 (QEMU), and on x86-64 CPUs
# without usable AVX2, and the C files with an old gcc. For Debian on x86-64; installs what it needs.
set -eu
cd "$(dirname "$(readlink -f "$0")")/.."
scripts/need.sh rustc libstd-rust-dev-windows gcc-mingw-w64-x86-64-win32 wine wine64 \
    gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
arm_rustc=$(scripts/toolchain.sh 1.89.0 aarch64-unknown-linux-gnu)
old_gcc=${XDG_CACHE_HOME:-$HOME/.cache}/topk/gcc-7
[ -d "$old_gcc" ] || micromamba create --quiet --yes --prefix "$old_gcc" --channel conda-forge gcc_impl_linux-64=7
strict_c='-std=c99 -O2 -Wall -Wextra -pedantic -Werror'

# An emulator's time and memory say nothing about the program's.
judge() {
    echo "== $1"
    shift
    scripts/judge.sh --time-limit 30 --memory-limit 1024 "$@"
}

judge "Rust, no AVX2" --submission rust --runner 'qemu-x86_64 -cpu Nehalem'
judge "Rust, all but AVX2" --submission rust --runner 'qemu-x86_64 -cpu max,-avx2'
judge "Rust, AVX2 that the system does not save" --submission rust --runner 'qemu-x86_64 -cpu max,-xsave'
judge "C, gcc 7" --submission c --compiler "'$old_gcc/bin/x86_64-conda-linux-gnu-gcc' $strict_c"
judge "C, no AVX2" --submission c --runner 'qemu-x86_64 -cpu Nehalem'
judge "C, AVX2 that the system does not save" --submission c --runner 'qemu-x86_64 -cpu max,-xsave'
judge "C, aarch64" --submission c --runner 'qemu-aarch64 -L /usr/aarch64-linux-gnu' \
    --compiler "aarch64-linux-gnu-gcc $strict_c"
judge "Rust, aarch64" --submission rust --runner 'qemu-aarch64 -L /usr/aarch64-linux-gnu' \
    --compiler "'$arm_rustc' --edition=2021 -O --target aarch64-unknown-linux-gnu -C linker=aarch64-linux-gnu-gcc"

export WINEPREFIX="$PWD/target/wine" WINEDEBUG=-all
mkdir -p "$WINEPREFIX"
# Started here, the server is no child of a case, so the judge does not clean it up.
wineserver --persistent
trap 'wineserver --kill' EXIT
wineboot --init >/dev/null 2>&1
judge "Rust, Windows" --submission rust --runner wine --unconfined \
    --compiler '/usr/bin/rustc -O --target x86_64-pc-windows-gnu -C linker=x86_64-w64-mingw32-gcc-win32'
judge "C, Windows" --submission c --runner wine --unconfined --compiler "x86_64-w64-mingw32-gcc-win32 $strict_c"
