// Each fighter of each roster. One tap takes it down, and another stands it up again.

/** @import {Casualty, OpenRound, TableView} from "../replies.js" */
import { sideName } from "../board/key.js";
import { chip, fold, note, section, stepper } from "../controls.js";
import { h } from "../dom.js";
import { report, strike } from "./reporting.js";

/** @param {OpenRound} open @param {TableView} table */
export function casualties({ casualties: all, number, marks }, table) {
  if (!all.length) return null;
  const sides = [...new Set(all.map(({ side }) => side ?? ""))];
  // A roster is pasted to be tapped, so it is in view. The setup's own models are many.
  const part = table.sides.some(({ roster }) => roster.length) || all.length < 7 ? section : fold;
  return part(
    "Casualties",
    note("Tap a fighter that is taken down."),
    sides.map((side) =>
      h(
        "div.stack",
        { role: "group", "aria-label": `Fighters of ${side}` },
        sideName(table, side),
        h(
          "div.chips",
          {},
          all.filter((each) => each.side === side).map((each) => fighter(each, number, marks)),
        ),
      ),
    ),
  );
}

/** @param {Casualty} casualty @param {number} round @param {OpenRound["marks"]} marks */
function fighter({ id, label, status, fall, models, left, lost }, round, marks) {
  if (models > 1) {
    const record = (/** @type {string} */ text) =>
      report({ take_down: id, models: text || 0 }, round, {}, true);
    const box = stepper(`Models that ${label} lost`, `lost ${round} ${id}`, lost, record);
    return h("div.unit", {}, note(`${label}: ${left} of ${models} left. Lost in this round:`), box);
  }
  const isGone = status !== "in play";
  const tap = () => (fall ? strike(fall.event, fall.round) : report({ take_down: id }, round));
  const said = Object.keys(marks).filter((mark) => marks[mark].includes(id));
  if (isGone && status !== "down") said.push(status);
  const words = said.length ? `${label} (${said.join(", ")})` : label;
  return chip(words, isGone, tap, {
    class: "casualty",
    disabled: isGone && !fall,
    "data-names": id,
  });
}
