// Adding, turning and resizing terrain.

/** @import {Choice} from "../controls.js" */
/** @import {Feature, Table} from "../types.js" */
import { change } from "../changes.js";
import { button, field, fold, form, iconButton, menu, row, section } from "../controls.js";
import { h } from "../dom.js";
import { catalogue } from "../queries.js";
import { state } from "../state.js";
import { nudgeButtons, tapeForm, turnButtons } from "./position.js";
import { selectedCard, selector } from "./selection.js";

/** @param {Table} table */
export function terrainSection({ drawing, scenario }) {
  const own = catalogue()?.games.find(({ id }) => id === scenario.collection);
  const pieces = own?.pieces ?? catalogue()?.generic_pieces ?? [];
  /** @type {Choice[]} */
  const all = pieces.map(({ name, label }) => [name, label]);
  return section(
    "Terrain",
    selector("Terrain on the table", drawing.terrain),
    form(
      ({ piece }) => change("add", { terrain: { piece }, at: drawing.centre }),
      row(
        menu("Piece to add", all, undefined, "piece"),
        button("Add", null, { icon: "add", class: "snug" }),
      ),
    ),
  );
}

/** @param {Table} table */
export function terrainCard({ drawing }) {
  const feature = drawing.terrain.find(({ id }) => id === state.selected);
  if (!feature) return null;
  const { id } = feature;
  return selectedCard(
    id,
    feature.name ?? "terrain",
    h(
      "div.pad",
      {},
      turnButtons((turn) => change("reshape", { id, turn })),
      iconButton("subtract", "Make it smaller", () => change("reshape", { id, grow: -0.5 })),
      iconButton("add", "Make it larger", () => change("reshape", { id, grow: 0.5 })),
    ),
    nudgeButtons(),
    fold("Exact size and turn", sizeForm(feature)),
    fold(
      "Move its middle by tape readings",
      tapeForm("Move", ({ at }) => change("move", { id, at })),
    ),
  );
}

/** @param {Feature} feature */
function sizeForm({ id, size }) {
  // The sizes shown are rounded, so only those that were retyped are sent.
  const submit = (/** @type {Record<string, string>} */ values) => {
    const retyped = Object.entries(values).filter(([name, value]) => value !== size[name]);
    change("reshape", { id, ...Object.fromEntries(retyped) });
  };
  return form(
    submit,
    row(
      field("Width", "width", { value: size.width }),
      field("Depth", "depth", { value: size.depth }),
      field("Height", "height", { value: size.height }),
    ),
    row(
      field("Turn by, degrees", "turn", { key: Object.values(size).join() }),
      button("Apply", null),
    ),
  );
}
