/**
 * Whether a game is won or lost.
 * @param {import("../engine.js").Status} status
 */
export const isOver = (status) => status === "won" || status === "lost";
