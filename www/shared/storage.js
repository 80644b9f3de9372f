/** One versioned JSON value in `localStorage`, which may be full, blocked, corrupt or shared with other tabs. */

const VERSION = 1;

/** @typedef {(kind: "unreadable" | "not-saved", cause: unknown) => void} OnTrouble */

export class StoredValue {
  #key;
  #onTrouble;
  /** False while the key holds the only copy of something unreadable. */
  #writable = true;
  #failing = false;
  /** What was last read or written here. @type {string | null} */
  #known = null;

  /**
   * @param {string} key
   * @param {OnTrouble} onTrouble Hears once of each spell of trouble.
   */
  constructor(key, onTrouble) {
    this.#key = key;
    this.#onTrouble = onTrouble;
  }

  /**
   * The stored value as `parse` reads it, if there is one. What it refuses is set aside.
   * @template T
   * @param {(stored: Record<string, unknown>) => T} parse
   */
  read(parse) {
    return this.peek(parse, (text, cause) => this.#setAside(text, cause));
  }

  /**
   * As `read`, but what `parse` refuses is left where it is, and counts as unseen.
   * @template T
   * @param {(stored: Record<string, unknown>) => T} parse
   * @param {(text: string, cause: unknown) => void} [onRefusal]
   * @returns {T | undefined}
   */
  peek(parse, onRefusal) {
    const text = this.#text;
    try {
      const value = text === null ? undefined : parse(unwrap(text));
      this.#known = text;
      return value;
    } catch (cause) {
      onRefusal?.(/** @type {string} */ (text), cause);
      return undefined;
    }
  }

  /** Whether another tab has stored something here since this one last looked. */
  get changedElsewhere() {
    return (this.#text ?? this.#known) !== this.#known;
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
      if (isNews) this.#onTrouble("not-saved", cause);
    }
    return !this.#failing;
  }

  remove() {
    if (this.#writable && this.#text !== null) localStorage.removeItem(this.#key);
  }

  /** Blocked storage reads as empty, and is reported by the first write. */
  get #text() {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} text
   * @param {unknown} cause
   */
  #setAside(text, cause) {
    this.#known = text;
    try {
      localStorage.setItem(`unreadable:${this.#key}:${Date.now()}`, text);
      localStorage.removeItem(this.#key);
    } catch {
      this.#writable = false;
    }
    this.#onTrouble("unreadable", cause);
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
  if (value?.version !== VERSION) throw new Error(`its version is not ${VERSION}`);
  return value;
}
