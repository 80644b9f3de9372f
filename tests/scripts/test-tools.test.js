import { expect } from "@playwright/test";
import { existsSync } from "node:fs";
import { test } from "./machine.js";

test.describe("on macOS", () => {
  test.skip(
    ["Firefox", "Google Chrome", "Chromium"].some((name) => existsSync(`/Applications/${name}.app`)),
    "the scripts would find this machine's own browsers",
  );
  test.beforeEach(({ machine }) => {
    machine.system("Darwin", "arm64");
    machine.real("node");
    machine.program("brew", 'log brew "$@"');
    machine.program("geckodriver", "");
  });

  test("browsers come from Homebrew's working casks", ({ machine }) => {
    const { log } = machine.need("need_chromium; need_firefox");
    expect(log).toBe("brew install --cask google-chrome\nbrew install --cask firefox\n");
  });

  test("browsers among the Applications are found", ({ machine }) => {
    machine.file("Applications/Google Chrome.app/Contents/MacOS/Google Chrome");
    machine.file("Applications/Firefox.app/Contents/MacOS/firefox");
    expect(machine.need("need_chromium; need_firefox")).toMatchObject({ status: 0, log: "" });
  });

  test("WebKit is skipped, with a word", ({ machine }) => {
    expect(machine.need("want_webkit")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("skipped"),
    });
  });
});

test("on Ubuntu, Firefox is driven by its snap's geckodriver, though Homebrew and another driver are there", ({
  machine,
}) => {
  machine.program("brew", 'log brew "$@"');
  machine.program("geckodriver", "log another driver", "first");
  machine.program(
    "apt-get",
    `[ "\${*: -1}" = firefox ] && install "$HOME/bin/firefox.geckodriver" 'log snap "$@"'`,
  );
  const { status, log } = machine.need("need_firefox; geckodriver --port=0");
  expect([status, log.replaceAll("sudo\n", "")]).toEqual([0, "snap --port=0\n"]);
});

test("clippy and rustfmt are added to the toolchain in use", ({ machine }) => {
  machine.rustup("1.70.0");
  const { status, log } = machine.need("need_rust; need_linters; cargo clippy");
  expect([status, log]).toEqual([
    0,
    expect.stringContaining("component add --toolchain 1.96.0 clippy rustfmt"),
  ]);
});

test("too old a Node is named", ({ machine }) => {
  machine.program("npm", "");
  machine.program("node", "echo v20.9.0");
  expect(machine.need("need_node")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Node.js 20.19"),
  });
});
