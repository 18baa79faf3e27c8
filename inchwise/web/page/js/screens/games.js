// The list of saved games, and the ways to start another.

/** @import {GameEntry, Screen} from "../types.js" */
import { openGame, refresh, startGame } from "../changes.js";
import {
  button,
  confirmation,
  field,
  fileButton,
  fold,
  form,
  iconButton,
  note,
  row,
} from "../controls.js";
import { h } from "../dom.js";
import { ask } from "../engine.js";
import { base64, followPastedLink } from "../link.js";
import { go, tabFor } from "../navigation.js";
import { aboutTheApp, newVersion } from "../parts/app-status.js";
import { backups, restoreFrom } from "../parts/backups.js";
import { state, tell, update } from "../state.js";
import { isBackup } from "../storage/backup-file.js";
import { amendEntry, deleteGame } from "../storage/games.js";
import { chooseBattle, onlySettle } from "./choose.js";

const LARGEST_FILE = 700_000; // as base64, this still fits in a request
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {Screen} */
export const games = {
  title: "Your games",
  panel: () => [
    row(
      button("New game", chooseBattle, { icon: "add", class: "primary" }),
      fileButton("Open a file", "folder", openFile),
    ),
    newVersion(),
    h("ul.list", { "aria-label": "Saved games" }, state.games.map(entry)),
    button("Only settle a range", onlySettle, { icon: "ruler" }),
    fold(
      "Paste a layout or a link",
      form(
        ({ text }) => followPastedLink(text ?? "") || open({ layout: text }, "the layout"),
        field("Layout file, spreadsheet rows or link", "text", { rows: 8, required: true }),
        button("Open this layout", null),
      ),
    ),
    backups(),
    aboutTheApp(),
  ],
};

/** @param {GameEntry} game */
function entry({ id, name, scenario, system, players, progress, changed }) {
  const title = name || scenario;
  const isOpen = id === state.game?.id;
  const reopen = async () => (await openGame(id)) && go(tabFor(state.table), state.notice);
  const asking = (/** @type {string} */ what) => () => update({ confirming: `${what} ${id}` });
  const remove = async () => {
    await deleteGame(id).catch(notSaved);
    if (isOpen) refresh();
  };
  return h(
    "li.saved-game",
    { key: id, "aria-label": title },
    h(
      "button.entry",
      { onclick: reopen, "aria-current": isOpen },
      h("span", {}, h("strong", {}, title), isOpen && h("small", {}, "open")),
      note([name && scenario, system, players, progress].filter(Boolean).join(" · ")),
      h("small", {}, WHEN.format(changed)),
    ),
    iconButton("pencil", `Name ${title}`, asking("name")),
    iconButton("remove", `Delete ${title}`, asking("delete")),
    state.confirming === `name ${id}` && nameForm(id, name),
    confirmation(`delete ${id}`, `Delete ${title}? This cannot be undone.`, "Delete it", remove),
  );
}

/** @param {string} id @param {string} name */
function nameForm(id, name) {
  const save = async (/** @type {Record<string, string>} */ values) => {
    await amendEntry(id, { name: values.name?.trim() ?? "" }).catch(notSaved);
    update({ confirming: null });
  };
  const box = field("Name of this game", "name", { value: name, maxlength: 60 });
  return form(save, row(box, button("Save", null, { class: "snug" })));
}

const notSaved = () => tell("bad", "This browser would not save that.");

/** The engine decodes the bytes, since it knows Notepad's encodings. @param {File} file */
export async function openFile(file) {
  if (await isBackup(file)) {
    await restoreFrom(file);
    return go("games", state.notice);
  }
  if (file.size > LARGEST_FILE) {
    return tell("bad", `${file.name} is too large: the page opens 700 kB at most.`);
  }
  const bytes = base64(new Uint8Array(await file.arrayBuffer()));
  await open({ file: { name: file.name, bytes } }, file.name);
}

/** @param {object} source @param {string} name */
async function open(source, name) {
  if (!(await startGame(() => ask("check", source)))) return;
  if (!state.notice) tell("good", `Opened ${name} as a new game.`);
  go(tabFor(state.table), state.notice);
}
