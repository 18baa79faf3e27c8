// Which side is which. Each has a pattern as well as a colour.

/** @import {TableView} from "../replies.js" */
import { sentence } from "../controls.js";
import { h } from "../dom.js";

const PATTERNS = ["solid", "hollow", "striped", "dotted"];

/** The classes that colour and pattern a side. @param {TableView} table @param {string | null | undefined} side */
export function lookOf({ sides }, side) {
  const index = sides.findIndex(({ name }) => name === side);
  if (index < 0) return side ? "neutral threat" : "neutral";
  const { colour } = sides[index];
  if (colour === "black" || colour === "white")
    return `${colour} ${colour === "white" ? "hollow" : "solid"}`;
  // Colours come round again after four sides, so the patterns then start one further on.
  return `${colour} ${PATTERNS[(index + Math.floor(index / 4)) % PATTERNS.length]}`;
}

/** @param {TableView} table @param {string} side */
export function swatch(table, side) {
  return h("span.side-swatch", { class: lookOf(table, side), "aria-hidden": true });
}

/** @param {TableView} table @param {string} side */
export function sideName(table, side) {
  return h("span.side-name", {}, swatch(table, side), h("span", {}, sentence(side)));
}

/** @param {TableView} table */
export function sidesKey(table) {
  const { sides, drawing, deployment } = table;
  const others = drawing.pieces.flatMap(({ family, side }) =>
    family === "fighter" && side && sides.every(({ name }) => name !== side) ? side : [],
  );
  const entries = sides.map(({ name, map_colour }) => {
    const colour = deployment && map_colour !== name && map_colour;
    return h("li", {}, sideName(table, name), colour && h("small", {}, colour));
  });
  const threats = [...new Set(others)].map((side) => h("li", {}, sideName(table, side)));
  return h("ul.sides-key", { "aria-label": "Which side is which" }, entries, threats);
}
