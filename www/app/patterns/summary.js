/** Adding up the costs of many games, pattern by pattern. */

/**
 * @typedef {import("./timings.js").Costs} Costs
 * @typedef {import("../../engine.js").Pattern} Pattern
 *
 * @typedef {object} Figure
 * @property {number} [value] Over all the games.
 * @property {number} [change] The later half of the games less the earlier, if each has enough moves.
 * @property {number[]} series Over equal runs of games, oldest first, where a run has enough moves.
 *
 * @typedef {{ moves: number, errors: number, meanMs: Figure, errorRate: Figure }} PatternSummary
 *
 * @typedef {object} Summary
 * @property {number} games Those in which any pattern was met.
 * @property {Partial<Record<Pattern, PatternSummary>>} patterns
 * @property {{ pattern: Pattern, msPerGame: number }} [costliest] The pattern whose right moves took the
 *   most time beyond the pace of moves by one number.
 */

/** Fewer moves than this say nothing of a trend. */
const ENOUGH_MOVES = 5;
/** Nor do fewer games, since one bad game would be the whole of it. */
const ENOUGH_GAMES = 6;
const MOST_RUNS = 10;

/**
 * @param {Costs[]} all Each game's, oldest first.
 * @returns {Summary}
 */
export function summarise(all) {
  const games = all.filter((costs) => Object.keys(costs).length);
  const met = /** @type {Set<Pattern>} */ (new Set(games.flatMap(Object.keys)));
  const patterns = Object.fromEntries([...met].map((pattern) => [pattern, summarisePattern(games, pattern)]));
  const pace = patterns.single?.meanMs.value ?? 0;
  const [costliest] = [...met]
    .map((pattern) => {
      const { moves, errors, meanMs } = patterns[pattern];
      return { pattern, msPerGame: (((meanMs.value ?? 0) - pace) * (moves - errors)) / games.length };
    })
    .filter(({ pattern, msPerGame }) => msPerGame >= 50 && patterns[pattern].moves >= ENOUGH_MOVES)
    .sort((a, b) => b.msPerGame - a.msPerGame);
  return { games: games.length, patterns, costliest };
}

/**
 * @param {Costs[]} games
 * @param {Pattern} pattern
 * @returns {PatternSummary}
 */
function summarisePattern(games, pattern) {
  /** The totals of `count` equal runs of the games. @param {number} count */
  function inRuns(count) {
    const runs = Array.from({ length: count }, () => ({ moves: 0, errors: 0, timeMs: 0 }));
    games.forEach(({ [pattern]: [moves, errors, timeMs] = [0, 0, 0] }, place) => {
      const run = runs[Math.floor((place * count) / games.length)];
      run.moves += moves;
      run.errors += errors;
      run.timeMs += timeMs;
    });
    return runs;
  }
  const [whole] = inRuns(1);
  const hasTrend = games.length >= ENOUGH_GAMES;
  const halves = hasTrend ? inRuns(2) : [];
  const runs = hasTrend ? inRuns(Math.min(MOST_RUNS, Math.ceil(whole.moves / (2 * ENOUGH_MOVES)))) : [];

  /** @param {(run: typeof whole) => [amount: number, moves: number]} share */
  function figure(share) {
    /** @type {(runs: (typeof whole)[], least: number) => number[]} */
    const values = (runs, least) =>
      runs.map(share).flatMap(([amount, moves]) => (moves >= least ? [amount / moves] : []));
    const [earlier, later] = values(halves, ENOUGH_MOVES);
    const change = later === undefined ? undefined : later - earlier;
    return { value: values([whole], 1).at(0), change, series: values(runs, ENOUGH_MOVES) };
  }
  return {
    moves: whole.moves,
    errors: whole.errors,
    meanMs: figure(({ moves, errors, timeMs }) => [timeMs, moves - errors]),
    errorRate: figure(({ moves, errors }) => [errors, moves]),
  };
}
