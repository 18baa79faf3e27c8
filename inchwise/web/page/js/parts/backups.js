// Saving every game to a file, and restoring from one.

import { button, fileButton, note, row, section } from "../controls.js";
import { saveAs } from "../screens/share.js";
import { state, tell } from "../state.js";
import { backupFile, restore } from "../storage/backup.js";
import { NotABackup } from "../storage/backup-file.js";

export function backups() {
  const risk = state.isLasting
    ? "The browser has agreed to keep them, but clearing its data clears them."
    : "A browser may clear them to make room, or if you stay away for long.";
  return section(
    "Keep your games safe",
    note(`Every change is saved in this browser, on this device. ${risk}`),
    row(
      button("Save all games", saveAll, { icon: "download" }),
      fileButton("Restore games", "folder", restoreFrom),
    ),
  );
}

async function saveAll() {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  await backupFile().then(
    (file) => saveAs(file, `inchwise-games-${day}.json`),
    () => tell("bad", "This browser would not read your games, so no file was made."),
  );
}

/** @param {number} count */
const games = (count) => `${count} ${count === 1 ? "game" : "games"}`;

/** @param {File} file */
export async function restoreFrom(file) {
  try {
    const { added, alreadyHere, leftOut } = await restore(file);
    const had = alreadyHere ? ` Already here: ${games(alreadyHere)}.` : "";
    const clashes = leftOut.map((name) => `“${name}” was left out: you have another of that name.`);
    tell(leftOut.length ? "warn" : "good", `Restored ${games(added)}.${had}`, ...clashes);
  } catch (error) {
    const isUnreadable = error instanceof NotABackup;
    const cause = isUnreadable ? `${file.name} ${error.message}.` : "This browser has no room.";
    tell("bad", `${cause} Nothing was restored.`);
  }
}
