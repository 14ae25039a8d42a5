// The service worker, which keeps a copy of an exported game for when there is no network.

/** The export writes this in front of the program. */
declare const RELEASE: { files: string[]; version: string };

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = globalThis as unknown as {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const HOME = new URL(".", location.href).href;
// Other games may share the site.
const PREFIX = `fracas ${HOME} `;
const CACHE = PREFIX + RELEASE.version;
/** These are named by their contents, so a copy is never out of date. */
const UNCHANGING = /^(assets|runtime)\//;

async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.map((file) => new Request(HOME + file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropEarlier(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** Anything else comes from the network if it can, so that a new export shows at once. */
async function answer(request: Request, file: string): Promise<Response> {
  const copy = await caches.match(HOME + file, { cacheName: CACHE, ignoreVary: true });
  if (!copy) return fetch(request);
  if (UNCHANGING.test(file)) return copy;
  // A page can't be a response that was redirected, and some hosts redirect index.html.
  return fetch(request, { cache: "no-cache" }).catch(() => new Response(copy.body, copy));
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(dropEarlier()));
worker.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  const file = address.slice(HOME.length) || "index.html";
  if (address.startsWith(HOME) && RELEASE.files.includes(file))
    event.respondWith(answer(event.request, file));
});
