/**
 * Puzzles one after another: a drill of one pattern, rated ones, and the player's own mistakes. Each
 * follows from the progress alone, so a reload shows the same puzzle until that has been tried.
 */

import { makePuzzle, readPuzzle } from "../../engine.js";
import { goTo } from "../navigation.js";
import { button } from "../ui.js";
import { PATTERNS } from "./course.js";
import { isPutRight } from "./progress-format.js";
import { changeProgress, progress } from "./progress.js";
import { puzzleView, usualGoal } from "./puzzle.js";
import {
  TO_LEARN,
  dueAt,
  mistakeAfter,
  mistakesOf,
  ratingAfter,
  skillOf,
  skillsAfter,
  wantedRating,
} from "./results.js";
import { messageView } from "./screen.js";
import { nameOf, words } from "./words.js";

/**
 * @typedef {import("./screen.js").MakeView} MakeView
 * @typedef {import("./puzzle.js").Way} Way
 * @typedef {import("./progress-format.js").Mistake} Mistake
 */

/** @type {(pattern: string) => Way} */
const toLesson = (pattern) => [words.itsLesson, () => goTo("learn", pattern)];

/** @type {(pattern: import("../../engine.js").Pattern) => MakeView} */
export const drillView =
  (pattern) =>
  ({ again }) => {
    const skill = () => skillOf(progress(), pattern);
    const before = skill();
    const following = PATTERNS[PATTERNS.indexOf(pattern) + 1];
    return puzzleView({
      title: nameOf(pattern),
      puzzle: makePuzzle(before.lastTried >>> 0, { pattern }),
      standing: () => words.drilled(skill().solved, TO_LEARN),
      record: (clean) => changeProgress((now) => ({ skills: skillsAfter(now, pattern, clean) })),
      ending() {
        const { learned, solved } = skill();
        if (!learned) return { remark: words.toLearn(TO_LEARN - solved), aside: toLesson(pattern) };
        return {
          remark: before.learned ? "" : words.nowLearned,
          aside: [following ? words.nextLesson : words.puzzles, () => goTo("learn", following ?? "puzzles")],
        };
      },
      next: [words.next, again],
    });
  };

/** @type {MakeView} */
export function ratedView({ again }) {
  const before = progress();
  const puzzle = makePuzzle(before.rating.at >>> 0, { rating: wantedRating(before) });
  const rating = () => progress().rating.value;
  return puzzleView({
    title: words.puzzles,
    puzzle,
    standing: () => words.rating(rating(), rating() - before.rating.value),
    record: (clean) =>
      changeProgress((now) => ({
        skills: skillsAfter(now, puzzle.pattern, clean),
        rating: ratingAfter(now, puzzle.rating, clean),
      })),
    ending: () => ({ remark: words.patternWas(nameOf(puzzle.pattern)), aside: toLesson(puzzle.pattern) }),
    next: [words.next, again],
  });
}

/** @type {MakeView} */
export function mistakesView({ again }) {
  const { due, waiting } = mistakesOf(progress());
  const [round] = due.flatMap((mistake) => roundOf(mistake) ?? []);
  if (!round) {
    const state = waiting.length ? words.nextMistake(dueAt(waiting[0]) - Date.now()) : words.noMistakes;
    const way = button(words.solvePuzzles, () => goTo("learn", "puzzles"), { class: "primary" });
    return messageView(words.mistakes, [state, words.mistakesMean], way);
  }
  const { puzzle, goal } = round;
  let { mistake } = round;
  return puzzleView({
    title: words.mistakes,
    puzzle,
    goal,
    standing: () => words.due(mistakesOf(progress()).due.length),
    record(clean) {
      mistake = mistakeAfter(mistake, clean);
      changeProgress((now) => ({
        skills: skillsAfter(now, puzzle.pattern, clean),
        mistakes: [...now.mistakes, mistake],
      }));
    },
    ending: () => ({
      remark: isPutRight(mistake) ? words.putRight : words.comesBack(dueAt(mistake) - Date.now()),
      aside: toLesson(puzzle.pattern),
    }),
    next: [words.next, again],
  });
}

/**
 * What the player missed in a mistake's puzzle.
 * @param {Mistake} mistake
 * @param {import("../../engine.js").Puzzle} puzzle
 * @returns {import("./puzzle.js").Goal}
 */
function goalOf({ kind, cell }, puzzle) {
  if (kind === "pattern") {
    const goal = usualGoal(puzzle);
    return { ...goal, text: words.sentences(words.goals.pattern(nameOf(puzzle.pattern)), goal.text) };
  }
  const text = words.goals[kind];
  if (kind === "proven-mine")
    return { text, wants: "mine", cells: puzzle.mines.filter((mine) => mine === cell), count: 1 };
  /** @type {import("../../board/public.js").Mark[]} */
  const marks = cell === undefined ? [] : [{ cell, kind: "played", label: words.yourGuess }];
  return { text, wants: "safe", cells: puzzle.safe, count: 1, marks };
}

/**
 * A mistake with its puzzle and goal. A restored file may hold one that makes no sense.
 * @param {Mistake} mistake
 */
function roundOf(mistake) {
  const { code } = mistake;
  try {
    const puzzle = readPuzzle(code);
    const goal = goalOf(mistake, puzzle);
    if (goal.cells.length) return { mistake, puzzle, goal };
  } catch {
    // It is dropped below.
  }
  changeProgress(({ mistakes }) => ({ mistakes: mistakes.filter((other) => other.code !== code) }));
  return undefined;
}
