/** Whether the player is using a finger, a mouse or a keyboard, so that instructions can fit. */

/** @typedef {"touch" | "mouse" | "keyboard"} Device */

const KEYS_OF_PLAY = /^(Arrow|Tab$|Enter$| $)/;

/** The one that was used last. @type {Device} */
export let device = firstGuess();

/** The press that led here came before this module, but a key has left its focus ring. @returns {Device} */
function firstGuess() {
  if (navigator.userActivation.hasBeenActive && document.querySelector(":focus-visible")) return "keyboard";
  return matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
}

addEventListener(
  "pointerdown",
  ({ pointerType }) => (device = pointerType === "mouse" ? "mouse" : "touch"),
  true,
);
addEventListener("keydown", ({ key }) => KEYS_OF_PLAY.test(key) && (device = "keyboard"), true);
