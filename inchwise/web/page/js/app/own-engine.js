// The engine of the static app, which runs in this browser.

import { release } from "../release.js";
import { state, update } from "../state.js";
import { addressOf, onProgress, progressOf } from "./downloads.js";
import { ARCHIVES, Lane } from "./lane.js";

// Searches and sheets have a lane of their own, so that a drag never queues behind one.
const quick = new Lane(20);
const slow = new Lane(60); // it starts second, or both would be late

// The slow lane takes 150 MB, which it gives back for the length of the battle.
const SEARCHING_SCREENS = ["choose", "start", "terrain", "place"];
const PLAYING_SCREENS = ["score", "settle"];

/** Resolves once it has started, or failed to. */
export async function startEngine() {
  update({ starting: progressOf(ARCHIVES) });
  onProgress(() => state.starting && update({ starting: progressOf(ARCHIVES) }));
  await quick.start().catch(() => {});
  update({ starting: null });
  prepareFor(state.screen);
}

/** @param {string} screen */
export function prepareFor(screen) {
  if (!release || state.starting) return;
  if (SEARCHING_SCREENS.includes(screen)) slow.start();
  if (PLAYING_SCREENS.includes(screen)) slow.stop();
}

/** What the server would answer. @param {string} route @param {string} text */
export async function sendToOwnEngine(route, text) {
  // It was answered when the app was built, so a battle can be chosen while the engine loads.
  if (route === "catalogue") return fetch(addressOf("catalogue.json"));
  if (!release?.slow.includes(route)) return quick.send(route, text);
  await quick.start();
  const reply = await slow.send(route, text);
  if (route === "sheet") slow.stop(); // or matplotlib would stay in memory
  return reply;
}
