/** Driving the replay and Analyse. */

import { expect } from "./fixtures.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The sentence on show, once it is not being worked out. */
export const caption = (page) => page.locator(".stepper:not([aria-busy]) .caption");
export const spoken = (page) => page.locator(".stepper").getByRole("status");
export const marked = (page, kind) => page.locator(`.study [data-mark="${kind}"]`);

/** Runs `use(engine)` in the page. */
export const withEngine = (page, use) =>
  page.evaluate(async (source) => eval(source)(await import("/engine.js")), String(use));

/** Goes through the steps after a verdict and back again, and returns their sentences. */
export async function readSteps(page, checkEach) {
  const [back, on] = await page.locator(".stepper button").all();
  const sentences = [await caption(page).textContent()];
  while (await on.isEnabled()) {
    await on.click();
    sentences.push(await caption(page).textContent());
    await checkEach?.();
  }
  for (const sentence of sentences.toReversed().slice(1)) {
    await back.click();
    await expect(caption(page)).toHaveText(sentence);
  }
  await expect(back).toBeDisabled();
  return sentences.slice(1);
}

/** The board, the sentence and every control are wholly on screen, and `work` moves none of them. */
export async function expectStillAndOnScreen(page, work) {
  const parts = await page
    .locator(".study :is(minewise-board, .sentence, :is(.stepper, .controls) :is(button, input, select))")
    .all();
  const boxes = () => Promise.all(parts.map((part) => part.boundingBox()));
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
  const before = await boxes();
  await work();
  expect(await boxes()).toEqual(before);
}
