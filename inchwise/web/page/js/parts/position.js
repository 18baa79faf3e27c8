// Saying where something goes without dragging it.

/** @import {Point} from "../types.js" */
import { gridStep, nudge } from "../board/dragging.js";
import { button, field, form, iconButton, menu, row } from "../controls.js";
import { h } from "../dom.js";

const TURN = 15;

/**
 * Two tape readings and an optional height, as a layout file's `at`.
 * @param {string} label of its button
 * @param {(position: {at: object, drop: boolean}) => unknown} take
 */
export function tapeForm(label, take) {
  const reading = (/** @type {string} */ name, /** @type {string[]} */ edges, hint = "") =>
    row(
      field(`${edges[0]}–${edges[1]} reading`, name, { required: true, placeholder: hint }),
      menu(
        `${edges[0]} or ${edges[1]}`,
        edges.map((edge) => [`from_${edge.toLowerCase()}`, `from the ${edge.toLowerCase()} edge`]),
        undefined,
        `${name}_from`,
      ),
    );
  return form(
    ({ x, x_from, y, y_from, height }) =>
      take({ at: { [x_from]: x, [y_from]: y, height }, drop: height === undefined }),
    reading("x", ["West", "east"], "20½ or 52 cm"),
    reading("y", ["North", "south"], "7 1/4"),
    row(
      field("Height", "height", { placeholder: "optional" }),
      button(label, null, { class: "primary" }),
    ),
  );
}

/** @param {(degrees: number) => unknown} turn clockwise */
export function turnButtons(turn) {
  return [
    iconButton("turnLeft", `Turn ${TURN}° anticlockwise`, () => turn(-TURN)),
    iconButton("turnRight", `Turn ${TURN}° clockwise`, () => turn(TURN)),
  ];
}

/** @param {boolean} [inPlay] */
export function nudgeButtons(inPlay) {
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
      iconButton(name, `Move ${size} ${way}`, () => nudge(steps, inPlay)),
    ),
  );
}
