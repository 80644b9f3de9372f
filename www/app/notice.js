/**
 * What the page has to say. Notices stand beside the game's tools or at the foot of the topmost
 * dialog, and never move the board. Their words are functions, so they follow the language.
 */

import { h, holdsFocus } from "../shared/dom.js";
import { onDialogs, restoreFocus, topDialog } from "./dialog.js";
import { explain, onLanguage, t } from "./language.js";
import { button, byId } from "./ui.js";

/**
 * @typedef {() => string} Phrase
 * @typedef {[label: Phrase, act: () => unknown]} Action
 *
 * @typedef {object} Notice
 * @property {Phrase} text
 * @property {Action[]} [actions]
 * @property {HTMLProgressElement} [progress]
 * @property {boolean} [unasked] A dialog does not scroll to it.
 */

const ANSWER = "answer";
const region = byId("notice");
/** By topic. One that the player has closed stays here, so it does not come back. @type {Map<string, Notice & { node: HTMLElement }>} */
const notices = new Map();

/**
 * Says what is true of `topic` until `withdrawNotice`. Saying it again changes nothing.
 * @param {string} topic
 * @param {Notice} notice
 */
export function showNotice(topic, notice) {
  if (notices.get(topic)?.text() === notice.text()) return;
  withdrawNotice(topic);
  const entry = { ...notice, node: h("div", { "data-topic": topic }) };
  notices.set(topic, entry);
  draw(entry);
  region.append(entry.node);
  if (!notice.unasked && topDialog()) entry.node.scrollIntoView({ block: "nearest" });
}

/** @param {string} topic */
export function withdrawNotice(topic) {
  const notice = notices.get(topic);
  notices.delete(topic);
  if (notice) remove(notice.node);
}

/**
 * Answers what the player has just done. An answer leaves with the next one, the next move, or a
 * change of game or dialog.
 * @param {Phrase} text
 * @param {Action[]} actions
 */
export function answer(text, ...actions) {
  withdrawAnswer();
  showNotice(ANSWER, { text, actions });
}

export const withdrawAnswer = () => withdrawNotice(ANSWER);

/**
 * Answers with whatever `work` throws.
 * @param {() => unknown} work
 * @param {(cause: string) => string} [sentence] Says what did not happen because of it.
 * @returns {Promise<boolean>} Whether it succeeded.
 */
export async function attempt(work, sentence = (cause) => cause) {
  withdrawAnswer();
  try {
    await work();
    return true;
  } catch (error) {
    answer(() => sentence(explain(error)));
    return false;
  }
}

/** @param {Notice & { node: HTMLElement }} notice */
function draw({ node, text, actions = [], progress }) {
  progress?.setAttribute("aria-label", text());
  node.replaceChildren(
    h(
      "div",
      { class: "row" },
      h("p", { role: "status" }, text()),
      progress ?? "",
      ...actions.map(([label, act]) => button(label(), act)),
    ),
    button("×", () => remove(node), { class: "dismiss", "aria-label": t.dismiss, title: t.dismiss }),
  );
}

/** @param {HTMLElement} node */
function remove(node) {
  const focused = holdsFocus(node);
  node.remove();
  if (focused) restoreFocus();
}

onLanguage(() => notices.forEach(draw));
onDialogs(() => {
  const dialog = topDialog();
  if (dialog && region.parentNode === dialog) return;
  withdrawAnswer();
  if (dialog) dialog.append(region);
  else byId("aside").prepend(region);
});
