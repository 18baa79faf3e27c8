// Facts that the score turns on and that nobody has given: who leads, who struck, how many wounds.

/** @import {LackView, TableView} from "../replies.js" */
import { change } from "../changes.js";
import { chip, field, note, recording } from "../controls.js";
import { h } from "../dom.js";
import { whoAttacks, withSwatch } from "../parts/players.js";
import { report } from "./reporting.js";

/** @param {LackView} lack @param {TableView} table */
export function questionCard(lack, table) {
  const { question } = lack;
  return h(
    "section.card.turn",
    { key: question, "aria-label": question },
    h("h3", {}, question),
    answers(lack, table),
  );
}

/** @param {LackView} lack @param {TableView} table */
function answers({ question, round, key, options, fighter, event, tag }, table) {
  const roster = table.sides.flatMap((side) => side.roster);
  const offer = (/** @type {string[]} */ all, /** @type {(chosen: string) => unknown} */ choose) =>
    h(
      "div.chips",
      {},
      all.map((each) =>
        chip(withSwatch(table, each), false, () => choose(each), { "data-names": each }),
      ),
    );
  if (event)
    return offer(options, (chosen) =>
      report({ ...event, [key]: chosen }, round, { instead_of: event }),
    );
  if (tag) {
    const tagged = (/** @type {string} */ id) => [
      ...(roster.find((each) => each.id === id)?.tags ?? []),
      tag,
    ];
    const all = options.length ? options : roster.map(({ id }) => id);
    return offer(all, (id) => change("amend", { id, values: { tags: tagged(id) } }));
  }
  if (fighter) {
    const set = (/** @type {string} */ value, typed = true) =>
      change("amend", { id: fighter, values: { [key]: value || null } }, { typed });
    if (options.length) return offer(options, (value) => set(value, false));
    // It waits for the box to be left, since the card goes once it is answered.
    return field("Your answer", key, { inputmode: "decimal", ...recording(question, null, set) });
  }
  if (table.sides.length === 2 && !table.sides[0].role) return whoAttacks(table);
  return note(
    "Put it on the board, under Place or Settle. Or give the figures under “Something else happened”.",
  );
}
