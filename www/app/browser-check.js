/** Tells a browser that is too old so. It is a script of its own, as such a browser may not parse the others. */

import { OLDEST_BROWSERS, browserIsTooOld } from "../shared/browser.js";

if (browserIsTooOld()) {
  const chinese = navigator.language.startsWith("zh");
  const message = document.createElement("p");
  message.lang = chinese ? "zh-CN" : "en";
  message.textContent = chinese
    ? `这个浏览器太旧，无法运行游戏。它需要以下浏览器之一或更新的版本：${OLDEST_BROWSERS}。`
    : `This browser is too old for the game. It needs one of these, or later: ${OLDEST_BROWSERS}.`;
  const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
  trouble.textContent = "";
  trouble.append(message);
}
