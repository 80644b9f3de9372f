/** Puts the player's game on the screen, and only then fetches the rest of the page. */

import "../game/index.js";
import { browserIsTooOld } from "../shared/browser.js";
import { h } from "../shared/dom.js";
import { currentEntry } from "./address.js";
import { findLink } from "./links.js";
import { showShape } from "./play/shape.js";
import { lookOf, rulesOnShow, settings } from "./storage/settings.js";
import { showTheme } from "./theme.js";

async function start() {
  // A link may be about to put another board in its place.
  const own = h("minewise-game", {
    "storage-key": "minewise.game",
    upright: true,
    hidden: Boolean(findLink(currentEntry().behind ?? location.hash)),
  });
  Object.assign(own, lookOf(settings), rulesOnShow(settings));
  showShape(settings);
  await showTheme(settings.theme);
  document.getElementById("games")?.append(own);
  try {
    const { startPage } = await import("./page.js");
    await startPage(own);
  } catch (error) {
    console.error(error);
    own.hidden = false;
    await own.ready;
    document.getElementById(own.game ? "incomplete" : "trouble")?.removeAttribute("hidden");
  }
}

if (!browserIsTooOld()) start();
