/** Telling the styles whether a game has a message, so that its line can show something else meanwhile. */

/** @type {WeakSet<Element>} */
const followed = new WeakSet();

/** @param {Element} game */
export function followMessage(game) {
  const message = game.shadowRoot?.querySelector('[part~="message"]');
  if (!message || followed.has(game)) return;
  followed.add(game);
  const show = () => game.toggleAttribute("data-speaking", Boolean(message.textContent));
  new MutationObserver(show).observe(message, { childList: true, characterData: true, subtree: true });
  show();
}
