/** Following a game that anyone may be calling: the player, a listener or a bot. */

/** @typedef {import("../engine.js").WasmGame} WasmGame */

/**
 * The game, as an object that reports every call once it has returned. It names no method, so it
 * cannot miss one that the engine gains. Freeing it is left to its owner, who has the game itself.
 * @param {WasmGame} game
 * @param {(result: unknown) => void} afterCall
 * @returns {WasmGame}
 */
export const followed = (game, afterCall) =>
  new Proxy(game, {
    get(_, name) {
      const member = Reflect.get(game, name);
      if (typeof member !== "function" || name === "constructor") return member;
      if (member === game.free) return () => {};
      return (/** @type {unknown[]} */ ...args) => {
        const result = member.apply(game, args);
        afterCall(result);
        return result;
      };
    },
  });
