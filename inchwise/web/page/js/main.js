import { keepFromNowOn, lookAtWhatIsKept, takeNewVersion } from "./app/keeping.js";
import { startEngine } from "./app/own-engine.js";
import { openGame, redo, refresh, startGame, undo } from "./changes.js";
import { onReconnection } from "./connection.js";
import { patch } from "./dom.js";
import { ignoreSecondTaps } from "./double-taps.js";
import { sendTyped } from "./drafts.js";
import { ask } from "./engine.js";
import { forgetLink, hasLink, linkedLayout } from "./link.js";
import { go, startAt, tabFor } from "./navigation.js";
import { lastOpenGame, showAsLastSeen } from "./open-game.js";
import { release } from "./release.js";
import { shell } from "./shell.js";
import { renderWith, state, tell, update } from "./state.js";
import { keepingSteady, watchTouches } from "./steady.js";
import { otherTabs } from "./storage/database.js";
import { listGames } from "./storage/games.js";
import { lookAtLasting } from "./storage/lasting.js";
import { adoptEarlierGame } from "./storage/released.js";
import { loadShelf } from "./storage/shelf.js";

const ONE_DAY_MS = 86_400_000;
// Saving the app for use with no signal would compete with the first verdict.
const FIRST_VERDICT_MS = 3000;
let isOpeningALink = false;

/** @returns {Promise<boolean>} whether a link was followed, and is now a new game */
async function openLink() {
  const layout = await linkedLayout().catch(() => {
    tell("bad", "This link is damaged. It may have been cut short.");
    forgetLink();
  });
  if (!layout || isOpeningALink) return false;
  isOpeningALink = true;
  const opened = await startGame(() => ask("check", { layout }));
  isOpeningALink = false;
  if (opened || !state.offline) forgetLink();
  else tell("warn", "The link will open when the connection is back.");
  return opened;
}

async function followLink() {
  if (await openLink()) go(tabFor(state.table), state.notice);
}

/** Another tab may have saved something. A phone does not tell a tab that it has paused. */
async function catchUp() {
  await Promise.all([listGames(), loadShelf()]);
  if (state.game) refresh();
}

/** @param {string | undefined} id of the game that is about to open */
function isBetweenGames(id) {
  const lately = Date.now() - ONE_DAY_MS;
  return state.games.every((game) => game.isOver || (game.id !== id && game.changed < lately));
}

async function start() {
  const adopted = await adoptEarlierGame();
  await Promise.all([listGames(), loadShelf(), lookAtLasting(), release && lookAtWhatIsKept()]);
  const id = adopted ?? lastOpenGame();
  if (state.isNewWaiting && isBetweenGames(id) && (await takeNewVersion())) return;
  const isShown = id && !hasLink() && (await showAsLastSeen(id));
  if (!isShown && !(await openLink()) && id) await openGame(id);
  startAt(state.game ? tabFor(state.table) : "choose");
  if (!state.game) update({ busy: false });
  addEventListener("hashchange", followLink);
  if (location.hash) followLink(); // it came while the engine was starting
  onReconnection(() => refresh().then(followLink));
  otherTabs.onmessage = catchUp;
  document.addEventListener("visibilitychange", () => (document.hidden ? sendTyped() : catchUp()));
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

if (!document.getElementById("too-old")) {
  const root = /** @type {HTMLElement} */ (document.getElementById("root"));
  renderWith(() => keepingSteady(() => patch(root, shell())));
  if (release) startEngine().then(() => setTimeout(keepFromNowOn, FIRST_VERDICT_MS));
  watchTouches();
  addEventListener("keydown", undoKeys);
  ignoreSecondTaps();
  start().catch(() => {
    update({ busy: false });
    tell("bad", "This browser will not let Inchwise save games. Allow this site to store data.");
  });
}
