#!/usr/bin/env bash
# Builds dist/web/. All but the entry files go in a folder named by their hash, so releases never mix.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

need_targets wasm32-unknown-unknown
built=$TARGET_FOLDER/wasm32-unknown-unknown/page
build_wasm --package unpacker --lib
messages=$(build_wasm_to_split --bin quadcade --message-format json-render-diagnostics)
baked=$(baked_folder <<<"$messages")
miniquad=$(sed -n 's/.*"manifest_path":"\([^"]*\/miniquad-[^"]*\)\/Cargo.toml".*/\1/p' <<<"$messages" | tail -n 1)

rm -rf dist/web "$built/split"
mkdir -p dist/web/release "$built/split"
cargo run --locked --quiet --package splitter --example split -- "$built/quadcade.wasm" "$built/split"
cp "$built/unpacker.wasm" "$baked"/*.text dist/web/release/
with_node_tools npx esbuild --log-level=warning --minify --bundle --format=esm web/host.js --outdir=dist/web/release
npx esbuild --log-level=error --minify "$miniquad/js/gl.js" --outfile=dist/web/release/gl.js
sizes=
for file in "$built"/split/*.wasm "$baked"/*.json; do
  name=${file##*/}
  cargo run --locked --quiet --package unpacker --example pack <"$file" >"dist/web/release/$name.lzma2"
  sizes+=$(printf '"%s":%d,' "$name" "$(wc -c <"$file")" "$name.lzma2" "$(wc -c <"dist/web/release/$name.lzma2")")
done
cp web/worker.js web/index.html web/manifest.json assets/icon.svg "$baked"/icon-*.png dist/web/
cd dist/web

release=$(cat ./*.* release/* | cksum | cut -d ' ' -f 1)
mv release "$release"
files=$(echo ./ manifest.json icon* "$release"/*)
folder=${QUADCADE_URL:-}
for file in index.html worker.js; do
  sed -e "s|@RELEASE@|$release|g; s|@SIZES@|{${sizes%,}}|; s|@FILES@|$files|" \
    -e "s|@URL@|${folder:+${folder%/}/}|" "$file" >"$file.new"
  mv "$file.new" "$file"
done
cp ../../docs/images/preview.jpg .
cd ../..
scripts/notices.sh >dist/web/licences.txt
echo "Built dist/web/"
