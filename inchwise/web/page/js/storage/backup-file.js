// The file that holds every game: its form, and reading it.

/** @import {GameEntry, SavedGame, Shelf} from "../types.js" */
import { fromBase64 } from "../link.js";

/**
 * @typedef {object} Backup
 * @property {typeof KIND} kind
 * @property {1} format
 * @property {{entry: GameEntry, game: SavedGame}[]} games
 * @property {{kind: keyof Shelf, item: {name: string}}[]} shelf
 * @property {{id: string, type: string, base64: string}[]} photos
 */

export const KIND = "inchwise games";

/** It cannot be restored. The message goes on from the file's name. */
export class NotABackup extends Error {}

const SNAPSHOT = { layout: {} };
const PHOTO = { id: "", corners: [[0]], tolerance: "" };
const SIZE = { usual_table: { label: "" } };
const FILE = {
  games: [
    {
      entry: { name: "", scenario: "", system: "", players: "", progress: "", changed: 0 },
      game: { id: "", revision: 0, now: SNAPSHOT, past: [SNAPSHOT], future: [SNAPSHOT] },
    },
  ],
  shelf: [{ kind: "", item: { name: "" } }],
  photos: [{ id: "", type: "", base64: "" }],
};
/** @type {Record<keyof Shelf, object>} */
const SHELVED = {
  tables: { label: "", layout: {} },
  pieces: { label: "", keys: {} },
  scenarios: { entry: { name: "", game_name: "", summary: "", ...SIZE }, keys: {}, text: "" },
  systems: SIZE,
};

/** @param {string} where */
const damaged = (where) => new NotABackup(`is damaged, at ${where.slice(1)}`);

/** The value must have all that the example has. @param {any} value @param {any} example @param {string} where */
function requireLike(value, example, where) {
  const isList = Array.isArray(example);
  if (value === null || typeof value !== typeof example || Array.isArray(value) !== isList) {
    throw damaged(where);
  }
  if (typeof example !== "object") return;
  for (const key of Object.keys(isList ? value : example)) {
    requireLike(value[key], isList ? example[0] : example[key], `${where}.${key}`);
  }
}

/** @param {Blob} file */
export async function isBackup(file) {
  return (await file.slice(0, 200).text()).includes(`"${KIND}"`);
}

/** @param {Blob} file @returns {Promise<Backup>} */
export async function readBackup(file) {
  /** @type {Backup} */
  const backup = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (backup?.kind !== KIND) {
    const isCut = await isBackup(file);
    throw new NotABackup(isCut ? "is cut short or damaged" : "was not made by “Save all games”");
  }
  if (backup.format > 1) throw new NotABackup("is from a later version of Inchwise");
  if (backup.format !== 1) throw damaged(".format");
  requireLike(backup, FILE, "");
  backup.games.forEach(({ entry, game }, n) => {
    if (Number.isNaN(new Date(entry.changed).getTime())) throw damaged(`.games.${n}.entry.changed`);
    for (const { photo } of [game.now, ...game.past, ...game.future]) {
      if (photo) requireLike(photo, PHOTO, `.games.${n}.photo`);
    }
  });
  backup.shelf.forEach(({ kind, item }, n) => {
    if (!Object.hasOwn(SHELVED, kind)) throw damaged(`.shelf.${n}.kind`);
    requireLike(item, SHELVED[kind], `.shelf.${n}.item`);
  });
  return backup;
}

/** @param {Backup["photos"][number]} photo @param {number} n */
export function photoFrom({ type, base64 }, n) {
  try {
    return new Blob([fromBase64(base64)], { type });
  } catch {
    throw damaged(`.photos.${n}`);
  }
}
