#!/bin/sh
# Grades the Rust and C submissions with DMOJ's own grader, on the problems as exported.
# For Debian on x86-64; installs what it needs. DMOJ's sandbox can read a Rust toolchain only under
# /home, so a copy goes in $DMOJ_HOME, by default /home/topk-dmoj, which you must be able to create.
set -eu
cd "$(dirname "$(readlink -f "$0")")/.."
home=${DMOJ_HOME:-/home/topk-dmoj}
scripts/need.sh libseccomp-dev python3-dev python3-venv g++
mkdir -p "$home"
[ -x "$home/venv/bin/dmoj-cli" ] || {
    /usr/bin/python3 -m venv "$home/venv"
    "$home/venv/bin/pip" install --quiet dmoj==4.1.0
}
[ -d "$home/rust" ] || {
    mkdir "$home/rust"
    cp -R "$(rustc --print sysroot)/bin" "$(rustc --print sysroot)/lib" "$home/rust/"
}

scripts/bundle.sh
scripts/bundle.sh --lang c
rm -rf "$home/problems"
scripts/export.sh --format dmoj -o "$home/problems" >"$home/exported"
sed -E 's|.*/(.*) and .zip: (.*) cases, (.*) s, (.*) MB|\1 \2 \3 \4|' "$home/exported" >"$home/limits"
cat >"$home/judge.yml" <<END
problem_storage_globs: [$home/problems/*/]
runtime: {gcc: $(command -v gcc), cargo: $home/rust/bin/cargo}
END

export HOME="$home" CARGO_HOME="$home/.cargo" PATH="$home/rust/bin:$PATH"
# DMOJ builds offline, against the crates of its own manifest.
mkdir -p "$home/template/src"
touch "$home/template/src/main.rs"
"$home/venv/bin/python" -c 'import sys; from dmoj.executors.RUST import CARGO_TOML; sys.stdout.buffer.write(CARGO_TOML)' \
    >"$home/template/Cargo.toml"
(cd "$home/template" && cargo fetch --quiet)
# Its first self-test compiles those crates, and on a slow machine runs out of time part of the way.
"$home/venv/bin/dmoj-cli" -c "$home/judge.yml" -e RUST -- problems </dev/null >/dev/null 2>&1 || true

failed=0
while read -r problem cases seconds megabytes; do
    for submission in RUST:rs C:c; do
        language=${submission%:*}
        log=$home/$problem-$language.log
        "$home/venv/bin/dmoj-cli" -c "$home/judge.yml" -e "$language" --no-ansi -- submit \
            -tl "$seconds" -ml "$((megabytes * 1024))" "$problem" "$language" "target/submit/$problem.${submission#*:}" \
            </dev/null >"$log" 2>&1 || true
        accepted=$(grep -c '^Test case *[0-9]* AC ' "$log" || true)
        echo "$problem as $language: AC on $accepted of $cases cases"
        [ "$accepted" = "$cases" ] || { failed=1; cat "$log"; }
    done
done <"$home/limits"
exit $failed
