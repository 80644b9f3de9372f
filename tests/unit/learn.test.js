import { expect, test } from "@playwright/test";
import { MOST_MISTAKES, NO_PROGRESS, merge, readProgress } from "../../www/app/learn/progress-format.js";
import {
  dueAt,
  mistakeAfter,
  mistakesOf,
  ratingAfter,
  skillOf,
  skillsAfter,
} from "../../www/app/learn/results.js";
import { fixture } from "../support/page.js";

const { version, ...STORED } = fixture("learn-v1");
const DAY = 86_400_000;
const mistake = (n, fields) => ({
  code: `1.${n}`,
  kind: "needless-guess",
  madeAt: n,
  seenAt: n,
  streak: 0,
  ...fields,
});

test("version 1 of the progress reads whole, and no damaged part of it does", () => {
  expect([version, readProgress({ ...STORED, other: 1 })]).toEqual([1, STORED]);
  const paths = (value, path) => [
    path,
    ...(typeof value === "object"
      ? Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))
      : []),
  ];
  for (const path of paths({ STORED }, []).slice(1)) {
    for (const damage of [-1, 0.5, "<b> ", {}, 2 ** 60]) {
      const copy = structuredClone({ STORED });
      path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = damage;
      expect(readProgress(copy.STORED), `${path} = ${damage}`).toBeUndefined();
    }
  }
});

test("a merge keeps the tries of both, the latest state of a mistake, and its limits", () => {
  const theirs = {
    ...NO_PROGRESS,
    skills: [{ pattern: "1-1", solved: 1, recent: [[1798100250000, true]] }],
    mistakes: [mistakeAfter(STORED.mistakes[0], true)],
  };
  const both = merge(STORED, theirs);
  expect(skillOf(both, "1-1").recent.map(([, clean]) => +clean)).toEqual([0, 0, 1, 1, 0]);
  expect(both).toMatchObject({
    firstLesson: true,
    rating: STORED.rating,
    mistakes: [{ streak: 1 }, { streak: 4 }],
  });
  for (const again of [STORED, theirs, both]) expect(merge(both, again)).toEqual(both);
  expect(merge(theirs, STORED).mistakes).toEqual(both.mistakes);

  const many = Array.from({ length: 300 }, (_, n) => mistake(n, { streak: n % 2 ? 0 : 4 }));
  const kept = merge(NO_PROGRESS, { ...NO_PROGRESS, mistakes: many });
  expect(Math.min(...kept.mistakes.map(({ madeAt }) => madeAt))).toBe(300 - 2 * MOST_MISTAKES);
  let drilled = kept;
  for (let n = 0; n < 30; n++)
    drilled = merge(NO_PROGRESS, { ...drilled, skills: skillsAfter(drilled, "hole", n < 27) });
  expect(skillOf(drilled, "hole")).toMatchObject({ solved: 27, learned: true, shaky: true });
  expect(readProgress(drilled)).toEqual(drilled);
});

test("a mistake comes back at growing intervals, and sooner after a miss", () => {
  let state = mistake(1);
  const waits = [true, true, false, true, true, true].map((clean) => {
    state = mistakeAfter(state, clean);
    return dueAt(state) - state.seenAt;
  });
  expect(waits).toEqual([DAY, 3 * DAY, 600_000, DAY, 3 * DAY, 7 * DAY]);
  const sorted = mistakesOf({ mistakes: [mistake(2), state, mistakeAfter(state, true)] });
  expect([sorted.due.length, sorted.waiting.length, sorted.putRight.length]).toEqual([1, 1, 1]);
});

test("the rating finds a player's strength from either side, and stays in range", () => {
  for (const [from, strength, expected] of [
    [600, 1800, 1800],
    [2400, 900, 900],
    [600, 0, 400],
    [600, 9999, 2400],
  ]) {
    let rating = { value: from, tries: 0, at: 0 };
    for (let n = 0; n < 60; n++) rating = ratingAfter({ rating }, rating.value, rating.value <= strength);
    expect(Math.abs(rating.value - expected)).toBeLessThanOrEqual(40);
  }
});
