/** The position that the player last painted, kept between visits. */

import { checkRange } from "../../shared/errors.js";
import { MAX_SIDE } from "../../shared/presets.js";
import { StoredValue } from "../../shared/storage.js";
import { t } from "../language.js";
import { answer } from "../notice.js";
import { readCells, writeCells } from "./position.js";

/** @typedef {import("./position.js").Position} Position */

const SIDE = { min: 1, max: MAX_SIDE };

export class KeptPosition {
  #entry = new StoredValue("minewise.analysis", (kind) => answer(() => t.keptPosition[kind]));
  /** What was last read or written. */
  position = this.#entry.read(readStored);

  /** @param {Position | undefined} position */
  keep(position) {
    if (position === this.position) return;
    this.position = position;
    if (position) this.#entry.write({ ...position, cells: writeCells(position.cells) });
    else if (!this.#entry.changedElsewhere) this.#entry.remove();
  }
}

/**
 * Whether the mines fit is for the engine to say, as it is of any position.
 * @param {Record<string, any>} stored
 * @returns {Position}
 */
function readStored({ rows, cols, mines, cells, assumed }) {
  const area = checkRange("rows", rows, SIDE) * checkRange("cols", cols, SIDE);
  const whole = typeof cells === "string" && cells.length === area && !/[^0-8.F]/.test(cells);
  if (!whole || !["number", "string"].includes(typeof mines)) throw new Error("the position is damaged");
  return { rows, cols, mines, cells: readCells(cells), assumed: assumed === true };
}
