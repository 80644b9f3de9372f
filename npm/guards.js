/**
 * Makes wasm-bindgen's script say what is wrong when the engine is not loaded, or an object was freed.
 *
 * Every export reaches the engine through the one variable `wasm`, and every object its memory through
 * `__wbg_ptr`. Guarding those two covers them all, and wraps no call.
 */

/** A read of an object's pointer, as opposed to an assignment. */
const POINTER = /\b(\w+)\.__wbg_ptr\b(?! = )/g;

/** @param {string} entry */
const helpers = (entry) => `
function refuse(code, message) {
  throw Object.assign(new Error(message), { code, details: { kind: code } });
}
const notLoaded = () => refuse("not-initialized", "await the init() of ${entry} first");
const pointerOf = (object) =>
  object.__wbg_ptr || refuse("freed", "this game or replay was freed, by free() or by its element");
`;

/**
 * @param {string} script What wasm-bindgen wrote.
 * @param {string} entry What users import it as.
 */
export function guarded(script, entry) {
  /** @type {[RegExp, string][]} */
  const changes = [
    [POINTER, "pointerOf($1)"],
    [/^ +free\(\) \{$/gm, "$& if (!this.__wbg_ptr) return;"],
    [/\bwasm !== undefined/g, "wasmInstance"],
    [/^(let .*\bwasm);$/m, "$1 = new Proxy({}, { get: notLoaded });"],
  ];
  for (const [pattern, replacement] of changes) {
    if (script.search(pattern) < 0) throw new Error(`wasm-bindgen's script no longer has ${pattern}`);
    script = script.replace(pattern, replacement);
  }
  return helpers(entry) + script;
}
