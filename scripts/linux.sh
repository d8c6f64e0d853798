#!/usr/bin/env bash
# Builds dist/quadcade-linux.tar.gz, laid out to be unpacked into ~/.local or /usr/local.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

cargo build --locked --release
root=$TARGET_FOLDER/linux
rm -rf "$root"
install -D "$TARGET_FOLDER/release/quadcade" "$root/bin/quadcade"
install -D -m 644 assets/quadcade.desktop "$root/share/applications/quadcade.desktop"
install -D -m 644 assets/icon.svg "$root/share/icons/hicolor/scalable/apps/quadcade.svg"
install -D -m 644 -t "$root/share/doc/quadcade" LICENSE
scripts/notices.sh >"$root/share/doc/quadcade/licences.txt"
mkdir -p dist
(cd "$root" && find bin share -type f) | tar -czf dist/quadcade-linux.tar.gz --owner=0 --group=0 -C "$root" -T -
echo "Built dist/quadcade-linux.tar.gz"
