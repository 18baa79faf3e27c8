// "We hold these two": who holds or carries each thing, said with one tap apiece.

/** @import {Labels} from "../board/labels.js" */
/** @import {Holding, OpenRound, TableView} from "../replies.js" */
import { lookOf, swatch } from "../board/key.js";
import { highlight, spotOf } from "../board/marks.js";
import { change } from "../changes.js";
import { button, chip, menu, note, section } from "../controls.js";
import { h } from "../dom.js";
import { labelOf } from "../parts/players.js";
import { report } from "./reporting.js";

const NOBODY = "nobody";
const MOST_CHIPS = 7;

/** A tap on the board passes the thing to the next side. @param {Holding} holding @param {number} round @param {TableView} table */
export function passOn({ id, holder }, round, { sides }) {
  const order = [...sides.map(({ name }) => name), NOBODY];
  report({ control: id, by: order[(order.indexOf(holder) + 1) % order.length] }, round);
}

/**
 * @param {string} id
 * @param {string[]} options
 * @param {string} holder
 * @param {(by: string) => unknown} choose
 * @param {OpenRound} open
 * @param {TableView} table
 */
function line(id, options, holder, choose, { marks }, table) {
  const said = Object.keys(marks).filter((mark) => marks[mark].includes(id));
  const name = h("span", {}, h("strong", {}, id), h("small", {}, said.join(", ")));
  const isSide = (/** @type {string} */ each) => table.sides.some((side) => side.name === each);
  const offer = (/** @type {string} */ each) =>
    chip([isSide(each) && swatch(table, each), labelOf(table, each)], each === holder, () =>
      choose(each),
    );
  const control =
    options.length > MOST_CHIPS
      ? menu(
          `Who has ${id}`,
          options.map((each) => [each, labelOf(table, each)]),
          holder,
          choose,
        )
      : h("div.segments", { class: options.length > 3 && "many" }, options.map(offer));
  return h("div.holding", { key: id, role: "group", "aria-label": id }, name, control);
}

/** @param {OpenRound} open @param {TableView} table */
export function holdings(open, table) {
  const { holdings: all, number, holdings_last, by_word } = open;
  if (!all.length) return null;
  const options = [...table.sides.map(({ name }) => name), NOBODY];
  const again = all.filter(({ last_round, holder }) => last_round && holder === NOBODY);
  const repeat = () =>
    change("report_all", {
      events: again.map(({ id, last_round }) => ({ control: id, by: last_round })),
      round: number,
    });
  const lasting = holdings_last
    ? "A tick stays until you change it."
    : "Ticks count for this round only.";
  return section(
    `Who holds what, as round ${number} ends`,
    by_word && again.length > 0 && button(`Same as round ${number - 1}`, repeat, { icon: "redo" }),
    all.map(({ id, holder }) =>
      line(id, options, holder, (by) => report({ control: id, by }, number), open, table),
    ),
    note(
      by_word ? lasting : "These are measured from where the fighters stand. A tap overrules that.",
    ),
  );
}

/** @param {OpenRound} open @param {TableView} table */
export function carryings(open, table) {
  return (
    open.carryings.length > 0 &&
    section(
      "Who carries what",
      open.carryings.map(({ id, holder, options }) =>
        line(id, options, holder, (by) => report({ carry: id, by }, open.number), open, table),
      ),
    )
  );
}

/** Each held thing in its side's colour, and with its side's name.
 * @param {OpenRound} open @param {TableView} table @param {Labels} labels */
export function holdingMarks({ holdings: all, pieces }, table, labels) {
  return all
    .filter(({ holder }) => holder !== NOBODY)
    .map(({ id, holder }) => {
      const [look, spot] = [lookOf(table, holder), spotOf(table, pieces, id, labels.px)];
      const text = labelOf(table, holder).slice(0, 10);
      if (spot) labels.add({ ...spot, text, look: `plate ${look}`, needed: true, rank: 2 });
      return highlight(table, pieces, id, `held ${look}`, labels.px);
    });
}
