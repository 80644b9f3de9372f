/** Single keys as commands. */

/**
 * Runs the command that a plain key stands for. Browser shortcuts and held keys are left alone.
 * @param {KeyboardEvent} event
 * @param {Record<string, () => void>} commands By lower-case key.
 */
export function runKey(event, commands) {
  const command = commands[event.key.toLowerCase()];
  if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!event.repeat) command();
}
