/** Defines `<minewise-game>`. On a server, where there is no DOM, importing this does nothing. */

import { MinewiseGame } from "./element.js";

export { MinewiseGame };

if (globalThis.customElements && !customElements.get("minewise-game")) {
  customElements.define("minewise-game", MinewiseGame);
}
