#!/usr/bin/env bash
# Builds and signs dist/quadcade.apk with no SDK or NDK.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

for tool in aapt aapt2 zipalign apksigner smali keytool; do
  need $tool aapt zipalign apksigner libsmali-java android-framework-res default-jre-headless
done
framework=${ANDROID_JAR:-/usr/share/android-framework-res/framework-res.apk}
[ -f "$framework" ] || fail "Android's resources are missing. Set ANDROID_JAR, or: sudo apt-get install android-framework-res"
need_targets aarch64-linux-android x86_64-linux-android

cargo fetch --locked --quiet --target x86_64-linux-android
mkdir -p dist "$TARGET_FOLDER/apk"
work=$(cd "$TARGET_FOLDER/apk" && pwd)
rm -rf "$work/root"

# Empty libraries with the right names let the linker check every import.
build_stubs() {
  local target=$1 folder=$2 library symbols
  compile() { rustc --edition 2024 --target "$target" --crate-type lib --crate-name stub --out-dir "$folder" --emit obj="$folder/$1" -O -C panic=abort --cap-lints allow -; }
  mkdir -p "$folder"
  while read -r library symbols; do
    { echo '#![no_std]' && tr ' ' '\n' <<<"$symbols" | sed 's/.*/#[unsafe(no_mangle)] extern "C" fn &() {}/'; } | compile stub.o
    "$(rustc --print target-libdir)/../bin/rust-lld" -flavor gnu -shared -soname "lib$library.so" "$folder/stub.o" -o "$folder/lib$library.so"
  done < <(grep -v '^#' android/imports.txt)
  compile unwind.o <android/unwind.rs
  echo 'INPUT(unwind.o)' >"$folder/libunwind.a"
}

for pair in aarch64-linux-android:arm64-v8a x86_64-linux-android:x86_64; do
  target=${pair%:*} abi=${pair#*:}
  build_stubs "$target" "$work/stubs/$target"
  baked=$(cargo rustc --locked --profile small --lib --crate-type cdylib --target "$target" --message-format json-render-diagnostics \
    --config "target.$target.linker='rust-lld'" --config "target.$target.rustflags=[$(short_paths) '-L', '$work/stubs/$target']" -- \
    -C link-args='--no-undefined --wrap=sched_yield -z max-page-size=16384 -z common-page-size=16384 -soname libquadcade.so --build-id=sha1' |
    baked_folder)
  mkdir -p "$work/root/lib/$abi"
  cp "$TARGET_FOLDER/$target/small/libquadcade.so" "$work/root/lib/$abi/"
done

smali assemble --api 26 -o "$work/root/classes.dex" android/smali
# smali exits 0 on a syntax error.
[ -s "$work/root/classes.dex" ] || fail "the activity did not assemble"
version=$(project_version)
IFS=. read -r major minor patch <<<"$version"
# With the page's address, the app offers to open its links.
links='/<!-- LINKS/,/LINKS -->/d'
if [ -n "${QUADCADE_URL:-}" ]; then
  [[ $QUADCADE_URL =~ ^(https?)://([[:alnum:].-]+)(:[0-9]+)?(/[[:alnum:]/._~%-]*)?$ ]] || fail "QUADCADE_URL is not a plain http or https address"
  links="/LINKS/d; s|@SCHEME@|${BASH_REMATCH[1]}|; s|@HOST@|${BASH_REMATCH[2],,}|; s|@PATH@|${BASH_REMATCH[4]:-/}|"
fi
sed "$links" android/AndroidManifest.xml >"$work/AndroidManifest.xml"
aapt2 compile --dir android/res -o "$work/res.zip"
aapt2 link -I "$framework" --manifest "$work/AndroidManifest.xml" "$work/res.zip" -o "$work/base.apk" \
  --min-sdk-version 26 --target-sdk-version 35 --version-name "$version" --version-code $((major * 1000000 + minor * 1000 + patch))
mkdir -p "$work/root/assets"
cp "$baked"/*.{atlas,text} "$work/root/assets/"
scripts/notices.sh >"$work/root/assets/licences.txt"
(cd "$work/root" && aapt add "$work/base.apk" classes.dex lib/*/*.so assets/* >/dev/null)
zipalign -f 4 "$work/base.apk" "$work/aligned.apk"

# An update installs only over an APK with the same key, so the key must outlive the build folder.
keystore=${QUADCADE_KEYSTORE:-${XDG_CONFIG_HOME:-$HOME/.config}/quadcade/android.keystore}
export QUADCADE_KEYSTORE_PASSWORD=${QUADCADE_KEYSTORE_PASSWORD:-quadcade}
if [ ! -f "$keystore" ]; then
  [ -z "${QUADCADE_KEYSTORE:-}" ] || fail "QUADCADE_KEYSTORE names no file: $keystore"
  mkdir -p "$(dirname "$keystore")"
  (umask 077 && keytool -genkeypair -keystore "$keystore" -storepass:env QUADCADE_KEYSTORE_PASSWORD \
    -alias quadcade -keyalg RSA -keysize 3072 -validity 18000 -dname CN=Quadcade)
  echo "Made a signing key at $keystore. Back it up: updates must be signed with it."
fi
apksigner sign --ks "$keystore" --ks-pass env:QUADCADE_KEYSTORE_PASSWORD --v1-signing-enabled false --v4-signing-enabled false \
  --out dist/quadcade.apk "$work/aligned.apk"
echo "Built dist/quadcade.apk"
