/** The element's events. */

export class Emitter {
  #target;
  /** Events that wait their turn while a listener is running. @type {CustomEvent[]} */
  #queue = [];

  /** @param {EventTarget} target */
  constructor(target) {
    this.#target = target;
  }

  /**
   * A listener that makes a move hears of it only after it returns, so a bot never recurses.
   * @param {Record<string, object | false>} events Details by type, in order. False ones are left out.
   */
  emit(events) {
    const busy = this.#queue.length > 0;
    for (const [type, detail] of Object.entries(events))
      if (detail) this.#queue.push(event(type, { detail }));
    if (busy) return;
    for (const next of this.#queue) this.#target.dispatchEvent(next);
    this.#queue = [];
  }
}

/**
 * Asks at once, and tells whether no listener objected.
 * @param {EventTarget} target
 * @param {string} type
 * @param {object} [detail]
 */
export const ask = (target, type, detail) => target.dispatchEvent(event(type, { detail, cancelable: true }));

/**
 * @param {string} type
 * @param {CustomEventInit} options
 */
const event = (type, options) =>
  new CustomEvent(`minewise-${type}`, { ...options, bubbles: true, composed: true });
