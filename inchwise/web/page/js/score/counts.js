// The figures that only the players can give, such as how many fighters are near the site.

/** @import {CountRow, TableView} from "../replies.js" */
import { sideName } from "../board/key.js";
import { chips, note, sentence, stepper } from "../controls.js";
import { h } from "../dom.js";
import { report, strike } from "./reporting.js";

/** @type {import("../controls.js").Choice[]} */
const YES_OR_NO = [
  ["0", "No"],
  ["1", "Yes"],
];

/** @param {CountRow} row @param {number} round @param {TableView} table */
export function count({ name, meaning, cells, yes_or_no }, round, table) {
  const boxes = cells.map(({ side, figure, needed }) => {
    const event = { count: name, by: side };
    const record = (/** @type {string} */ text) =>
      text
        ? report({ ...event, is: text }, round, {}, true)
        : strike({ ...event, is: 0 }, round, true);
    const label = `${sentence(name)} for ${side}`;
    const say = (/** @type {string} */ is) => report({ ...event, is }, round);
    const box = yes_or_no
      ? chips(
          label,
          YES_OR_NO,
          figure === null ? null : String(Math.min(figure, 1)),
          say,
          "segments",
        )
      : stepper(label, `count ${round} ${name} ${side}`, figure, record);
    return h("div", { class: needed && "needed" }, sideName(table, side), box);
  });
  return h(
    "div.count",
    { key: name, role: "group", "aria-label": sentence(name) },
    h("h3", {}, sentence(name)),
    note(sentence(meaning)),
    h("div.cells", {}, boxes),
  );
}
