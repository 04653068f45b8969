// Keeps one whole release for playing offline. The build fills in its name and its files.
// A new release is fetched in the background, and the next visit has it once every file has come.

const RELEASE = "%RELEASE%";
const FILES = "%FILES%".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies of the page on one host share the caches.
const PREFIX = `snake ${worker.registration.scope} `;
const OWN = PREFIX + RELEASE;

/** Fails unless it gets all of this release, and the last one then stays. */
async function install() {
  const cache = await caches.open(OWN);
  try {
    await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
    const page = await (await cache.match("./"))?.text();
    if (!page?.includes(RELEASE)) throw new Error("the host has another release's page");
  } catch (error) {
    await caches.delete(OWN);
    throw error;
  }
  await worker.skipWaiting();
}

/** The release before this one stays, since a tab may still be running it. */
async function forgetOldReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== OWN);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(url, { cacheName: OWN })) ?? (await caches.match(url)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOldReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
