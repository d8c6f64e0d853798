#!/usr/bin/env bash
# Builds dist/quadcade-windows.zip. MinGW links against a C runtime that every Windows has.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh

target=x86_64-pc-windows-gnu
need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64
need zip zip
need_rustup_target $target
cargo fetch --locked --quiet --target $target
build() { cargo "$1" --locked --profile small --target $target --config "target.$target.rustflags=[$(short_paths)]" "${@:2}"; }

work=$TARGET_FOLDER/windows
rm -rf "$work"
mkdir -p "$work" dist
work=$(cd "$work" && pwd)
baked=$(build build --lib --message-format json-render-diagnostics | baked_folder)
cp "$baked/icon.ico" "$work/"
version=$(project_version)
(cd "$work" && x86_64-w64-mingw32-windres --output-format=coff --output=resources.o) <<RESOURCES
1 ICON "icon.ico"
1 VERSIONINFO FILEVERSION ${version//./,},0 PRODUCTVERSION ${version//./,},0 {
  BLOCK "StringFileInfo" {
    BLOCK "040904B0" {
      VALUE "FileDescription", "Quadcade"
      VALUE "ProductName", "Quadcade"
      VALUE "ProductVersion", "$version"
    }
  }
  BLOCK "VarFileInfo" {
    VALUE "Translation", 0x409, 1200
  }
}
RESOURCES
build rustc --bin quadcade -- -C "link-arg=$work/resources.o"

cp "$TARGET_FOLDER/$target/small/quadcade.exe" "$work/"
scripts/notices.sh >"$work/licences.txt"
rm -f dist/quadcade-windows.zip
zip --quiet --junk-paths dist/quadcade-windows.zip "$work/quadcade.exe" "$work/licences.txt"
echo "Built dist/quadcade-windows.zip"
