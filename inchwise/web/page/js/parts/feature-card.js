// The card for the selected piece of terrain.

/** @import {FeatureView, TableView} from "../replies.js" */
import { change } from "../changes.js";
import { asLength, button, field, fold, form, note, row, withUnit } from "../controls.js";
import { h } from "../dom.js";
import { state } from "../state.js";
import { floorFields, floorsIn } from "./piece-form.js";
import { nudgeButtons, tapeForm, turnButtons } from "./position.js";
import { selectedCard } from "./selection.js";

/** @param {TableView} table */
export function featureCard({ drawing, focus }) {
  const feature = drawing.terrain.find(({ id }) => id === state.selected);
  if (!feature) return null;
  const { id } = feature;
  const turn = (/** @type {number} */ degrees) => change("reshape", { id, turn: degrees });
  return selectedCard(
    id,
    feature.name ?? "terrain",
    note(focus?.id === id ? `Its ${focus.readings}. Drag it to move it.` : "…"),
    h(
      "div.pad",
      {},
      turnButtons(turn),
      button("90°", () => turn(90), { "aria-label": "Turn 90° clockwise" }),
    ),
    nudgeButtons(),
    fold(
      "Put it down by tape",
      note("Measure from two edges of the table to the nearest part of the piece."),
      tapeForm("Move it there", ({ at }) => change("move", { id, at, by_its_sides: true }), false),
    ),
    fold("Its size and floors", sizeForm(feature)),
    fold("Turn it by an angle", turnForm(id)),
  );
}

/** @param {FeatureView} feature */
function sizeForm({ id, inches: [width, depth, height], floors }) {
  /** @type {Record<string, number>} */
  const size = { width, depth, height };
  // What is shown is rounded, so whatever was not retyped keeps its own figure.
  const submit = (/** @type {Record<string, string>} */ values) => {
    const retyped = Object.keys(size).filter((name) => values[name] !== asLength(size[name]));
    const sizes = Object.fromEntries(retyped.map((name) => [name, withUnit(values[name])]));
    const heights = floorsIn(values).map((typed, n) =>
      n < floors.length && typed === asLength(floors[n]) ? floors[n] : typed,
    );
    change("reshape", { id, ...sizes, floors: heights });
  };
  const box = (/** @type {string} */ label, /** @type {string} */ name) =>
    field(label, name, { value: asLength(size[name]) });
  return h(
    "div",
    { key: String([width, depth, height, floors]) },
    form(
      submit,
      row(box("Width", "width"), box("Depth", "depth"), box("Total height", "height")),
      floorFields(floors),
      button("Apply", null),
      note("This changes the piece on this table, and not your collection."),
    ),
  );
}

/** @param {string} id */
function turnForm(id) {
  const submit = (
    /** @type {Record<string, string>} */ { turn },
    /** @type {HTMLFormElement} */ box,
  ) => {
    box.reset(); // or the next tap would turn it again
    change("reshape", { id, turn });
  };
  const degrees = field("Degrees clockwise", "turn", { required: true });
  return form(submit, row(degrees, button("Turn", null, { class: "snug" })));
}
