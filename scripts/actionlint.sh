#!/bin/sh
# Runs actionlint, with which the tests check the workflow in the docs. Debian has no package of it, so unless it is on
# the PATH, conda-forge's is installed into the user's cache.
set -eu
if command -v actionlint >/dev/null; then exec actionlint "$@"; fi

prefix="${XDG_CACHE_HOME:-$HOME/.cache}/tintype-actionlint"
if [ ! -x "$prefix/bin/actionlint" ]; then
    if ! command -v micromamba >/dev/null; then
        echo "The tests need actionlint. Put it on the PATH, or micromamba, which can install it." >&2
        exit 1
    fi
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge actionlint >&2
fi
exec "$prefix/bin/actionlint" "$@"
