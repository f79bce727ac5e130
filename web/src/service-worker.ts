// Keeps one whole release for offline use. A new one waits until a page asks for it.

import { clientsClaim } from "workbox-core";
import { precacheAndRoute, type PrecacheEntry } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { leaveShared } from "./intake/shared";

declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(
    name: string,
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const { scope } = self.registration;

/** Earlier releases kept their files in caches with these names. */
async function dropOldCaches(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(`sudoku-scan ${scope} `));
  await Promise.all(old.map((name) => caches.delete(name)));
}

// oxlint-disable-next-line no-underscore-dangle -- Workbox looks for this name.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
registerRoute(
  `${scope}share`,
  async ({ request }) => {
    await leaveShared(await request.formData());
    return Response.redirect(`${scope}#shared`, 303);
  },
  "POST",
);
clientsClaim();
self.addEventListener("activate", (event) => event.waitUntil(dropOldCaches()));
self.addEventListener("message", (event) => event.waitUntil(self.skipWaiting()));
