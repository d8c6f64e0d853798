#!/usr/bin/env bash
# Builds, tests and measures Quadcade. With no command, lists them.
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

command=${1:-}
shift || true
case $command in
  run) cargo run --release -- "$@" ;;
  test) cargo test --locked "$@" ;;
  web) scripts/web.sh ;;
  serve)
    need python3 python3
    scripts/web.sh
    python3 -m http.server --bind 127.0.0.1 --directory dist/web "${1:-8080}"
    ;;
  android) scripts/android.sh ;;
  linux) scripts/linux.sh ;;
  windows) scripts/windows.sh ;;
  macos) scripts/macos.sh ;;
  soak) QUADCADE_FULL=${QUADCADE_FULL:-1} cargo test --locked -- --nocapture "$@" ;;
  drive)
    cargo build --locked --bin quadcade --example saved_run
    [ $# -gt 0 ] || set -- tests/drive/*.test.mjs
    with_node_tools node --test --test-concurrency=2 --test-reporter=spec "$@"
    ;;
  bench) scripts/bench.sh "$@" ;;
  pictures)
    need convert imagemagick
    cargo build --locked --bin quadcade --example saved_run
    scripts/web.sh
    with_node_tools node scripts/pictures.mjs
    ;;
  *)
    cat >&2 <<'USAGE'
Usage: ./build.sh COMMAND
  run [ARGUMENTS]  play on the desktop
  test             run the Rust tests
  web              build dist/web/
  serve [PORT]     build the page and serve it on 127.0.0.1:8080
  android          build dist/quadcade.apk
  linux            build dist/quadcade-linux.tar.gz
  windows          build dist/quadcade-windows.zip
  macos            build dist/quadcade-macos.zip, on a Mac
  soak [NAME]      run the tests on their full samples of seeds, and print the bots' tables
  drive [FILE]     drive each built target with real input
  bench [PART]     measure speed and size
  pictures         make the pictures in docs/images/ again
USAGE
    exit 2
    ;;
esac
