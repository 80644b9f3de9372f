/** What is drawn over a position: marked cells, texts in cells and shaded groups, looked up by cell. */

import { badArgument } from "../shared/errors.js";

/**
 * @typedef {import("./public.js").Mark} Mark
 * @typedef {{ cells: Set<number>, label: string, shade?: import("./public.js").Shade }} Group
 */

const KINDS = [
  "safe",
  "mine",
  "wrong-flag",
  "guess",
  "known-safe",
  "known-mine",
  "if-safe",
  "if-mine",
  "clue",
  "start",
  "played",
  "conflict",
];
const SHADES = ["solid", "stripes", "dots"];

export class Marks {
  /** @type {Map<number, import("./public.js").MarkKind>} */
  kinds = new Map();
  /** @type {Map<number, string>} */
  texts = new Map();
  /** @type {Group[]} */
  groups = [];

  /**
   * Throws on a mark that it cannot draw. One that is off the board is simply never seen.
   * @param {readonly Mark[]} list
   */
  constructor(list = []) {
    if (!Array.isArray(list)) throw badArgument("marks", list, "a list");
    /** @type {readonly Mark[]} */
    this.list = list;
    for (const mark of this.list) {
      const {
        cell,
        cells = [cell],
        kind,
        text,
        label,
        shade,
      } = /** @type {Record<string, any>} */ (mark ?? {});
      if (!Array.isArray(cells) || !cells.every(Number.isInteger))
        throw badArgument("a mark's cell or cells", cells, "an index, or a list of them");
      if (kind !== undefined && !KINDS.includes(kind))
        throw badArgument("a mark's kind", kind, KINDS.join(", "));
      if (shade !== undefined && !SHADES.includes(shade))
        throw badArgument("a mark's shade", shade, SHADES.join(", "));
      if (kind) cells.forEach((index) => this.kinds.set(index, kind));
      if (text !== undefined) cells.forEach((index) => this.texts.set(index, String(text)));
      const plain = !kind && text === undefined;
      if (shade || label !== undefined || plain)
        this.groups.push({
          cells: new Set(cells),
          label: String(label ?? ""),
          shade: shade ?? (plain ? "solid" : undefined),
        });
    }
  }

  /**
   * A cell's text and its groups' labels. The label of a kind would only say the same again.
   * @param {number} index
   */
  notesAt(index) {
    const text = this.texts.get(index);
    const notes = text ? [text] : [];
    for (const { cells, label, shade } of this.groups)
      if (label && cells.has(index) && (shade || !this.kinds.has(index))) notes.push(label);
    return notes;
  }

  /** @param {number} index */
  has(index) {
    return (
      this.kinds.has(index) || this.texts.has(index) || this.groups.some(({ cells }) => cells.has(index))
    );
  }
}
