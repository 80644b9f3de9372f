/** Defines `<minewise-board>`. On a server, where there is no DOM, importing this does nothing. */

import { define } from "../shared/attributes.js";
import { MinewiseBoard } from "./element.js";

export { MinewiseBoard };

define("minewise-board", MinewiseBoard);
