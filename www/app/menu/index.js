/** The menu: all that is one step away from the first screen. */

import { isOver } from "../../shared/status.js";
import { closeDialogs, openDialog } from "../dialog.js";
import { gameWords, t } from "../language.js";
import { allowsHelp } from "../play/tools.js";
import { fitBoard, isZoomed } from "../play/zoom.js";
import { entry, leadTo, list, otherWaysToPlay } from "./entry.js";

/** @type {import("../places.js").Place["open"]} */
export function open(_, play) {
  const { current } = play.games;
  const over = current.game !== null && isOver(current.game.status);
  const cost = current.game?.assisted ? undefined : t.endsRecord;
  /** @param {() => unknown} act */
  const onGame = (act) => () => {
    closeDialogs();
    act();
  };
  const watch = async () => (await allowsHelp(current)) && play.autoplay.open();
  return openDialog(
    t.menu,
    [
      otherWaysToPlay(play),
      list(
        entry("share", t.share, undefined, leadTo("share")),
        entry(
          "analysis",
          t.analysis,
          current.game?.status === "playing" ? cost : undefined,
          leadTo("analysis"),
        ),
        over ? "" : entry("watch", t.watch, cost, onGame(watch)),
        isZoomed(current)
          ? entry(
              "fit",
              t.fitBoard,
              undefined,
              onGame(() => fitBoard(current)),
            )
          : "",
      ),
      list(
        entry("statistics", t.statistics, undefined, leadTo("statistics")),
        entry("settings", t.settings, undefined, leadTo("settings")),
        entry("help", gameWords.help, undefined, leadTo("help")),
      ),
    ],
    { class: "sheet menu" },
  );
}
