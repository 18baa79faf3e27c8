// Questions that change nothing. A view asks each time it is drawn, and is drawn again when the
// answer comes. Each route has one request out at most, and only its latest question is sent.

/** @import {Replies} from "./replies.js" */
import { context } from "./answers.js";
import { lostConnection } from "./connection.js";
import { ask, pause, Refusal } from "./engine.js";
import { update } from "./state.js";

/** @typedef {{wanted: string, answered?: string, answer?: any, faults?: string[]}} Query */
/**
 * @template T
 * @typedef {{answer?: T, faults?: string[], earlier?: T}} Reply `earlier` answers a past question
 */

/** @type {Map<string, Query>} */
const queries = new Map();

/**
 * @template {keyof Replies} R
 * @param {R} route
 * @param {object} body
 * @returns {Reply<Replies[R]>}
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

/** @param {keyof Replies} route @param {Query} entry */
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
      } else {
        lostConnection();
        await pause();
      }
    }
    update();
  }
}

export function catalogue() {
  return query("catalogue", {}).answer;
}

/** Dead ends, hints and fairness. They take time, so a drag in progress never asks for them. */
export function outlook() {
  return query("where", context()).answer;
}
