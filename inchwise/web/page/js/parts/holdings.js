// "We hold these two": who holds or carries each thing, declared with one tap apiece.

/** @import {Prompt, Score, Table} from "../types.js" */
import { piecesOf } from "../board/dragging.js";
import { pinned, plate } from "../board/ink.js";
import { colourOf, highlight } from "../board/marks.js";
import { chip, menu, note, section, sentence } from "../controls.js";
import { h } from "../dom.js";
import { isHolding, record } from "./prompts.js";

const NOBODY = "nobody";
const MOST_CHIPS = 4;

/** As ending the round would score it, so that no tick outlasts its round. @param {Prompt} prompt @param {string} id @param {Score} score */
function holderOf({ fields }, id, { if_ended_now: { control }, carried }) {
  const options = fields[1].options ?? [];
  const holders =
    fields[0].key === "control" ? [control[id]] : [carried[id]?.by, carried[id]?.side];
  return holders.find((each) => each && options.includes(each)) ?? NOBODY;
}

/** @param {Prompt} prompt @param {string} id @param {string} holder */
function declare(prompt, id, holder) {
  return record(prompt, { [prompt.fields[0].key]: id, [prompt.fields[1].key]: holder });
}

/** A tap on the table passes the thing to the next side. @param {Score} score @param {string} id @param {Table} table */
export function passOn(score, id, { sides }) {
  const prompt = score.prompts
    .filter(isHolding)
    .find(({ fields }) => fields[0].options?.includes(id));
  if (!prompt) return;
  const order = [...sides.map(({ name }) => name), NOBODY];
  declare(prompt, id, order[(order.indexOf(holderOf(prompt, id, score)) + 1) % order.length]);
}

/** @param {Prompt} prompt @param {string} id @param {Score} score @param {Table} table */
function holdingRow(prompt, id, score, table) {
  const holders = (prompt.fields[1].options ?? []).map(String);
  const holder = holderOf(prompt, id, score);
  const choose = (/** @type {string} */ each) => declare(prompt, id, each);
  if (holders.length > MOST_CHIPS)
    return menu(
      id,
      holders.map((each) => [each, each]),
      holder,
      choose,
    );
  const offer = (/** @type {string} */ each) =>
    chip(sentence(each), each === holder, () => choose(each), {
      class: each !== NOBODY && colourOf(table, each),
    });
  const marks = Object.keys(score.marks).filter((mark) => score.marks[mark].includes(id));
  return h(
    "div.holding",
    { role: "group", "aria-label": id },
    h("span", {}, h("strong", {}, id), h("small", {}, marks.join(", "))),
    h("div.segments", {}, holders.map(offer)),
  );
}

/** @param {Score} score @param {Table} table */
export function holdings(score, table) {
  return score.prompts.filter(isHolding).map((prompt) => {
    const [things] = prompt.fields;
    const rows = (things.options ?? []).map((id) => holdingRow(prompt, String(id), score, table));
    const title = things.key === "control" ? "Who holds what" : "Who carries what";
    return section(title, rows, note(prompt.meaning));
  });
}

/** Each held thing in its side's colour, and with its side's name. @param {Score} score @param {Table} table @param {number} px */
export function controlMarks({ if_ended_now: { control } }, table, px) {
  const pieces = piecesOf(table, true);
  const things = [
    ...pieces,
    ...table.drawing.terrain.flatMap((each) => [each, ...each.platforms]),
    ...table.drawing.places,
  ];
  return Object.entries(control).map(([id, side]) => {
    const at = things.find((each) => each.id === id)?.at;
    const colour = colourOf(table, side);
    return (
      side &&
      at && [
        highlight(table, pieces, id, `held ${colour}`, px),
        pinned(at, px, plate(colour, side.slice(0, 12), -22, 0.8)),
      ]
    );
  });
}
