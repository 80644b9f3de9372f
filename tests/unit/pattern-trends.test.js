import { expect, test } from "@playwright/test";
import { summarise } from "../../www/app/patterns/summary.js";

test("each figure across games is what its definition gives", () => {
  const games = [
    { single: [10, 0, 4000], hole: [6, 1, 15_000] },
    {},
    { single: [10, 0, 6000], hole: [4, 1, 9000], corner: [1, 1, 0] },
    { single: [20, 0, 10_000], hole: [10, 0, 12_000] },
    { single: [10, 0, 5000], chain: [1, 0, 30_000] },
  ];
  expect(summarise(games).patterns.hole.meanMs).toEqual({ value: 2000, change: undefined, series: [] });
  const { patterns, ...whole } = summarise(games.flatMap((game) => [game, game]));
  // One slow chain is too little to go on.
  expect(whole).toEqual({ games: 8, costliest: { pattern: "hole", msPerGame: ((2000 - 500) * 18) / 4 } });
  expect(patterns.hole).toEqual({
    moves: 40,
    errors: 4,
    meanMs: { value: 2000, change: 1200 - 3000, series: [3000, 3000, 1200] },
    errorRate: { value: 0.1, change: -0.2, series: [1 / 6, 1 / 4, 0] },
  });
  expect(patterns.corner).toMatchObject({
    meanMs: { value: undefined },
    errorRate: { value: 1, change: undefined },
  });
  expect(summarise([])).toEqual({ games: 0, patterns: {}, costliest: undefined });
});
