# shellcheck shell=bash
# Finds the tools that the build scripts need, or says how to get them.

TARGET_FOLDER=${CARGO_TARGET_DIR:-target}
# The newest Rust that conda-forge has with every target.
CONDA_RUST=1.89.0

fail() {
  echo "build.sh: $*" >&2
  exit 1
}

# need COMMAND PACKAGE...
need() {
  command -v "$1" >/dev/null || fail "$1 is missing. On Debian or Ubuntu: sudo apt-get install ${*:2}"
}

# Makes `cargo` able to build for these targets: through rustup, or else with conda-forge's Rust.
need_targets() {
  local target missing=()
  command -v cargo >/dev/null || fail "cargo is missing. Install Rust from https://rustup.rs"
  for target; do
    [ -d "$(rustc --print target-libdir --target "$target")" ] || missing+=("$target")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/quadcade/rust-$CONDA_RUST packages=()
  for target; do
    [ -d "$prefix/lib/rustlib/$target" ] || packages+=("rust-std-$target=$CONDA_RUST")
  done
  if [ ${#packages[@]} -gt 0 ]; then
    rustup target add "${missing[@]}" 2>/dev/null && return
    command -v micromamba >/dev/null || fail "a Rust target is missing. Run: rustup target add ${missing[*]}"
    local verb=create
    [ ! -d "$prefix/conda-meta" ] || verb=install
    micromamba "$verb" -y -q -p "$prefix" -c conda-forge "rust=$CONDA_RUST" "${packages[@]}"
  fi
  # Two compilers sharing a folder would keep rebuilding each other's work.
  export PATH=$prefix/bin:$PATH CARGO_TARGET_DIR=$TARGET_FOLDER/conda
  TARGET_FOLDER=$CARGO_TARGET_DIR
}

# For the targets that conda-forge lacks.
need_rustup_target() {
  [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1" 2>/dev/null ||
    fail "a Rust target is missing. Run: rustup target add $1"
}

project_version() {
  sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml
}

# Panic messages name source files, which would otherwise be paths of the machine that built them.
short_paths() {
  local folder
  for folder in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    printf "'--remap-path-prefix=%s/='," "$folder"
  done
}

# compile_wasm CARGO_FLAG... -- RUSTC_FLAG...
# The unpacker's loop runs once for each bit of the download, so it is not squeezed as hard as the rest.
compile_wasm() {
  cargo fetch --locked --quiet --target wasm32-unknown-unknown
  cargo rustc --locked --profile page --target wasm32-unknown-unknown \
    --config 'profile.page.package.lzma-rust2.opt-level="s"' \
    --config "target.wasm32-unknown-unknown.rustflags=[$(short_paths) '-Ctarget-feature=+simd128']" "$@"
}

# A module that is ready to ship.
build_wasm() {
  compile_wasm "$@" -- -Clink-arg=--compress-relocations
}

# A module with the symbols and relocations that web/splitter reads.
build_wasm_to_split() {
  compile_wasm "$@" -- -Cstrip=debuginfo -Clink-arg=--emit-relocs
}

# The folder of baked files, from cargo's JSON messages on standard input.
baked_folder() {
  sed -n '/build-script-executed/s/.*"out_dir":"\([^"]*\/quadcade-[^"/]*\/out\)".*/\1/p'
}

# shipped_crates FORMAT: a line in `cargo tree`'s format for each crate that ends up in some program.
shipped_crates() {
  local targets=(x86_64-unknown-linux-gnu x86_64-pc-windows-gnu aarch64-apple-darwin aarch64-linux-android wasm32-unknown-unknown)
  cargo tree --locked --quiet --workspace --exclude splitter --edges normal,no-proc-macro --prefix none --no-dedupe \
    --format "$1" "${targets[@]/#/--target=}"
}

with_node_tools() {
  need npm npm
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
  "$@"
}
