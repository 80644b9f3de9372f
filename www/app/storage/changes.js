/** Tells this tab and the others that the kept games have changed. It works in workers too. */

const NAME = "minewise.games";

export function announceChange() {
  const channel = new BroadcastChannel(NAME);
  channel.postMessage(null);
  channel.close();
}

/**
 * Calls `listener` after games were added or deleted, in any tab.
 * @param {() => void} listener
 * @returns {() => void} Ends that.
 */
export function onGamesChanged(listener) {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = () => listener();
  return () => channel.close();
}
