#!/bin/sh
# Renders thousands of random scenes, and checks that a process with other settings gets the same bytes. Then runs
# previews that use threads and clocks while every core is busy, and checks that each has one result.
# The tests must be built. Usage: scripts/soak.sh [SCENES [RUNS]]
set -eu
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export TINTYPE_SEEDS="${1:-3000}"

TINTYPE_DIGESTS="$scratch/first" LC_ALL=C TZ=UTC \
    swift test --skip-build --filter 'RepeatabilityTests|TintypeTests.OddValueTests'
TINTYPE_DIGESTS="$scratch/second" LANG=ar_EG.UTF-8 LC_ALL=tr_TR.UTF-8 TZ=Asia/Kathmandu FONTCONFIG_FILE=/dev/null \
    swift test --skip-build --filter RepeatabilityTests
diff "$scratch/first" "$scratch/second"
echo "$(wc -l <"$scratch/first") trees gave the same bytes in both processes."

scripts/check-luck.sh "${2:-200}"
