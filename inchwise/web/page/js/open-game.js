// The open game: what is on the screen is what is saved, with the engine's answers about it.

/** @import {Answers} from "./answers.js" */
/** @import {SavedGame, Snapshot} from "./types.js" */
import { context, describe, withScoreSheet } from "./answers.js";
import { ask, Breakdown, Refusal } from "./engine.js";
import { dropWaiting } from "./one-at-a-time.js";
import { state, tell, unsaved, update } from "./state.js";
import { amendEntry, loadGame, saveGame } from "./storage/games.js";
import { rememberedView, rememberView } from "./storage/last-view.js";

const HISTORY = 100;
const OPEN_GAME = "inchwise-open-game";

/** @param {SavedGame} game @param {Snapshot} now @returns {SavedGame} */
export function after(game, now) {
  return { ...game, now, past: [...game.past, game.now].slice(-HISTORY), future: [] };
}

/** @param {SavedGame} game @param {"past" | "future"} from @returns {SavedGame} */
export function stepped(game, from) {
  const [now, to] = [game[from].at(-1), from === "past" ? "future" : "past"];
  const left = from === "past" ? game.future : game.past;
  return now ? { ...game, now, [from]: game[from].slice(0, -1), [to]: [...left, game.now] } : game;
}

/** @param {Snapshot} snapshot */
export async function answersTo(snapshot) {
  const table = await ask("check", { ...context(snapshot), focus: state.selected });
  return withScoreSheet(table, snapshot, state.round);
}

/** @param {SavedGame} changed @param {Answers} answers */
export async function commit(changed, answers) {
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
export function show(game, answers) {
  const { focus, unread } = answers.table;
  if (game.id !== state.game?.id) update(unsaved());
  sessionStorage.setItem(OPEN_GAME, game.id);
  update({ game, ...answers, selected: focus?.id ?? null, offline: false });
  if (unread) tell("warn", ...unread);
  const sheet = state.round === null ? answers.sheet : null;
  rememberView(context(game.now), { ...answers, table: { ...answers.table, focus: null }, sheet });
}

/** Without asking the engine. @param {string} id @returns {Promise<boolean>} whether it could be */
export async function showAsLastSeen(id) {
  const game = await loadGame(id);
  const answers = game && rememberedView(context(game.now));
  if (answers) update({ game, ...answers });
  return Boolean(answers);
}

/** Show that game as it is saved. @param {string} id */
export async function load(id) {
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
    if (error instanceof Breakdown && state.table) throw error;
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

/** The game that this tab had open or, in a new tab, the one that was last changed. */
export function lastOpenGame() {
  const own = sessionStorage.getItem(OPEN_GAME);
  return (state.games.find(({ id }) => id === own) ?? state.games[0])?.id;
}
