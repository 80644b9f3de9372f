# Sourced by the other scripts. Each need_* function installs what is missing and says so.
# Tools come from rustup where it can add the wasm target, and from conda-forge where it cannot.

tools="${MINEWISE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/minewise}"
# The standard library must match the compiler exactly, so conda-forge supplies both.
conda_rust=1.96.0

have() { command -v "$1" >/dev/null 2>&1; }
say() { printf '==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }

for prefix in "$tools"/*/bin; do
  if [ -d "$prefix" ]; then PATH="$prefix:$PATH"; fi
done
export PATH

# conda_install FOLDER PACKAGE...: fails if there is no conda client.
conda_install() {
  local prefix="$tools/$1" client
  shift
  for client in micromamba mamba conda; do
    have "$client" || continue
    say "Installing $* from conda-forge into $prefix"
    "$client" create -q -y -p "$prefix" --override-channels -c conda-forge "$@" >&2 || return 1
    PATH="$prefix/bin:$PATH"
    hash -r
    return 0
  done
  return 1
}

# system_install PACKAGE: with Homebrew or apt.
system_install() {
  local sudo=sudo
  if have brew; then
    say "Installing $1 with Homebrew"
    brew install "${1%-esr}" >&2
  elif have apt-get; then
    if [ "$(id -u)" = 0 ]; then sudo=; fi
    say "Installing $1 with apt"
    $sudo apt-get update -qq >&2 && $sudo apt-get install -y -qq "$1" >&2
  else
    return 1
  fi
}

# cargo_install CRATE
cargo_install() {
  say "Building $1 into $tools/cargo"
  cargo install --locked --root "$tools/cargo" "$1" >&2 && PATH="$tools/cargo/bin:$PATH"
}

have_wasm_target() {
  have rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

# Without a route to its server rustup hangs instead of failing, so it first has to answer in time.
rustup_add_target() {
  have rustup || return 1
  say "Trying rustup for the wasm32-unknown-unknown target"
  perl -e 'alarm 15; exec @ARGV' rustup check 2>/dev/null | grep -qi 'up to date\|update available' || return 1
  perl -e 'alarm 300; exec @ARGV' rustup target add wasm32-unknown-unknown >&2
}

need_build_tools() {
  have_wasm_target || rustup_add_target ||
    conda_install rust "rust=$conda_rust" "rust-std-wasm32-unknown-unknown=$conda_rust" ||
    die "no Rust with the wasm target. Install rustup (https://rustup.rs) or micromamba, and run this again."
  have wasm-pack || conda_install wasm-pack wasm-pack || cargo_install wasm-pack || die "could not install wasm-pack"
  have wasm-opt || conda_install binaryen binaryen || say "wasm-pack will download wasm-opt"
}

need_python() {
  have python3 || conda_install python python || system_install python3 || die "could not install Python 3"
}

need_node() {
  have npm || conda_install node nodejs || die "install Node.js 20.19 or later, and run this again"
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the npm development packages into node_modules"
    npm ci --ignore-scripts >&2
  fi
}

need_linters() {
  if cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1; then return; fi
  say "Installing clippy and rustfmt with rustup"
  rustup component add clippy rustfmt >&2
}

need_browsers() {
  have firefox || have firefox-esr || [ -d /Applications/Firefox.app ] || system_install firefox-esr ||
    system_install firefox || die "install Firefox, and run this again"
  have geckodriver || conda_install geckodriver geckodriver || cargo_install geckodriver || die "could not install geckodriver"
  [ -n "${CHROMIUM:-}" ] || have chromium || have chromium-browser || have google-chrome || system_install chromium ||
    die "install Chromium, or set CHROMIUM to the path of Chrome, and run this again"
}
