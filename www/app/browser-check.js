/**
 * Replaces the page's advice on building it, which is for where no script runs. This is a script of
 * its own, since an old browser may not parse the others, and a slow network delays them.
 */

import { OLDEST_BROWSERS, browserIsTooOld } from "../shared/browser.js";

const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));

if (browserIsTooOld()) {
  const chinese = navigator.language.startsWith("zh");
  const message = document.createElement("p");
  message.lang = chinese ? "zh-CN" : "en";
  message.textContent = chinese
    ? `这个浏览器太旧，无法运行游戏。它需要以下浏览器之一或更新的版本：${OLDEST_BROWSERS}。`
    : `This browser is too old for the game. It needs one of these, or later: ${OLDEST_BROWSERS}.`;
  trouble.textContent = "";
  trouble.append(message);
} else {
  trouble.hidden = true;
  document.querySelector("script[src$='main.js']")?.addEventListener("error", () => (trouble.hidden = false));
}
