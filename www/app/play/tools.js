/** The game's tools that count as help. Before the first of them costs a game its record, the player is asked. */

import { h } from "../../shared/dom.js";
import { openDialog } from "../dialog.js";
import { t } from "../language.js";
import { changeSettings, settings } from "../storage/settings.js";
import { button, toggle } from "../ui.js";

/** @typedef {import("../../game/public.js").MinewiseGame} GameElement */

/**
 * @param {GameElement} element
 * @param {string} tool
 */
export const toolButton = (element, tool) =>
  /** @type {HTMLButtonElement} */ (element.shadowRoot?.querySelector(`[part~="tool-${tool}"]`));

/**
 * Whether the player is content to have help in the game on an element, if it has a record to lose.
 * @param {GameElement} element
 * @returns {Promise<boolean>}
 */
export async function allowsHelp(element) {
  const { game } = element;
  if (!game || game.assisted || !settings.asksBeforeHelp) return true;
  const agreed = await new Promise((answer) => {
    let asksAgain = true;
    const accept = () => {
      if (!asksAgain) changeSettings({ asksBeforeHelp: false });
      dialog.close();
      answer(true);
    };
    const dialog = openDialog(
      t.useHelp,
      [
        h("p", {}, t.helpMeans),
        toggle(t.neverAsk, false, (on) => (asksAgain = !on)),
        button(t.acceptHelp, accept, { id: "accept-help", class: "primary large", autofocus: true }),
      ],
      { class: "sheet" },
    );
    dialog.addEventListener("close", () => answer(false));
  });
  // Another tab may have replaced the game meanwhile.
  return agreed && game === element.game;
}

/** @param {() => void} onHelp Called once a game has been marked as assisted. */
export function guardTools(onHelp) {
  let allowed = false;
  addEventListener("minewise-tool", async (event) => {
    const [element, { tool }] = [/** @type {GameElement} */ (event.target), event.detail];
    if (allowed || !forfeits(element, tool)) return;
    event.preventDefault();
    if (!(await allowsHelp(element))) return;
    if (element.game?.status === "playing") element.game.markAssisted();
    allowed = true;
    toolButton(element, tool).click();
    allowed = false;
    onHelp();
  });
}

/**
 * @param {GameElement} element
 * @param {string} tool
 */
function forfeits(element, tool) {
  const { game } = element;
  if (!game || game.assisted || game.paused) return false;
  if (game.status === "playing") return ["hint", "odds", "undo"].includes(tool);
  // Probabilities that are turned on early are shown from the first move.
  return (
    game.status === "ready" &&
    tool === "odds" &&
    toolButton(element, tool).getAttribute("aria-pressed") !== "true"
  );
}
