// While the engine is out of reach the page says so, and keeps trying it.

import { ask, NoConnection, pause } from "./engine.js";
import { state, update } from "./state.js";

let isWaiting = false;
let whenBack = () => {};

/** @param {() => void} listener */
export function onReconnection(listener) {
  whenBack = listener;
}

export async function lostConnection() {
  update({ offline: true });
  if (isWaiting) return;
  isWaiting = true;
  while (state.offline) {
    await pause();
    const error = await ask("check", { layout: { format: 1 } }).catch((each) => each);
    if (!(error instanceof NoConnection)) update({ offline: false });
  }
  isWaiting = false;
  whenBack();
}
