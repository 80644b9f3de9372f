# What the package, the tests and the benchmarks need. Playing needs none of it.

need_node() {
  { have npm && at_least 20.19 node; } || conda_install node nodejs || die "install Node.js 20.19 or later, and run this again"
  if [ ! "$root/node_modules/.package-lock.json" -nt "$root/package-lock.json" ]; then
    say "Installing the npm development packages into node_modules"
    (cd "$root" && npm ci --ignore-scripts >&2)
  fi
}

need_python() {
  python3 -c 'import ensurepip' 2>/dev/null || conda_install python python || apt_install python3-venv ||
    die "install Python 3, and run this again"
}

have_chromium() {
  (cd "$root" && node -e 'import("./scripts/chromium.js").then((found) => process.exit(found.launchOptions.executablePath ? 0 : 1))')
}

# Homebrew has disabled its chromium cask, and Ubuntu's package is chromium-browser.
need_chromium() {
  have_chromium || cask_install google-chrome || apt_install chromium-headless-shell || apt_install chromium ||
    apt_install chromium-browser || die "install Chrome or Chromium, or set CHROMIUM to its path, and run this again"
}

need_firefox() {
  have firefox || have firefox-esr || [ -d /Applications/Firefox.app ] || [ -d "$HOME/Applications/Firefox.app" ] ||
    cask_install firefox || apt_install firefox-esr || apt_install firefox || die "install Firefox, and run this again"
  if have firefox.geckodriver; then
    # Ubuntu's Firefox is a snap, and hangs on a profile made by any driver but the snap's own.
    write_shim "$tools/snap/geckodriver" firefox.geckodriver
    put_first "$tools/snap"
  else
    have geckodriver || conda_install geckodriver geckodriver || cargo_install geckodriver geckodriver ||
      die "could not install geckodriver"
  fi
}

want_webkit() {
  { have WebKitWebDriver && have xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth ||
    say "The test in WebKit will be skipped: it needs WebKitGTK's WebKitWebDriver, and xvfb-run"
}
