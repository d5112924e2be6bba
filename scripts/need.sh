#!/bin/sh
# Usage: need.sh PACKAGE...
# Installs those of these Debian packages that are missing.
set -eu
for package; do
    shift
    dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0
as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
