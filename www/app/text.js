/** Reading a file as text. */

/**
 * UTF-8, or UTF-16 after a byte order mark.
 * @param {Uint8Array} start
 */
export const encodingOf = (start) => ({ 0xff: "utf-16le", 0xfe: "utf-16be" })[start[0]];

/** @param {string | Uint8Array} content */
export const textOf = (content) =>
  typeof content === "string" ? content : new TextDecoder(encodingOf(content)).decode(content);
