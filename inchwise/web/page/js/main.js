import { change, redo, undo } from "./changes.js";
import { patch } from "./dom.js";
import { takeLinkedLayout } from "./link.js";
import { restorePhoto } from "./photo/picture.js";
import { shell } from "./shell.js";
import { renderWith, state, update } from "./state.js";

const FIRST_SCENARIO = "warcry/treasure-hunters";

async function openLink() {
  try {
    const layout = await takeLinkedLayout();
    if (layout) await change("check", { layout });
  } catch {
    update({ notice: { lines: ["This link is damaged. It may have been cut short."] } });
  }
}

async function start() {
  // The saved verdict may be an older release's, so it is asked for again.
  if (state.table) change("check");
  await openLink();
  const { notice } = state;
  if (!state.table) await change("generate", { scenario: FIRST_SCENARIO });
  if (notice) update({ notice });
}

/** @param {KeyboardEvent} event */
function undoKeys(event) {
  const typing = event.target instanceof Element && event.target.matches("input, textarea");
  const key = event.key?.toLowerCase();
  if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}

const root = /** @type {HTMLElement} */ (document.getElementById("root"));
renderWith(() => patch(root, shell()));
addEventListener("keydown", undoKeys);
addEventListener("hashchange", openLink);
restorePhoto();
start();
