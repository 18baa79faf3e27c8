// The card for the selected marker or fighter.

/** @import {Views} from "../dom.js" */
/** @import {Focus, PieceView, TableView} from "../replies.js" */
/** @import {Point} from "../types.js" */
import { change, select } from "../changes.js";
import { button, chips, field, fold, form, iconButton, note, row } from "../controls.js";
import { h } from "../dom.js";
import { state, tell, update } from "../state.js";
import { nudgeButtons, tapeForm, turnButtons } from "./position.js";
import { findingList } from "./verdict.js";

/** One that later turns came after is only lifted, so that it keeps its turn. @param {string} id */
export function takeOff(id) {
  const { focus, drawing } = state.table ?? {};
  const isProxy = drawing?.proxies.some((each) => each.id === id);
  const isSetUp = focus?.id === id && focus.turn && !isProxy && state.screen !== "terrain";
  if (isSetUp && state.screen === "settle") {
    tell("warn", `${id} is part of the setup. If it has fallen, say so under Score.`);
  } else if (isSetUp && focus.keeps_its_turn) update({ lifted: id });
  else change("remove", { id, focus: null });
}

/** @param {string} id @param {string} what @param {Views} children */
export function selectedCard(id, what, ...children) {
  return h(
    "section.card.selected",
    { key: `selected ${id}`, "aria-label": `Selected: ${id}`, reveal: state.screen === "terrain" },
    h(
      "div.heading",
      {},
      h("h3", {}, id, h("small", {}, what)),
      iconButton("remove", `Remove ${id}`, () => takeOff(id)),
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

/** Where surfaces overlap, the choice among them. @param {TableView} table @param {object} [how] */
export function levelChips({ focus }, how) {
  if (!focus || focus.id !== state.selected || focus.levels.length < 2) return null;
  const { id, levels } = focus;
  const choose = (/** @type {string} */ level) =>
    change("move", { id, at: levels[Number(level)].at, ...how });
  const here = String(levels.findIndex((level) => level.here));
  const all = chips(
    `Level of ${id}`,
    levels.map(({ at, label }, n) => [String(n), at[2] ? label : "On the ground"]),
    here,
    choose,
  );
  return h("div.levels", {}, note(`${id} stands:`), all);
}

/** @param {TableView} table @param {{pieces?: PieceView[], how?: object, levels?: boolean}} options */
export function pieceCard(table, { pieces = table.drawing.pieces, how = {}, levels = true } = {}) {
  const piece = pieces.find(({ id }) => id === state.selected);
  if (!piece) return null;
  const { id } = piece;
  const focus = table.focus?.id === id ? table.focus : null;
  return selectedCard(
    id,
    [piece.side, piece.kind].filter(Boolean).join(" "),
    levels && levelChips(table, how),
    note(focus?.readings ?? "…"),
    nudgeButtons(how),
    state.screen === "place" &&
      focus &&
      findingList(focus.findings.filter(({ ok, line }) => ok && line)),
    focus && turning(piece, focus, table),
    fold(
      "Move by tape readings",
      tapeForm("Move", (position) => change("move", { id, ...position, ...how })),
    ),
    piece.family === "fighter" && focus && fighterDetails(focus),
  );
}

/** Once play has begun, a turn here would change how it was set up.
 * @param {PieceView} piece @param {Focus} focus @param {TableView} table */
function turning({ id, radii, corners }, { keys }, { drawing }) {
  const isScored = drawing.in_play && !drawing.proxies.some((each) => each.id === id);
  if (isScored || (!corners && radii[0] === radii[1])) return null;
  const turn = (/** @type {number} */ by) =>
    change("amend", ({ focus }) => {
      const facing = Number((focus?.id === id ? focus.keys : keys).facing ?? 0);
      return { id, values: { facing: (facing + by + 360) % 360 } };
    });
  return h("div.pad", {}, turnButtons(turn));
}

/** A list is shown with commas, and a hull as `-3 -2; 3 -2; 0 2`. @param {any} value */
function asTyped(value) {
  const corners = value?.outline?.map((/** @type {Point} */ corner) => corner.join(" "));
  return corners?.join("; ") ?? [value ?? []].flat().join(", ");
}

/** @param {Focus} focus */
function fighterDetails({ id, keys }) {
  const fields = [
    [
      ["Base", "base"],
      ["Facing, degrees", "facing"],
    ],
    [
      ["Model's height, inches", "height"],
      ["Points", "points"],
      ["Wounds", "wounds"],
    ],
    [["Tags, such as leader, hero", "tags"]],
  ];
  const cleared = Object.fromEntries(fields.flat().map(([, name]) => [name, null]));
  const input = (/** @type {string[]} */ [label, name]) =>
    field(label, name, { value: asTyped(keys[name]) });
  return fold(
    "Base, facing and profile",
    form(
      (values) => change("amend", { id, values: { ...cleared, ...values } }),
      fields.map((line) => row(line.map(input))),
      button("Save fighter", null),
    ),
  );
}
