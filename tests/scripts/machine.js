/** A user's machine in a temporary folder: a copy of the scripts, and a PATH of basic tools and stand-ins. */

import { test as base } from "@playwright/test";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { freePort } from "../support/webdriver.js";

/** All that the scripts may take for granted: no Python, Perl, Node, grep or `timeout`. */
const BASICS = "bash cat chmod dirname gzip mkdir rm sed sleep sort tar".split(" ");
const which = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

export const BINDGEN = /name = "wasm-bindgen"\nversion = "(.*)"/.exec(readFileSync("Cargo.lock", "utf8"))[1];

/** A Rust toolchain is a folder with a `version`, and a `wasm` folder once it has the target. */
const RUST = {
  rustc: `case "$*" in
    --version) echo "rustc $(cat "$toolchain/version") (0000 2026-01-01)" ;;
    --print*) echo "$toolchain/wasm" ;;
    *link-check*) [ ! -e "$HOME/no-linker" ] ;;
    *serve.rs) install target/serve 'log serve "$@" with "$(rustc --version)"' ;;
  esac`,
  cargo: `case "$1" in
    --version) echo "cargo $(cat "$toolchain/version")" ;;
    clippy | fmt) [ -e "$toolchain/linters" ] ;;
    install)
      log cargo "$@"
      if [ "$2" = --locked ] && [ -e "$HOME/stale-locks" ]; then exit 101; fi
      prefix="\${*: -2:1}" crate="\${*: -1}"
      install "$prefix/bin/\${prefix##*/}" "versioned \${prefix##*/} \${crate#*@} \\"\\$@\\"" ;;
  esac`,
};

const RUSTUP = `chains="$HOME/toolchains"
  case "$1 $2" in
    "show active-toolchain") [ -d "$chains/stable" ] && echo "stable (default)" ;;
    run*) [ -d "$chains/$2" ] && toolchain="$chains/$2" exec "$HOME/rust/$3" "\${@:4}" ;;
    *)
      log rustup "$@"
      [ ! -e "$HOME/offline" ] || exit 1
      [ ! -e "$HOME/hanging" ] || exec "$REAL_SLEEP" 60
      case "$1" in
        toolchain) mkdir -p "$chains/$3" && echo "$3" >"$chains/$3/version" ;;
        target) mkdir "$chains/$4/wasm" ;;
        component) : >"$chains/$4/linters" ;;
        check) echo "stable - update available"; exit 100 ;;
      esac ;;
  esac`;

/** Answers with an archive laid out as the maker's is. */
const CURL = `url="\${*: -1}" out="\${*: -2:1}"
  log curl "$url"
  [ ! -e "$HOME/no-github" ] || exit 6
  tag="\${url%/*}" && tag="\${tag##*/}" && name="\${url%/releases/*}" && name="\${name##*/}"
  if [ $name = binaryen ]; then name=bin/wasm-opt; fi
  install "$HOME/archives/$tag/$name" "versioned \${name#bin/} $tag \\"\\$@\\""
  tar -czf "$out" -C "$HOME/archives" "$tag"`;

/** What every stand-in can call. */
const PRELUDE = `log() { echo "$*" >>"$HOME/log"; }
  install() { mkdir -p "\${1%/*}" && printf '#!/usr/bin/env bash\\n. "$HOME/prelude"\\n%s\\n' "$2" >"$1" && chmod +x "$1"; }
  versioned() { if [ "$3" = --version ]; then echo "$1 $2"; else log "$1" "\${@:3}"; fi; }`;

/** A program that knows its version, and logs any other call. */
export const versioned = (name, version) => `versioned ${name} ${version} "$@"`;

export class Machine {
  constructor(home) {
    this.home = home;
    for (const path of ["scripts", "Cargo.toml", "Cargo.lock"])
      cpSync(path, join(home, "project", path), { recursive: true });
    this.file("project/package.json", '{ "type": "module" }');
    this.file("log");
    this.file("prelude", PRELUDE);
    mkdirSync(join(home, "bin"));
    for (const name of BASICS) this.real(name);
    for (const [name, body] of Object.entries(RUST)) this.program(name, body, "rust");
    this.program("curl", CURL);
    this.program("id", "echo 1000");
    this.program("sudo", 'log sudo; "$@"');
    this.system("Linux", "x86_64");
  }

  file(path, text = "", mode = 0o644) {
    mkdirSync(dirname(join(this.home, path)), { recursive: true });
    rmSync(join(this.home, path), { force: true });
    writeFileSync(join(this.home, path), text, { mode });
  }

  /** The PATH is first/, bin/ and then .cargo/bin/. */
  program(name, body, folder = "bin") {
    this.file(`${folder}/${name}`, `#!/usr/bin/env bash\n. "$HOME/prelude"\n${body}\n`, 0o755);
  }

  real(name) {
    symlinkSync(which(name), join(this.home, "bin", name));
  }

  system(name, processor) {
    this.program("uname", `if [ "$1" = -s ]; then echo ${name}; else echo ${processor}; fi`);
  }

  /** Puts `rustc` and `cargo` in `folder`, for the toolchain `name`. */
  rust(name, version, { folder, wasm = false }) {
    if (version) this.file(`toolchains/${name}/version`, version);
    if (wasm) this.file(`toolchains/${name}/wasm/std`);
    for (const program of Object.keys(RUST)) {
      this.program(program, `toolchain="$HOME/toolchains/${name}" exec "$HOME/rust/${program}" "$@"`, folder);
    }
  }

  /** With no version, it has no toolchain. */
  rustup(version, options) {
    this.program("rustup", RUSTUP, ".cargo/bin");
    this.rust("stable", version, { folder: ".cargo/bin", ...options });
  }

  /** Runs a command in the project. `log` is what the stand-ins were asked to do meanwhile. */
  run(command, folders = ["first", "bin", ".cargo/bin"]) {
    const { home } = this;
    this.file("log");
    const PATH = folders.map((folder) => join(home, folder)).join(":");
    const { status, stderr } = spawnSync(join(home, "bin/bash"), ["-c", command], {
      cwd: join(home, "project"),
      env: { HOME: home, PATH, REAL_SLEEP: which("sleep") },
      stdio: ["ignore", "ignore", "pipe"],
      encoding: "utf8",
    });
    return { status, stderr, log: readFileSync(join(home, "log"), "utf8").replaceAll(home, "~") };
  }

  async start(folders) {
    return this.run(`scripts/start ${await freePort()}`, folders);
  }

  need(names) {
    return this.run(`set -euo pipefail; . scripts/toolchain.sh; ${names}`);
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern
  machine: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), "minewise user's home "));
    await use(new Machine(home));
    rmSync(home, { recursive: true });
  },
});
