// What the players put down, and what the engine says of it: pieces, regions and measurements.

/** @import {FindingView, PieceView, RegionView, TableView} from "../replies.js" */
/** @import {Point} from "../types.js" */
/** @import {Labels} from "./labels.js" */
import { h } from "../dom.js";
import { state } from "../state.js";
import { lag, shownAt } from "./dragging.js";
import { caption, line, outline, pinned } from "./ink.js";
import { lookOf } from "./key.js";

const LEAST_RADIUS_PX = 8;

/**
 * A base is true to scale, since its rim is measured from. A token may grow, to be seen.
 * @param {PieceView} piece @param {number} px
 */
function radiiOf({ family, radii }, px) {
  const least = family === "marker" ? LEAST_RADIUS_PX * px : 0;
  return radii.map((radius) => Math.max(radius, least));
}

/** @param {PieceView} piece @param {TableView} table @param {Labels} labels
 * @param {boolean} named a fighter is, though nothing mentions it */
export function token(piece, table, labels, named) {
  const [{ id, at, facing, corners, up }, { px }] = [piece, labels];
  const [rx, ry] = radiiOf(piece, px);
  const transform = `translate(${at[0]} ${at[1]}) rotate(${facing})`;
  const base = (/** @type {object} */ props) =>
    corners
      ? h("polygon", { points: corners.join(" "), ...props })
      : h("ellipse", { rx, ry, transform, ...props });
  const look = lookOf(table, piece.side);
  const pattern = ["striped", "dotted"].find((name) => look.includes(name));
  const broken = table.findings.some(({ ok, subjects }) => !ok && subjects[0] === id);
  const size = Math.min((ry / px + 1) / (id.length * 3.6), 1);
  const isInside = size > 0.75 && (!pattern || ry / px > 12);
  const beside = { at: shownAt(piece), beside: rx / px };
  const needed = id === state.selected || labels.isMentioned(id);
  labels.keepOff(beside.at, beside.beside);
  if (!isInside && (needed || named || piece.family === "marker"))
    labels.add({ ...beside, text: id, look: `name ${look}`, needed, rank: 3 });
  if (up) labels.add({ ...beside, text: `↑${up}`, look: "up", needed, rank: 2 });
  return h(
    "g.piece",
    { class: `${piece.family} ${look}`, transform: lag(piece) },
    id === state.selected && pinned(at, px, h("circle.halo", { r: rx / px + 6 })),
    base({ class: "base", "data-id": id }),
    pattern && base({ fill: `url(#${pattern})` }),
    pinned(
      at,
      px,
      isInside && h("g", { transform: `scale(${size})` }, caption("inside", id)),
      broken && h("g.broken", { transform: `translate(${rx / px} ${-rx / px})` }, cross()),
    ),
  );
}

function cross() {
  return [h("circle", { r: 6.5 }), h("path", { d: "M-2.5-2.5l5 5M2.5-2.5l-5 5" })];
}

/** @param {RegionView} region @param {number} px */
export function legalRegion({ surfaces, spots }, px) {
  return [
    surfaces.map(({ region }) => outline("legal", region)),
    spots.map((at) => pinned(at, px, h("circle.legal", { r: 12 }), h("circle.dot", { r: 2 }))),
  ];
}

/** @param {Point[]} points @param {string} look @param {string} text @param {Labels} labels */
export function tape(points, look, text, labels) {
  const half = Math.floor(points.length / 2);
  const [[ax, ay], [bx, by]] = [points[half - 1], points[half]];
  const ends = [points[0], points[points.length - 1]];
  for (const end of ends) labels.keepOff(end, 4);
  const at = /** @type {Point} */ ([(ax + bx) / 2, (ay + by) / 2]);
  labels.add({ at, text, look: `plate ${look}`, needed: true, rank: 5 });
  return h(
    "g.tape",
    { class: look },
    line("backing", points),
    line("", points),
    ends.map((end) => pinned(end, labels.px, h("circle", { r: 2.5 }))),
  );
}

/** @param {FindingView[]} findings @param {Labels} labels */
export function measurements(findings, labels) {
  return findings.map(({ line: points, label, ok, close }) => {
    if (!points || !label) return null;
    const look = ok ? (close ? "warn" : "good") : "bad";
    return tape(points, look, `${ok ? "✓" : "✕"} ${label}`, labels);
  });
}

/** Where whatever has that id is, and how far a label keeps from it.
 * @param {TableView} table @param {PieceView[]} pieces @param {string} id @param {number} px */
export function spotOf({ drawing }, pieces, id, px) {
  const piece = pieces.find((each) => each.id === id);
  if (piece) return { at: shownAt(piece), beside: radiiOf(piece, px)[0] / px + 4 };
  const areas = [
    ...drawing.terrain.flatMap((each) => [each, ...each.platforms]),
    ...drawing.places,
  ];
  const at = areas.find((each) => each.id === id)?.at;
  return at && { at, beside: 0 };
}

/** Light up whatever has that id.
 * @param {TableView} table @param {PieceView[]} pieces @param {string} id @param {string} look @param {number} px */
export function highlight(table, pieces, id, look, px) {
  const piece = pieces.find((each) => each.id === id);
  if (piece) {
    const r = radiiOf(piece, px)[0] / px + (look.includes("picked") ? 7 : 4);
    return pinned(shownAt(piece), px, h("circle.highlight", { class: look, r }));
  }
  const { terrain, places } = table.drawing;
  const place = places.find((each) => each.id === id);
  if (place?.kind === "spot")
    return pinned(place.at, px, h("circle.highlight", { class: look, r: 9 }));
  const top = terrain.flatMap((each) => each.platforms).find((each) => each.id === id);
  const shape = place?.shape ?? top?.outline ?? terrain.find((each) => each.id === id)?.footprint;
  return shape && outline(`highlight ${look} ${place?.kind ?? ""}`, shape);
}

/**
 * What the setup picked or, in play, what each pick names now: awake, a Place of Power.
 * @param {TableView} table
 * @param {PieceView[]} pieces
 * @param {Record<string, string[]> | null | undefined} marks
 * @param {Labels} labels
 */
export function pickedThings(table, pieces, marks, labels) {
  const isPiece = (/** @type {string} */ id) => table.drawing.pieces.some((each) => each.id === id);
  const setUp = table.drawing.guides
    .flatMap(({ pick }) => pick ?? [])
    .filter(({ name, id }) => !marks || !(name in marks || isPiece(id)));
  const inPlay = Object.entries(marks ?? {}).flatMap(([name, ids]) =>
    ids.map((id) => ({ name, id })),
  );
  const all = [...setUp, ...inPlay];
  return all.map(({ name, id }) => {
    const spot = spotOf(table, pieces, id, labels.px);
    // Among many of one name, a label that has no room is not missed.
    const needed = all.filter((each) => each.name === name).length < 3;
    if (spot)
      labels.add({
        ...spot,
        beside: spot.beside && spot.beside + 3,
        text: name,
        look: "guide-name",
        needed,
        rank: 1,
      });
    const ring = highlight(table, pieces, id, "picked", labels.px);
    return h("g", { "data-picked": `${id} ${name}` }, ring);
  });
}
