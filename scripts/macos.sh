#!/usr/bin/env bash
# On a Mac, builds dist/quadcade-macos.zip: one app for Apple's processors and Intel's.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

[ "$(uname)" = Darwin ] || fail "the app can be built only on macOS"
export MACOSX_DEPLOYMENT_TARGET=11.0
programs=()
for target in aarch64-apple-darwin x86_64-apple-darwin; do
  need_rustup_target $target
  baked=$(cargo build --locked --release --target $target --message-format json-render-diagnostics | baked_folder)
  programs+=("$TARGET_FOLDER/$target/release/quadcade")
done

app=$TARGET_FOLDER/macos/Quadcade.app
rm -rf "$app"
mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources" dist
lipo -create -output "$app/Contents/MacOS/quadcade" "${programs[@]}"
sed "s/@VERSION@/$(project_version)/" assets/Info.plist >"$app/Contents/Info.plist"
sips --setProperty format icns "$baked/icon-512.png" --out "$app/Contents/Resources/quadcade.icns" >/dev/null
scripts/notices.sh >"$app/Contents/Resources/licences.txt"
# Apple's processors run nothing unsigned. This signature needs no account.
codesign --force --sign - "$app"
# Unlike a bare upload, ditto's archive keeps the execute bit.
rm -f dist/quadcade-macos.zip
ditto -c -k --keepParent "$app" dist/quadcade-macos.zip
echo "Built dist/quadcade-macos.zip"
