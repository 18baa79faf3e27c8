// The card for the selected piece of terrain.

/** @import {FeatureView, TableView} from "../replies.js" */
import { change } from "../changes.js";
import { button, field, fold, form, note, row, sentence, withUnit } from "../controls.js";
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
      note(sentence("measure from two edges of the table to the nearest part of the piece.")),
      tapeForm("Move it there", ({ at }) => change("move", { id, at, by_its_sides: true }), false),
    ),
    fold("Its size and floors", sizeForm(feature)),
    fold("Turn it by an angle", turnForm(id)),
  );
}

/** @param {FeatureView} feature */
function sizeForm({ id, size, floors }) {
  // The sizes shown are rounded, so only those that were retyped are sent.
  const submit = (/** @type {Record<string, string>} */ values) => {
    const retyped = Object.keys(size).filter((name) => values[name] !== `${size[name]}"`);
    const sizes = Object.fromEntries(retyped.map((name) => [name, withUnit(values[name])]));
    change("reshape", { id, ...sizes, floors: floorsIn(values) });
  };
  const box = (/** @type {string} */ label, /** @type {string} */ name) =>
    field(label, name, { value: `${size[name]}"` });
  return h(
    "div",
    { key: String([Object.values(size), floors]) },
    form(
      submit,
      row(box("Width", "width"), box("Depth", "depth"), box("Total height", "height")),
      floorFields(floors),
      button("Apply", null),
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
