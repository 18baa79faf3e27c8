// What outlives a game: the player's own tables, terrain pieces, scenarios and game systems.

/** @import {Shelf} from "../types.js" */
import { state, tell, update } from "../state.js";
import { otherTabs, result, transaction } from "./database.js";

export async function loadShelf() {
  /** @type {{kind: keyof Shelf, item: never}[]} */
  const stored = await transaction("readonly", (store) => result(store("shelf").getAll()));
  const of = (/** @type {string} */ wanted) =>
    stored.filter(({ kind }) => kind === wanted).map(({ item }) => item);
  const lists = Object.keys(state.shelf).map((kind) => [kind, of(kind)]);
  update({ shelf: Object.fromEntries(lists) });
}

/** @param {(shelf: IDBObjectStore) => unknown} write */
async function rewrite(write) {
  try {
    await transaction("readwrite", (store) => write(store("shelf")));
  } catch {
    tell("bad", "This browser would not save that. Its storage may be full.");
    return false;
  }
  otherTabs.postMessage(null);
  await loadShelf();
  return true;
}

/**
 * In place of any that has its name.
 * @template {keyof Shelf} Kind
 * @param {Kind} kind
 * @param {Shelf[Kind][number]} item
 */
export function shelve(kind, item) {
  return rewrite((shelf) => shelf.put({ kind, item }, [kind, item.name]));
}

/** @param {keyof Shelf} kind @param {string} name */
export function unshelve(kind, name) {
  return rewrite((shelf) => shelf.delete([kind, name]));
}

/** That name or, if something else has it, that with a number. @param {keyof Shelf} kind @param {string} name */
export function unusedName(kind, name) {
  const taken = state.shelf[kind].map((item) => item.name.toLowerCase());
  let free = name;
  for (let n = 2; taken.includes(free.toLowerCase()); n++) free = `${name} ${n}`;
  return free;
}
