/** The page, which uses `<minewise-game>` as any site would. */

import "../element/index.js";
import { preset } from "../engine.js";
import { askCustomSize } from "./custom.js";
import { t, useLanguage } from "./language.js";
import { button, byId } from "./ui.js";

const element = /** @type {import("../element/public.js").MinewiseGame} */ (byId("own"));

/** @param {import("../engine.js").Size} size */
function play(size) {
  Object.assign(element, size).newGame();
}

element.lang = useLanguage("");
byId("tagline").textContent = t.tagline;
await element.ready;
if (element.game) {
  byId("trouble").hidden = true;
  const presets = /** @type {const} */ (["beginner", "intermediate", "expert"]);
  byId("boards").ariaLabel = t.board;
  byId("boards").append(
    ...presets.map((name) => button(t[name], () => play(preset(name)))),
    button(t.custom, () => askCustomSize(element.game?.snapshot() ?? preset("expert"), play)),
  );
}
