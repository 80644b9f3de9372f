# The ways to get a program. Each fails if this machine does not offer it, so that the next can be tried.
# A tool goes to $tools/NAME/bin whichever way it comes, so a newer one replaces an older.

put_first() {
  PATH="$1:$PATH"
  hash -r
}

conda_client() {
  command -v micromamba || command -v mamba || command -v conda
}

# conda_install NAME PACKAGE...
conda_install() {
  local prefix="$tools/$1" client
  shift
  client="$(conda_client)" || return 1
  say "Installing $* from conda-forge into $prefix"
  "$client" create -q -y -p "$prefix" --override-channels -c conda-forge "$@" >&2 && put_first "$prefix/bin"
}

# download FOLDER URL: unpacks a maker's archive, less its top folder, into $tools/FOLDER.
download() {
  local archive="$tools/download.$$.tar.gz" status=0
  have curl && mkdir -p "$tools" || return 1
  say "Downloading $2"
  curl -fsSL --connect-timeout 10 --speed-limit 1000 --speed-time 20 -o "$archive" "$2" &&
    mkdir -p "$tools/$1" && tar -xzf "$archive" --strip-components 1 -C "$tools/$1" &&
    put_first "$tools/${1%/bin}/bin" || status=1
  rm -f "$archive"
  return $status
}

# cargo_install NAME CRATE
cargo_install() {
  local prefix="$tools/$1" locked
  say "Compiling $2 into $prefix. This takes a minute or two, once."
  # The maker's lock file may name a version that the registry does not offer.
  for locked in --locked ""; do
    # These tools work for seconds at a time, so optimising them would cost more than it saves.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo install $locked --force --root "$prefix" "$2" >&2 || continue
    put_first "$prefix/bin"
    return
  done
  return 1
}

# apt_install PACKAGE...
apt_install() {
  local sudo=sudo
  have apt-get || return 1
  if [ "$(id -u)" = 0 ]; then sudo=; fi
  say "Installing $* with apt"
  # One dead source fails the update, though the others may well have the package.
  $sudo apt-get update -qq >&2 || true
  $sudo apt-get install -y -qq --no-install-recommends "$@" >&2
}

# cask_install CASK: Homebrew has applications for macOS only.
cask_install() {
  [ "$(uname -s)" = Darwin ] && have brew || return 1
  say "Installing $1 with Homebrew"
  brew install --cask "$1" >&2
}

# write_shim FILE COMMAND...: a program that hands its arguments on to COMMAND.
write_shim() {
  local file="$1"
  shift
  mkdir -p "${file%/*}"
  printf '#!/usr/bin/env bash\nexec %s"$@"\n' "$(printf '%q ' "$@")" >"$file"
  chmod +x "$file"
}

# within SECONDS PROGRAM...: macOS has no `timeout`. The program stays in the foreground, where Ctrl+C reaches it.
within() {
  "$BASH" -c '
    (for ((left = $1; left > 0; left--)); do sleep 1; kill -0 $$ || exit; done; kill $$) >/dev/null 2>&1 &
    shift
    exec "$@"' within "$@"
}
