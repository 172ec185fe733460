#!/bin/sh
# Runs previews that use threads, queues and clocks many times while every core is busy, and checks that all runs agree.
# The command must be built. Usage: scripts/check-luck.sh [RUNS]
set -eu
cd "$(dirname "$0")/.."
runs="${1:-200}"
results=$(mktemp)
spinners=
trap 'kill $spinners; rm "$results"' EXIT

for _ in $(seq "$(nproc)"); do
    sh -c 'while :; do :; done' &
    spinners="$spinners $!"
done
for _ in $(seq "$runs"); do
    output=$(.build/debug/tintype layout Tests/Command/TintypeCLITests/Samples/Luck.swift 2>&1)
    echo "$output" | cksum >>"$results"
done

count=$(sort -u "$results" | wc -l)
echo "$runs runs gave $count distinct results."
[ "$count" = 1 ]
