#!/usr/bin/env bash
# Builds dist/web/. All but the entry files go in a folder named by their hash, so releases never mix.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

target=wasm32-unknown-unknown
need_targets $target
messages=$(cargo build --locked --profile small --target $target --bin quadcade --message-format json-render-diagnostics \
  --config "target.$target.rustflags=['-C', 'target-feature=+simd128']")
baked=$(baked_folder <<<"$messages")
miniquad=$(sed -n 's/.*"manifest_path":"\([^"]*\/miniquad-[^"]*\)\/Cargo.toml".*/\1/p' <<<"$messages" | tail -n 1)

rm -rf dist/web
mkdir -p dist/web/release
cp "$TARGET_FOLDER/$target/small/quadcade.wasm" "$miniquad/js/gl.js" "$baked"/*.{atlas,text} web/*.js dist/web/release/
mv dist/web/release/worker.js dist/web/
cp web/index.html web/manifest.json assets/icon.svg "$baked"/icon-*.png dist/web/
cd dist/web

release=$(cat ./*.* release/* | cksum | cut -d ' ' -f 1)
mv release "$release"
sizes=$(cd "$release" && for file in *.wasm *.atlas; do printf '"%s":%d,' "$file" "$(wc -c <"$file")"; done)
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
