/** Learn's first view: what to do next, the puzzles, the player's mistakes, and the course with their progress. */

import { h } from "../../shared/dom.js";
import { CELL_SIZE } from "../../shared/options.js";
import { icon } from "../icons.js";
import { goTo } from "../navigation.js";
import { createBoard } from "../study/dialog.js";
import { item, redraw } from "../ui.js";
import { CHAPTERS, PATTERNS, exampleOf } from "./course.js";
import { dots } from "./exercise.js";
import { answerMarks } from "./lesson.js";
import { onProgressElsewhere, progress } from "./progress.js";
import { TO_LEARN, dueAt, mistakesOf, skillOf } from "./results.js";
import { courseWords, nameOf, words } from "./words.js";

/** @typedef {import("./progress-format.js").Progress} Progress */

const PICTURE_PX = 84;

/**
 * @param {string} left The topic that the player comes back from, whose place they are shown.
 * @returns {import("./screen.js").MakeView}
 */
export const homeView =
  (left) =>
  ({ signal }) => {
    const node = h("div", { class: "stack home" }, ...content(progress()));
    onProgressElsewhere(() => redraw(node, content(progress())), signal);
    // The first lesson is listed last, and what follows it is at the top.
    const start = () => document.getElementById(`learn-${left === "first" ? "next" : left}`)?.focus();
    return { title: words.title, node, isHome: true, start };
  };

/**
 * @param {string} topic
 * @param {Parameters<typeof item>[0]} parts
 * @param {import("../../shared/dom.js").Attributes} [attributes]
 */
const link = (topic, parts, attributes) =>
  item(parts, () => goTo("learn", topic), { id: `learn-${topic}`, ...attributes });

/** @param {Progress} now */
function content(now) {
  const puzzles = {
    title: words.puzzles,
    detail: words.rating(now.rating.value, 0),
    before: icon("puzzles"),
  };
  return [
    nextUp(now),
    h("div", { class: "practice" }, link("puzzles", puzzles), mistakesLink(now)),
    ...Object.entries(CHAPTERS).map(([chapter, patterns]) =>
      h(
        "section",
        { class: "stack tight" },
        h("h3", {}, words.chapters[chapter]),
        h("div", { class: "cards" }, ...patterns.map((pattern) => lessonLink(now, pattern))),
      ),
    ),
    link("first", {
      title: words.first.title,
      detail: words.first.means,
      after: now.firstLesson ? icon("tick") : "",
    }),
  ];
}

/** The first lesson for one who has done nothing, then what is not learned or is slipping. @param {Progress} now */
function nextUp(now) {
  const skills = PATTERNS.map((pattern) => ({ pattern, ...skillOf(now, pattern) }));
  const next = skills.find(({ learned }) => !learned) ?? skills.find(({ shaky }) => shaky);
  const learned = words.learnedCount(skills.filter((skill) => skill.learned).length, skills.length);
  const [topic, title, detail] =
    !now.firstLesson && !now.skills.length
      ? ["first", words.first.invite, words.first.means]
      : next
        ? [next.pattern, words.upNext(nameOf(next.pattern)), learned]
        : ["puzzles", words.solvePuzzles, learned];
  return link(
    topic,
    { title, detail, after: icon("watch") },
    { id: "learn-next", class: "item primary next-up" },
  );
}

/** @param {Progress} now */
function mistakesLink(now) {
  const { due, waiting, putRight } = mistakesOf(now);
  const detail = due.length
    ? words.due(due.length)
    : waiting.length
      ? words.nextIn(dueAt(waiting[0]) - Date.now())
      : words.putRightCount(putRight.length);
  return link(
    "mistakes",
    { title: words.mistakes, detail, before: icon("mistakes") },
    { "data-due": due.length > 0 },
  );
}

/**
 * @param {Progress} now
 * @param {string} pattern
 */
function lessonLink(now, pattern) {
  const { solved, recent, learned, shaky } = skillOf(now, pattern);
  const node = link(pattern, {
    title: nameOf(pattern),
    detail: courseWords[pattern].gist,
    before: picture(pattern),
  });
  const lately = recent.length ? words.lately(recent.filter(([, clean]) => clean).length, recent.length) : "";
  node
    .querySelector(".titled")
    ?.append(
      h(
        "small",
        { class: "skill", "data-state": shaky ? "shaky" : learned && "learned" },
        dots(solved, TO_LEARN, words.drilled(solved, TO_LEARN)),
        shaky ? words.shaky : lately,
      ),
    );
  return node;
}

/** The lesson's board at its smallest, scaled to a thumbnail. @param {string} pattern */
function picture(pattern) {
  const example = exampleOf(pattern);
  const { rows, cols } = example.position;
  const board = Object.assign(createBoard({ readonly: true }), { cellSize: CELL_SIZE.min });
  board.show(example.position);
  board.marks = answerMarks(example);
  board.style.width = `${cols * CELL_SIZE.min}px`;
  board.style.scale = String(PICTURE_PX / (Math.max(rows, cols) * CELL_SIZE.min));
  return h("span", { class: "picture", inert: true, style: `--size: ${PICTURE_PX}px` }, board);
}
