/** The dialog for a custom size. The engine is the judge of what is valid. */

import { WasmGame } from "../engine.js";
import { numberOrText } from "../shared/options.js";
import { h, set } from "../shared/dom.js";
import { explain, t } from "./language.js";
import { field, openDialog, problemLine } from "./ui.js";

const NAMES = /** @type {const} */ (["rows", "cols", "mines"]);

/**
 * @param {import("../engine.js").Size} size What the form starts with.
 * @param {(size: import("../engine.js").Size) => void} choose
 */
export function askCustomSize(size, choose) {
  const inputs = NAMES.map((name) =>
    h("input", { name, value: size[name], inputmode: "numeric", autofocus: name === "rows" }),
  );
  const problem = problemLine();

  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    const [rows, cols, mines] = inputs.map(
      ({ value }) => /** @type {number} */ (numberOrText(value.normalize("NFKC").trim())),
    );
    try {
      new WasmGame(rows, cols, mines).free();
    } catch (error) {
      const { name } = /** @type {import("../engine.js").MinewiseError} */ (error).details;
      problem.textContent = explain(error);
      inputs.forEach((input) => set(input, { "aria-invalid": String(input.name === name) }));
      inputs.find((input) => input.name === name)?.focus();
      return;
    }
    dialog.close();
    choose({ rows, cols, mines });
  };

  const fields = NAMES.map((name, i) => field(t[name], inputs[i]));
  const play = h("button", { class: "primary" }, t.play);
  const dialog = openDialog(t.custom, [
    h("form", { class: "stack", onsubmit: submit }, ...fields, problem, play),
  ]);
}
