/** The page, which uses `<minewise-game>` as any site would. */

import "../game/index.js";
import init from "../engine.js";
import { useLanguage } from "./language.js";
import { keepOffline } from "./offline.js";
import { Page } from "./page.js";
import { byId } from "./ui.js";

// If the engine cannot load, the instructions in index.html stay, and the element adds the cause.
const loaded = await init().then(Boolean, () => false);
if (loaded) {
  byId("trouble").hidden = true;
  useLanguage("");
  await new Page().start();
  keepOffline();
} else {
  byId("games").append(document.createElement("minewise-game"));
}
