import { refresh } from "../changes.js";
import { chips } from "../controls.js";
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
