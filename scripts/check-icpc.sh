#!/bin/sh
# Usage: check-icpc.sh [--full]
# Holds the exported packages and the manual's own to Kattis's verifyproblem. With --full it also builds the statements,
# which takes about 740 MB of TeX. For Debian; installs what it needs.
set -eu
cd "$(dirname "$(readlink -f "$0")")/.."
scripts/need.sh python3-venv pypy3 g++
tools=${XDG_CACHE_HOME:-$HOME/.cache}/topk/problemtools
[ -x "$tools/bin/verifyproblem" ] || {
    /usr/bin/python3 -m venv "$tools"
    "$tools/bin/pip" install --quiet problemtools==1.20260907
}
if [ "${1:-}" = --full ]; then
    scripts/need.sh pandoc tidy ghostscript dvisvgm texlive-latex-recommended texlive-latex-extra texlive-luatex \
        texlive-fonts-recommended texlive-plain-generic texlive-lang-cyrillic
    set --
else
    set -- -p config data validators submissions
fi

packages=$(mktemp -d)
trap 'rm -rf "$packages"' EXIT
scripts/export.sh --format icpc -o "$packages"
# The package that the manual sets by hand. DOMjudge reads a tolerance only from this key.
sed -n '/^mkdir -p root/,/^```/p' docs/teaching.md | sed '$d' | (cd "$packages" && sh -e)
grep --quiet '^validator_flags: float_tolerance' "$packages/root/problem.yaml"
scripts/judge.sh "$packages/root"
for package in "$packages"/*/; do
    "$tools/bin/verifyproblem" "$package" "$@"
done
