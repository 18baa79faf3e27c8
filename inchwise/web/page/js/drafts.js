// Boxes that record what is typed in them by themselves, so that there is no button to forget.

import { update } from "./state.js";

const PAUSE_MS = 400;

/** @typedef {(text: string) => Promise<unknown>} Recorder */
/** @type {Map<string, {text: string, record: Recorder, sent: boolean, soon: boolean}>} */
const drafts = new Map();
let timer = 0;

/** What a box shows: what was typed until that is recorded or refused. @param {string} name @param {string} recorded */
export function draftOr(name, recorded) {
  return drafts.get(name)?.text ?? recorded;
}

/** Whether any is being recorded, or is about to be. */
export const hasDrafts = () => [...drafts.values()].some(({ sent, soon }) => sent || soon);

/**
 * @param {string} name of the box
 * @param {string} text
 * @param {Recorder} record
 * @param {boolean} soon without waiting for the box to be left
 */
export function setDraft(name, text, record, soon) {
  drafts.set(name, { text, record, sent: false, soon });
  clearTimeout(timer);
  if (soon) timer = setTimeout(sendTyped, PAUSE_MS);
  update();
}

/** Called before anything else is done, so that what was typed comes first. */
export function sendTyped() {
  for (const [name, draft] of drafts) {
    if (draft.sent) continue;
    draft.sent = true;
    draft.record(draft.text.trim()).then(() => {
      if (drafts.get(name) === draft) drafts.delete(name);
      update();
    });
  }
}
