// Terrain: the players' own table, a generated one or a saved one.

/** @import {TableView} from "../replies.js" */
/** @import {Flow, Gesture, Press} from "../types.js" */
import { moving } from "../board/dragging.js";
import { measurements } from "../board/marks.js";
import { change, select } from "../changes.js";
import {
  asLength,
  button,
  callout,
  confirmation,
  field,
  fold,
  form,
  iconButton,
  note,
  row,
  withUnit,
} from "../controls.js";
import { h } from "../dom.js";
import { go } from "../navigation.js";
import { featureCard } from "../parts/feature-card.js";
import {
  collection,
  collectionList,
  MEASURE,
  measureForm,
  PICK,
  pickForm,
} from "../parts/piece-form.js";
import { selector } from "../parts/selection.js";
import { newMarkers, newTerrain, wholeTable } from "../parts/setting-up.js";
import { unitsSwitch } from "../parts/units.js";
import { findingList } from "../parts/verdict.js";
import { outlook } from "../queries.js";
import { state, tell, update } from "../state.js";
import { shelve, unshelve, unusedName } from "../storage/shelf.js";

/** @type {Flow} */
export const terrain = {
  label: "Terrain",
  icon: "table",
  namesTerrain: true,
  panel: (table) => [
    featureCard(table),
    row(
      button("New terrain", () => newTerrain(), { icon: "dice" }),
      button("Clear it", () => change("clear_terrain"), {
        icon: "remove",
        disabled: !table.drawing.terrain.length,
      }),
      button("Photo", () => go("photo"), { icon: "camera" }),
    ),
    broken(table),
    fold(MEASURE, unitsSwitch(), measureForm(table)),
    fold(PICK, pickForm(table)),
    collection() &&
      fold(
        "My collection",
        collectionList(),
        button("Lay out my collection", () => newTerrain({ collection: collection() }), {
          icon: "dice",
        }),
      ),
    fold("Saved tables", savedTables(table)),
    fold("Table size", sizeForm(table)),
    fold("Seed", seedForm()),
    table.drawing.terrain.length > 0 &&
      fold("Every piece", selector("Terrain on the table", table.drawing.terrain)),
    (outlook()?.advice ?? []).map((text) => note(text)),
  ],
  onward: () => button("Next: build it on your table", () => go("build"), { class: "primary" }),
  status({ verdict, drawing }) {
    if (verdict === "illegal") return null;
    const detail = drawing.terrain.length
      ? "Drag a piece to move it. Tap it for more."
      : "Add your pieces below.";
    return {
      tone: "info",
      title: drawing.terrain.length ? "Your terrain." : "An empty table.",
      detail,
    };
  },
  over: ({ focus }, labels) => focus?.id === state.selected && measurements(focus.findings, labels),
  press: moveTerrain,
};

/** @param {TableView} table @param {Press} press @returns {Gesture} */
export function moveTerrain({ drawing }, press) {
  const feature = drawing.terrain.find(({ id }) => id === press.id);
  return feature ? moving(feature, press) : { tap: () => select(null) };
}

/** @param {TableView} table */
function broken({ findings, drawing }) {
  const faults = findings.filter(({ ok }) => !ok);
  const isOfAPiece = faults.some(({ subjects }) =>
    drawing.pieces.some(({ id }) => id === subjects[0]),
  );
  return [
    findingList(faults),
    isOfAPiece && button("Place the markers again", () => newMarkers(), { icon: "dice" }),
  ];
}

/** @param {TableView} table */
function savedTables({ layout, size, drawing }) {
  const save = async (
    /** @type {Record<string, string>} */ values,
    /** @type {HTMLFormElement} */ box,
  ) => {
    const name = unusedName("tables", values.name.trim());
    const label = `${size.label}, ${drawing.terrain.length} ${drawing.terrain.length === 1 ? "piece" : "pieces"}`;
    if (
      !(await shelve("tables", {
        name,
        label,
        layout: { table: layout.table, terrain: layout.terrain },
      }))
    )
      return;
    box.reset();
    tell("good", `Saved as ${name}. Any new game can start from it.`);
  };
  return [
    form(
      save,
      row(
        field("Name for this table", "name", { required: true }),
        button("Save it", null, { class: "snug" }),
      ),
    ),
    state.shelf.tables.map(({ name, label, layout: on }) => [
      row(
        button(`Use ${name}: ${label}`, () =>
          newMarkers({ on }, { also: { photo: null, generated: false } }),
        ),
        iconButton("remove", `Forget ${name}`, () => update({ confirming: `table ${name}` })),
      ),
      confirmation(`table ${name}`, `Forget the table ${name}?`, "Forget it", () =>
        unshelve("tables", name),
      ),
    ]),
  ];
}

/** @param {TableView} table */
function sizeForm({ size }) {
  const submit = (/** @type {Record<string, string>} */ values) => {
    const [width, depth] = [withUnit(values.width), withUnit(values.depth)];
    const [table, photo] = [depth ? { width, depth } : { diameter: width }, state.game?.now.photo];
    // On a photo the table is the same one, measured better, so its pieces keep their spots.
    if (!photo?.laid) change("amend", { values: { table } });
    else
      change("refit", {
        before: photo.corners,
        after: photo.corners,
        size: table,
        staying: photo.staying,
      });
  };
  return form(
    submit,
    row(
      field("Table width", "width", { value: asLength(size.width), required: true }),
      field("Table depth", "depth", {
        value: size.shape === "round" ? "" : asLength(size.depth),
        placeholder: "round",
      }),
      button("Resize", null, { class: "snug" }),
    ),
  );
}

/** A seed is shown only while it gives the very table that is on the board. */
function seedForm() {
  const seed = state.game?.now.seed;
  const fair = seed?.fair ? ", with fair markers," : "";
  return [
    seed
      ? callout("info", `Seed ${seed.number}${fair} gives this table.`)
      : note(
          "This table has choices of your own in it, so no seed gives it. Share a link instead.",
        ),
    h(
      "div",
      { key: seed?.number ?? "none" },
      form(
        (values) => wholeTable(values.seed),
        field("Seed", "seed", { value: seed?.number, placeholder: "any", inputmode: "numeric" }),
        button("New terrain, map and markers", null, { icon: "dice" }),
        button("New markers on this terrain", () => newMarkers({ seed: typedSeed() })),
      ),
    ),
  ];
}

function typedSeed() {
  return (
    /** @type {HTMLInputElement | null} */ (document.querySelector("[name=seed]"))?.value.trim() ||
    undefined
  );
}
