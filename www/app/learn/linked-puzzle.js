/** The place `#puzzle=CODE`: one puzzle from a link. It counts for nothing, as its answer may be known. */

import { readPuzzle } from "../../engine.js";
import { explain } from "../language.js";
import { goTo } from "../navigation.js";
import { button } from "../ui.js";
import { findLearnLink } from "./link.js";
import { puzzleView } from "./puzzle.js";
import { Screen, messageView } from "./screen.js";
import { nameOf, words } from "./words.js";

const screen = new Screen();

/** @param {string} topic */
const leaveFor = (topic) => () => goTo("learn", topic, { replace: true });

/** @type {import("../places.js").Place["open"]} */
export const open = (argument) =>
  screen.show(() => {
    try {
      return linkedView(readPuzzle(codeIn(argument)));
    } catch (error) {
      const way = button(words.solvePuzzles, leaveFor("puzzles"), { class: "primary" });
      return messageView(words.puzzle, [explain(error)], way);
    }
  });

/** A link that stood in a message may be wrapped, or have taken punctuation along. @param {string} argument */
const codeIn = (argument) => findLearnLink(`#puzzle=${argument}`)?.argument ?? "";

/** @param {import("../../engine.js").Puzzle} puzzle */
const linkedView = (puzzle) =>
  puzzleView({
    title: words.puzzle,
    puzzle,
    ending: () => ({
      remark: words.patternWas(nameOf(puzzle.pattern)),
      aside: [words.itsLesson, leaveFor(puzzle.pattern)],
    }),
    next: [words.more, leaveFor("puzzles")],
  });
