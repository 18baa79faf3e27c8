// Saying where something goes without dragging it.

/** @import {Point} from "../types.js" */
import { gridStep, nudge } from "../board/dragging.js";
import { button, field, form, iconButton, menu, row, unitName, withUnit } from "../controls.js";
import { h } from "../dom.js";

const TURN = 15;
const REPEATS = { "data-repeats": true };

/**
 * Two tape readings and an optional height, as a layout file's `at`.
 * @param {string} label of its button
 * @param {(position: {at: object, drop: boolean}) => unknown} take
 * @param {boolean} hasHeight
 */
export function tapeForm(label, take, hasHeight = true) {
  const reading = (/** @type {string} */ name, /** @type {string[]} */ edges) =>
    row(
      field(`${edges[0]}–${edges[1]} reading`, name, { required: true, placeholder: unitName() }),
      menu(
        `${edges[0]} or ${edges[1]}`,
        edges.map((edge) => [`from_${edge.toLowerCase()}`, `from ${edge.toLowerCase()}`]),
        undefined,
        `${name}_from`,
      ),
    );
  return form(
    ({ x, x_from, y, y_from, height }) =>
      take({
        at: { [x_from]: withUnit(x), [y_from]: withUnit(y), height: withUnit(height) },
        drop: height === undefined,
      }),
    reading("x", ["West", "east"]),
    reading("y", ["North", "south"]),
    row(
      hasHeight && field("Height", "height", { placeholder: "optional" }),
      button(label, null, { class: "primary" }),
    ),
  );
}

/** @param {(degrees: number) => unknown} turn clockwise */
export function turnButtons(turn) {
  return [
    iconButton("turnLeft", `Turn ${TURN}° anticlockwise`, () => turn(-TURN), REPEATS),
    iconButton("turnRight", `Turn ${TURN}° clockwise`, () => turn(TURN), REPEATS),
  ];
}

/** @param {object} [how] keys of the `move` route */
export function nudgeButtons(how) {
  const size = `1/${1 / gridStep()}"`;
  /** @type {[import("../icons.js").IconName, string, Point][]} */
  const ways = [
    ["back", "west", [-1, 0]],
    ["up", "north", [0, -1]],
    ["down", "south", [0, 1]],
    ["forward", "east", [1, 0]],
  ];
  return h(
    "div.pad",
    {},
    ways.map(([name, way, steps]) =>
      iconButton(name, `Move ${size} ${way}`, () => nudge(steps, how), REPEATS),
    ),
  );
}
