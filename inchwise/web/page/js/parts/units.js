import { refresh } from "../changes.js";
import { chips, note } from "../controls.js";
import { option, setOption } from "../state.js";

/** One choice for the whole page. The engine words its figures, so it is asked again. */
export function unitsSwitch() {
  const choose = (/** @type {string} */ units) => {
    setOption("units", units);
    refresh();
  };
  /** @type {import("../controls.js").Choice[]} */
  const all = [
    ["in", "Inches"],
    ["cm", "Centimetres"],
  ];
  return chips("Units", all, option("units", "in"), choose, "segments");
}

/** For a game that counts in units of its own. @param {import("../replies.js").TableView} table */
export function unitNote({ scenario: { unit } }) {
  return unit && note(`1U is ${unit}. Distances are rounded down, so “within 0U” is less than 1U.`);
}
