// What the players put down, and what the engine says of it: pieces, regions and measurements.

/** @import {Views} from "../dom.js" */
/** @import {Finding, Piece, Point, Region, Table} from "../types.js" */
import { h } from "../dom.js";
import { state } from "../state.js";
import { lag } from "./dragging.js";
import { caption, line, outline, pinned, plate } from "./ink.js";

const LEAST_RADIUS_PX = 8;

/** The class that colours a side. @param {Table} table @param {string | null | undefined} side */
export function colourOf(table, side) {
  return table.sides.find(({ name }) => name === side)?.colour ?? "neutral";
}

/**
 * A base is true to scale, since its rim is measured from. A token may grow, to be seen.
 * @param {Piece} piece @param {number} px
 */
function radiiOf({ family, radii }, px) {
  const least = family === "marker" ? LEAST_RADIUS_PX * px : 0;
  return radii.map((radius) => Math.max(radius, least));
}

/** @param {Piece} piece @param {Table} table @param {Views} children */
function pieceGroup(piece, table, ...children) {
  const look = `${piece.family} ${colourOf(table, piece.side)}`;
  return h("g.piece", { class: look, transform: lag(piece) }, children);
}

/** @param {Piece} piece @param {Table} table @param {number} px */
export function token(piece, table, px) {
  const { id, at, facing, corners } = piece;
  const [rx, ry] = radiiOf(piece, px);
  const transform = `translate(${at[0]} ${at[1]}) rotate(${facing})`;
  const halo = id === state.selected && pinned(at, px, h("circle.halo", { r: rx / px + 6 }));
  const base = corners
    ? h("polygon", { points: corners.join(" "), "data-id": id })
    : h("ellipse", { rx, ry, transform, "data-id": id });
  return pieceGroup(piece, table, halo, base);
}

/** Drawn last, so that no tape hides a name. @param {Piece} piece @param {Table} table @param {number} px */
export function tokenWords(piece, table, px) {
  const { id, at, up } = piece;
  const [long, short] = radiiOf(piece, px).map((radius) => radius / px);
  const broken = table.findings.some(({ ok, subjects }) => !ok && subjects[0] === id);
  const size = Math.min((short + 1) / (id.length * 3.6), 1);
  const words = [
    size > 0.65
      ? h("g", { transform: `scale(${size})` }, caption("inside", id))
      : caption("beside", id.slice(0, 12), -long - 6),
    up && plate("up", `↑${up}`, long + 6, 0.7),
    broken && h("g.broken", { transform: `translate(${long} ${-long})` }, cross()),
  ];
  return pieceGroup(piece, table, pinned(at, px, words));
}

function cross() {
  return [h("circle", { r: 6.5 }), h("path", { d: "M-2.5-2.5l5 5M2.5-2.5l-5 5" })];
}

/** @param {Region} region @param {number} px */
export function legalRegion({ surfaces, spots }, px) {
  return [
    surfaces.map(({ region }) => outline("legal", region)),
    spots.map((at) => pinned(at, px, h("circle.legal", { r: 12 }), h("circle.dot", { r: 2 }))),
  ];
}

/**
 * Where a tape's figure goes: on its middle, or else beside it, clear of whatever is taken.
 * @param {Point[]} points @param {string} words @param {Point[]} taken @param {number} px
 */
function figureSpot(points, words, taken, px) {
  const half = Math.floor(points.length / 2);
  const [[ax, ay], [bx, by]] = [points[half - 1], points[half]];
  const angle = Math.atan2(by - ay, bx - ax);
  const [wide, high] = [(words.length * 3.3 + 18) * px, 22 * px];
  const spots = [0, 1, -1, 2, -2].map(
    (side) =>
      /** @type {Point} */ ([
        (ax + bx) / 2 + Math.sin(angle) * side * wide,
        (ay + by) / 2 - Math.cos(angle) * side * high,
      ]),
  );
  const isClear = (/** @type {Point} */ [x, y]) =>
    [...points, ...taken].every(
      (at) => Math.abs(at[0] - x) > wide * 0.9 || Math.abs(at[1] - y) > high * 0.9,
    );
  const spot = spots.find(isClear) ?? spots[1];
  taken.push([spot[0] - wide / 2, spot[1]], [spot[0] + wide / 2, spot[1]]);
  return spot;
}

/** @param {Point[]} points @param {string} look @param {string} words @param {number} px @param {Point[]} taken */
export function tape(points, look, words, px, taken = []) {
  const middle = figureSpot(points, words, taken, px);
  return h(
    "g.tape",
    { class: look },
    line("backing", points),
    line("", points),
    [points[0], points[points.length - 1]].map((end) => pinned(end, px, h("circle", { r: 2.5 }))),
    pinned(middle, px, plate(look, words)),
  );
}

/** @param {Finding[]} findings @param {number} px */
export function measurements(findings, px) {
  const taken = findings.flatMap((finding) => finding.line ?? []);
  return findings.map(({ line: points, label, ok, close }) => {
    if (!points || !label) return null;
    const look = ok ? (close ? "warn" : "good") : "bad";
    return tape(points, look, `${ok ? "✓" : "✕"} ${label}`, px, taken);
  });
}

/** Light up whatever has that id. @param {Table} table @param {Piece[]} pieces @param {string} id @param {string} look @param {number} px */
export function highlight(table, pieces, id, look, px) {
  const piece = pieces.find((each) => each.id === id);
  if (piece) {
    const r = radiiOf(piece, px)[0] / px + 5;
    return pinned(piece.at, px, h("circle.highlight", { class: look, r }));
  }
  const { terrain, places } = table.drawing;
  const place = places.find((each) => each.id === id);
  if (place?.kind === "spot")
    return pinned(place.at, px, h("circle.highlight", { class: look, r: 9 }));
  const top = terrain.flatMap((each) => each.platforms).find((each) => each.id === id);
  const shape = place?.shape ?? top?.outline ?? terrain.find((each) => each.id === id)?.footprint;
  return shape && outline(`highlight ${look} ${place?.kind ?? ""}`, shape);
}
