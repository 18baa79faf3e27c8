// Carrying something across the table, with the server's verdict following the finger.

/** @import {Drag, Gesture, Piece, Point, Press, Table} from "../types.js" */
import { change, context, select } from "../changes.js";
import { ask } from "../server.js";
import { option, state, update } from "../state.js";
import { apart } from "./gestures.js";

const FINGER_PX = 20;
/** Beside a piece there must still be room to put down another. */
export const NARROW_PX = 9;
let asking = false;

export function gridStep() {
  return option("snap", "on") ? 1 / 4 : 1 / 16;
}

/** @param {Point} at */
export function onGrid(at) {
  return /** @type {Point} */ (at.map((value) => Math.round(value / gridStep()) * gridStep()));
}

/** @param {Point} at @param {Point[]} magnets spots too small to hit @param {number} px */
function snapped(at, magnets, px) {
  const magnet = option("snap", "on") && magnets.find((spot) => apart(spot, at) < FINGER_PX * px);
  return magnet || onGrid(at);
}

/** The pieces where they stand: as set up or, for a flow that asks, as play has left them.
 * @param {Table} table @param {boolean | undefined} inPlay */
export function piecesOf(table, inPlay) {
  return (inPlay && table.drawing.in_play) || table.drawing.pieces;
}

/** Whether a point is on a piece's base. @param {Piece} piece @param {Point} point */
function covers({ at, radii, corners }, [x, y]) {
  if (!corners) return apart(at, [x, y]) < radii[0];
  const sidesToTheEast = corners.filter(([ax, ay], n) => {
    const [bx, by] = corners[(n + 1) % corners.length];
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return sidesToTheEast.length % 2 === 1;
}

/** @param {Piece[]} pieces @param {Press} press */
export function pieceAt(pieces, { at, px }, reach = FINGER_PX) {
  const near = pieces.filter((piece) => covers(piece, at) || apart(piece.at, at) < reach * px);
  return near.sort((a, b) => apart(a.at, at) - apart(b.at, at))[0];
}

/** One request at a time, always for the newest position. @param {Drag} drag */
async function preview(drag) {
  if (asking) return;
  asking = true;
  let sent = null;
  while (state.drag === drag && !drag.lifted && sent !== drag.body) {
    sent = drag.body;
    drag.table = await ask(drag.route, { ...context(), ...sent }).catch(() => undefined);
    update();
  }
  asking = false;
}

/** @param {string} route @param {object} body @param {string | null} id @param {Press} press @param {Point} start */
function carrying(route, body, id, press, start) {
  /** @type {Drag} */
  const drag = { route, body, id, at: start, lifted: false };
  const moveTo = (/** @type {Point} */ [x, y]) => {
    const turn = id ? drag.table?.focus : route === "place" && state.table?.next;
    /** @type {Point} */
    const held = [start[0] + x - press.at[0], start[1] + y - press.at[1]];
    const at = snapped(held, turn ? turn.spots : [], press.px);
    if (state.drag === drag && String(at) === String(drag.at)) return;
    Object.assign(drag, { at, body: { ...body, at, drop: true } });
    update({ drag, selected: id });
    preview(drag);
  };
  const drop = () => {
    drag.lifted = true;
    change(route, drag.body);
  };
  return { drag: moveTo, drop, cancel: () => state.drag === drag && update({ drag: null }) };
}

/**
 * Drag something that is on the table. A tap selects it.
 * @param {{id: string, at: Point}} thing
 * @param {Press} press
 * @param {boolean} [inPlay]
 * @returns {Gesture}
 */
export function moving({ id, at }, press, inPlay) {
  const carry = carrying("move", { id, in_play: inPlay }, id, press, at);
  return { ...carry, tap: () => select(state.selected === id ? null : id) };
}

/**
 * Put something new where the finger lifts.
 * @param {string} route
 * @param {object} body
 * @param {Press} press
 * @returns {Gesture}
 */
export function dropping(route, body, press) {
  const carry = carrying(route, body, null, press, press.at);
  carry.drag(press.at);
  return { ...carry, tap: carry.drop };
}

/** Move the selected thing by that many steps of the grid. @param {Point} steps @param {boolean} [inPlay] */
export function nudge(steps, inPlay) {
  const by = steps.map((step) => step * gridStep());
  if (state.selected) change("move", { id: state.selected, by, drop: true, in_play: inPlay });
}

/** How far to shift a thing's picture, which may lag behind the finger. @param {{id: string, at: Point}} thing */
export function lag({ id, at }) {
  const { drag } = state;
  if (!drag || id !== (drag.id ?? drag.table?.focus?.id)) return null;
  return `translate(${drag.at[0] - at[0]} ${drag.at[1] - at[1]})`;
}
