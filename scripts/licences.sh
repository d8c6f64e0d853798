#!/usr/bin/env bash
# Prints docs/licences.md from the crates that end up in a shipped program.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

cat <<'TEXT'
# Licences

Quadcade's code, art, music and text are under the MIT licence. Its lettering is baked from
Noto Sans Bold (Google), under the SIL Open Font License 1.1. The page's `gl.js` is part of miniquad,
and macroquad embeds the ProggyClean font (Tristan Grimmer, MIT). Each program also holds Rust's
standard library (MIT or Apache-2.0) and some of the crates below.

`scripts/licences.sh >docs/licences.md` makes this page again. Each download has a `licences.txt`
with the full texts, from `scripts/notices.sh`.

| Licence | Crates |
|---|---|
TEXT
shipped_crates '{l}|{p}' |
  sed -n 's/ v[0-9].*//p' | grep -Ev '\|(quadcade|unpacker)$' | sed 's|/| OR |g' | LC_ALL=C sort -u |
  awk -F'|' '$1 != last { printf "%s| %s | %s", (NR > 1 ? " |\n" : ""), $1, $2; last = $1; next } { printf ", %s", $2 } END { print " |" }'
