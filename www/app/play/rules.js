/**
 * The size and rules of the player's own games. The settings hold those for the next game, and the
 * game on show knows its own. Only this file sets them on the element, which makes it deal again.
 */

import { FLAG, coords } from "../../shared/cells.js";
import { gameWords, t } from "../language.js";
import { changeSettings, rulesOf, rulesOnShow, settings } from "../storage/settings.js";

/**
 * @typedef {import("../../game/public.js").MinewiseGame} GameElement
 * @typedef {import("../../engine.js").Size} Size
 * @typedef {import("../storage/settings.js").Rules} Rules
 */

const LUCK = /** @type {const} */ ({ noGuess: false, firstClick: "opening", level: null, guesses: null });

/** The player's one choice of rules. A level goes with the first, and `autoSingles` with any. */
export const CHOICES = /** @type {const} */ ({
  noGuess: { ...LUCK, noGuess: true },
  forgiven: { ...LUCK, guesses: "forgiven" },
  strict: { ...LUCK, guesses: "strict" },
  luck: LUCK,
  classic: { ...LUCK, firstClick: "safe" },
});

/** @type {(rules: Rules) => keyof typeof CHOICES} */
export const choiceOf = ({ noGuess, guesses, firstClick }) =>
  noGuess ? "noGuess" : (guesses ?? (firstClick === "safe" ? "classic" : "luck"));

/** @type {(rules: Rules) => string} */
const keyOf = (rules) => [choiceOf(rules), rules.level, rules.autoSingles].join();

/**
 * What the controls show: the game as it is, but for rules that were chosen since it began.
 * @param {GameElement} own
 */
export function currentRules(own) {
  const game = own.game ?? rulesOnShow(settings);
  const { rows, cols, mines } = game;
  const rules = rulesOf(settings.dealt ? settings : game);
  return { rows, cols, mines, ...rules, waiting: keyOf(rules) !== keyOf(rulesOf(game)) };
}

/**
 * The current rules in a few words, such as "No guessing · Hard".
 * @param {GameElement} own
 * @param {{ unusualOnly?: boolean }} options With `unusualOnly`, no guessing goes without saying.
 */
export function rulesLabel(own, { unusualOnly = false } = {}) {
  const rules = currentRules(own);
  const { level, autoSingles } = rules;
  const names = [
    !(unusualOnly && choiceOf(rules) === "noGuess") && t.ruleNames[choiceOf(rules)],
    level && gameWords.levels[level],
    autoSingles && t.ruleNames.autoSingles,
  ];
  return names.filter(Boolean).join(" · ");
}

/**
 * Sets the element up for its next game.
 * @param {GameElement} own
 * @param {Size} size
 */
export function prepareNextGame(own, size = currentRules(own)) {
  const { rows, cols, mines } = size;
  changeSettings({ rows, cols, mines, dealt: undefined });
  Object.assign(own, rulesOnShow(settings));
}

/**
 * @param {GameElement} own
 * @param {Size} [size]
 */
export function startGame(own, size) {
  prepareNextGame(own, size);
  own.newGame({ offerBack: true });
}

/**
 * New rules mean new mines, so they wait if the game has its own. If not, its flags stay.
 * @param {GameElement} own
 * @param {Partial<Rules>} changes
 */
export function changeRules(own, changes) {
  const { game } = own;
  if (game?.hasMines) return changeSettings({ ...changes, dealt: rulesOf(rulesOnShow(settings)) });
  const board = game?.snapshot();
  changeSettings(changes);
  startGame(own);
  board?.cells.forEach((code, cell) => code === FLAG && own.game?.flag(...coords(cell, board)));
}

/**
 * Remembers what a game that was brought back was dealt under, so that a reload finds it.
 * @param {import("../../engine.js").WasmGame} game
 */
export function adoptRules(game) {
  const [{ rows, cols, mines }, rules] = [game, rulesOf(game)];
  const same = JSON.stringify(rules) === JSON.stringify(rulesOf(settings));
  changeSettings({ rows, cols, mines, dealt: same ? undefined : rules });
}
