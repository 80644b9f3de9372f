/** The one choice of rules for the player's own games. None touches a game that has its mines. */

import { h } from "../../shared/dom.js";
import { fillDialog, openDialog } from "../dialog.js";
import { gameWords, onLanguage, placeWords, t } from "../language.js";
import { useStyles } from "../loading.js";
import { CHOICES, changeRules, choiceOf, currentRules } from "../play/rules.js";
import { LEVELS, onSettings, rulesOf } from "../storage/settings.js";
import { button, chips, titled, toggle } from "../ui.js";

/** @type {typeof import("../../lang/en/rules.js").rules} */
const words = placeWords("rules");
useStyles(new URL("./rules.css", import.meta.url));

/**
 * @typedef {import("../storage/settings.js").Rules} Rules
 * @typedef {(changes: Partial<Rules>) => void} Change
 */

/** @type {import("../places.js").Place["open"]} */
export function open(_, play) {
  const { own } = play.games;
  /** The rules that the controls show. */
  let shown = "";

  /** @type {Change} */
  const change = (changes) => {
    changeRules(own, { ...rulesOf(currentRules(own)), ...changes });
    follow();
  };
  const startNow = () => {
    dialog.close();
    play.newGame();
  };

  const content = () => {
    const rules = currentRules(own);
    const { waiting } = rules;
    shown = JSON.stringify(rules);
    return [
      choices(rules, change),
      autoSingles(rules, change),
      h(
        "footer",
        {},
        h("p", { class: "muted" }, waiting ? t.fromNextGame : words.records),
        button(waiting ? gameWords.newGame : t.play, waiting ? startNow : () => dialog.close(), {
          id: "rules-play",
          class: "primary",
          "aria-description": waiting && t.fromNextGame,
        }),
      ),
    ];
  };

  const dialog = openDialog(words.title, content(), { class: "rules" });
  const draw = () => fillDialog(dialog, words.title, content());
  const follow = () => JSON.stringify(currentRules(own)) !== shown && draw();
  // The game takes on new rules just after the settings do.
  for (const stop of [onLanguage(draw), onSettings(() => queueMicrotask(follow))])
    dialog.addEventListener("close", stop);
  return dialog;
}

/** @type {(rules: Rules, change: Change) => HTMLElement} */
function choices(rules, change) {
  const names = /** @type {(keyof typeof CHOICES)[]} */ (Object.keys(CHOICES));
  const rows = names.map((name) => {
    const [label, detail] = [t.ruleNames[name], words.choices[name]];
    const radio = h("input", {
      id: `rules-${name}`,
      type: "radio",
      name: "rules",
      checked: name === choiceOf(rules),
      "aria-label": label,
      "aria-description": detail,
      onchange: () => change(CHOICES[name]),
    });
    const row = h("label", {}, radio, titled(label, detail));
    return h("div", { class: "choice" }, row, name === "noGuess" ? levels(rules, change) : "");
  });
  return h("div", { class: "list", role: "radiogroup", "aria-label": words.title }, ...rows);
}

/**
 * Choosing a level also chooses no guessing, so the levels keep their place whatever is chosen.
 * @type {(rules: Rules, change: Change) => HTMLElement}
 */
function levels({ noGuess, level }, change) {
  /** @type {[Rules["level"] | undefined, string][]} */
  const options = LEVELS.map((one) => [one, one ? gameWords.levels[one] : words.anyLevel]);
  const choose = (/** @type {Rules["level"] | undefined} */ level) => change({ ...CHOICES.noGuess, level });
  return h(
    "div",
    { class: "levels" },
    chips(words.level, options, noGuess ? level : undefined, choose, "rules-level"),
    h("small", { class: "muted" }, words.levels[level ?? "any"]),
  );
}

/** @type {(rules: Rules, change: Change) => HTMLElement} */
function autoSingles({ autoSingles, level }, change) {
  const { label, detail, tooEasy, oftenTooEasy } = words.autoSingles;
  const warning = level ? level === "easy" && tooEasy : oftenTooEasy;
  const control = toggle(label, autoSingles, (autoSingles) => change({ autoSingles }), {
    id: "rules-auto-singles",
    detail: (autoSingles && warning) || detail,
  });
  return h("div", { class: "list" }, control);
}
