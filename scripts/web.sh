#!/usr/bin/env bash
# Builds dist/web/. All but the entry files go in a folder named by their hash, so releases never mix.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

need_targets wasm32-unknown-unknown
built=$TARGET_FOLDER/wasm32-unknown-unknown/page
messages=$(build_wasm --workspace --message-format json-render-diagnostics)
baked=$(baked_folder <<<"$messages")
miniquad=$(sed -n 's/.*"manifest_path":"\([^"]*\/miniquad-[^"]*\)\/Cargo.toml".*/\1/p' <<<"$messages" | tail -n 1)

rm -rf dist/web
mkdir -p dist/web/release
cp "$built/unpacker.wasm" "$miniquad/js/gl.js" "$baked"/*.text web/*.js dist/web/release/
sizes=
for file in "$built/quadcade.wasm" "$baked"/*.json; do
  name=${file##*/}
  cargo run --locked --quiet --package unpacker --example pack <"$file" >"dist/web/release/$name.lzma2"
  sizes+=$(printf '"%s":%d,' "$name" "$(wc -c <"$file")" "$name.lzma2" "$(wc -c <"dist/web/release/$name.lzma2")")
done
mv dist/web/release/worker.js dist/web/
cp web/index.html web/manifest.json assets/icon.svg "$baked"/icon-*.png dist/web/
cd dist/web

release=$(cat ./*.* release/* | cksum | cut -d ' ' -f 1)
mv release "$release"
modules=$(cd "$release" && for file in *.js; do [ "$file" = gl.js ] || printf '<link rel="modulepreload" href="%s">' "$release/$file"; done)
files=$(echo ./ manifest.json icon* "$release"/*)
folder=${QUADCADE_URL:-}
for file in index.html worker.js; do
  sed -e "s|@RELEASE@|$release|g; s|@SIZES@|{${sizes%,}}|; s|@MODULES@|$modules|; s|@FILES@|$files|" \
    -e "s|@URL@|${folder:+${folder%/}/}|" "$file" >"$file.new"
  mv "$file.new" "$file"
done
cp ../../docs/images/preview.jpg .
cp ../../docs/licences.md licences.txt
echo "Built dist/web/"
