/** Going to places, and keeping their dialogs in step with the address, so that Back and reload work. */

import { currentEntry, onTravel, stepBack, whenArrived, writeAddress } from "./address.js";
import { closeDialogs, onDialogs } from "./dialog.js";
import { load } from "./loading.js";
import { attempt } from "./notice.js";
import { PLACES } from "./places.js";

/** @typedef {{ name: string, argument: string }} Address */

/** The places that are open, the topmost last. @type {(Address & { dialog: HTMLDialogElement })[]} */
let shown = [];
/** Counts the addresses followed, since only the last may open. */
let requests = 0;
/** Places open one at a time. @type {Promise<unknown>} */
let opening = Promise.resolve();
/** @type {(play: import("./play/index.js").Play) => void} */
let begin;
/** Settles once the game behind the places is on show. @type {Promise<import("./play/index.js").Play>} */
const begun = new Promise((resolve) => (begin = resolve));

/**
 * The fragment of a place, for a link to it.
 * @param {string} name
 */
export const fragmentOf = (name, argument = "") => `#${name}${argument && `=${encodeURI(argument)}`}`;

/**
 * Leads to a place. It opens over any other, and closing it leads back there.
 * @param {string} name One of `PLACES`.
 * @param {string} argument
 * @param {{ replace?: boolean }} options With `replace`, it takes the place of the one on show, for Back too.
 */
export function goTo(name, argument = "", { replace = false } = {}) {
  whenArrived(() => {
    const [from, fragment] = [placeInAddress(), fragmentOf(name, argument)];
    const { steps = 0 } = currentEntry();
    const behind = gameFragment();
    if (from && (replace || fragment === location.hash)) {
      writeAddress(fragment, { entry: { behind, steps }, replace: true });
      followPlace(shown.slice(-1));
    } else {
      writeAddress(fragment, { entry: { behind, steps: from?.name === name ? steps && steps + 1 : 1 } });
      followPlace([]);
    }
  });
}

/**
 * Puts what the topmost place now shows in its address, for a reload. It is not opened again.
 * @param {string} argument
 */
export function setArgument(argument) {
  const place = shown.at(-1);
  if (!place || place.name !== placeInAddress()?.name) return;
  place.argument = argument;
  writeAddress(fragmentOf(place.name, argument), { entry: currentEntry(), replace: true });
}

/** The fragment of the game on show, which a place may be in front of. */
export const gameFragment = () => (placeInAddress() ? (currentEntry().behind ?? "") : location.hash);

/**
 * Puts a game in the address. It takes over the entry of a place that it was chosen in.
 * @param {string} fragment
 * @param {{ replace?: boolean }} options
 */
export function setGameFragment(fragment, { replace = false } = {}) {
  whenArrived(() => {
    if (fragment === gameFragment()) return;
    const inPlace = Boolean(placeInAddress());
    if (inPlace && replace)
      writeAddress(location.hash, { entry: { ...currentEntry(), behind: fragment }, replace });
    else writeAddress(fragment, { replace: replace || inPlace });
  });
}

/**
 * Follows the address, now and from here on.
 * @param {import("./play/index.js").Play} play
 */
export async function startNavigation(play) {
  onDialogs(() => queueMicrotask(leaveClosed));
  onTravel(async (byPlayer) => {
    const place = placeInAddress();
    requests++;
    if (byPlayer && !(place && play.router.isAt(gameFragment()))) {
      close(() => true);
      await play.router.follow(gameFragment());
    }
    followPlace([...shown]);
  });
  await play.router.follow(gameFragment());
  begin(play);
  followPlace([]);
}

/** @returns {Address | undefined} */
function placeInAddress() {
  const [, name, argument = ""] = /^#([a-z-]+)(?:=(.*))?$/.exec(location.hash) ?? [];
  if (!Object.hasOwn(PLACES, name)) return undefined;
  try {
    return { name, argument: decodeURI(argument) };
  } catch {
    return { name, argument };
  }
}

/** @param {Address[]} replaced The places that close once a new one has opened. If it does not, they stay. */
function followPlace(replaced) {
  const [address, request] = [placeInAddress(), ++requests];
  if (!address) return;
  opening = opening.then(async () => {
    const play = await begun;
    if (request !== requests) return;
    document.body.classList.add("waiting");
    await attempt(() => open(address, play, replaced, () => request === requests));
    document.body.classList.remove("waiting");
    if (request !== requests || shown.some(({ name }) => name === address.name)) return;
    const top = shown.at(-1);
    if (!top || !replaced.includes(top)) return leave();
    writeAddress(fragmentOf(top.name, top.argument), { entry: currentEntry(), replace: true });
  });
}

/**
 * @param {Address} address
 * @param {import("./play/index.js").Play} play
 * @param {Address[]} replaced
 * @param {() => boolean} isWanted
 */
async function open({ name, argument }, play, replaced, isWanted) {
  const before = shown.find((place) => place.name === name);
  if (before) {
    shown = shown.slice(0, shown.indexOf(before) + 1);
    closeDialogs(before.dialog);
    if (before.argument === argument) return;
  }
  const place = await load(PLACES[name]());
  if (!isWanted()) return;
  const dialog = await place.open(argument, play);
  if (!dialog?.open) return;
  shown = shown.filter((other) => other.dialog !== dialog);
  close((other) => (before ? other === before : replaced.includes(other)));
  shown.push({ name, argument, dialog });
  if (!isWanted() && placeInAddress()?.name !== name) close((other) => other.name === name);
}

/**
 * Closes places that the address has left already.
 * @param {(place: (typeof shown)[number]) => boolean} isLeft
 */
function close(isLeft) {
  const left = shown.filter(isLeft);
  shown = shown.filter((place) => !isLeft(place));
  for (const { dialog } of left) dialog.close();
}

/** A place that the player or the page has closed leaves the address too. */
function leaveClosed() {
  const closed = shown.filter(({ dialog }) => !dialog.open);
  shown = shown.filter(({ dialog }) => dialog.open);
  if (!closed.some(({ name }) => name === placeInAddress()?.name)) return;
  requests++;
  // The entry before would open again what has just been closed along with it.
  leave(closed.length > 1);
}

function leave(forGame = false) {
  whenArrived(() => {
    const { steps } = currentEntry();
    if (!placeInAddress()) return;
    if (steps && !forGame) stepBack(steps);
    else writeAddress(gameFragment(), { replace: true });
  });
}
