/** One versioned JSON value in `localStorage`, which may be full, blocked or corrupt. */

const VERSION = 1;

export class StoredValue {
  #key;
  #onProblem;
  /** False while the slot holds the only copy of something unreadable. */
  #writable = true;
  #failing = false;
  /** What was last read or written here. @type {string | null} */
  #known = null;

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
      text = this.#known = localStorage.getItem(this.#key);
      return text === null ? undefined : parse(unwrap(text));
    } catch (cause) {
      if (text !== null) this.#setAside(text, cause);
      return undefined;
    }
  }

  /** Whether another window has stored something here since this one last looked. */
  get changedElsewhere() {
    try {
      return (localStorage.getItem(this.#key) ?? this.#known) !== this.#known;
    } catch {
      return false;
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
      const text = wrap(value);
      localStorage.setItem(this.#key, text);
      this.#known = text;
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
