/** The place `#learn`, and which view each `#learn=TOPIC` is. */

import { PATTERNS } from "./course.js";
import { firstLessonView } from "./first-lesson.js";
import { homeView } from "./home.js";
import { lessonView } from "./lesson.js";
import { answer } from "../notice.js";
import { Screen } from "./screen.js";
import { drillView, mistakesView, ratedView } from "./series.js";
import { words } from "./words.js";

/** @type {Map<string, import("./screen.js").MakeView>} */
const VIEWS = new Map([
  ["first", firstLessonView],
  ["puzzles", ratedView],
  ["mistakes", mistakesView],
]);
for (const pattern of PATTERNS)
  VIEWS.set(pattern, lessonView(pattern)).set(`${pattern}.drill`, drillView(pattern));

const screen = new Screen();
/** @type {{ topic: string, dialog: HTMLDialogElement } | undefined} */
let shown;

/** @type {import("../places.js").Place["open"]} */
export function open(topic) {
  const left = shown?.dialog.open ? shown.topic.replace(".drill", "") : "";
  const dialog = screen.show(VIEWS.get(topic) ?? homeView(left));
  shown = { topic, dialog };
  if (topic && !VIEWS.has(topic)) answer(() => words.noSuchTopic);
  return dialog;
}
