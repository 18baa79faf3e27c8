// The card for the selected marker or fighter.

/** @import {Views} from "../dom.js" */
/** @import {Piece, Point, Table} from "../types.js" */
import { piecesOf } from "../board/dragging.js";
import { change, select } from "../changes.js";
import { button, chips, field, fold, form, iconButton, note, row } from "../controls.js";
import { h } from "../dom.js";
import { state } from "../state.js";
import { nudgeButtons, tapeForm, turnButtons } from "./position.js";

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
    turning(piece, table),
    fold(
      "Move by tape readings",
      tapeForm("Move", (position) => change("move", { id, ...position, in_play: inPlay })),
    ),
    piece.family === "fighter" && fighterDetails(piece, table),
  );
}

/** A fighter's keys, as its file has them. @param {string} id @param {Table} table */
function entryOf(id, table) {
  return table.layout.fighters?.find((each) => each.id === id) ?? {};
}

/** Once play has begun, a turn here would change how it was set up.
 * @param {Piece} piece @param {Table} table */
function turning({ id, radii, corners }, table) {
  if (table.drawing.in_play || (!corners && radii[0] === radii[1])) return null;
  const turn = (/** @type {number} */ by) => {
    const now = Reflect.get(entryOf(id, table), "facing") ?? 0;
    change("amend", { id, values: { facing: (now + by + 360) % 360 } });
  };
  return h("div.pad", {}, turnButtons(turn));
}

/** A list is shown with commas, and a hull as `-3 -2; 3 -2; 0 2`. @param {any} value */
function asTyped(value) {
  const corners = value?.outline?.map((/** @type {Point} */ corner) => corner.join(" "));
  return corners?.join("; ") ?? [value ?? []].flat().join(", ");
}

/** @param {Piece} piece @param {Table} table */
function fighterDetails({ id }, table) {
  const fighter = entryOf(id, table);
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
    field(label, name, { value: asTyped(Reflect.get(fighter, name)) });
  return fold(
    "Base, facing and profile",
    form(
      (values) => change("amend", { id, values: { ...cleared, ...values } }),
      fields.map((line) => row(line.map(input))),
      button("Save fighter", null),
    ),
  );
}
