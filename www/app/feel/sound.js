/** Short sounds, synthesised as they are wanted, so that there is nothing to fetch. */

/**
 * @typedef {object} Note
 * @property {number} pitch In semitones from the A above middle C.
 * @property {number} length In seconds, as is `at`.
 * @property {number} [at]
 * @property {number} [slide] Semitones by which it rises as it sounds.
 * @property {OscillatorType} [wave]
 * @property {number} [loudness] From 0 to 1.
 */

/** A pentatonic scale, in which any run of moves is in tune. */
const SCALE = [0, 3, 5, 7, 10, 12, 15, 17, 19];
const VOLUME = 0.22;
/** A running audio context keeps a phone's speaker powered. */
const IDLE_MS = 20_000;

/** @type {(pitches: number[], gap: number, note: Omit<Note, "pitch">) => Note[]} */
const run = (pitches, gap, note) =>
  pitches.map((pitch, place) => ({ ...note, pitch, at: (note.at ?? 0) + place * gap }));

/** @type {Record<import("./index.js").Moment, (number: number) => Note[]>} */
const SOUNDS = {
  open: (number) => [{ pitch: SCALE[number] ?? 0, length: 0.09, loudness: 0.7 }],
  flood: () => run([3, 7, 10, 15], 0.035, { length: 0.14, loudness: 0.55 }),
  chord: () => run([3, 10], 0.012, { length: 0.12, loudness: 0.5 }),
  flag: () => [{ pitch: 3, slide: 12, length: 0.08, wave: "triangle" }],
  unflag: () => [{ pitch: 10, slide: -12, length: 0.08, wave: "triangle", loudness: 0.7 }],
  lost: () => [
    { pitch: -12, slide: -24, length: 0.55, wave: "triangle" },
    // Clashing low notes rumble, and a phone's speaker can still give their overtones.
    ...run([-23, -20.4, -17.2], 0.01, { slide: -14, length: 0.4, wave: "sawtooth", loudness: 0.3 }),
  ],
  won: () => run([3, 7, 10, 15], 0.09, { length: 0.4, wave: "triangle" }),
  best: () => [
    ...run([10, 15, 19], 0.11, { at: 0.45, length: 0.25, wave: "triangle" }),
    ...run([3, 15, 19, 22, 27], 0.02, { at: 0.8, length: 1.1, wave: "triangle", loudness: 0.5 }),
  ],
};

/** @type {AudioContext | undefined} */
let context;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idle;

/** @param {import("./index.js").Moment} moment */
export function playSound(moment, number = 0) {
  // Until the player has touched the page it may not sound, and would save these up.
  if (!navigator.userActivation.hasBeenActive) return;
  const audio = (context ??= new AudioContext());
  audio.resume().catch(() => {});
  for (const note of SOUNDS[moment](number)) playNote(audio, note);
  clearTimeout(idle);
  idle = setTimeout(() => audio.suspend(), IDLE_MS);
}

/** @param {number} pitch */
const hertz = (pitch) => 440 * 2 ** (pitch / 12);

/**
 * @param {AudioContext} audio
 * @param {Note} note
 */
function playNote(audio, { pitch, length, at = 0, slide = 0, wave = "sine", loudness = 1 }) {
  const start = audio.currentTime + at;
  const end = start + length;
  const tone = new OscillatorNode(audio, { type: wave });
  tone.frequency.setValueAtTime(hertz(pitch), start).exponentialRampToValueAtTime(hertz(pitch + slide), end);
  // A note that began or ended at full strength would click.
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(VOLUME * loudness, start + 0.005)
    .exponentialRampToValueAtTime(0.001, end);
  tone.connect(envelope).connect(audio.destination);
  tone.start(start);
  tone.stop(end);
}
