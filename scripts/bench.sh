#!/usr/bin/env bash
# Measures the shipped builds. PART is swarm, scenes, waits, load, rest or native; with none, all of them.
# `swarm N` stops at N balls, and `rest N` switches games for N minutes.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

if [ "${1:-native}" = native ]; then
  cargo build --locked --release --bin quadcade --example native_timings
  "$TARGET_FOLDER/release/examples/native_timings"
  QUADCADE_BINARY=$TARGET_FOLDER/release/quadcade with_node_tools node benches/window.mjs
  [ $# -eq 0 ] || exit 0
fi

cargo build --locked --bin quadcade --example saved_run
scripts/web.sh
(cd benches && with_node_tools true)
rm -rf target/bench
mkdir -p target/bench
cp -r benches/peers target/bench/
ln -s "$PWD/benches/node_modules" target/bench/
cp dist/web/*/gl.js target/bench/peers/
need rsvg-convert librsvg2-bin
need ps procps
rsvg-convert --export-id ball -w 20 -h 20 assets/bounce/art/pieces.svg -o target/bench/peers/ball.png
(
  need_targets wasm32-unknown-unknown
  build_wasm --example draw_texture
  cp "$TARGET_FOLDER/wasm32-unknown-unknown/page/examples/draw_texture.wasm" target/bench/peers/
)
with_node_tools node benches/page.mjs "$@"
