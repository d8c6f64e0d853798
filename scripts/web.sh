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
cp "$built/unpacker.wasm" dist/web/release/
with_node_tools npx esbuild --log-level=warning --minify --bundle --format=esm web/host.js --outdir=dist/web/release
npx esbuild --log-level=error --minify "$miniquad/js/gl.js" --outfile=dist/web/release/gl.js
sizes=
note_size() { sizes+=$(printf '"%s":%d,' "${1##*/}" "$(wc -c <"$1")"); }
for file in "$built"/split/*.wasm "$baked"/*.{json,text}; do
  # web/unpacking.js has the same order.
  case ${file##*/} in
    quadcade.wasm | shell.json | *.text) bases=() ;;
    screens.wasm) bases=("$built/split/quadcade.wasm") ;;
    *.wasm) bases=("$built"/split/{quadcade,screens}.wasm) ;;
    *.*.json) bases=("$baked/shell.json" "${file%.*.json}.json") ;;
    *) bases=("$baked/shell.json") ;;
  esac
  cargo run --locked --quiet --package unpacker --example pack -- "${bases[@]}" <"$file" >"dist/web/release/${file##*/}.lzma2"
  note_size "$file"
done
for file in dist/web/release/*.{lzma2,wasm}; do note_size "$file"; done
cp web/worker.js web/index.html web/manifest.json assets/icon.svg "$baked"/icon-*.png dist/web/
cd dist/web

# The script is given its values as arguments, so that none of their letters means anything to it.
fill_in() {
  node --eval 'const [file, mark, value] = process.argv.slice(1);
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").split(mark).join(value))' "$@"
}
digests() {
  node --print 'const digest = (file) => "sha256-" + require("crypto").createHash("sha256").update(fs.readFileSync(file)).digest("base64");
    JSON.stringify(Object.fromEntries(process.argv.slice(1).map((file) => [file, digest(file)])))' "$@"
}

fill_in index.html @PHRASES@ "$(<"$baked/page.phrases")"
fill_in index.html @SIZES@ "{${sizes%,}}"
folder=${QUADCADE_URL:-}
fill_in index.html @URL@ "${folder:+${folder%/}/}"
release=$(cat ./*.* release/* | cksum | cut -d ' ' -f 1)
mv release "$release"
fill_in worker.js @FILES@ "[$(digests "$release"/*),$(digests manifest.json icon*)]"
for file in index.html worker.js; do fill_in $file @RELEASE@ "$release"; done
cp ../../docs/images/preview.jpg .
cd ../..
scripts/notices.sh >dist/web/licences.txt
echo "Built dist/web/"
