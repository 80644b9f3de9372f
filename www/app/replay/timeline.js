/** A replay's verdicts: a strip with a mark for each move, and a button for each guess. */

import { h, svg } from "../../shared/dom.js";
import { t } from "../language.js";
import { button } from "../ui.js";

/** Marks differ in height as well as in colour. */
const HEIGHTS = { proven: 6, "forced-guess": 14, "needless-guess": 22 };
const COLUMNS = 1000;
const MOST_BUTTONS = 100;

/**
 * @param {import("./recording.js").Recording} recording
 * @param {(move: number) => void} choose
 */
export function timeline({ moves, verdicts }, choose) {
  const judged = [...verdicts];
  const kinds = /** @type {(keyof typeof HEIGHTS)[]} */ (Object.keys(HEIGHTS));
  /** @param {keyof typeof HEIGHTS} kind */
  const movesOf = (kind) => judged.filter(([, { verdict }]) => verdict === kind).map(([move]) => move);

  const marks = kinds.map((kind) => {
    const columns = new Set(movesOf(kind).map((move) => Math.round((move / moves.length) * COLUMNS)));
    return svg("path", { class: kind, d: [...columns].map((x) => `M${x} 22v${-HEIGHTS[kind]}`).join("") });
  });
  const strip = svg(
    "svg",
    { viewBox: `0 0 ${COLUMNS} 22`, preserveAspectRatio: "none", "aria-hidden": "true" },
    ...marks,
  );
  strip.addEventListener("click", ({ clientX }) => {
    const { x, width } = strip.getBoundingClientRect();
    /** @param {number} move */
    const distance = (move) => Math.abs(move - ((clientX - x) / width) * moves.length);
    if (judged.length) choose([...verdicts.keys()].reduce((a, b) => (distance(b) < distance(a) ? b : a)));
  });

  const legend = kinds.map((kind) =>
    h("span", { class: `key ${kind}` }, `${t.verdicts[kind]}: ${movesOf(kind).length}`),
  );
  const guesses = judged
    .filter(([, { verdict }]) => verdict !== "proven")
    .slice(-MOST_BUTTONS)
    .map(([move, { verdict }]) =>
      button(t.guessAt(move + 1, t.verdicts[verdict]), () => choose(move), { class: verdict }),
    );
  return { strip, summary: [h("div", { class: "row" }, ...legend), h("div", { class: "row" }, ...guesses)] };
}
