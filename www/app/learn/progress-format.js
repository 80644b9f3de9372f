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
 * @property {number} madeAt
 * @property {number} seenAt When it was last tried, or else made.
 * @property {number} streak Clean solutions in a row.
 *
 * @typedef {object} Progress
 * @property {boolean} firstLesson Whether it was played to its end.
 * @property {{ value: number, at: number }} level Where the endless puzzles stand, from 0 to 1.
 * @property {Skill[]} skills
 * @property {Mistake[]} mistakes The latest first.
 */

export const RECENT_TRIES = 10;
/** The days after which a mistake comes back, by its streak. With one more solution it is put right. */
export const DAYS_TO_WAIT = [0, 1, 3, 7];
/** Of the mistakes that still come back, and again of those that were put right. */
export const MOST_MISTAKES = 50;
const MOST_SKILLS = 64;

/** @type {Progress} */
export const NO_PROGRESS = { firstLesson: false, level: { value: 0, at: 0 }, skills: [], mistakes: [] };

/** @param {Mistake} mistake */
export const isPutRight = ({ streak }) => streak >= DAYS_TO_WAIT.length;

/**
 * A checked copy with no other fields, or undefined. A pattern's name need not be known to this release.
 * @param {any} value
 * @returns {Progress | undefined}
 */
export function readProgress(value) {
  const { firstLesson, level, skills, mistakes } = value ?? {};
  const valid =
    typeof firstLesson === "boolean" &&
    typeof level?.value === "number" &&
    level.value >= 0 &&
    level.value <= 1 &&
    isCount(level.at) &&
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
  isText(mistake?.code, /^[\w.-]{1,500}$/) && [mistake.madeAt, mistake.seenAt, mistake.streak].every(isCount);

/**
 * All that either knows, within the limits. Merging the same again changes nothing.
 * @param {Progress} ours
 * @param {Progress} theirs
 * @returns {Progress}
 */
export function merge(ours, theirs) {
  const { value, at } = theirs.level.at > ours.level.at ? theirs.level : ours.level;
  return {
    firstLesson: ours.firstLesson || theirs.firstLesson,
    level: { value, at },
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
      .map(({ code, madeAt, seenAt, streak }) => [code, { code, madeAt, seenAt, streak }]),
  );
  const all = [...latest.values()].sort((a, b) => b.madeAt - a.madeAt || (a.code < b.code ? -1 : 1));
  return [all.filter((mistake) => !isPutRight(mistake)), all.filter(isPutRight)].flatMap((some) =>
    some.slice(0, MOST_MISTAKES),
  );
}
