// Carrying something across the table, with the engine's verdict following the finger.

/** @import {PieceView, TableView} from "../replies.js" */
/** @import {Drag, Gesture, Point, Press} from "../types.js" */
import { context } from "../answers.js";
import { change, select } from "../changes.js";
import { ask } from "../engine.js";
import { isTracking, laidPhoto, option, state, update } from "../state.js";
import { apart } from "./gestures.js";

const FINGER_PX = 20;
/** Beside a piece there must still be room to put down another. */
export const NARROW_PX = 9;
let asking = false;

/** On a photo, pieces go where they stand and not where the grid is. */
const snaps = () => Boolean(option("snap", "on")) && !laidPhoto();

export function gridStep() {
  return snaps() ? 1 / 4 : 1 / 16;
}

/** @param {Point} at @param {Point[]} magnets spots too small to hit @param {number} px */
export function snapped(at, magnets = [], px = 0) {
  const magnet = snaps() && magnets.find((spot) => apart(spot, at) < FINGER_PX * px);
  const step = gridStep();
  return magnet || /** @type {Point} */ (at.map((value) => Math.round(value / step) * step));
}

/** The pieces where play has left them. @param {TableView} table */
export function inPlay({ drawing }) {
  return drawing.in_play ?? drawing.pieces;
}

/** With the fighters that were put down only to be measured. @param {TableView} table */
export function inDispute(table) {
  const all = [...inPlay(table), ...table.drawing.proxies];
  return [...new Map(all.map((piece) => [piece.id, piece])).values()];
}

/** A fighter's position is scored only if the players have chosen that. */
export function fighterMoves() {
  return isTracking() ? { in_play: true } : { proxy: true };
}

/** Whether a point is on a piece's base. @param {PieceView} piece @param {Point} point */
function covers({ at, radii, corners }, [x, y]) {
  if (!corners) return apart(at, [x, y]) < radii[0];
  const sidesToTheEast = corners.filter(([ax, ay], n) => {
    const [bx, by] = corners[(n + 1) % corners.length];
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return sidesToTheEast.length % 2 === 1;
}

/** @param {PieceView[]} pieces @param {Press} press @returns {PieceView | undefined} */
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
    drag.table = await ask("move", { ...context(), ...sent }).catch(() => undefined);
    update();
  }
  asking = false;
}

/**
 * Drag something that is on the table. A tap selects it.
 * @param {{id: string, at: Point}} thing
 * @param {Press} press
 * @param {object} how keys of the `move` route
 * @returns {Gesture}
 */
export function moving({ id, at: start }, press, how = {}) {
  /** @type {Drag} */
  const drag = { id, body: {}, at: start, lifted: false };
  return {
    tap: () => select(state.selected === id ? null : id),
    drag([x, y]) {
      /** @type {Point} */
      const held = [start[0] + x - press.at[0], start[1] + y - press.at[1]];
      const at = snapped(held, drag.table?.focus?.spots, press.px);
      if (state.drag === drag && String(at) === String(drag.at)) return;
      Object.assign(drag, { at, body: { id, ...how, at, drop: true } });
      update({ drag, selected: id });
      preview(drag);
    },
    async drop() {
      drag.lifted = true;
      await change("move", drag.body);
      if (state.drag === drag) update({ drag: null });
    },
    cancel: () => state.drag === drag && update({ drag: null }),
  };
}

/** Move the selected thing by that many steps of the grid. @param {Point} steps @param {object} [how] */
export function nudge(steps, how) {
  const by = steps.map((step) => step * gridStep());
  if (state.selected) change("move", { id: state.selected, by, drop: true, ...how });
}

/** Where a thing is drawn: under the finger, though the engine's answer lags. @param {{id: string, at: Point}} thing */
export function shownAt({ id, at }) {
  return state.drag?.id === id ? state.drag.at : at;
}

/** @param {{id: string, at: Point}} thing */
export function lag(thing) {
  const [x, y] = shownAt(thing);
  return state.drag?.id === thing.id ? `translate(${x - thing.at[0]} ${y - thing.at[1]})` : null;
}
