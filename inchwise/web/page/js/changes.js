// Changing the layout. Changes wait in a saved queue, so a lost connection only delays them.

/** @import {Job, Table} from "./types.js" */
import { ask, pause, Refusal } from "./server.js";
import { state, tolerance, update } from "./state.js";

const HISTORY = 60;
/** @type {WeakMap<Job, (done: boolean) => void>} */
const waiters = new WeakMap();
let working = false;

/**
 * Send the layout through a route that answers with a table.
 * @param {string} route
 * @param {object} body
 * @returns {Promise<boolean>} whether the server took it
 */
export function change(route, body = {}) {
  return enqueue({ route, body });
}

export const undo = () => enqueue({ route: "check", body: {}, from: "past" });
export const redo = () => enqueue({ route: "check", body: {}, from: "future" });

/** @param {string | null} id */
export function select(id) {
  update({ selected: id });
  if (!id) return;
  change("check", { focus: id });
  requestAnimationFrame(() =>
    document.querySelector(".card.selected")?.scrollIntoView({ block: "nearest" }),
  );
}

/** What every request about the table starts from. */
export function context() {
  return { layout: state.table?.layout, tolerance: tolerance() };
}

/** @param {Job} job @returns {Promise<boolean>} */
function enqueue(job) {
  update({ pending: [...state.pending, job], notice: null });
  return new Promise((resolve) => {
    waiters.set(job, resolve);
    sendPending();
  });
}

async function sendPending() {
  if (working) return;
  working = true;
  while (state.pending.length) {
    const [job] = state.pending;
    try {
      finish(job, await outcome(job), true);
    } catch (error) {
      if (error instanceof Refusal) {
        finish(job, { notice: { lines: error.faults } }, false);
      } else {
        update({ offline: true });
        await pause();
      }
    }
  }
  working = false;
}

/** @param {Job} job @param {Partial<typeof state>} changes @param {boolean} done */
function finish(job, changes, done) {
  const drag = state.drag?.lifted && state.pending.length === 1 ? null : state.drag;
  update({ ...changes, drag, pending: state.pending.slice(1), offline: false });
  waiters.get(job)?.(done);
}

/** @param {Job} job @returns {Promise<Partial<typeof state>>} */
async function outcome({ route, body, from }) {
  const now = state.table?.layout;
  const layout = from ? state[from].at(-1) : now;
  if (from && !layout) return {};
  const focus = state.selected;
  /** @type {Table} */
  const table = await ask(route, { ...context(), layout, focus, ...body });
  const selected = state.selected === focus ? (table.focus?.id ?? null) : state.selected;
  const unread = table.unread && { notice: { warning: true, lines: table.unread } };
  const shown = { table, selected, ...unread };
  if (!now || (!from && JSON.stringify(now) === JSON.stringify(table.layout))) return shown;
  if (from === "past") {
    return { ...shown, past: state.past.slice(0, -1), future: [...state.future, now] };
  }
  const past = [...state.past, now].slice(-HISTORY);
  return { ...shown, past, future: from ? state.future.slice(0, -1) : [] };
}
