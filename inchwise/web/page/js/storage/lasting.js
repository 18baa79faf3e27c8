// A browser may clear a site's data to make room, unless it has agreed not to.

import { state, update } from "../state.js";

let hasAsked = false;

export async function lookAtLasting() {
  update({ isLasting: Boolean(await navigator.storage?.persisted?.().catch(() => false)) });
}

/** Once there is a game to lose, since Firefox puts the question to the player. */
export async function askToLast() {
  if (hasAsked || state.isLasting) return;
  hasAsked = true;
  update({ isLasting: Boolean(await navigator.storage?.persist?.().catch(() => false)) });
}
