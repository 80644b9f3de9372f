import { expect, test } from "@playwright/test";
import { MOST_SAMPLES, Track } from "../../www/app/play/track.js";
import { PointerPath } from "../../www/app/replay/pointer-path.js";

function trackOf(samples) {
  const track = new Track();
  for (const sample of samples) track.add(sample);
  return track.toPointer();
}

test("an hour of movement stays bounded and evenly spread, with every click and the last place", () => {
  const samples = Array.from({ length: 450_000 }, (_, i) => [i * 8, i % 30, 1, Number(i % 500 > 490)]);
  const { timeMs, x, buttons } = trackOf(samples);
  expect(timeMs.length).toBeLessThanOrEqual(MOST_SAMPLES);
  expect(Math.max(...timeMs.slice(1).map((time, i) => time - timeMs[i]))).toBeLessThan(1500);
  expect([timeMs.at(-1), x.at(-1)]).toEqual(samples.at(-1).slice(0, 2));
  const clicks = samples.filter((sample, i) => i && sample[3] !== samples[i - 1][3]);
  expect([...timeMs.filter((_, i) => i && buttons[i] !== buttons[i - 1])]).toEqual(
    clicks.map(([time]) => time),
  );
});

test("a track of nothing but clicks ends at the bound", () => {
  const { timeMs } = trackOf(Array.from({ length: 3 * MOST_SAMPLES }, (_, i) => [i * 50, 1, 1, i % 2]));
  expect(timeMs.length).toBe(MOST_SAMPLES);
});

test("a pointer rests and then glides, and presses nothing with what is left of a chord", () => {
  const path = new PointerPath(
    trackOf([
      [100, 0, 0, 0],
      [5000, 4, 2, 1],
      [5100, 4, 2, 3],
      [5200, 4, 2, 1],
      [5300, 4, 2, 0],
      [5400, 4, 2, 1],
    ]),
  );
  expect(path.at(99)).toBeUndefined();
  expect([4000, 4940, 9000].map((time) => path.at(time).x)).toEqual([0, 2, 4]);
  const presses = [5000, 5100, 5200, 5300, 5400].map((time) => path.at(time).presses);
  expect(presses).toEqual(["cell", "block", undefined, undefined, "cell"]);
});
