#!/usr/bin/env bash
# Prints docs/licences.md and then the licence texts that ship with each program.
set -euo pipefail
shopt -s nullglob nocaseglob
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

crates=$(shipped_crates '{p}' | sed -n 's/ v\([^ ]*\)$/-\1/p' | LC_ALL=C sort -u)
registry=${CARGO_HOME:-$HOME/.cargo}/registry/src
cat docs/licences.md
printf '\n## Quadcade\n\n' && cat LICENSE
printf '\n## Noto Sans\n\n' && cat "$registry"/*/notosans-*/fonts/LICENSE_OFL.txt
for crate in $crates; do
  # Where a crate offers a choice, we take MIT.
  texts=("$registry"/*/"$crate"/licen[cs]e-mit* "$registry"/*/"$crate"/licen[cs]e*)
  [ ${#texts[@]} -eq 0 ] || { printf '\n## %s\n\n' "$crate" && cat "${texts[0]}"; }
done
