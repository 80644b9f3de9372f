# What turns the crate into pkg/. A ready-made build is preferred, as compiling one takes minutes.

wasm_pack_version=0.15.1
binaryen_version=130
# wasm-pack uses any wasm-opt on the PATH, however old. This is the one that wasm-pack 0.13 fetches for itself.
oldest_wasm_opt=117

# Sets this machine's names in the Rust tools' archives and in binaryen's.
name_platform() {
  case "$(uname -s) $(uname -m)" in
    "Linux x86_64") rust_platform=x86_64-unknown-linux-musl binaryen_platform=x86_64-linux ;;
    "Linux aarch64") rust_platform=aarch64-unknown-linux-musl binaryen_platform=aarch64-linux ;;
    "Darwin x86_64") rust_platform=x86_64-apple-darwin binaryen_platform=x86_64-macos ;;
    "Darwin arm64") rust_platform=aarch64-apple-darwin binaryen_platform=arm64-macos ;;
    MINGW*x86_64) rust_platform=x86_64-pc-windows-msvc binaryen_platform=x86_64-windows ;;
    *) return 1 ;;
  esac
}

# download_rust_tool NAME TAG: succeeds only if the program then runs.
download_rust_tool() {
  name_platform &&
    download "$1/bin" "https://github.com/wasm-bindgen/$1/releases/download/$2/$1-$2-$rust_platform.tar.gz" &&
    [ "$(version_of "$1")" = "${2#v}" ]
}

need_wasm_pack() {
  at_least 0.13 wasm-pack || conda_install wasm-pack wasm-pack || download_rust_tool wasm-pack v$wasm_pack_version ||
    cargo_install wasm-pack wasm-pack@$wasm_pack_version || die "could not install wasm-pack. Check the network, and run this again."
}

# The program must be the very version of the crate. wasm-pack would get it too, but compiles it optimised, which is slow.
need_wasm_bindgen() {
  local version
  version="$(sed -n '/^name = "wasm-bindgen"/{n;s/^version = "\(.*\)".*/\1/p;}' "$root/Cargo.lock")"
  [ "$(version_of wasm-bindgen)" = "$version" ] || download_rust_tool wasm-bindgen "$version" ||
    cargo_install wasm-bindgen "wasm-bindgen-cli@$version" ||
    die "could not install wasm-bindgen $version. Check the network, and run this again."
}

# Fails without stopping the script, as the game plays without it.
get_wasm_opt() {
  local tag=version_$binaryen_version
  at_least $oldest_wasm_opt wasm-opt || conda_install binaryen binaryen || {
    name_platform &&
      download binaryen "https://github.com/WebAssembly/binaryen/releases/download/$tag/binaryen-$tag-$binaryen_platform.tar.gz" &&
      at_least $oldest_wasm_opt wasm-opt
  }
}

need_compilers() {
  need_rust
  need_wasm_pack
  need_wasm_bindgen
}

need_build_tools() {
  need_compilers
  get_wasm_opt || die "install binaryen $oldest_wasm_opt or later, for its wasm-opt, and run this again"
}
