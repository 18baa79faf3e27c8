// Keeps the app for use with no signal.
//
// A phone replaces this script whenever it reopens the app, which may be in the middle of a game.
// So the script does not decide which version is shown. Each version has a cache of its own, and
// the chosen one is served until the page asks to take the newest.

/** @type {{version: string, index: string, hashes: Record<string, string>}} */
const RELEASE = /** @type {any} */ (null /* inchwise site */);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Other apps on this host share its caches.
const PREFIX = `inchwise ${HOME} `;
const NEWEST = PREFIX + RELEASE.version;
const CHOICE = `${PREFIX}choice`;
let keeping = Promise.resolve();

/** Its page is put in last. @param {string} cacheName */
const isWhole = async (cacheName) => Boolean(await caches.match(HOME, { cacheName }));

/** The name of the cache to serve from, if there is a whole one. */
async function chosen() {
  const name = await (await caches.match(HOME, { cacheName: CHOICE }))?.text();
  return name && (await isWhole(name)) ? name : undefined;
}

async function chooseNewest() {
  if (await isWhole(NEWEST)) await (await caches.open(CHOICE)).put(HOME, new Response(NEWEST));
}

/** A host may answer with some other page, so the hash decides. @param {Response | undefined} response @param {string} hash */
async function verified(response, hash) {
  if (!response?.ok) return null;
  const content = await response.blob();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  const found = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return found === hash ? new Response(content, { headers }) : null;
}

/** It carries on from wherever an earlier try stopped, and fetches no file that is unchanged. */
async function keepNewest() {
  const cache = await caches.open(NEWEST);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.entries(RELEASE.hashes).filter(([path]) => !kept.has(HOME + path));
  const tries = missing.map(async ([path, hash]) => {
    const file =
      (await verified(await caches.match(HOME + path), hash)) ??
      (await verified(await fetch(HOME + path, { cache: "no-cache" }), hash));
    if (!file) throw new Error(`${path} is missing or damaged`);
    await cache.put(HOME + path, file);
  });
  const failed = (await Promise.allSettled(tries)).find(({ status }) => status === "rejected");
  if (failed?.status === "rejected") throw failed.reason;
  // The page is in this script, since some hosts add to each page that they send.
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  if (!kept.has(HOME)) await cache.put(HOME, new Response(RELEASE.index, { headers }));
  if (!(await chosen())) await chooseNewest();
}

/** Only with one tab open, since another may still be running an older version. @param {string} version of that tab */
async function forgetOtherVersions(version) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(HOME)).length > 1) return;
  const wanted = [NEWEST, CHOICE, PREFIX + version, await chosen()];
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !wanted.includes(name)) await caches.delete(name);
  }
}

/** See js/app/keeping.js. @param {{order: "look" | "keep" | "take", version: string}} message */
async function obey({ order, version }) {
  let failure = "";
  try {
    if (order === "take") await chooseNewest();
    if (order === "keep") {
      // One at a time, or a file would be fetched twice.
      keeping = keeping.catch(() => {}).then(keepNewest);
      await keeping;
      await forgetOtherVersions(version);
    }
  } catch (error) {
    failure = String(error);
  }
  const isNewWaiting = version !== RELEASE.version && (await isWhole(NEWEST));
  return { isKept: Boolean(await chosen()), isNewWaiting, failure };
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const cacheName = await chosen().catch(() => undefined);
  if (!cacheName) return fetch(request);
  if (address === HOME || address === `${HOME}index.html`) {
    return (await caches.match(HOME, { cacheName })) ?? fetch(request);
  }
  const own = await caches.match(address, { cacheName });
  return own ?? (await caches.match(address)) ?? fetch(request);
}

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (event) =>
  event.waitUntil(obey(event.data).then((outcome) => event.ports[0].postMessage(outcome)));
worker.onfetch = (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(HOME)) event.respondWith(answer(event.request));
};
