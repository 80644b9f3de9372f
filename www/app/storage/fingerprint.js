/** The ids under which games and boards are stored. They are stored data, so they never change. */

/**
 * A 32-bit FNV-1a hash.
 * @param {string} text
 */
function hash(text) {
  let state = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 0x01000193);
  return state >>> 0;
}

/**
 * A short name that is the same for the same text, and all but certainly not for another.
 * @param {string} text
 */
export const fingerprint = (text) => `${hash(text).toString(36)}-${hash(`+${text}`).toString(36)}`;
