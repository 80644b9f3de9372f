/** What Learn remembers, as plain data: its shape, its limits, and how two copies become one. */

/**
 * @typedef {[at: number, clean: boolean]} Try When a puzzle ended, and whether it took no wrong answer or hint.
 *
 * @typedef {object} Skill
 * @property {string} pattern
 * @property {number} solved Puzzles solved cleanly, ever.
 * @property {Try[]} recent The oldest first.
 *
 * @typedef {object} Mistake
 * @property {string} code Its puzzle.
 * @property {"needless-guess" | "proven-mine" | "pattern"} kind The last is for one that fits no puzzle, and has another of its pattern.
 * @property {number} [cell] The one that the player opened, if it lies within the puzzle.
 * @property {number} madeAt
 * @property {number} seenAt When it was last tried, or else made.
 * @property {number} streak Clean solutions in a row.
 *
 * @typedef {object} Progress
 * @property {boolean} firstLesson Whether it was played to its end.
 * @property {{ value: number, tries: number, at: number }} rating On the scale of the puzzles' ratings.
 * @property {Skill[]} skills
 * @property {Mistake[]} mistakes The latest first.
 */

export const RATINGS = { min: 400, max: 2400 };
const RECENT_TRIES = 10;
/** The days after which a mistake comes back, by its streak. With one more solution it is put right. */
export const DAYS_TO_WAIT = [0, 1, 3, 7];
/** Of the mistakes that still come back, and again of those that were put right. */
export const MOST_MISTAKES = 50;
const MOST_SKILLS = 64;

/** @type {Progress} */
export const NO_PROGRESS = {
  firstLesson: false,
  rating: { value: 600, tries: 0, at: 0 },
  skills: [],
  mistakes: [],
};

/** @param {Mistake} mistake */
export const isPutRight = ({ streak }) => streak >= DAYS_TO_WAIT.length;

/**
 * A checked copy with no other fields, or undefined. A pattern's name need not be known to this release.
 * @param {any} value
 * @returns {Progress | undefined}
 */
export function readProgress(value) {
  const { firstLesson, rating, skills, mistakes } = value ?? {};
  const valid =
    typeof firstLesson === "boolean" &&
    [rating?.value, rating?.tries, rating?.at].every(isCount) &&
    rating.value >= RATINGS.min &&
    rating.value <= RATINGS.max &&
    isList(skills, MOST_SKILLS, isSkill) &&
    isList(mistakes, 2 * MOST_MISTAKES, isMistake);
  return valid ? merge(NO_PROGRESS, value) : undefined;
}

/** @param {any} value */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** @type {(value: any, pattern: RegExp) => boolean} */
const isText = (value, pattern) => typeof value === "string" && pattern.test(value);

/** @type {(value: any, most: number, isItem: (item: any) => boolean) => boolean} */
const isList = (value, most, isItem) => Array.isArray(value) && value.length <= most && value.every(isItem);

/** @param {any} skill */
const isSkill = (skill) =>
  isText(skill?.pattern, /^[a-z\d-]{1,32}$/) &&
  isCount(skill.solved) &&
  isList(skill.recent, RECENT_TRIES, (each) => isCount(each?.[0]) && typeof each[1] === "boolean");

/** @param {any} mistake */
const isMistake = (mistake) =>
  isText(mistake?.code, /^[\w.-]{1,500}$/) &&
  (["needless-guess", "pattern"].includes(mistake.kind) ||
    (mistake.kind === "proven-mine" && isCount(mistake.cell))) &&
  [mistake.cell ?? 0, mistake.madeAt, mistake.seenAt, mistake.streak].every(isCount);

/**
 * All that either knows, within the limits. Merging the same again changes nothing.
 * @param {Progress} ours
 * @param {Progress} theirs
 * @returns {Progress}
 */
export function merge(ours, theirs) {
  const { value, tries, at } = theirs.rating.at > ours.rating.at ? theirs.rating : ours.rating;
  return {
    firstLesson: ours.firstLesson || theirs.firstLesson,
    rating: { value, tries, at },
    skills: mergeSkills([...ours.skills, ...theirs.skills]),
    mistakes: mergeMistakes([...ours.mistakes, ...theirs.mistakes]),
  };
}

/** @param {Skill[]} skills */
function mergeSkills(skills) {
  const patterns = [...new Set(skills.map(({ pattern }) => pattern))].slice(0, MOST_SKILLS);
  return patterns.map((pattern) => {
    const copies = skills.filter((skill) => skill.pattern === pattern);
    const tries = [...new Map(copies.flatMap(({ recent }) => recent))].sort(([a], [b]) => a - b);
    const solved = Math.max(tries.filter(([, clean]) => clean).length, ...copies.map(({ solved }) => solved));
    return { pattern, solved, recent: tries.slice(-RECENT_TRIES) };
  });
}

/** Of two copies of a mistake, the one that was seen last stands. @param {Mistake[]} mistakes */
function mergeMistakes(mistakes) {
  const latest = new Map(
    mistakes
      .toSorted((a, b) => a.seenAt - b.seenAt || a.streak - b.streak)
      .map(({ code, kind, cell, madeAt, seenAt, streak }) => [
        code,
        { code, kind, cell, madeAt, seenAt, streak },
      ]),
  );
  const all = [...latest.values()].sort((a, b) => b.madeAt - a.madeAt || (a.code < b.code ? -1 : 1));
  return [all.filter((mistake) => !isPutRight(mistake)), all.filter(isPutRight)].flatMap((some) =>
    some.slice(0, MOST_MISTAKES),
  );
}
