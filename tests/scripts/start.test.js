import { expect } from "@playwright/test";
import { serve } from "../../scripts/static-server.js";
import { BINDGEN, test, versioned } from "./machine.js";

function expectServed({ status, stderr, log }, rust) {
  expect(status, stderr).toBe(0);
  expect(log).toMatch(new RegExp(`wasm-pack build --target web.*\nserve \\d+ with rustc ${rust} `));
}

function expectRefused({ status, stderr, log }, words) {
  expect([status, stderr.trim().split("\n").at(-1)]).toEqual([1, expect.stringContaining(words)]);
  expect(log).not.toContain("wasm-pack build");
}

/** Installs into a prefix what the machine's `conda` toolchain has, and any other package as a recent version. */
function addConda(machine) {
  machine.rust("conda", "1.96.0", { folder: "conda", wasm: true });
  machine.program(
    "micromamba",
    `log micromamba "\${*:9}"
    case "$9" in
      rust=*) for name in rustc cargo; do install "$5/bin/$name" "$(cat "$HOME/conda/$name")"; done ;;
      binaryen) install "$5/bin/wasm-opt" '${versioned("wasm-opt", 121)}' ;;
      wasm-pack) install "$5/bin/wasm-pack" '${versioned("wasm-pack", "0.14.0")}' ;;
    esac`,
  );
}

for (const [system, processor, rustName, binaryenName] of [
  ["Linux", "x86_64", "x86_64-unknown-linux-musl", "x86_64-linux"],
  ["Darwin", "arm64", "aarch64-apple-darwin", "arm64-macos"],
]) {
  test(`rustup alone is enough on ${system}, and a second start installs nothing`, async ({ machine }) => {
    machine.system(system, processor);
    machine.rustup("1.95.0");
    const first = await machine.start();
    expectServed(first, "1.95.0");
    expect(first.stderr).toMatch(/^==> The first start .* minutes/);
    expect(first.log).toContain("rustup target add --toolchain stable wasm32-unknown-unknown");
    expect(first.log).toContain(`/${BINDGEN}/wasm-bindgen-${BINDGEN}-${rustName}.tar.gz`);
    expect(first.log).toContain(`-${binaryenName}.tar.gz`);
    expect(first.log).not.toContain("cargo install");

    machine.file("project/pkg/minewise_bg.wasm");
    const second = await machine.start();
    expect([second.stderr, second.log]).toEqual([
      "",
      expect.stringMatching(/^wasm-pack build --target web\nserve .*\n$/),
    ]);
  });
}

for (const [state, version] of Object.entries({
  "too old a toolchain": "1.9.0",
  "no toolchain": undefined,
})) {
  test(`rustup with ${state} gets one beside it`, async ({ machine }) => {
    machine.rustup(version);
    const run = await machine.start();
    expectServed(run, "1.96.0");
    expect(run.log).not.toMatch(/rustup (update|default|.* stable)/);
    expect((await machine.start()).log).not.toContain("rustup");
  });
}

for (const [state, version, wasm] of [
  ["lacks the target", "1.97.0", false],
  ["is too old", "1.75.0", true],
]) {
  test(`the system's Rust, ahead of rustup's, is passed over if it ${state}`, async ({ machine }) => {
    machine.rust("system", version, { folder: "first", wasm });
    machine.rustup("1.95.0");
    expectServed(await machine.start(), "1.95.0");
  });
}

test("rustup is found before the shell has it on its PATH", async ({ machine }) => {
  machine.rustup("1.100.0");
  expectServed(await machine.start(["bin"]), "1.100.0");
});

test("a rustup that is offline is not asked for what it has", async ({ machine }) => {
  machine.rustup("1.95.0", { wasm: true });
  machine.file("offline");
  expectServed(await machine.start(), "1.95.0");
});

for (const state of ["offline", "hanging"]) {
  test(`a rustup that is ${state} is named as the cause, unless conda-forge can step in`, async ({
    machine,
  }) => {
    machine.rustup("1.95.0");
    machine.file(state);
    if (state === "hanging") machine.program("sleep", "");
    expectRefused(await machine.start(), "rustup could not fetch");
    addConda(machine);
    expectServed(await machine.start(), "1.96.0");
  });
}

test("with no Rust at all, it says where to get one", async ({ machine }) => {
  expectRefused(await machine.start(), "Install rustup (https://rustup.rs)");
});

test("a missing linker is installed, or else named", async ({ machine }) => {
  machine.rustup("1.95.0");
  machine.file("no-linker");
  expectRefused(await machine.start(), "xcode-select --install");
  machine.program("apt-get", '[ "$1" = install ] && rm "$HOME/no-linker"');
  expectServed(await machine.start(), "1.95.0");
});

for (const [state, prepare] of Object.entries({
  "GitHub is out of reach": (machine) => machine.file("no-github"),
  "the makers build nothing for this machine": (machine) => machine.system("FreeBSD", "amd64"),
  "the download is a proxy's error page": (machine) => machine.program("curl", 'echo "<html>" >"${*: -2:1}"'),
})) {
  test(`where ${state}, the tools are compiled and the game does without wasm-opt`, async ({ machine }) => {
    machine.rustup("1.95.0");
    machine.file("stale-locks");
    prepare(machine);
    const run = await machine.start();
    expectServed(run, "1.95.0");
    expect(run.log).toContain(`wasm-bindgen-cli@${BINDGEN}`);
    expect(run.log).toContain("--no-opt");
    expectRefused(machine.run("scripts/build"), "install binaryen");
  });
}

test("tools of the wrong version are passed over", async ({ machine }) => {
  machine.rustup("1.95.0");
  const old = { "wasm-pack": "0.9.1", "wasm-bindgen": "0.2.999", "wasm-opt": "108" };
  for (const [name, version] of Object.entries(old)) machine.program(name, versioned(name, version), "first");
  const run = await machine.start();
  expectServed(run, "1.95.0");
  expect(run.log.match(/^curl/gm)).toHaveLength(3);
});

test("a bad port, or one in use, is refused before anything is installed", async ({ machine }) => {
  machine.rustup("1.95.0");
  const server = await serve("www");
  const refusals = {
    [new URL(server.url).port]: "is in use",
    0: "from 1 to 65535",
    65536: "from 1 to 65535",
    x: 'not "x"',
  };
  const runs = Object.entries(refusals).map(([port, words]) => [machine.run(`scripts/start ${port}`), words]);
  server.close();
  for (const [run, words] of runs) {
    expectRefused(run, words);
    expect(run.log).toBe("");
  }
});
