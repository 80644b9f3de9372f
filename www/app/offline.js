/** Starting the service worker that keeps the page for offline play. */

import { t } from "./language.js";
import { notify } from "./notice.js";
import { button } from "./ui.js";

export function keepOffline() {
  const workers = navigator.serviceWorker;
  workers?.addEventListener("message", () =>
    notify(
      t.newRelease,
      button(t.reload, () => location.reload()),
    ),
  );
  // Without a worker the game plays just the same, as long as there is a network.
  workers
    ?.register("service-worker.js")
    .catch((error) => console.warn("Minewise will not work offline:", error));
}
