// Before there was a list of games, the page kept one in localStorage. It becomes a saved game.

/** @import {Layout, SavedGame} from "../types.js" */
import { setOption } from "../state.js";
import { saveGame } from "./games.js";

const OLD_KEY = "inchwise-1";
const OLD_PHOTO = "table";
const KEPT_OPTIONS = ["snap", "units", "paper", "ink", "rules only"];

/** The same text gives the same id, so that two tabs make one game of it. @param {string} text */
function idFor(text) {
  let hash = 0;
  for (const letter of text) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  return `earlier-${text.length}-${hash}`;
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @returns {Promise<string | undefined>} the id of the game, if there was one */
export async function adoptEarlierGame() {
  const text = localStorage.getItem(OLD_KEY) ?? "";
  const old = parsed(text);
  if (!old?.table?.layout) return;
  const photo = old.photo && { ...old.photo, id: OLD_PHOTO };
  const snapshot = (/** @type {Layout} */ layout) => ({ layout, photo });
  /** @type {SavedGame} */
  const game = {
    id: idFor(text),
    revision: 1,
    now: snapshot(old.table.layout),
    past: (old.past ?? []).map(snapshot),
    future: (old.future ?? []).map(snapshot),
    // Changes that it made with no connection. They are made when the game is first opened.
    waiting: old.pending ?? [],
  };
  const scenario = old.table.scenario?.name ?? "A game";
  await saveGame(game, { scenario, system: "", players: "", progress: "From an earlier version" });
  for (const name of KEPT_OPTIONS) {
    if (typeof old.options?.[name] === "string") setOption(name, old.options[name]);
  }
  localStorage.removeItem(OLD_KEY);
  return game.id;
}
