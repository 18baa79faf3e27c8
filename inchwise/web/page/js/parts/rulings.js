// The engine's yes or no.

/** @import {AnswerView} from "../replies.js" */
/** @import {Status} from "../types.js" */
import { callout, note } from "../controls.js";
import { findingList } from "./verdict.js";

/** @param {AnswerView} answer @returns {Status} */
export function answerStatus({ answer, deciding }) {
  const title = `${answer ? "Yes" : "No"}${deciding.close ? ", close call" : ""}.`;
  const tone = deciding.close ? "warn" : answer ? "good" : "bad";
  return { tone, title, detail: deciding.message };
}

/** @param {{answer?: AnswerView, faults?: string[]}} reply */
export function answerDetails({ answer, faults }) {
  return [
    faults?.map((fault) => callout("bad", fault)),
    answer && [findingList(answer.findings), answer.notes.map((text) => note(text))],
  ];
}
