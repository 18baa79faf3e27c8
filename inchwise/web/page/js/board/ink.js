// The strokes that every layer of the table is drawn with. Lengths are inches; `px` is one pixel.

/** @import {Views} from "../dom.js" */
/** @import {Shape} from "../replies.js" */
/** @import {Point} from "../types.js" */
import { h } from "../dom.js";

/** @param {Shape} shape GeoJSON @returns {string} */
function pathOf({ type, coordinates, geometries }) {
  if (geometries) return geometries.map(pathOf).join("");
  const depth = { LineString: 0, MultiLineString: 1, Polygon: 1, MultiPolygon: 2 }[type];
  if (depth === undefined) return "";
  const end = type.endsWith("Polygon") ? "Z" : "";
  const lines = /** @type {Point[][]} */ ([coordinates].flat(depth));
  return lines.map((points) => (points.length ? `M${points.join("L")}${end}` : "")).join("");
}

/** @param {string} look its classes @param {Shape} shape @param {Record<string, unknown>} props */
export function outline(look, shape, props = {}) {
  return h("path", { class: look, d: pathOf(shape), ...props });
}

/** @param {string} look @param {Point[]} points */
export function line(look, points) {
  return h("polyline", { class: look, points: points.map(([x, y]) => `${x},${y}`).join(" ") });
}

/** Something drawn in pixels, whatever the zoom. @param {Point} at @param {number} px @param {Views} children */
export function pinned([x, y], px, ...children) {
  return h("g", { transform: `translate(${x} ${y}) scale(${px})` }, children);
}

/** @param {string} look @param {string} words @param {number} y */
export function caption(look, words, y = 0) {
  return h("text", { class: look, y, dy: "0.35em" }, words);
}

/** Words on a rounded plate. @param {string} look @param {string} words @param {number} y */
export function plate(look, words, y = 0, size = 1) {
  const width = words.length * 6.6 + 12;
  const box = h("rect", { x: -width / 2, y: -9, width, height: 18, rx: 9 });
  return h(
    "g.plate",
    { class: look, transform: `translate(0 ${y}) scale(${size})` },
    box,
    caption("", words),
  );
}
