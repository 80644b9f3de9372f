/** Driving Learn. */

import { expect } from "./fixtures.js";

export const control = (page, name) => page.locator("dialog.learn").getByRole("button", { name }).first();
export const title = (page) => page.locator("dialog.learn h2");
export const status = (page) => page.locator(".exercise .status");
export const cell = (page, index) => page.locator('.exercise [role="gridcell"]').nth(index);
export const stored = (page) => page.evaluate(() => JSON.parse(localStorage["minewise.learn"] ?? "null"));

export const markedCells = (page, kind) =>
  page
    .locator(".exercise minewise-board")
    .evaluate(
      (board, kind) => board.marks.flatMap((mark) => (mark.kind === kind ? (mark.cells ?? mark.cell) : [])),
      kind,
    );

/** The puzzle on show, read through its own link. */
export async function puzzleOnShow(page) {
  await control(page, "Share this puzzle").click();
  const link = await page.getByRole("textbox").inputValue();
  await page.keyboard.press("Escape");
  const puzzle = await page.evaluate(async (code) => {
    const { position, ...rest } = (await import("/engine.js")).readPuzzle(code);
    return { ...rest, ...position, mines: rest.mines, cells: [...position.cells] };
  }, link.split("#puzzle=")[1]);
  return { ...puzzle, link };
}

export async function solve(page, { safe, mines, best }) {
  for (const index of [...safe, ...best.slice(0, 1)]) await cell(page, index).click();
  for (const index of mines) await cell(page, index).click({ button: "right" });
}

/** Every cell, the sentence and every button are on screen, with nothing to scroll. */
export async function expectWhole(page) {
  const cut = await page.locator(".exercise").evaluate((exercise) => {
    const scroller = exercise.querySelector("minewise-board").shadowRoot.querySelector(".scroller");
    return [exercise.closest("dialog"), scroller, exercise.querySelector(".sentence")]
      .filter((part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
      .map((part) => `${part.className}: ${exercise.querySelector(".caption").textContent}`);
  });
  expect(cut).toEqual([]);
}
