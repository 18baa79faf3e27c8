// Making and striking out reports. Each names its round, so that none can land in another.

import { change } from "../changes.js";
import { sentence } from "../controls.js";
import { state, tell } from "../state.js";

/** These show in their own rows. */
const STATEMENTS = ["control", "carry", "count"];

/** What the ledger says has happened. */
function happenings() {
  const entries = (state.sheet?.ledger ?? []).filter(({ kind }) => kind === "event");
  return entries.map(({ round, reason }) => `${round} ${reason}`);
}

/** @param {object} event @param {number} round @param {object} [more] @param {boolean} [typed] */
export async function report(event, round, more = {}, typed = false) {
  const before = happenings();
  const made = await change("report", { event, round, ...more }, { typed });
  if (made && !typed && !STATEMENTS.some((verb) => verb in event)) {
    const fresh = happenings().filter((line) => !before.includes(line));
    const lines = fresh.map((line) => `${sentence(line.replace(/^\d+ | at \([\d., ]+\)/g, ""))}.`);
    tell("good", lines.join(" ") || "Recorded.");
  }
  return made;
}

/** @param {object} event @param {number} round @param {boolean} [typed] */
export function strike(event, round, typed = false) {
  return change("strike", { event, round }, { typed });
}
