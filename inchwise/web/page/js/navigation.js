// Moving between the page's tabs and screens. Each is an entry of the browser's history, so Back
// goes to the one before, and at last to the list of games.

/** @import {TableView} from "./replies.js" */
import { prepareFor } from "./app/own-engine.js";
import { refresh } from "./changes.js";
import { sendTyped } from "./drafts.js";
import { passing, state, update } from "./state.js";

/** @param {string} screen */
function show(screen) {
  sendTyped();
  update({ ...passing(), screen });
  prepareFor(screen);
  // The score sheet is asked for only where it is shown.
  if (state.game) refresh();
}

/** @param {string} screen @param {typeof state.notice} notice to be shown there */
export function go(screen, notice = null) {
  if (screen !== state.screen) history.pushState({ screen }, "");
  update({ notice });
  show(screen);
}

/** @param {string} screen where to start, unless this is a reload */
export function startAt(screen) {
  addEventListener("popstate", (event) => event.state?.screen && show(event.state.screen));
  if (history.state?.screen) return show(history.state.screen);
  history.replaceState({ screen: "games" }, "");
  history.pushState({ screen }, "");
  show(screen);
}

/** The tab for what comes next in that game. @param {TableView | null} table */
export function tabFor(table) {
  if (table?.in_battle) return "score";
  return table?.begun && table.verdict !== "legal" ? "place" : "battle";
}
