// Changing the open game. A change is shown only once the engine has taken it and it is saved.

/** @import {TableView} from "./replies.js" */
/** @import {SavedGame, Snapshot, TableRoute} from "./types.js" */
import { context, withScoreSheet } from "./answers.js";
import { sendTyped } from "./drafts.js";
import { ask } from "./engine.js";
import { dropWaiting, inTurn } from "./one-at-a-time.js";
import { after, answersTo, commit, load, show, stepped } from "./open-game.js";
import { passing, state, update } from "./state.js";
import { newId } from "./storage/database.js";
import { deleteGame, loadGame } from "./storage/games.js";

/**
 * @typedef {object} How
 * @property {Partial<Snapshot>} [also] what else of the game changes with its layout
 * @property {boolean} [typed] it comes from a box of text
 * @property {boolean} [wipes] it sets the table up anew, so a battle in progress, or terrain of
 *   the players' own, is left as it is and a new game is started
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
    const now = snapshotOf(reply, draft, how.seeded);
    const isMoved = JSON.stringify(reply.drawing.terrain) !== JSON.stringify(table.drawing.terrain);
    const isOwn = table.drawing.terrain.length > 0 && !game.now.generated;
    if (isMoved && route !== "generate") now.generated = false;
    if (route === "amend" && now.seed) now.seed = null;
    if (how.wipes && (table.in_battle || (isOwn && isMoved && route === "generate"))) {
      return beginBeside(game, now, reply);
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

/** @param {Snapshot} now @param {TableView} table */
async function begin(now, table) {
  dropWaiting();
  const answers = await withScoreSheet(table, now, null);
  return commit({ id: newId(), revision: 0, now, past: [], future: [] }, answers);
}

/** With a way back, for when it was a slip. @param {SavedGame} old @param {Snapshot} now @param {TableView} table */
async function beginBeside(old, now, table) {
  await begin({ ...now, tracking: false }, table);
  const made = state.game;
  const goBack = async () => {
    update({ notice: null });
    if (!(await openGame(old.id)) || !made) return;
    if ((await loadGame(made.id))?.revision === made.revision) await deleteGame(made.id);
  };
  const lines = ["This is a new game. The one that you had is under Games."];
  update({ notice: { tone: "info", lines, offer: ["No, go back to it", goBack] } });
  return true;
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
