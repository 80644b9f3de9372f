/** The dialog for a custom size. The engine is the judge of what is valid. */

import { WasmGame } from "../../engine.js";
import { h, set } from "../../shared/dom.js";
import { numberOrText } from "../../shared/options.js";
import { closeDialogs, openDialog } from "../dialog.js";
import { explain, t } from "../language.js";
import { currentRules } from "../play/rules.js";
import { field } from "../ui.js";

const NAMES = /** @type {const} */ (["rows", "cols", "mines"]);

/** @type {import("../places.js").Place["open"]} */
export function open(_, play) {
  const size = currentRules(play.games.own);
  const inputs = NAMES.map((name) =>
    h("input", { name, value: size[name], inputmode: "numeric", autofocus: name === "rows" }),
  );
  const problem = h("p", { class: "problem", role: "alert" });

  /** @param {import("../../engine.js").MinewiseError} [error] */
  const showProblem = (error) => {
    problem.textContent = error ? explain(error) : "";
    for (const input of inputs) {
      const wrong = input.name === error?.details.name;
      set(input, { "aria-invalid": wrong && "true" });
      if (wrong) input.focus();
    }
  };

  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    const [rows, cols, mines] = inputs.map(
      ({ value }) => /** @type {number} */ (numberOrText(value.normalize("NFKC").trim())),
    );
    try {
      new WasmGame(rows, cols, mines).free();
    } catch (error) {
      return showProblem(/** @type {import("../../engine.js").MinewiseError} */ (error));
    }
    closeDialogs();
    play.newGame({ rows, cols, mines });
  };

  return openDialog(t.custom, [
    h(
      "form",
      { class: "stack", onsubmit: submit, oninput: () => showProblem() },
      ...NAMES.map((name, i) => field(t[name], inputs[i])),
      problem,
      h("button", { class: "primary" }, t.play),
    ),
  ]);
}
