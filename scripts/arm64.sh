#!/usr/bin/env bash
# Builds the command line for arm64 Linux and checks, under qemu, that the recorded runs give their hashes.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

target=aarch64-unknown-linux-gnu
need qemu-aarch64 qemu-user
need aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu libc6-dev-arm64-cross
need_targets $target
CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc cargo build --locked --profile small --target $target
while read -r hash code; do
  line=$(qemu-aarch64 -L /usr/aarch64-linux-gnu "$TARGET_FOLDER/$target/small/quadcade" verify "$code")
  [[ $line == *"\"hash\":\"$hash\""* ]] || fail "arm64 gives another hash than $hash: $line"
done <tests/fixtures/codes-2.txt
echo "arm64 gives the same hashes"
