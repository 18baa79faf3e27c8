// The engine's files. Each is fetched once, however many workers want it.

import { HOME, release } from "../release.js";

/** @type {Map<string, Promise<Blob>>} */
const downloads = new Map();
/** @type {Map<string, number>} */
const received = new Map();
let whenMoreComes = () => {};

const files = release?.files ?? {};

/** @param {string} name */
export const addressOf = (name) => HOME + files[name].path;

/** @param {() => void} listener */
export function onProgress(listener) {
  whenMoreComes = listener;
}

/** In bytes. @param {string[]} names */
export function progressOf(names) {
  const sum = (/** @type {number[]} */ sizes) => sizes.reduce((a, b) => a + b);
  const total = sum(names.map((name) => files[name].size));
  return { done: sum(names.map((name) => received.get(name) ?? 0)), total };
}

/** @param {string} name */
export function download(name) {
  const file = downloads.get(name) ?? fetchFile(name);
  downloads.set(name, file);
  file.catch(() => downloads.delete(name));
  return file;
}

/** They may be what is at fault. */
export function forgetDownloads() {
  downloads.clear();
}

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(addressOf(name));
  if (!response.ok || !response.body) throw new Error(`${name} is missing`);
  let size = 0;
  const counting = new TransformStream({
    transform(chunk, out) {
      size += chunk.length;
      received.set(name, size);
      whenMoreComes();
      out.enqueue(chunk);
    },
  });
  const file = await new Response(response.body.pipeThrough(counting)).blob();
  if (file.size !== files[name].size) throw new Error(`${name} is damaged`);
  await leaveForServiceWorker(addressOf(name), file).catch(() => {});
  return file;
}

/** Or a first visit could fetch it twice. @param {string} address @param {Blob} file */
async function leaveForServiceWorker(address, file) {
  if (await caches.match(address)) return;
  await (await caches.open(`inchwise ${HOME} downloads`)).put(address, new Response(file));
}
