// Installs the service worker, and says when offline use or a new release is ready.

import { signal } from "@preact/signals";
import { Workbox } from "workbox-window";
import { saveTheUnsaved } from "../storage/shelf";
import { notify } from "./notices";

export const isOfflineReady = signal(false);
export const hasUpdate = signal(false);

// Plain HTTP has no service workers.
const workbox = "serviceWorker" in navigator ? new Workbox("./service-worker.js") : undefined;

export async function workOffline(): Promise<void> {
  workbox?.addEventListener("waiting", () => (hasUpdate.value = true));
  if (!(await workbox?.register())) return;
  await navigator.serviceWorker.ready;
  isOfflineReady.value = true;
}

export async function update(): Promise<void> {
  if (!(await saveTheUnsaved())) {
    return notify(
      "Not updated: some moves or photos are not saved yet. Make room first, or save a backup.",
    );
  }
  // Another tab may have started the new release already.
  if (!(await navigator.serviceWorker.ready).waiting) return location.reload();
  workbox?.addEventListener("controlling", () => location.reload());
  workbox?.messageSkipWaiting();
}
