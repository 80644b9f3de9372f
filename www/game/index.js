/** Defines `<minewise-game>`. On a server, where there is no DOM, importing this does nothing. */

import "../board/index.js";
import { define } from "../shared/attributes.js";
import { MinewiseGame } from "./element.js";

export { registerLanguage } from "../shared/register-language.js";
export { MinewiseGame };

define("minewise-game", MinewiseGame);
