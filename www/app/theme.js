/** Putting the page in a theme, and with it the browser's own bars. */

/** Classic's artwork, which is fetched when it is first wanted. @type {Promise<unknown> | undefined} */
let artwork;

/**
 * @param {string} theme
 * @returns {Promise<unknown> | undefined} Settles once the theme is whole, if that takes a fetch.
 */
export function showTheme(theme) {
  const root = document.documentElement;
  root.dataset.theme = theme;
  for (const meta of document.querySelectorAll('meta[name="theme-color"]')) {
    if (!(meta instanceof HTMLMetaElement)) continue;
    meta.dataset.auto ??= meta.content;
    meta.content = theme === "auto" ? meta.dataset.auto : getComputedStyle(root).backgroundColor;
  }
  return theme === "classic" ? (artwork ??= fetchArtwork()) : undefined;
}

/** Without it, Classic still has its colours. */
function fetchArtwork() {
  const href = new URL("./classic/classic.css", import.meta.url).href;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((settle) => Object.assign(link, { onload: settle, onerror: settle }));
}
