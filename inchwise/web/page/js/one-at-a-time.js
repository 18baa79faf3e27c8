// Work on the saved game is done in order. Nothing waits for a connection: a change that cannot be
// made now is refused, with all that were asked for behind it.

import { lostConnection } from "./connection.js";
import { NoConnection, Refusal } from "./engine.js";
import { state, tell, update } from "./state.js";
import { NotSaved } from "./storage/database.js";

/** Once the screen is this far behind, a player's tap may not mean what the screen shows. */
const LONGEST_LAG_MS = 1500;

/** @typedef {{since: number, dropped: boolean}} Job */
/** @type {Job[]} */
let jobs = [];
/** @type {Promise<unknown>} */
let line = Promise.resolve();

/** Give up the changes that are waiting, since what they were made on is no longer so. */
export function dropWaiting() {
  for (const job of jobs.slice(1)) job.dropped = true;
}

/**
 * @param {() => Promise<boolean>} work
 * @param {{typed?: boolean, changes?: boolean}} how What was typed waits however long it takes.
 *   Work that `changes` nothing is never given up.
 * @returns {Promise<boolean>} whether it was done
 */
export function inTurn(work, { typed = false, changes = true } = {}) {
  if (changes && !typed && jobs.length && Date.now() - jobs[0].since > LONGEST_LAG_MS) {
    tell("warn", "Still waiting for an answer, so that tap was not taken.");
    return Promise.resolve(false);
  }
  const job = { since: Date.now(), dropped: false };
  jobs.push(job);
  update({ busy: true, notice: changes ? null : state.notice });
  const done = line.then(async () => {
    try {
      if (!(changes && job.dropped)) return await work();
      if (!state.notice) tell("warn", "An extra tap was not taken. Look before you tap again.");
    } catch (error) {
      dropWaiting();
      explain(error, changes);
    } finally {
      jobs = jobs.slice(1);
      update({
        busy: jobs.length > 0,
        drag: state.drag?.lifted && !jobs.length ? null : state.drag,
      });
    }
    return false;
  });
  line = done;
  return done;
}

/** @param {unknown} error @param {boolean} changes */
function explain(error, changes) {
  if (error instanceof Refusal) return tell("bad", ...error.faults);
  if (error instanceof NotSaved) {
    const cause = "This browser would not save it, so nothing was changed.";
    return tell("bad", `${cause} Allow this site to store data, or delete old games to make room.`);
  }
  if (error instanceof NoConnection) {
    if (changes) tell("bad", "That change was not made.");
    return lostConnection();
  }
  tell("bad", "Inchwise has a bug here. Your saved games are as they were.");
  reportError(error);
}
