// Everything that a player has saved, to a file and back. Restoring only ever adds.

/** @import {GameEntry, SavedGame} from "../types.js" */
/** @import {Backup} from "./backup-file.js" */
import { KIND, photoFrom, readBackup } from "./backup-file.js";
import { newId, otherTabs, result, transaction } from "./database.js";
import { listGames, photosOf } from "./games.js";
import { askToLast } from "./lasting.js";
import { loadShelf } from "./shelf.js";

/** @param {Blob} file @returns {Promise<string>} */
function base64Of(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = () => reject(reader.error);
  });
}

export async function backupFile() {
  const [games, entries, shelf, ids, files] = await transaction("readonly", (store) =>
    Promise.all([
      result(store("games").getAll()),
      result(store("entries").getAll()),
      result(store("shelf").getAll()),
      result(store("photos").getAllKeys()),
      result(store("photos").getAll()),
    ]),
  );
  const photos = files.map(async (file, n) => ({
    id: String(ids[n]),
    type: file.type,
    base64: await base64Of(file),
  }));
  /** @type {Backup} */
  const backup = {
    kind: KIND,
    format: 1,
    games: games.map((game) => ({ entry: entries.find(({ id }) => id === game.id), game })),
    shelf,
    photos: await Promise.all(photos),
  };
  return new Blob([JSON.stringify(backup)], { type: "application/json" });
}

/** @param {unknown} a @param {unknown} b */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Whether `own` is that game as the file has it, or has gone on from there. @param {SavedGame} own @param {SavedGame} game */
function covers(own, game) {
  const [line, filed] = [own, game].map(({ past, now }) => [...past, now]);
  return isSame(own.id === game.id ? line.slice(0, filed.length) : line, filed);
}

/** @param {IDBObjectStore} store @param {Backup} backup @param {Blob[]} files */
async function addPhotos(store, { photos, games }, files) {
  for (const [n, { id }] of photos.entries()) {
    // The first release gave every photo one id.
    const own = await result(store.get(id));
    const free = own && own.size !== files[n].size ? `${id}-${files[n].size}` : id;
    if (!own || free !== id) store.put(files[n], free);
    for (const { photo } of games.flatMap(({ game }) => [game.now, ...game.past, ...game.future])) {
      if (photo?.id === id) photo.id = free;
    }
  }
}

/** @param {IDBObjectStore} games @param {IDBObjectStore} entries @param {Backup} backup */
async function addGames(games, entries, backup) {
  /** @type {SavedGame[]} */
  const own = await result(games.getAll());
  const wanted = backup.games.filter(({ game }) => !own.some((each) => covers(each, game)));
  for (const { entry, game } of wanted) {
    const isTaken = await result(games.count(game.id));
    const id = isTaken ? newId() : game.id;
    const name = isTaken ? `${entry.name || entry.scenario} (restored)` : entry.name;
    games.add({ ...game, id }, id);
    entries.add(/** @type {GameEntry} */ ({ ...entry, id, name, photos: photosOf(game) }), id);
  }
  return wanted.length;
}

/** @param {IDBObjectStore} store @param {Backup} backup @returns {Promise<string[]>} the names that something else has */
async function addToShelf(store, { shelf }) {
  const taken = [];
  for (const { kind, item } of shelf) {
    const own = await result(store.get([kind, item.name]));
    if (!own) store.add({ kind, item }, [kind, item.name]);
    else if (!isSame(own.item, item)) taken.push(item.name);
  }
  return taken;
}

/** All of it or none. Throws NotABackup or NotSaved. @param {Blob} file */
export async function restore(file) {
  const backup = await readBackup(file);
  const photos = backup.photos.map(photoFrom);
  const outcome = await transaction("readwrite", async (store) => {
    await addPhotos(store("photos"), backup, photos);
    const added = await addGames(store("games"), store("entries"), backup);
    const leftOut = await addToShelf(store("shelf"), backup);
    return { added, alreadyHere: backup.games.length - added, leftOut };
  });
  otherTabs.postMessage(null);
  askToLast();
  await Promise.all([listGames(), loadShelf()]);
  return outcome;
}
