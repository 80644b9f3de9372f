/** The presets by name, for the page's lists. */

import { PRESETS } from "../shared/presets.js";

export const PRESET_NAMES = /** @type {(keyof typeof PRESETS)[]} */ (Object.keys(PRESETS));

/**
 * The preset that has this size, if any.
 * @param {import("../engine.js").Size} size
 */
export const presetOf = ({ rows, cols, mines }) =>
  PRESET_NAMES.find((name) => {
    const preset = PRESETS[name];
    return preset.rows === rows && preset.cols === cols && preset.mines === mines;
  });
