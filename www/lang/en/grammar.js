/** @type {(count: number, noun: string) => string} */
export const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
