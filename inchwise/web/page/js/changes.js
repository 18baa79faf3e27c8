// Changing the open game. A change is shown only once the engine has taken it and it is saved.

/** @import {Answers} from "./answers.js" */
/** @import {TableView} from "./replies.js" */
/** @import {SavedGame, Snapshot, TableRoute} from "./types.js" */
import { context, describe, withScoreSheet } from "./answers.js";
import { sendTyped } from "./drafts.js";
import { dropWaiting, inTurn, onLostConnection } from "./one-at-a-time.js";
import { ask, NoConnection, pause, Refusal } from "./server.js";
import { passing, state, tell, unsaved, update } from "./state.js";
import { newId } from "./storage/database.js";
import { amendEntry, deleteGame, loadGame, saveGame } from "./storage/games.js";

const HISTORY = 100;
const OPEN_GAME = "inchwise-open-game";

/**
 * @typedef {object} How
 * @property {Partial<Snapshot>} [also] what else of the game changes with its layout
 * @property {boolean} [typed] it comes from a box of text
 * @property {boolean} [wipes] it sets the table up anew, so a battle in progress is left as it is
 *   and a new game is started
 * @property {boolean} [endsRound]
 * @property {boolean} [seeded] its seed gives the whole table
 */

/**
 * Send the layout through a route that answers with a table.
 * @param {TableRoute} route
 * @param {object | ((table: TableView) => object)} body a function, if it depends on earlier changes
 * @param {How} how
 * @returns {Promise<boolean>} whether it was made
 */
export function change(route, body = {}, how = {}) {
  if (!how.typed) sendTyped();
  return inTurn(async () => {
    const { game, table } = state;
    if (!game || !table) return false;
    const keys = typeof body === "function" ? body(table) : body;
    const draft = { ...game.now, ...how.also };
    const reply = await ask(route, { ...context(draft), focus: state.selected, ...keys });
    const isMoved = JSON.stringify(reply.layout.terrain) !== JSON.stringify(table.layout.terrain);
    if (isMoved && draft.generated && route !== "generate" && route !== "name_players")
      draft.generated = false;
    const now = snapshotOf(reply, draft, how.seeded);
    if (how.wipes && table.in_battle) {
      await begin({ ...now, tracking: false }, reply);
      const lines = ["This is a new game. The battle that you were playing is under Games."];
      const made = state.game;
      update({
        notice: {
          tone: "info",
          lines,
          offer: ["No, back to that battle", () => backTo(game, made)],
        },
      });
      return true;
    }
    if (how.endsRound) dropWaiting();
    const answers = await withScoreSheet(reply, now, how.endsRound ? null : state.round);
    const isSame = JSON.stringify({ ...game.now, layout: table.layout }) === JSON.stringify(now);
    if (isSame) show(game, answers);
    else if (!(await commit(after(game, now), answers))) return false;
    if (how.endsRound) {
      dropWaiting();
      update(passing());
    }
    return true;
  }, how);
}

/** @param {TableView} table @param {Partial<Snapshot>} draft @param {boolean} [seeded] @returns {Snapshot} */
function snapshotOf({ layout }, draft, seeded) {
  const now = { ...draft, layout };
  if (seeded && typeof layout.seed === "number") {
    return { ...now, seed: { number: layout.seed, fair: Boolean(now.fair) } };
  }
  return now.seed && now.seed.number !== layout.seed ? { ...now, seed: null } : now;
}

/** @param {SavedGame} game @param {Snapshot} now @returns {SavedGame} */
function after(game, now) {
  return { ...game, now, past: [...game.past, game.now].slice(-HISTORY), future: [] };
}

/** @param {SavedGame} game @param {"past" | "future"} from @returns {SavedGame} */
function stepped(game, from) {
  const [now, to] = [game[from].at(-1), from === "past" ? "future" : "past"];
  const left = from === "past" ? game.future : game.past;
  return now ? { ...game, now, [from]: game[from].slice(0, -1), [to]: [...left, game.now] } : game;
}

/** @param {"past" | "future"} from */
function step(from) {
  sendTyped();
  return inTurn(async () => {
    if (!state.game?.[from].length) return false;
    const game = stepped(state.game, from);
    update({ lifted: null, report: null, round: null });
    return commit(game, await answersTo(game.now));
  });
}

export const undo = () => step("past");
export const redo = () => step("future");

/** @param {Snapshot} snapshot */
async function answersTo(snapshot) {
  const table = await ask("check", { ...context(snapshot), focus: state.selected });
  return withScoreSheet(table, snapshot, state.round);
}

/** @param {SavedGame} changed @param {Answers} answers */
async function commit(changed, answers) {
  const game = { ...changed, revision: changed.revision + 1 };
  if (await saveGame(game, describe(answers))) {
    show(game, answers);
    return true;
  }
  dropWaiting();
  await load(game.id);
  tell("warn", "Another tab had changed this game, so that was not done. Look, and try again.");
  return false;
}

/** @param {SavedGame} game @param {Answers} answers */
function show(game, answers) {
  const { focus, unread } = answers.table;
  if (game.id !== state.game?.id) update(unsaved());
  sessionStorage.setItem(OPEN_GAME, game.id);
  update({ game, ...answers, selected: focus?.id ?? null, offline: false });
  if (unread) tell("warn", ...unread);
}

/** @param {Snapshot} now @param {TableView} table */
async function begin(now, table) {
  dropWaiting();
  const answers = await withScoreSheet(table, now, null);
  return commit({ id: newId(), revision: 0, now, past: [], future: [] }, answers);
}

/**
 * Start a new saved game. The one that is open stays as it is.
 * @param {() => Promise<TableView>} lay
 * @param {Partial<Snapshot>} also
 */
export function startGame(lay, also = {}, seeded = false) {
  sendTyped();
  return inTurn(
    async () => {
      const table = await lay();
      return begin(snapshotOf(table, also, seeded), table);
    },
    { typed: true },
  );
}

/** Show that game as it is saved. @param {string} id */
async function load(id) {
  let game = await loadGame(id);
  if (!game) return update({ ...unsaved(), game: null, table: null, sheet: null, faults: [] });
  // What is on the screen is never left there once it is not what is saved.
  const blank = { game, table: null, sheet: null, faults: [] };
  if (game.id !== state.game?.id) update({ ...unsaved(), ...blank });
  sessionStorage.setItem(OPEN_GAME, id);
  try {
    if (game.waiting?.length) {
      game = await withWaitingChanges(game);
      return void (await commit(game, await answersTo(game.now)));
    }
    const answers = await answersTo(game.now);
    show(game, answers);
    const [listed, description] = [state.games.find((each) => each.id === id), describe(answers)];
    if (listed?.progress !== description.progress) await amendEntry(id, description);
  } catch (error) {
    if (game.revision !== state.game?.revision) update(blank);
    if (error instanceof Refusal) update({ ...blank, faults: error.faults });
    else throw error;
  }
}

/** See storage/released.js. @param {SavedGame} saved */
async function withWaitingChanges(saved) {
  /** @type {SavedGame} */
  let game = { ...saved, waiting: [] };
  for (const { route, body, from } of saved.waiting ?? []) {
    try {
      const table = from ? null : await ask(route, { ...context(game.now), ...body });
      if (from) game = stepped(game, from);
      else if (table && JSON.stringify(table.layout) !== JSON.stringify(game.now.layout)) {
        game = after(game, { ...game.now, layout: table.layout });
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tell(
        "warn",
        "A change that was waiting for a connection could not be made.",
        ...error.faults,
      );
    }
  }
  return game;
}

/** @param {string} id */
export function openGame(id) {
  sendTyped();
  return inTurn(
    async () => {
      dropWaiting();
      await load(id);
      return true;
    },
    { changes: false },
  );
}

/** @param {SavedGame} battle @param {SavedGame | null} mistake is deleted, if it was never changed */
async function backTo(battle, mistake) {
  update({ notice: null });
  if (!(await openGame(battle.id)) || !mistake) return;
  if ((await loadGame(mistake.id))?.revision === mistake.revision) await deleteGame(mistake.id);
}

/** The game that this tab had open or, in a new tab, the one that was last changed. */
export function lastOpenGame() {
  const own = sessionStorage.getItem(OPEN_GAME);
  return (state.games.find(({ id }) => id === own) ?? state.games[0])?.id;
}

/** Read the open game again, and ask about it again. @param {Partial<typeof state>} first */
export function refresh(first = {}) {
  return inTurn(
    async () => {
      update(first);
      if (state.game) await load(state.game.id);
      return true;
    },
    { changes: false },
  );
}

/** @param {string | null} id */
export async function select(id) {
  if (!id) return update({ selected: null });
  await refresh({ selected: id });
  requestAnimationFrame(() =>
    document.querySelector(".card.selected")?.scrollIntoView({ block: "nearest" }),
  );
}

let waitingForConnection = false;
let whenBack = () => {};

/** @param {() => void} listener */
export function onReconnection(listener) {
  whenBack = listener;
}

/** Say so, until the engine answers again. */
export async function lostConnection() {
  update({ offline: true });
  if (waitingForConnection) return;
  waitingForConnection = true;
  while (state.offline) {
    await pause();
    const error = await ask("check", { layout: { format: 1 } }).catch((each) => each);
    if (!(error instanceof NoConnection)) update({ offline: false });
  }
  waitingForConnection = false;
  await refresh();
  whenBack();
}

onLostConnection(lostConnection);
