// The card for the selected marker or fighter.

/** @import {Views} from "../dom.js" */
/** @import {Piece, Table} from "../types.js" */
import { piecesOf } from "../board/dragging.js";
import { change, select } from "../changes.js";
import { button, chips, field, fold, form, iconButton, note, row } from "../controls.js";
import { h } from "../dom.js";
import { state } from "../state.js";
import { nudgeButtons, tapeForm } from "./position.js";

/** @param {string} id @param {string} what @param {Views} children */
export function selectedCard(id, what, ...children) {
  return h(
    "section.card.selected",
    { key: `selected ${id}`, "aria-label": `Selected: ${id}` },
    h(
      "div.heading",
      {},
      h("h3", {}, id, h("small", {}, what)),
      iconButton("remove", `Remove ${id}`, () => change("remove", { id })),
      iconButton("close", "Deselect", () => select(null)),
    ),
    children,
  );
}

/** Chips that select by keyboard what a finger selects on the table.
 * @param {string} label @param {{id: string}[]} things */
export function selector(label, things) {
  const choose = (/** @type {string} */ id) => select(id === state.selected ? null : id);
  return chips(
    label,
    things.map(({ id }) => [id, id]),
    state.selected,
    choose,
  );
}

/** Where surfaces overlap, the choice among them. @param {Table} table @param {boolean} [inPlay] */
export function levelChips({ focus }, inPlay) {
  if (!focus || focus.id !== state.selected || focus.levels.length < 2) return null;
  const { id, levels } = focus;
  const choose = (/** @type {string} */ level) =>
    change("move", { id, at: levels[Number(level)].at, in_play: inPlay });
  const here = String(levels.findIndex((level) => level.here));
  return chips(
    `Level of ${id}`,
    levels.map(({ label }, n) => [String(n), label]),
    here,
    choose,
  );
}

/** @param {Table} table */
export function pieceCard(table, { inPlay = false, levels = true } = {}) {
  const piece = piecesOf(table, inPlay).find(({ id }) => id === state.selected);
  if (!piece) return null;
  const { id } = piece;
  return selectedCard(
    id,
    [piece.side, piece.kind].filter(Boolean).join(" "),
    levels && levelChips(table, inPlay),
    note(table.focus?.id === id ? table.focus.readings : "…"),
    nudgeButtons(inPlay),
    fold(
      "Move by tape readings",
      tapeForm("Move", (position) => change("move", { id, ...position, in_play: inPlay })),
    ),
    piece.family === "fighter" && fighterDetails(piece, table),
  );
}

/** @param {Piece} piece @param {Table} table */
function fighterDetails({ id }, table) {
  const fighter = table.layout.fighters?.find((each) => each.id === id) ?? {};
  const fields = [
    [
      ["Base", "base"],
      ["Facing, degrees", "facing"],
    ],
    [
      ["Model's height", "height"],
      ["Points", "points"],
      ["Wounds", "wounds"],
    ],
    [["Tags, such as leader, hero", "tags"]],
  ];
  const cleared = Object.fromEntries(fields.flat().map(([, name]) => [name, null]));
  const input = (/** @type {string[]} */ [label, name]) =>
    field(label, name, { value: [Reflect.get(fighter, name) ?? []].flat().join(", ") });
  return fold(
    "Base, facing and profile",
    form(
      (values) => change("amend", { id, values: { ...cleared, ...values } }),
      fields.map((line) => row(line.map(input))),
      button("Save fighter", null),
    ),
  );
}
