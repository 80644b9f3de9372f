import { readFileSync } from "node:fs";
import { engine } from "./shipped.js";

/**
 * The positions whose probabilities are known.
 * @returns {(import("../www/engine.js").Position & { class: string, board: string[] })[]}
 */
export const readPositions = () =>
  readFileSync("tests/data/positions.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map((known) => ({ ...known, ...engine.parsePosition(known.board.join("\n"), known.mines) }));
