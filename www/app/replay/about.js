/** Whose game it is, where it came from, and taking it to other programs. */

import { h } from "../../shared/dom.js";
import { seconds } from "../../shared/format.js";
import { download } from "../files.js";
import { dateLocale, t } from "../language.js";
import { attempt } from "../notice.js";
import { presetOf } from "../presets.js";
import { button } from "../ui.js";
import { words } from "./words.js";

/** @typedef {import("../../engine.js").About} About */

/** @param {About} about */
function boardName(about) {
  const preset = presetOf(about);
  return preset ? t[preset] : words.board(about.rows, about.cols, about.mines);
}

/** @param {About} about */
const formatName = ({ format }) => (format === "minewise" ? "Minewise" : format.toUpperCase());

/**
 * The player and the kind of game, for the header.
 * @param {About} about
 */
export const byline = (about) =>
  h(
    "p",
    { class: "byline" },
    about.player ? h("bdi", {}, about.player) : "",
    h("span", {}, `${boardName(about)} · ${formatName(about)}`),
  );

/**
 * @param {import("../../engine.js").Replay} replay
 * @param {About} about
 * @param {boolean} hasPointer
 */
export function aboutSection(replay, about, hasPointer) {
  const { player, playedAt, format, rows, cols, timeMs } = about;
  // These formats hold the player's own wall clock, which the engine takes for UTC.
  const timeZone = ["avf", "mvf"].includes(format) ? "UTC" : undefined;
  const date = new Date(playedAt ?? NaN);
  const save = () =>
    download(`minewise-${presetOf(about) ?? `${rows}x${cols}`}-${seconds(timeMs)}.evf`, replay.toEvf());
  return h(
    "section",
    { class: "stack tight" },
    h("h3", {}, words.thisGame),
    terms([
      [words.player, player && h("bdi", {}, player)],
      [
        words.playedAt,
        date.getTime()
          ? date.toLocaleString(dateLocale(), {
              dateStyle: "medium",
              timeStyle: "short",
              timeZone,
            })
          : "",
      ],
      [words.format, words.formats[format]],
    ]),
    hasPointer ? "" : h("p", { class: "muted small" }, words.noPointer),
    button(words.saveEvf, () => attempt(save)),
    h("p", { class: "muted small" }, words.whatEvfIs),
  );
}

export const keysSection = () =>
  h("section", { class: "keys stack tight" }, h("h3", {}, words.keysTitle), terms(words.keys));

/** @param {(string | Node | undefined)[][]} pairs Those with no value are left out. */
const terms = (pairs) =>
  h(
    "dl",
    { class: "terms" },
    ...pairs.flatMap(([name = "", value]) => (value ? [h("dt", {}, name), h("dd", {}, value)] : [])),
  );
