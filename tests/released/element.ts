// A site written against the released element. It is compiled strictly, and then run in a browser.

import { WasmGame } from "minewise";
import { MinewiseGame, type MinewiseEventMap } from "minewise/element";

function same(found: unknown, expected: unknown): void {
  const [a, b] = [found, expected].map((value) => JSON.stringify(value));
  if (a !== b) throw new Error(`expected ${b}, found ${a}`);
}

const heard: string[] = [];
function listen<Type extends keyof MinewiseEventMap>(
  type: Type,
  describe: (detail: MinewiseEventMap[Type]["detail"]) => unknown[],
): void {
  document.addEventListener(type, ({ detail }) => heard.push([type, ...describe(detail)].join(" ")));
}
listen("minewise-start", ({ row, col }) => [row, col]);
listen("minewise-move", (move) => [move.action, move.row, move.col, move.status, move.minesLeft]);
listen("minewise-end", ({ status, elapsedMs, assisted }) => [status, elapsedMs >= 0, assisted]);
listen("minewise-change", ({ status }) => [status]);
listen("minewise-new", () => []);
listen("minewise-error", ({ code, message, error }) => [code, message === error.message]);
const hasHeard = (...events: string[]) =>
  same(
    heard.splice(0),
    events.map((event) => `minewise-${event}`),
  );

const sheet = new CSSStyleSheet();
sheet.replaceSync(`minewise-game { --minewise-covered: rgb(1, 2, 3); --minewise-radius: 3px; --minewise-font: serif }
  minewise-game::part(cell exploded) { background: rgb(4, 5, 6) }`);
document.adoptedStyleSheets = [sheet];

const element = document.createElement("minewise-game");
const settings: Partial<MinewiseGame> = {
  preset: "expert",
  rows: 9,
  cols: 9,
  mines: 10,
  seed: 42,
  noGuess: false,
  firstClick: "opening",
  theme: "light",
  cellSize: 30,
  holdDelay: 400,
  storageKey: "game",
};
Object.assign(element, settings);
same(
  element.getAttributeNames().join(" "),
  "preset rows cols mines seed first-click theme cell-size hold-delay storage-key",
);
same([element instanceof MinewiseGame, element.game], [true, null]);
document.body.append(element);
await element.ready;
hasHeard("change ready");

const find = (selector: string) => element.shadowRoot!.querySelector<HTMLElement>(selector)!;
const cell = (row: number, col: number) =>
  find(`[role="grid"] [role="gridcell"][data-row="${row}"][data-col="${col}"]`);
const press = (key: string) =>
  element.shadowRoot!.activeElement!.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const parts = "frame bar counter timer button board message warning tools curtain help cell covered";
same(
  parts.split(" ").filter((part) => !find(`[part~="${part}"]`)),
  [],
);
const { borderRadius, fontFamily } = getComputedStyle(find('[part~="frame"]'));
same([borderRadius, fontFamily], ["3px", "serif"]);
same([cell(0, 0).offsetWidth, getComputedStyle(cell(0, 0)).backgroundColor], [30, "rgb(1, 2, 3)"]);

const game = element.game!;
same([game instanceof WasmGame, game === element.game], [true, true]);
element.move("reveal", 0, 0);
same([game.flag(5, 1).minesLeft, cell(0, 0).dataset.cell, cell(5, 1).dataset.cell], [9, "0", "10"]);
game.reveal(0, 6);
same(getComputedStyle(cell(0, 6)).backgroundColor, "rgb(4, 5, 6)");
hasHeard(
  "start 0 0",
  "move reveal 0 0 playing 10",
  "move flag 5 1 playing 9",
  "move reveal 0 6 lost 9",
  "end lost true false",
);
game.undo();
hasHeard("change playing");
const hint = element.hint();
same([cell(0, 6).dataset.cell, hint], ["9", game.hint()]);

const shown = game.toString();
element.remove();
await Promise.resolve();
const stored = JSON.parse(localStorage.getItem("game")!);
same(Object.keys(stored).sort(), ["cursor", "deal", "flagMode", "place", "save", "version"]);
same([element.game, stored.version, WasmGame.load(stored.save).toString()], [null, 1, shown]);
document.body.append(element);
await element.ready;
same([element.game!.toString(), element.game!.paused], [shown, true]);

element.load("*..*");
element.newGame();
element.focus();
press("n");
hasHeard("change playing", "change ready", "change ready", "new", "change ready");
element.rows = 0;
await element.ready;
hasHeard("error invalid-argument true");
element.rows = 12;
same(element.game!.snapshot().rows, 12);
element.lang = "zh-CN";
await element.ready;
same(find('[part~="counter"]').ariaLabel, "剩余雷数");
document.title = "as released";
