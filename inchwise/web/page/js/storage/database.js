// The browser's own database. A transaction is written whole or not at all, in any number of tabs.

/** The browser would not read or write. Nothing was changed. */
export class NotSaved extends Error {}

/** @typedef {"games" | "entries" | "photos" | "shelf"} StoreName */
/** @type {StoreName[]} */
const STORES = ["games", "entries", "photos", "shelf"];

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function open() {
  const opening = indexedDB.open("inchwise", 2);
  opening.onupgradeneeded = () => {
    // Version 1 had the photos alone.
    const missing = STORES.filter((name) => !opening.result.objectStoreNames.contains(name));
    for (const name of missing) opening.result.createObjectStore(name);
  };
  return result(opening);
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: (name: StoreName) => IDBObjectStore) => Promise<T> | T} work
 * @returns {Promise<T>} once it is on disk
 */
export async function transaction(mode, work) {
  let database;
  try {
    // It is opened each time, since a phone closes the connection of a page that it has paused.
    database = await open();
    const running = database.transaction(STORES, mode);
    const done = new Promise((resolve, reject) => {
      running.oncomplete = resolve;
      running.onabort = () => reject(running.error);
    });
    const working = (async () => work((name) => running.objectStore(name)))();
    working.catch(() => running.error || running.abort());
    return (await Promise.all([working, done]))[0];
  } catch (cause) {
    throw new NotSaved("the browser's storage failed", { cause });
  } finally {
    database?.close();
  }
}

/** `crypto.randomUUID` is missing on plain http, which is how a phone reaches a laptop. */
export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
}

/** Tells the page's other tabs that something was saved. */
export const otherTabs = new BroadcastChannel("inchwise");
