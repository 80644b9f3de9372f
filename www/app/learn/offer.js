/** Whether to offer the first lesson. The first screen asks, so this loads nothing else of Learn. */

/** Settings alone do not make a player: a newcomer may choose a language first. */
const OF_A_PLAYER = /^minewise\.(?!settings$)/;

let offered = !hasPlayedHere();

/** True throughout a first visit, until the lesson is begun or declined, or a game has ended or been imported. */
export const offersFirstLesson = () => offered;

/** Ends the offer, for this visit and those to come. */
export function declineFirstLesson() {
  offered = false;
  // Offline and not yet stored, the offer only comes once more.
  import("./progress.js").then(
    ({ noteVisit }) => noteVisit(),
    () => {},
  );
}

function hasPlayedHere() {
  try {
    return Object.keys(localStorage).some((key) => OF_A_PLAYER.test(key));
  } catch {
    return false;
  }
}
