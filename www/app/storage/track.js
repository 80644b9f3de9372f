/** A pointer track as it is stored: about four bytes a sample. */

/**
 * `x` and `y` are in cells.
 * @typedef {{ timeMs: Uint32Array, x: Float32Array, y: Float32Array, buttons: Uint8Array }} Track
 */

const VERSION = 1;
const STEPS_PER_CELL = 64;
const BUTTON_STATES = 8;
const NUMBERS_PER_SAMPLE = 3;
/** Enough for any 32-bit time with its buttons. */
const LONGEST_NUMBER = 5;

/** @param {number} signed */
const zigzag = (signed) => (signed < 0 ? -2 * signed - 1 : 2 * signed);
/** @param {number} number */
const unzigzag = (number) => (number % 2 ? -(number + 1) / 2 : number / 2);
/** Rounded down, so that a place stays in its cell. @param {number} cells */
const stepsOf = (cells) => Math.floor(cells * STEPS_PER_CELL) | 0;

/** @param {Track} track */
export function packTrack({ timeMs, x, y, buttons }) {
  const bytes = [VERSION];
  /** @param {number} number */
  const write = (number) => {
    for (; number >= 128; number = Math.floor(number / 128)) bytes.push((number % 128) + 128);
    bytes.push(number);
  };
  let [lastTime, lastX, lastY] = [0, 0, 0];
  for (let i = 0; i < timeMs.length; i++) {
    const [time, nowX, nowY] = [Math.max(lastTime, timeMs[i] >>> 0), stepsOf(x[i]), stepsOf(y[i])];
    write((time - lastTime) * BUTTON_STATES + (buttons[i] % BUTTON_STATES));
    write(zigzag(nowX - lastX));
    write(zigzag(nowY - lastY));
    [lastTime, lastX, lastY] = [time, nowX, nowY];
  }
  return Uint8Array.from(bytes);
}

/**
 * @param {Uint8Array} bytes
 * @returns {Track | undefined} Undefined if the bytes are no track.
 */
export function unpackTrack(bytes) {
  const count = countSamples(bytes);
  if (count === undefined) return undefined;
  let next = 1;
  const read = () => {
    for (let [number, scale] = [0, 1]; ; scale *= 128) {
      number += (bytes[next] % 128) * scale;
      if (bytes[next++] < 128) return number;
    }
  };
  const [timeMs, buttons] = [new Uint32Array(count), new Uint8Array(count)];
  const [x, y] = [new Float32Array(count), new Float32Array(count)];
  let [time, stepsX, stepsY] = [0, 0, 0];
  for (let i = 0; i < count; i++) {
    const first = read();
    buttons[i] = first % BUTTON_STATES;
    timeMs[i] = time += Math.floor(first / BUTTON_STATES);
    x[i] = (stepsX += unzigzag(read())) / STEPS_PER_CELL;
    y[i] = (stepsY += unzigzag(read())) / STEPS_PER_CELL;
  }
  return { timeMs, x, y, buttons };
}

/**
 * @param {Uint8Array} bytes
 * @returns {number | undefined} Undefined if the bytes are no track.
 */
export function countSamples(bytes) {
  if (bytes[0] !== VERSION) return undefined;
  let [numbers, length] = [0, 0];
  for (let i = 1; i < bytes.length; i++) {
    if (++length > LONGEST_NUMBER) return undefined;
    if (bytes[i] < 128) [numbers, length] = [numbers + 1, 0];
  }
  return length || numbers % NUMBERS_PER_SAMPLE ? undefined : numbers / NUMBERS_PER_SAMPLE;
}
