// Tracing real terrain on a photo: its corners where it meets the table, and then its heights.

/** @import {Labels} from "../board/labels.js" */
/** @import {Choice} from "../controls.js" */
/** @import {TableView} from "../replies.js" */
/** @import {Gesture, Press} from "../types.js" */
import { snapped } from "../board/dragging.js";
import { pinned } from "../board/ink.js";
import { change } from "../changes.js";
import { button, field, form, menu, note, row, unitName, withUnit } from "../controls.js";
import { h } from "../dom.js";
import { moveTerrain } from "../flows/terrain.js";
import { featureCard } from "../parts/feature-card.js";
import { floorFields, floorsIn, KINDS } from "../parts/piece-form.js";
import { state, tell, update } from "../state.js";

/** A photo does not show where a ruin's walls are, so each is traced as a piece of its own. */
const TRACED = {
  open: "Floors, with no walls",
  block: "Solid: a building, rock or wall",
  barricade: "",
  wood: "",
  hill: "",
  bridge: "",
};

/** @param {TableView} table */
export function tracingPanel(table) {
  const { trace } = state;
  const kinds = Object.entries(TRACED).map(
    ([id, label]) => /** @type {Choice} */ ([id, label || KINDS[id][0]]),
  );
  if (!trace.length)
    return [
      featureCard(table),
      note("Tap round a piece of terrain, at each corner where it meets the table."),
    ];
  return [
    row(
      note(trace.length < 3 ? "Tap its next corner." : "Tap more corners, or give its height."),
      button("Take one back", () => update({ trace: trace.slice(0, -1) }), {
        icon: "undo",
        class: "snug",
      }),
    ),
    trace.length > 2 &&
      form(
        addTraced,
        row(
          menu("What it is", [["", "Choose…"], ...kinds], undefined, "kind"),
          field(`Total height, ${unitName()}`, "height", { required: true }),
        ),
        floorFields(),
        button("Add this piece", null, { class: "primary" }),
      ),
  ];
}

/** @param {Record<string, string>} values */
async function addTraced(values) {
  if (!values.kind) return tell("warn", "Say what the piece is.");
  const [name, outline] = [values.kind === "open" ? "floors" : values.kind, state.trace];
  const heights = { height: withUnit(values.height), platforms: floorsIn(values).filter(Boolean) };
  const collection = { pieces: [{ name, ...KINDS[values.kind][1], outline, ...heights }] };
  if (await change("add", { terrain: { piece: name, corner: outline[0] }, collection })) {
    update({ trace: [], selected: null });
  }
}

/** @param {Labels} labels */
export function traceMarks({ px }) {
  const { trace } = state;
  return [
    trace.length > 1 && h("polygon.highlight", { points: trace.join(" ") }),
    trace.map((at) => pinned(at, px, h("circle.trace", { r: 3.5 }))),
  ];
}

/** @param {TableView} table @param {Press} press @returns {Gesture} */
export function traceCorner(table, press) {
  const isOnTerrain = table.drawing.terrain.some(({ id }) => id === press.id);
  if (isOnTerrain && !state.trace.length) return moveTerrain(table, press);
  return { tap: () => update({ trace: [...state.trace, snapped(press.at)], selected: null }) };
}
