// Questions that change nothing. A view asks each time it is drawn, and is drawn again when the
// answer comes. Each route has one request out at most, and only its latest question is sent.

/** @import {Catalogue, Outlook} from "./types.js" */
import { ask, pause, Refusal } from "./server.js";
import { state, update } from "./state.js";

/** @typedef {{wanted: string, answered?: string, answer?: any, faults?: string[]}} Query */

/** @type {Map<string, Query>} */
const queries = new Map();

/**
 * @param {string} route
 * @param {object} body
 * @returns {{answer?: any, faults?: string[], earlier?: any}} `earlier` answers a past question
 */
export function query(route, body) {
  const entry = queries.get(route) ?? { wanted: "", answered: "" };
  const idle = entry.wanted === entry.answered;
  queries.set(route, entry);
  entry.wanted = JSON.stringify(body);
  if (entry.wanted === entry.answered) return { ...entry, earlier: entry.answer };
  if (idle) pursue(route, entry);
  return { earlier: entry.answer };
}

/** @param {string} route @param {Query} entry */
async function pursue(route, entry) {
  while (entry.wanted !== entry.answered) {
    const asked = entry.wanted;
    entry.answered = undefined;
    try {
      const answer = await ask(route, JSON.parse(asked));
      Object.assign(entry, { answered: asked, answer, faults: undefined });
    } catch (error) {
      if (error instanceof Refusal) {
        Object.assign(entry, { answered: asked, answer: undefined, faults: error.faults });
      }
    }
    update({ offline: !entry.answered });
    if (!entry.answered) await pause();
  }
}

/** @returns {Catalogue | undefined} */
export function catalogue() {
  return query("catalogue", {}).answer;
}

/**
 * Dead ends, hints and fairness. They take time, so a drag in progress never asks for them.
 * @returns {Outlook | undefined}
 */
export function outlook() {
  return query("where", { layout: state.table?.layout }).answer;
}
