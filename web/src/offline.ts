// Installs the service worker, and offers a new release when one has arrived.

import { notify } from "./parts/notices";

export async function workOffline(): Promise<void> {
  // Plain HTTP has no service workers.
  if (!("serviceWorker" in navigator)) return;
  const registration = await navigator.serviceWorker.register("./service-worker.js");
  const offer = (): void => {
    const { waiting } = registration;
    if (!waiting || !navigator.serviceWorker.controller) return;
    const update = (): void => {
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      // Another tab may have started the new release already.
      if (waiting.state === "installed") waiting.postMessage("start", []);
      else location.reload();
    };
    notify("A new version is ready. Your puzzles stay.", { label: "Update", run: update });
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}
