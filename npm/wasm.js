/**
 * The package's main engine, made smaller than wasm-pack makes it, by way of wasm's text format.
 *
 * With no panic hook a panic is a bare trap, and its message is never seen, yet every bounds check
 * prepares one. Only Rust's nightly compiler can leave that out, so it is taken out here.
 */

import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";

/** Where scripts/build leaves the engine without the feature `study`, its functions still named. */
export const LEAN = "target/lean/pkg";

/** A function of the standard library that starts a panic: its first line, and its body. */
const PANICKING =
  /^( \(func \$<?(?:core|alloc|std)\S*::(?:panic\w*|\w+_fail(?:ed)?|capacity_overflow|handle_\w*error)\b.*\n)[^]*?^ \)$/gm;
/** The constant data: what comes before it, its address, and its bytes. */
const CONSTANTS = /^( \(data \$\.rodata \(i32\.const (\d+)\) )"(.*)"/m;
/** An import or an export that only wasm-bindgen's script uses. Its name is long, or ends in a hash. */
const INTERNAL = /^ \((?:import "[^"]+"|export) "(__\w+)"/gm;
/** The script's stand-in for `encodeInto`, which all that can run this wasm has. */
const ENCODER_FALLBACK = /^if \(!\('encodeInto' in [^]*?^\}$/m;
/** A source location is four 32-bit numbers: its file name's address and length, a line and a column. */
const LOCATION_BYTES = 16;

/** @type {(program: string, ...args: string[]) => string} */
const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });

/** @returns {Promise<{ wasm: Buffer, script: string }>} The wasm, and the script that goes with it. */
export async function shrinkEngine() {
  const [text, wasm] = [`${LEAN}/quiet.wat`, `${LEAN}/quiet.wasm`];
  run("wasm-opt", "--quiet", "-g", "-S", `${LEAN}/minewise_bg.wasm`, "-o", text);
  const quiet = (await readFile(text, "latin1"))
    .replace(PANICKING, "$1 (unreachable))")
    .replace(CONSTANTS, (_, start, address, data) => `${start}"${withoutLocations(data, Number(address))}"`);
  const names = Array.from(quiet.matchAll(INTERNAL), ([, name]) => name);
  /** @param {string} code */
  const withShortNames = (code) =>
    code.replace(/\b__\w+/g, (name) => (names.includes(name) ? `i${names.indexOf(name)}` : name));
  await writeFile(text, quiet.replace(INTERNAL, withShortNames), "latin1");

  const { packages } = JSON.parse(run("cargo", "metadata", "--no-deps", "--format-version=1"));
  const flags = packages[0].metadata["wasm-pack"].profile.release["wasm-opt"];
  // The text does not say which features it uses.
  const features = ["--enable-reference-types", "--enable-multivalue"];
  // Later rounds remove what the first made dead, and lay out the control flow anew.
  const rounds = ["--gufa", "-Oz", "--flatten", "--rereloop", "-Oz", "-Oz", "--reorder-functions-by-name"];
  // The stack lies lowest in memory, so only its overflow could reach the first kilobyte.
  run("wasm-opt", ...flags, ...rounds, "--low-memory-unused", ...features, text, "-o", wasm);
  const script = withShortNames(await readFile(`${LEAN}/minewise.js`, "utf8"));
  return { wasm: await readFile(wasm), script: script.replace(ENCODER_FALLBACK, "") };
}

/**
 * Zeroes each source location and its file name, which only a panic's message would read.
 * @param {string} escaped
 * @param {number} address
 */
function withoutLocations(escaped, address) {
  /** @type {Record<string, string>} */
  const named = { n: "\n", r: "\r", t: "\t" };
  const original = escaped.replace(/\\([\da-f]{2}|.)/g, (_, code) =>
    code.length === 2 ? String.fromCharCode(parseInt(code, 16)) : (named[code] ?? code),
  );
  const [read, written] = [Buffer.from(original, "latin1"), Buffer.from(original, "latin1")];
  for (let at = 0; at + LOCATION_BYTES <= read.length; at += 4) {
    const name = read.readUInt32LE(at) - address;
    const end = name + read.readUInt32LE(at + 4);
    if (name < 0 || end > read.length || !/^[ -~]+\.rs$/.test(original.slice(name, end))) continue;
    written.fill(0, at, at + LOCATION_BYTES).fill(0, name, end);
  }
  return written.toString("hex").replace(/../g, "\\$&");
}
