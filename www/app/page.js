/** The page around the game: its menu, its language and look, and where each kind of file opens. */

import init from "../engine.js";
import { guardClicks } from "../shared/presses.js";
import { startFeel } from "./feel/index.js";
import { listenForTransfers } from "./files.js";
import { explain, onLanguage, t, useLanguage } from "./language.js";
import { load } from "./loading.js";
import { goTo } from "./navigation.js";
import { showNotice, withdrawNotice } from "./notice.js";
import { keepOffline } from "./offline.js";
import { Play } from "./play/index.js";
import { refusal } from "./refusal.js";
import { moveWaitingRecords } from "./storage/records.js";
import { lookOf, onSettings, settings } from "./storage/settings.js";
import { followTrouble } from "./storage/trouble.js";
import { showTheme } from "./theme.js";
import { byId, iconButton, redraw } from "./ui.js";

/** @param {import("../game/public.js").MinewiseGame} own The player's game, which is on the screen already. */
export async function startPage(own) {
  guardClicks(document);
  await applyLook();
  onSettings(applyLook);
  followTrouble(tellOfStorage);
  startFeel();
  const play = new Play(own);
  drawHeader();
  onLanguage(drawHeader);
  const games = () => load(import("./games/index.js"));
  /** @type {import("./files.js").Opener} */
  const replay = async (content, file) => (await load(import("./games/watch.js"))).watchFile(content, file);
  const onPage = { ...play.router.openers, replay };
  listenForTransfers(onPage, {
    position: async (content) => (await load(import("./analysis/index.js"))).openAnalysis(content),
    statistics: async (_, file) => (await games()).importHere([file], true),
    files: async (files) => (await games()).importHere(files, false),
  });
  await init();
  await play.start();
  keepOffline();
  await moveWaitingRecords();
}

async function applyLook() {
  showTheme(settings.theme);
  try {
    await useLanguage(lookOf(settings).lang);
    withdrawNotice("language");
  } catch {
    if (!t) await useLanguage("en");
    showNotice("language", { text: () => explain(refusal("not-fetched")) });
  }
}

/** @param {import("./storage/trouble.js").Trouble} trouble */
function tellOfStorage({ failing, setAside }) {
  if (failing.length) showNotice("not-kept", { text: () => t.notKept(failing), unasked: true });
  else withdrawNotice("not-kept");
  if (setAside) showNotice("set-aside", { text: () => t.setAside, unasked: true });
}

function drawHeader() {
  byId("boards").ariaLabel = t.board;
  // The game's own name for this tool is too long for its button.
  document.documentElement.style.setProperty("--odds-label", JSON.stringify(t.odds));
  redraw(byId("places"), [
    iconButton("learn", t.learn, () => goTo("learn"), { id: "to-learn" }),
    iconButton("games", t.toGames, () => goTo("games"), { id: "to-games" }),
    iconButton("menu", t.menu, () => goTo("menu"), { id: "to-menu", "aria-haspopup": "dialog" }),
  ]);
}
