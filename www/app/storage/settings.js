/** What the player has chosen, remembered between visits and shared by all tabs. */

import { chooseLanguage } from "../../lang/index.js";
import { CELL_SIZE, HOLD_DELAY, THEMES } from "../../shared/options.js";
import { PRESETS } from "../../shared/presets.js";
import { StoredValue } from "../../shared/storage.js";
import { reportKept, reportProblem } from "./trouble.js";

/**
 * @typedef {{ noGuess: boolean, firstClick: import("../../engine.js").FirstClick }} Rules
 *
 * @typedef {object} Look
 * @property {string} theme
 * @property {number | null} cellSize
 * @property {number} holdDelay
 * @property {string} lang A language's tag, or "" for the browser's.
 *
 * `dealt` holds the rules of the game on show, while those chosen since wait for the next.
 * @typedef {import("../../engine.js").Size & Rules & Look & { dealt?: Rules }} Settings
 */

const KEY = "minewise.settings";
/** @type {Settings} */
const DEFAULTS = {
  ...PRESETS.beginner,
  noGuess: true,
  firstClick: "opening",
  theme: "auto",
  cellSize: null,
  holdDelay: HOLD_DELAY.usual,
  lang: "",
};

const entry = new StoredValue(KEY, reportProblem);
/** Changes that storage has refused so far. @type {Partial<Settings>} */
let unsaved = {};
/** @type {Set<() => void>} */
const listeners = new Set();

/** @type {Readonly<Settings>} */
export let settings = read() ?? DEFAULTS;

/**
 * Calls `listener` whenever `settings` has changed, in this tab or another.
 * @param {() => void} listener
 * @returns {() => void} Ends that.
 */
export function onSettings(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/**
 * Changes these settings alone: the others stay as they are stored, whichever tab stored them.
 * @param {Partial<Settings>} changes
 */
export function changeSettings(changes) {
  unsaved = { ...unsaved, ...changes };
  const next = newest();
  const kept = entry.write({ settings: next });
  if (kept) unsaved = {};
  reportKept("settings", kept);
  adopt(next);
}

/** Catches up with the other tabs. */
export const refreshSettings = () => adopt(newest());

/**
 * The properties that give an element the chosen look.
 * @param {Settings} settings
 */
export const lookOf = ({ theme, cellSize, holdDelay, lang }) => ({
  theme,
  cellSize,
  holdDelay,
  lang: chooseLanguage([lang, ...navigator.languages]),
});

/**
 * The properties that the player's own game was dealt under.
 * @param {Settings} settings
 */
export const rulesOnShow = ({ rows, cols, mines, noGuess, firstClick, dealt }) => ({
  rows,
  cols,
  mines,
  noGuess: dealt?.noGuess ?? noGuess,
  firstClick: dealt?.firstClick ?? firstClick,
});

const newest = () => ({ ...(read() ?? settings), ...unsaved });

/** @param {Settings} next */
function adopt(next) {
  if (JSON.stringify(next) === JSON.stringify(settings)) return;
  settings = next;
  listeners.forEach((listener) => listener());
}

function read() {
  return entry.read((stored) => check({ ...DEFAULTS, .../** @type {object} */ (stored.settings) }));
}

/**
 * Whether the size makes a board is for the element to say, once it has the engine.
 * @param {Settings} stored
 */
function check(stored) {
  const { rows, cols, mines, theme, cellSize, holdDelay, lang, dealt } = stored;
  /** @type {(value: number, limits: { min: number, max: number }) => boolean} */
  const within = (value, { min, max }) => Number.isInteger(value) && value >= min && value <= max;
  /** @param {Rules} rules */
  const areRules = ({ noGuess, firstClick }) =>
    typeof noGuess === "boolean" && ["opening", "safe"].includes(firstClick);
  const valid =
    [rows, cols, mines].every(Number.isInteger) &&
    [stored, dealt ?? stored].every(areRules) &&
    within(cellSize ?? CELL_SIZE.min, CELL_SIZE) &&
    within(holdDelay, HOLD_DELAY) &&
    THEMES.includes(theme) &&
    typeof lang === "string";
  if (!valid) throw new Error("a setting is out of range");
  return stored;
}

addEventListener("storage", ({ key }) => key === KEY && refreshSettings());
// A page that comes back from the browser's history has missed those events.
addEventListener("pageshow", refreshSettings);
