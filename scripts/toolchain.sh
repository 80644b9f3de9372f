# Sourced by the other scripts. Puts the tools that they have installed on the PATH, and defines the need_* functions,
# each of which installs what is missing and says so. All of it runs on macOS's bash 3.2 and BSD tools.

root="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." >/dev/null && pwd)"
tools="${MINEWISE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/minewise}"

for prefix in "$tools"/*/bin; do
  if [ -d "$prefix" ]; then PATH="$prefix:$PATH"; fi
done
export PATH

have() { command -v "$1" >/dev/null 2>&1; }
say() { printf '==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }

# version_of COMMAND...: the first number in its --version, or nothing if it does not run.
version_of() {
  { "$@" --version 2>/dev/null || true; } | sed -n '1s/^[^0-9]*\([0-9][0-9.]*\).*/\1/p'
}

# at_least VERSION COMMAND...
at_least() {
  local least="$1" found
  shift
  found="$(version_of "$@")"
  [ -n "$found" ] && [ "$(printf '%s\n' "$least" "$found" | sort -t. -k1,1n -k2,2n -k3,3n | sed -n 1p)" = "$least" ]
}

. "$root/scripts/setup/installers.sh"
. "$root/scripts/setup/rust.sh"
. "$root/scripts/setup/wasm-tools.sh"
. "$root/scripts/setup/test-tools.sh"
