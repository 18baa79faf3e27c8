// "We hold these two": who holds or carries each thing, said with one tap apiece.

/** @import {Labels} from "../board/labels.js" */
/** @import {Choice} from "../controls.js" */
/** @import {Carrying, Holding, OpenRound, TableView} from "../replies.js" */
import { lookOf } from "../board/key.js";
import { highlight, spotOf } from "../board/marks.js";
import { change } from "../changes.js";
import { button, chip, menu, note, section, sentence } from "../controls.js";
import { h } from "../dom.js";
import { labelOf, withSwatch } from "../parts/players.js";
import { state } from "../state.js";
import { report } from "./reporting.js";

const NOBODY = "nobody";
const MOST_CHIPS = 7;

/** A tap on the board passes the thing to the next side. @param {Holding} holding @param {number} round @param {TableView} table */
export function passOn({ id, holder }, round, { sides }) {
  const order = [...sides.map(({ name }) => name), NOBODY];
  report({ control: id, by: order[(order.indexOf(holder) + 1) % order.length] }, round);
}

/**
 * @param {Carrying & {owner?: string | null}} row
 * @param {(by: string) => unknown} choose
 * @param {OpenRound} open
 * @param {TableView} table
 */
function line({ id, options, able, holder, owner }, choose, { marks }, table) {
  const said = Object.keys(marks).filter((mark) => marks[mark].includes(id));
  if (owner) said.unshift(`${sentence(owner)}’s`);
  const name = h("span", {}, h("strong", {}, id), h("small", {}, said.join(", ")));
  const offer = (/** @type {string} */ each) =>
    chip(withSwatch(table, each), each === holder, () => choose(each), {
      disabled: !able.includes(each),
    });
  const listed = able.map((each) => /** @type {Choice} */ ([each, withSide(each, table)]));
  const control =
    options.length > MOST_CHIPS
      ? menu(`Who has ${id}`, listed, holder, choose)
      : h("div.segments", { class: options.length > 3 && "many" }, options.map(offer));
  return h("div.holding", { key: id, role: "group", "aria-label": id }, name, control);
}

/** @param {string} id @param {TableView} table */
function withSide(id, table) {
  const side = state.sheet?.open.casualties.find((each) => each.id === id)?.side;
  return side ? `${sentence(side)}: ${labelOf(table, id)}` : labelOf(table, id);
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
    by_word &&
      all.some(({ last_round }) => last_round) &&
      button(`Same as round ${number - 1}`, repeat, { icon: "redo", disabled: !again.length }),
    all.map((row) =>
      line(
        { ...row, options, able: options },
        (by) => report({ control: row.id, by }, number),
        open,
        table,
      ),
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
      open.carryings.map((row) =>
        line(row, (by) => report({ carry: row.id, by }, open.number), open, table),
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
