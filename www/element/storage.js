/** One versioned JSON value in `localStorage`, which may be full, blocked or corrupt. */

const VERSION = 1;

export class Slot {
  #key;
  #onProblem;
  /** False while the slot holds the only copy of something unreadable. */
  #writable = true;
  #failing = false;

  /**
   * @param {string} key
   * @param {(kind: "unreadable" | "not-saved", cause: unknown) => void} onProblem Hears once of each spell of trouble.
   */
  constructor(key, onProblem) {
    this.#key = key;
    this.#onProblem = onProblem;
  }

  /**
   * The stored value as `parse` reads it, if there is one. What it refuses is set aside.
   * @template T
   * @param {(stored: Record<string, unknown>) => T} parse
   * @returns {T | undefined}
   */
  read(parse) {
    let text = null;
    try {
      text = localStorage.getItem(this.#key);
      return text === null ? undefined : parse(unwrap(text));
    } catch (cause) {
      if (text !== null) this.#setAside(text, cause);
      return undefined;
    }
  }

  /**
   * @param {string} text
   * @param {unknown} cause
   */
  #setAside(text, cause) {
    try {
      localStorage.setItem(`unreadable:${this.#key}:${Date.now()}`, text);
      localStorage.removeItem(this.#key);
    } catch {
      this.#writable = false;
    }
    this.#onProblem("unreadable", cause);
  }

  /**
   * @param {object} value
   * @returns {boolean} Whether it was kept.
   */
  write(value) {
    try {
      if (!this.#writable) throw new Error(`${this.#key} holds unreadable data that could not be set aside`);
      localStorage.setItem(this.#key, wrap(value));
      this.#failing = false;
    } catch (cause) {
      const isNews = !this.#failing;
      this.#failing = true;
      if (isNews) this.#onProblem("not-saved", cause);
    }
    return !this.#failing;
  }
}

/** @param {object} value */
export const wrap = (value) => JSON.stringify({ version: VERSION, ...value });

/**
 * @param {string} text
 * @returns {Record<string, unknown>}
 */
export function unwrap(text) {
  const value = JSON.parse(text);
  if (value?.version !== VERSION) throw new Error(`version ${value?.version} is not ${VERSION}`);
  return value;
}
