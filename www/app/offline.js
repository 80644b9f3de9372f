/** Starting the service worker that keeps the page for offline play. */

import { t } from "./language.js";
import { showNotice } from "./notice.js";

export function keepOffline() {
  const workers = navigator.serviceWorker;
  workers?.addEventListener("message", () =>
    showNotice("release", {
      text: () => t.newRelease,
      actions: [[() => t.reload, () => location.reload()]],
      unasked: true,
    }),
  );
  // Without a worker the game plays just the same, as long as there is a network.
  workers
    ?.register("service-worker.js")
    .catch((error) => console.warn("Minewise will not work offline:", error));
}
