#!/usr/bin/env bash
# Installs the working tree as outsiders would, from git and from the packaged crate, and plays a move.
set -euo pipefail
cd "$(dirname "$0")/../.."

work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT
# Shared with earlier runs, so that only this crate is built again.
export CARGO_TARGET_DIR="$PWD/target/install"

mkdir "$work/repo" "$work/site"
git init -q "$work/repo"
git --git-dir "$work/repo/.git" --work-tree . add -A
cd "$work/repo"
git checkout-index -a
git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm "Snapshot"

# expect TEXT COMMAND...
expect() {
  local output
  output="$("${@:2}")"
  [[ "$output" == *"$1"* ]] || { echo "error: expected \"$1\" from ${*:2}, got: $output" >&2; exit 1; }
}
play() { printf 'o 0 0\no 0 6\n' | "$1/bin/minewise" --preset beginner --seed 42; }

cargo install -q --debug --locked --root "$work/from-git" --git "file://$work/repo" minewise
expect "You lost" play "$work/from-git"

cargo package -q --no-verify
tar -xzf "$CARGO_TARGET_DIR"/package/minewise-*.crate -C "$work"
rm "$CARGO_TARGET_DIR"/package/minewise-*.crate
cargo install -q --debug --locked --root "$work/from-crate" --path "$work"/minewise-*/
expect "You lost" play "$work/from-crate"

cd "$work/site"
echo '{ "private": true }' >package.json
# npm 12 installs from git only when allowed to. Older versions do not know the flag, but pass over the variable.
npm_config_allow_git=root npm install --no-audit --loglevel error "git+file://$work/repo"
expect playing node --input-type=module -e '
  import init, { WasmGame } from "minewise";
  import "minewise/element";
  await init();
  console.log(new WasmGame(9, 9, 10, { seed: 42 }).reveal(0, 0).status);'
echo "Installed from git with cargo and npm, and from the packaged crate"
