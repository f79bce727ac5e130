// Keeps one whole release for offline use. A new one waits until a page asks for it.

declare const RELEASE: { version: string; files: string[] };

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
};
// Other pages on the same origin have caches too.
const prefix = `sudoku-scan ${worker.registration.scope} `;
const cacheName = prefix + RELEASE.version;

async function keepAll(): Promise<void> {
  // Only a name with a hash in it is safe to take from the browser's own cache.
  const requests = RELEASE.files.map(
    (file) => new Request(file, { cache: file.startsWith("assets/") ? "default" : "reload" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const isHome = request.url.split(/[?#]/)[0] === worker.registration.scope;
  const kept = await caches.match(isHome ? "index.html" : request, {
    cacheName,
    ignoreSearch: true,
    ignoreVary: true,
  });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
