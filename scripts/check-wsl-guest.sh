#!/bin/sh
# The part of check-wsl.sh that runs in the guest. The checkout, the package, the class, a venv and
# TMPDIR all lie on the drive.
set -eu
cd /mnt/c
mkdir tmp
export TMPDIR=/mnt/c/tmp CARGO_NET_OFFLINE=true
# An emulator's time says nothing about a program's.
patient=--time-limit=30

block() {
    /mnt/c/topk/scripts/code-block.sh /mnt/c/topk/docs/first-program.md "$@"
}

echo "== A class, on Linux $(uname -r)"
python3 -m venv --without-pip venv
echo 'add = sum' >"$(echo venv/lib/*/site-packages)/course.py"
mkdir -p tests class/di/src
echo 2 3 >tests/1.in
echo 5 >tests/1.out
echo precious >notes.txt
echo 'import course; print(course.add(map(int, input().split())))' >class/ann.py
cat >class/bob.c <<'END'
#include <stdio.h>
int main(void) {
    int a, b;
    FILE *spool = tmpfile();
    if (scanf("%d %d", &a, &b) != 2 || !spool || !fopen("log.txt", "w")) return 1;
    fprintf(spool, "%d", a + b);
    rewind(spool);
    return fscanf(spool, "%d", &a) != 1 || printf("%d\n", a) < 0;
}
END
printf '[package]\nname = "di"\nversion = "0.1.0"\nedition = "2021"\n' >class/di/Cargo.toml
echo 'pub const SUM: u8 = 5;' >class/di/src/lib.rs
echo 'fn main() { println!("{}", di::SUM); }' >class/di/src/main.rs
echo 'print(open("/mnt/c/tests/1.out").read())' >class/reader.py
echo 'open("/mnt/c/notes.txt", "a").write("lost"); print(5)' >class/writer.py
PATH=/mnt/c/venv/bin:$PATH topk judge class --students "$patient" --csv marks.csv || [ $? = 1 ]
for row in 'ann.py","AC' 'bob.c","AC' 'di","AC' 'reader.py","RE.*denied' 'writer.py","RE.*denied'; do
    grep --quiet "$row" marks.csv
done
[ "$(cat notes.txt)" = precious ]

echo "== A crash starts no handler of core dumps"
echo '|/busybox touch /new/mnt/c/handled' >/proc/sys/kernel/core_pattern
echo 'int main(void) { return *(volatile int *)0; }' >crash.c
topk judge crash.c "$patient" | grep SIGSEGV
[ ! -e handled ]
sh -c 'kill -SEGV $$' || sleep 5
[ -e handled ]

echo "== The first program"
cargo new --quiet --vcs none contest
cd contest
block toml 1 >>Cargo.toml
block rust 1 >src/main.rs
mkdir tests
echo 3 10 -2 5 >tests/1.in
echo 13 10 >tests/1.out
topk judge src/main.rs "$patient"
topk judge src/main.rs "$patient" --sanitize
topk bundle src/main.rs

echo "== All checks have passed"
touch /mnt/c/passed
