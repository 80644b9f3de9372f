/** The first lesson: one small game, of which the first moves are asked for one at a time. */

import { WasmGame } from "../../engine.js";
import { COVERED, block, coords } from "../../shared/cells.js";
import { lessonStages } from "../../shared/explanation.js";
import { h } from "../../shared/dom.js";
import { goTo } from "../navigation.js";
import { cellAt, statement } from "../study/stages.js";
import { button } from "../ui.js";
import { device } from "./device.js";
import { Exercise, dots } from "./exercise.js";
import { declineFirstLesson } from "./offer.js";
import { changeProgress } from "./progress.js";
import { words } from "./words.js";

/**
 * @typedef {import("../../engine.js").Action} Action
 * @typedef {import("../../board/public.js").Mark} Mark
 *
 * @typedef {object} Task
 * @property {"open" | "flag" | "count" | "flagTwo" | "chord"} name
 * @property {Action} action
 * @property {number[]} cells Each is to have the action.
 * @property {number} [number] The open cell that shows it.
 */

const LAYOUT = [".....*.", ".....*.", "....*..", ".......", "*......", "..*....", "...*..."].join("\n");

/** @type {Task[]} */
const TASKS = [
  { name: "open", action: "reveal", cells: [8] },
  { name: "flag", action: "flag", cells: [18], number: 10 },
  { name: "count", action: "reveal", cells: [25], number: 17 },
  { name: "flagTwo", action: "flag", cells: [5, 12], number: 4 },
  { name: "chord", action: "chord", cells: [25], number: 25 },
];

/** @type {import("./screen.js").MakeView} */
export function firstLessonView({ signal }) {
  declineFirstLesson();
  const lesson = new FirstLesson(signal);
  return { title: words.first.title, node: lesson.exercise.node, start: () => lesson.start() };
}

class FirstLesson {
  exercise = new Exercise();
  #game = WasmGame.fromLayout(LAYOUT);
  /** How many tasks are done. After the last, the player finishes alone. */
  #done = 0;
  /** The cells of the task that are still to do. */
  #left = TASKS[0].cells;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const { exercise } = this;
    exercise.actions.append(
      exercise.flagButton(),
      exercise.hintButton(() => this.#hint()),
    );
    exercise.board.show(this.#game.snapshot());
    exercise.listen((action, cell) => this.#move(action, cell));
    signal.addEventListener("abort", () => this.#game.free());
  }

  start() {
    this.#ask(this.#reason);
    this.exercise.focusBoard();
  }

  /** @returns {Task | undefined} */
  get #task() {
    return TASKS[this.#done];
  }

  get #reason() {
    return words.first.reasons[this.#task?.name ?? "finish"];
  }

  /** What goes with the answer, once that is pointed at. */
  get #answer() {
    return this.#task?.name === "flagTwo" ? words.first.twoMines : this.#reason;
  }

  /**
   * @param {Action} action
   * @param {number} cell
   */
  #move(action, cell) {
    const task = this.#task;
    if (!task) return this.#playFreely(action, cell);
    const [isWanted, code] = [this.#left.includes(cell), this.exercise.board.codeAt(cell)];
    // A chord on the task's number opens the same cell, for one who knows that already.
    const isAhead = task.name === "count" && action === "chord" && cell === task.number;
    if (!(isWanted && action === task.action) && !isAhead) {
      const { slips } = words.first;
      if (isWanted) return this.#ask(task.action === "flag" ? slips.opensMine : slips.flagsSafe, true);
      // The second half of a double tap lands on what the first has opened, and is no slip.
      if (code === COVERED || cell === task.number)
        this.#ask(words.sentences(slips.elsewhere, this.#answer), true);
      return;
    }
    this.#play(action, cell);
    this.#left = isAhead ? [] : this.#left.filter((other) => other !== cell);
    if (this.#left.length) return this.#ask(words.first.oneMore);
    this.#done++;
    this.#left = this.#task?.cells ?? [];
    this.#ask(words.sentences(words.first.praise[task.name], this.#reason));
  }

  /**
   * @param {Action} action
   * @param {number} cell
   */
  #play(action, cell) {
    const update = this.#game[action](...coords(cell, this.#game));
    if (update.status !== "lost") this.exercise.board.patch(update, cell);
    return update;
  }

  /**
   * Says what to do, and with `pointing` gives the answer away.
   * @param {string} remark Comes before the request.
   */
  #ask(remark, pointing = false) {
    const [task, position] = [this.#task, this.#game.snapshot()];
    const { requests, arrows } = words.first;
    const marks = task ? marksOf(task, this.#left, position, pointing) : [];
    this.exercise.instruct(
      (gestures) => {
        const needsArrows = device === "keyboard" && !this.#done;
        const request = words.sentences(
          needsArrows ? arrows : "",
          requests[task?.name ?? "finish"](gestures),
        );
        return statement(`${remark}\n${request}`, marks);
      },
      pointing ? "wrong" : undefined,
    );
    this.#showProgress();
  }

  #showProgress() {
    const [all, won] = [TASKS.length + 1, this.#game.status === "won"];
    const place = Math.min(this.#done + 1, all);
    this.exercise.status.replaceChildren(
      h("span", {}, dots(won ? all : this.#done, all), words.first.step(place, all)),
      h("span", {}, words.minesLeft(this.#game.minesLeft)),
    );
  }

  /**
   * @param {Action} action
   * @param {number} cell
   */
  #playFreely(action, cell) {
    const { status, changed } = this.#play(action, cell);
    if (status === "won") return this.#finish();
    if (status === "lost") return this.#takeBack(cell);
    if (changed.length) this.#ask(words.first.goOn);
    else if (action === "chord" && this.#touchesCovered(cell)) this.#ask(words.first.slips.earlyChord);
  }

  /** @param {number} cell */
  #touchesCovered(cell) {
    const { board } = this.exercise;
    return block(cell, board).some((other) => board.codeAt(other) === COVERED);
  }

  /** @param {number} cell */
  #takeBack(cell) {
    const { wrongFlag } = this.#game.loss() ?? {};
    this.#game.undo();
    const [position, { slips }] = [this.#game.snapshot(), words.first];
    const stage = wrongFlag
      ? statement(slips.wrongFlag, [{ cell: cellAt(wrongFlag, position), kind: "wrong-flag" }])
      : statement(slips.mine, [{ cell, kind: "mine" }]);
    this.exercise.say([stage], "wrong");
  }

  #hint() {
    const lesson = this.#task ? undefined : this.#game.lesson();
    if (!lesson) return this.#ask(this.#answer, true);
    this.exercise.say(lessonStages(lesson, this.#game.snapshot()));
  }

  #finish() {
    const { exercise } = this;
    changeProgress(() => ({ firstLesson: true }));
    this.#showProgress();
    exercise.board.readonly = true;
    exercise.say([statement(words.first.won)], "done");
    const play = button(words.first.play, () => exercise.node.closest("dialog")?.close(), {
      class: "primary",
    });
    exercise.actions.replaceChildren(
      button(words.first.toCourse, () => goTo("learn")),
      play,
    );
    if (device === "keyboard") play.focus();
  }
}

/**
 * The number, the closed cells around it unless finding them is the task, and the answer if it is pointed at.
 * @param {Task} task
 * @param {number[]} left
 * @param {import("../../shared/stage.js").Position} position
 * @param {boolean} pointing
 * @returns {Mark[]}
 */
function marksOf({ name, action, number }, left, position, pointing) {
  if (number === undefined) return [{ cells: left, kind: "safe" }];
  /** @type {Mark} */
  const clue = { cell: number, kind: "clue" };
  if (pointing && action !== "chord")
    return [{ cells: left, kind: action === "flag" ? "mine" : "safe" }, clue];
  const closed = block(number, position).filter((cell) => position.cells[cell] >= COVERED);
  return name === "flagTwo" ? [clue] : [clue, { cells: closed, shade: "stripes" }];
}
