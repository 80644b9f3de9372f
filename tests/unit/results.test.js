import { expect, test } from "@playwright/test";
import { bestTimes } from "../../www/app/storage/results.js";

test("a board that automatic moves clear by themselves sets no time, but a lucky first click does", () => {
  const wins = [
    { id: "itself", ms: 0, autoSingles: true },
    { id: "thought", ms: 900, autoSingles: true },
    { id: "lucky", ms: 0 },
  ].map((win) => ({ ...win, won: true }));
  expect(bestTimes(wins).best.map(({ id }) => id)).toEqual(["lucky", "thought"]);
});
