# A Rust that is new enough and has the wasm target: the one on the PATH, or else rustup's, or else conda-forge's.

wasm_target=wasm32-unknown-unknown
oldest_rust="$(sed -n 's/^rust-version = "\(.*\)".*/\1/p' "$root/Cargo.toml")"
# What is installed where there is no Rust, or too old a one.
fresh_rust=1.96.0
rustup_shims="$tools/rustup-shims"

# has_wasm_target RUSTC...
has_wasm_target() {
  [ -d "$("$@" --print target-libdir --target $wasm_target 2>/dev/null)" ]
}

rust_serves() {
  at_least "$oldest_rust" rustc && at_least "$oldest_rust" cargo && has_wasm_target rustc
}

# Straight after rustup is installed, the shell does not have it on its PATH yet.
rustup_program() {
  command -v rustup || command -v "${CARGO_HOME:-$HOME/.cargo}/bin/rustup"
}

# Without a route to its server rustup may hang instead of failing. It gets less time if conda-forge can step in.
rustup_fetch() {
  local seconds=600
  if conda_client >/dev/null; then seconds=45; fi
  say "Running rustup $*, for at most $seconds seconds"
  within $seconds "$(rustup_program)" "$@" >&2
}

# The user's own toolchain if it is new enough, and otherwise one to stand beside it. Theirs is never updated.
rustup_toolchain() {
  local rustup="$1" active
  active="$(RUSTUP_AUTO_INSTALL=0 "$rustup" show active-toolchain 2>/dev/null | sed -n '1s/ .*//p')" || true
  if at_least "$oldest_rust" "$rustup" run "$active" rustc; then echo "$active"; else echo $fresh_rust; fi
}

rust_from_rustup() {
  local rustup toolchain program
  rustup="$(rustup_program)" || return 1
  toolchain="$(rustup_toolchain "$rustup")"
  at_least "$oldest_rust" "$rustup" run "$toolchain" rustc ||
    rustup_fetch toolchain install "$toolchain" --profile minimal --no-self-update || return 1
  has_wasm_target "$rustup" run "$toolchain" rustc ||
    rustup_fetch target add --toolchain "$toolchain" $wasm_target || return 1
  rust_serves && return

  # The PATH leads to another Rust, such as the system's or an old default, or to none.
  say "Using rustup's $toolchain toolchain"
  for program in cargo cargo-clippy cargo-fmt clippy-driver rustc rustdoc rustfmt; do
    write_shim "$rustup_shims/bin/$program" "$rustup" run "$toolchain" $program
  done
  put_first "$rustup_shims/bin"
  rust_serves
}

# The standard library must match the compiler exactly, so conda-forge supplies both.
rust_from_conda() {
  rm -rf "$rustup_shims"
  conda_install rust "rust=$fresh_rust" "rust-std-$wasm_target=$fresh_rust"
}

# Even a wasm build links programs for this machine: its macros and build scripts. Looking for `cc` would not do,
# as macOS has one that only offers to install the real one.
can_link() {
  mkdir -p "$root/target"
  echo 'fn main() {}' | rustc -o "$root/target/link-check" - >/dev/null 2>&1
}

need_rust() {
  if ! { rust_serves || rust_from_rustup || rust_from_conda; }; then
    rustup_program >/dev/null ||
      die "there is no Rust $oldest_rust or later with the wasm target. Install rustup (https://rustup.rs), and run this again."
    die "rustup could not fetch Rust $oldest_rust or later with the $wasm_target target. Check the network, and run this again."
  fi
  can_link || { apt_install gcc libc6-dev && can_link; } ||
    die "Rust has no linker. Install gcc (on macOS: xcode-select --install), and run this again."
}

need_linters() {
  if cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1; then return; fi
  local rustup
  rustup="$(rustup_program)" && rustup_fetch component add --toolchain "$(rustup_toolchain "$rustup")" clippy rustfmt ||
    die "install clippy and rustfmt, and run this again"
}
