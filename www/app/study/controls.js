/** Buttons that are pressed again and again, and so never move or drop the focus. */

/**
 * Shows whether a button has anything to do. With `disabled`, it would lose the focus.
 * @param {HTMLElement} control
 * @param {boolean} usable
 */
export const setUsable = (control, usable) => control.setAttribute("aria-disabled", String(!usable));

/**
 * Runs the command of a key that may be held down, unless something nearer has used it.
 * @param {HTMLElement} node
 * @param {Record<string, () => void>} commands By the key's name.
 */
export const onKeys = (node, commands) =>
  node.addEventListener("keydown", (event) => {
    const command = commands[event.key];
    const taken = event.defaultPrevented || /** @type {Element} */ (event.target).matches("input, select");
    if (!command || taken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    command();
  });
