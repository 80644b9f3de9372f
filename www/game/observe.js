/** Following a game that anyone may be calling: the player, a listener or a bot. */

/**
 * @typedef {import("../engine.js").WasmGame} WasmGame
 * @typedef {import("../engine.js").Update} Update
 * @typedef {import("../engine.js").Action} Action
 * @typedef {{ action: Action, row: number, col: number }} Move
 *
 * @typedef {object} Observer
 * @property {(move: Move, update: Update) => void} moved
 * @property {() => void} rewound After a call that takes moves back.
 * @property {() => void} stateChanged After a call that may touch the clock or `assisted`.
 */

/**
 * Makes one game report each call once it has returned, so an observer may call it again.
 * @param {WasmGame} game
 * @param {Observer} observer
 */
export function observe(game, observer) {
  /**
   * @param {(keyof WasmGame)[]} methods
   * @param {(method: string, args: number[], result: Update) => void} report
   */
  const after = (methods, report) => {
    for (const method of methods) {
      const original = Object.getPrototypeOf(game)[method];
      Reflect.set(game, method, (/** @type {number[]} */ ...args) => {
        const result = original.apply(game, args);
        report(String(method), args, result);
        return result;
      });
    }
  };
  after(["reveal", "flag", "chord"], (method, [row, col], update) =>
    observer.moved({ action: /** @type {Action} */ (method), row, col }, update),
  );
  after(["restart", "undo", "retry"], () => observer.rewound());
  after(["pause", "resume", "layout", "hint", "probabilities", "toMbf"], () => observer.stateChanged());
}
