/** What the player has chosen, remembered between visits and shared by all tabs. */

import { chooseLanguage } from "../../lang/index.js";
import { CELL_SIZE, HOLD_DELAY, THEMES } from "../../shared/options.js";
import { PRESETS } from "../../shared/presets.js";
import { StoredValue } from "../../shared/storage.js";
import { reportKept, reportProblem } from "./trouble.js";

/**
 * @typedef {{ [Name in keyof typeof RULES]: (typeof RULES)[Name]["usual"] }} Rules
 * @typedef {{ [Name in keyof typeof TABLE]: (typeof TABLE)[Name]["usual"] }} Settings
 */

/**
 * @template T
 * @typedef {{ usual: T, allows: (value: any) => boolean }} Setting
 */

/** @type {<T>(usual: T, allows: Setting<T>["allows"]) => Setting<T>} */
const setting = (usual, allows) => ({ usual, allows });
/** @type {(usual: boolean) => Setting<boolean>} */
const onOrOff = (usual) => setting(usual, (value) => typeof value === "boolean");
/** The first is the usual one. @type {<const T>(...values: T[]) => Setting<T>} */
const oneOf = (...values) => setting(values[0], (value) => values.includes(value));
/** @type {(limits: { min: number, max: number }) => (value: number) => boolean} */
const within =
  ({ min, max }) =>
  (value) =>
    Number.isInteger(value) && value >= min && value <= max;

/** The levels that can be asked for, after null for any. */
export const LEVELS = /** @type {const} */ ([null, "easy", "medium", "hard", "evil"]);

/** The settings that decide how a game is dealt and played. The element has a property for each. */
const RULES = {
  noGuess: onOrOff(true),
  firstClick: oneOf("opening", "safe"),
  level: oneOf(...LEVELS),
  guesses: oneOf(null, "forgiven", "strict"),
  autoSingles: onOrOff(false),
};

/**
 * Every setting, with its usual value and the values that it may take. One that is missing from
 * what was stored has its usual value, so adding one needs no new version of the format.
 */
const TABLE = {
  // Whether the size makes a board is for the element to say, once it has the engine.
  rows: setting(PRESETS.beginner.rows, Number.isInteger),
  cols: setting(PRESETS.beginner.cols, Number.isInteger),
  mines: setting(PRESETS.beginner.mines, Number.isInteger),
  ...RULES,
  /** The rules of the game on show, while those chosen since wait for the next. */
  dealt: setting(/** @type {Rules | undefined} */ (undefined), areRules),

  theme: oneOf(...THEMES),
  cellSize: setting(/** @type {number | null} */ (null), within(CELL_SIZE)),
  holdDelay: setting(HOLD_DELAY.usual, within(HOLD_DELAY)),
  /** A language's tag, or "" for the browser's. */
  lang: setting("", (value) => typeof value === "string"),

  /** The player's zoom, in pixels to a cell, by the board's size. */
  zooms: setting(/** @type {Record<string, number>} */ ({}), areZooms),

  asksBeforeHelp: onOrOff(true),
  questionMarks: onOrOff(false),
  dimSatisfied: onOrOff(false),
  sound: onOrOff(false),
  vibration: onOrOff(true),

  hoverKeys: onOrOff(false),
  noClickChord: onOrOff(false),
  tenths: onOrOff(false),
};

const KEY = "minewise.settings";
const DEFAULTS = /** @type {Settings} */ (
  Object.fromEntries(Object.entries(TABLE).map(([name, { usual }]) => [name, usual]))
);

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
const refreshSettings = () => adopt(newest());

/**
 * The properties that give an element the chosen look.
 * @param {Settings} settings
 */
export const lookOf = ({
  theme,
  cellSize,
  holdDelay,
  lang,
  hoverKeys,
  noClickChord,
  tenths,
  questionMarks,
  dimSatisfied,
  vibration,
}) => ({
  theme,
  cellSize,
  holdDelay,
  hoverKeys,
  noClickChord,
  tenths,
  questionMarks,
  dimSatisfied,
  noVibration: !vibration,
  lang: chooseLanguage([lang, ...navigator.languages]),
});

/**
 * The properties that the player's own game was dealt under.
 * @param {Settings} settings
 */
export function rulesOnShow(settings) {
  const { rows, cols, mines, dealt } = settings;
  return { rows, cols, mines, ...rulesOf(dealt ?? settings) };
}

/**
 * Only the rules, of settings or of a game. One that is missing has its usual value.
 * @param {Partial<Rules>} source
 */
export function rulesOf(source) {
  const all = Object.entries(RULES).map(([name, { usual }]) => [name, Reflect.get(source, name) ?? usual]);
  return /** @type {Rules} */ (Object.fromEntries(all));
}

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

/** @param {Record<string, unknown>} stored */
function check(stored) {
  for (const [name, { usual, allows }] of Object.entries(TABLE))
    if (stored[name] !== usual && !allows(stored[name])) throw new Error(`${name} is out of range`);
  return /** @type {Settings} */ (stored);
}

/** @param {object} zooms */
function areZooms(zooms) {
  return Object.values(zooms).every((zoom) => zoom >= CELL_SIZE.min && zoom <= CELL_SIZE.max);
}

/**
 * @param {Rules} rules
 * @returns {boolean}
 */
function areRules(rules) {
  return Object.entries(rulesOf(rules)).every(([name, value]) => Reflect.get(RULES, name).allows(value));
}

addEventListener("storage", ({ key }) => key === KEY && refreshSettings());
// A page that comes back from the browser's history has missed those events.
addEventListener("pageshow", refreshSettings);
