// Saved games. Each is stored whole, beside a small entry for the list of them.

/** @import {Description, GameEntry, SavedGame} from "../types.js" */
import { update } from "../state.js";
import { otherTabs, result, transaction } from "./database.js";
import { askToLast } from "./lasting.js";

export async function listGames() {
  /** @type {GameEntry[]} */
  const games = await transaction("readonly", (store) => result(store("entries").getAll()));
  update({ games: games.sort((a, b) => b.changed - a.changed) });
}

/** @param {string} id @returns {Promise<SavedGame | undefined>} */
export function loadGame(id) {
  return transaction("readonly", (store) => result(store("games").get(id)));
}

/** @param {SavedGame} game */
export function photosOf({ now, past, future }) {
  return [...new Set([now, ...past, ...future].flatMap(({ photo }) => photo?.id ?? []))];
}

/** @param {string} id */
async function changed(id) {
  otherTabs.postMessage(id);
  await listGames();
}

/**
 * @param {SavedGame} game whose revision is one more than that of the stored one, or 1 if it is new
 * @param {Description} description
 * @returns {Promise<boolean>} false, with nothing written, if another tab got there first
 */
export async function saveGame(game, description) {
  const [id, photos] = [game.id, photosOf(game)];
  const saved = await transaction("readwrite", async (store) => {
    const stored = await result(store("games").get(id));
    if ((stored?.revision ?? 0) !== game.revision - 1) return false;
    const { name = "" } = (await result(store("entries").get(id))) ?? {};
    store("games").put(game, id);
    store("entries").put({ ...description, id, name, photos, changed: Date.now() }, id);
    return true;
  });
  askToLast();
  if (saved) await changed(id);
  return saved;
}

/** @param {string} id @param {Partial<GameEntry>} values */
export async function amendEntry(id, values) {
  await transaction("readwrite", async (store) => {
    const entry = await result(store("entries").get(id));
    if (entry) store("entries").put({ ...entry, ...values }, id);
  });
  await changed(id);
}

/** With each of its photos that no other game shows. @param {string} id */
export async function deleteGame(id) {
  await transaction("readwrite", async (store) => {
    /** @type {GameEntry[]} */
    const entries = await result(store("entries").getAll());
    const inUse = entries.flatMap((entry) => (entry.id === id ? [] : entry.photos));
    const own = entries.find((entry) => entry.id === id)?.photos ?? [];
    for (const photo of own.filter((each) => !inUse.includes(each))) store("photos").delete(photo);
    store("games").delete(id);
    store("entries").delete(id);
  });
  await changed(id);
}
