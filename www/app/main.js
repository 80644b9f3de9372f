/** Puts the player's game on the screen, and only then fetches the rest of the page. */

import "../game/index.js";
import { browserIsTooOld } from "../shared/browser.js";
import { h } from "../shared/dom.js";
import { lookOf, rulesOnShow, settings } from "./storage/settings.js";

async function start() {
  const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
  // A link may be about to put another board in its place.
  const own = h("minewise-game", { "storage-key": "minewise.game", hidden: location.hash.includes("=") });
  Object.assign(own, lookOf(settings), rulesOnShow(settings));
  document.documentElement.dataset.theme = settings.theme;
  trouble.hidden = true;
  document.getElementById("games")?.append(own);
  try {
    const { startPage } = await import("./page.js");
    await startPage(own);
  } catch (error) {
    // If the engine is what failed, the element names the cause.
    trouble.hidden = own.hidden = false;
    console.error(error);
  }
}

if (!browserIsTooOld()) start();
