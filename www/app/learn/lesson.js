/** A pattern's lesson: the idea on a picture, the engine's steps, and what to remember. */

import { stepStages } from "../../shared/explanation.js";
import { h } from "../../shared/dom.js";
import { goTo } from "../navigation.js";
import { cellAt, statement } from "../study/stages.js";
import { button } from "../ui.js";
import { PATTERNS, exampleOf } from "./course.js";
import { device } from "./device.js";
import { Exercise } from "./exercise.js";
import { clueMarks, explanationsOf } from "./puzzle-stages.js";
import { courseWords, nameOf, words } from "./words.js";

/**
 * Every answer to a puzzle, marked.
 * @param {import("../../engine.js").Puzzle} puzzle
 */
export const answerMarks = ({ safe, mines, best }) =>
  /** @type {const} */ ([
    { cells: safe, kind: "safe" },
    { cells: mines, kind: "mine" },
    { cells: best, kind: "guess" },
  ]).filter(({ cells }) => cells.length);

/**
 * Explanations that between them settle every answer: those of the safe cells, and before them
 * those of any mines that they leave out.
 * @param {import("../../engine.js").Puzzle} example
 */
function proofsOf(example) {
  const settled = new Set();
  /** @param {import("../../engine.js").Explanation} explanation */
  const isNews = (explanation) => {
    if (settled.has(cellAt(explanation, example.position))) return false;
    for (const { cells, min, max } of explanation.steps)
      if (max === 0 || min === cells.length) cells.forEach((cell) => settled.add(cell));
    return true;
  };
  const ofSafeCells = explanationsOf(example, example.safe).filter(isNews);
  return [...explanationsOf(example, example.mines).filter(isNews), ...ofSafeCells];
}

/** @type {(pattern: import("../../engine.js").Pattern) => import("./screen.js").MakeView} */
export const lessonView = (pattern) => () => {
  const example = exampleOf(pattern);
  const { position, probabilities, minesLeft } = example;
  const { idea, rule } = courseWords[pattern];
  const proofs = proofsOf(example);
  const stages = [
    statement(idea, clueMarks(...proofs)),
    ...proofs.flatMap((proof) => stepStages(proof, position)),
    statement(rule, answerMarks(example)),
  ];
  const drill = button(words.practise, () => goTo("learn", `${pattern}.drill`));
  const exercise = new Exercise((place) => {
    const isLast = place === stages.length - 1;
    exercise.board.odds = (isLast && probabilities) || null;
    drill.classList.toggle("primary", isLast);
  });
  exercise.board.readonly = true;
  exercise.board.show(position);
  exercise.actions.append(drill);
  exercise.status.append(
    h("span", {}, words.lesson(PATTERNS.indexOf(pattern) + 1, PATTERNS.length)),
    minesLeft === undefined ? "" : h("strong", {}, words.minesLeft(minesLeft)),
  );
  const start = () => {
    exercise.say(stages);
    if (device === "keyboard") /** @type {HTMLElement} */ (exercise.node.querySelector(".primary")).focus();
  };
  return { title: nameOf(pattern), node: exercise.node, start };
};
