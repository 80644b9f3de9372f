/** Random sequences of what a player does across tabs, against a model of what they must then see. */

import { expect, press, test, transfer } from "../support/fixtures.js";
import {
  LINKS,
  begin,
  chooseRules,
  close,
  guestShown,
  inDatabase,
  lose,
  newTab,
  open,
  playOn,
  reload,
} from "../support/page.js";

const STEPS = 40;
const GUESTS = { link: [LINKS.board, "Shared"], daily: ["#daily=intermediate.2027-01-31", "Daily"] };
const SIDES = { Beginner: [9, 9], Intermediate: [16, 16], Expert: [16, 30] };
const blank = ([rows, cols]) => Array(rows).fill(Array(cols).fill(".").join(" ")).join("\n");

class Model {
  /** The one state of each game, whichever tab shows it. */
  boards = { own: blank(SIDES.Beginner), link: blank(SIDES.Beginner), daily: blank(SIDES.Intermediate) };
  size = "Beginner";
  theme = "auto";
  noGuess = true;
  /** The own game that a new one replaced. */
  replaced;
  /** One for each board that has been finished. */
  results = 0;
  tabs = [];
}

const statusOf = (tab) => tab.player.game((game) => game.status);
const goHome = async (tab) => {
  if (tab.shows !== "own") await press(tab.player.page, "Back to your game");
  tab.shows = "own";
};
const visitGuest = (name) => async (tab) => {
  await transfer(tab.player.page, "paste", GUESTS[name][0]);
  await guestShown(tab.player.page, GUESTS[name][1]);
  tab.shows = name;
};

/** Each gets a tab, the model, and a way to choose. */
const ACTIONS = {
  async move(tab, model, choose) {
    const status = await statusOf(tab);
    if (status === "won" || status === "lost") return;
    // A finished link is forgotten once it is left, so this never finishes one.
    if (status === "ready") await begin(tab.player);
    else if (tab.shows === "link")
      await tab.player.game((game, col) => void game.flag(5, col), choose([0, 1]));
    else await choose([lose, ...Array(4).fill((player) => playOn(player, 1))])(tab.player);
    model.boards[tab.shows] = await tab.player.board();
    if (tab.shows === "own") model.replaced = undefined;
    if ((await statusOf(tab)) !== "playing") model.results++;
  },
  reload: (tab) => reload(tab.player.page),
  async "second tab"(tab, model) {
    model.tabs.push({ player: await newTab(tab.player.page), shows: tab.shows });
    if (model.tabs.length > 2) await model.tabs.shift().player.page.close();
  },
  link: visitGuest("link"),
  daily: visitGuest("daily"),
  home: goHome,
  async "new game"(tab, model, choose) {
    await goHome(tab);
    if ((await statusOf(tab)) === "playing") model.replaced = { board: model.boards.own, size: model.size };
    const name = choose(["New game", ...Object.keys(SIDES)]);
    await tab.player.page.getByRole("button", { name }).press("Enter");
    if (name in SIDES) model.size = name;
    model.boards.own = blank(SIDES[model.size]);
    expect(await tab.player.game((game) => game.noGuess)).toBe(model.noGuess);
  },
  async "bring back"(tab, model) {
    if (!model.replaced) return;
    await goHome(tab);
    await tab.player.page.getByRole("button", { name: "Bring it back" }).press("Enter");
    [model.boards.own, model.size, model.replaced] = [model.replaced.board, model.replaced.size];
  },
  async theme({ player: { page } }, model, choose) {
    const label = choose(["Light", "Dark", "Classic"]);
    await open(page, "Settings");
    await page.getByLabel("Theme").selectOption(label);
    await close(page);
    model.theme = label.toLowerCase();
  },
  async rules(tab, model) {
    await goHome(tab);
    await chooseRules(tab.player.page, model.noGuess ? "Plain luck" : "No guessing");
    model.noGuess = !model.noGuess;
  },
};

async function check(model, story) {
  for (const { player, shows } of model.tabs) {
    const seen = async () => ({
      board: await player.board(),
      assisted: await player.game((game) => game.assisted),
      theme: await player.element.getAttribute("theme"),
      size: await player.page.locator('#boards [aria-pressed="true"]').allTextContents(),
      noGuess: await player.page.evaluate(
        async () => (await import("./app/storage/settings.js")).settings.noGuess,
      ),
      results: await inDatabase(player.page, "results", "count"),
    });
    const ifOwn = (value) => (shows === "own" ? [value] : []);
    await expect.poll(seen, story).toEqual({
      board: model.boards[shows],
      assisted: false,
      theme: model.theme,
      size: ifOwn(model.size),
      noGuess: model.noGuess,
      results: model.results,
    });
  }
}

for (const seed of (process.env.SEEDS ?? "1,2,3").split(",")) {
  test(`nothing is lost in random sequence ${seed}`, async ({ page, visit }) => {
    test.slow();
    let state = Number(seed);
    const choose = (options) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return options[Math.floor((state / 2 ** 32) * options.length)];
    };
    await page.context().addInitScript((count) => {
      // The engine draws its seeds from here, so the boards repeat too.
      crypto.getRandomValues = (numbers) =>
        numbers.fill((localStorage.draws = Number(localStorage.draws ?? count) + 1));
    }, seed * 20);
    const model = new Model();
    model.tabs.push({ player: await visit(), shows: "own" });
    const story = [];
    for (let step = 0; step < STEPS; step++) {
      const [tab, name] = [
        choose(model.tabs),
        choose([...Object.keys(ACTIONS), "move", "move", "move", "move"]),
      ];
      story.push(`${name} in tab ${model.tabs.indexOf(tab)}`);
      await ACTIONS[name](tab, model, choose);
      await check(model, story.join(", "));
    }
  });
}
