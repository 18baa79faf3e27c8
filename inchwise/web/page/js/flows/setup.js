// Set up: the scenario, a legal table for it, its deployment and its terrain.

/** @import {Choice} from "../controls.js" */
/** @import {Flow, Table} from "../types.js" */
import { moving, pieceAt } from "../board/dragging.js";
import { measurements } from "../board/marks.js";
import { change, select } from "../changes.js";
import {
  button,
  callout,
  field,
  fold,
  form,
  menu,
  note,
  row,
  section,
  toggle,
} from "../controls.js";
import { h } from "../dom.js";
import { pieceCard } from "../parts/selection.js";
import { terrainCard, terrainSection } from "../parts/terrain.js";
import { findingList } from "../parts/verdict.js";
import { catalogue, outlook } from "../queries.js";
import { option, setOption, state, update } from "../state.js";

/** @type {Flow} */
export const setup = {
  label: "Set up",
  icon: "table",
  panel: (table) => [
    terrainCard(table) ?? pieceCard(table),
    row(
      button("Reroll", () => reroll(false), { icon: "dice", class: "primary" }),
      button("Make it fair", () => reroll(true), { icon: "fair" }),
      button("Scenarios", () => update({ browsing: true }), { icon: "search" }),
    ),
    findingList(table.findings.filter(({ ok }) => !ok)),
    tableSection(table),
    terrainSection(table),
    scenarioSection(table),
  ],
  over: ({ focus }, px) => focus?.id === state.selected && measurements(focus.findings, px),
  press({ drawing }, press) {
    const thing =
      pieceAt(drawing.pieces, press, 12) ?? drawing.terrain.find(({ id }) => id === press.id);
    return thing ? moving(thing, press) : { tap: () => select(null) };
  },
};

/** @param {boolean} fair */
function reroll(fair) {
  change("generate", { fair, keep: kept(), focus: null });
}

function kept() {
  return ["terrain", "deployment"].filter((part) => option(`keep ${part}`));
}

/** @param {string} label @param {string} part */
function keepToggle(label, part) {
  const name = `keep ${part}`;
  return toggle(label, Boolean(option(name)), (on) => setOption(name, on ? "on" : ""));
}

/** @param {Table} table */
function tableSection({ layout, scenario, deployment }) {
  const maps = catalogue()?.games.find(({ id }) => id === scenario.maps)?.deployments ?? [];
  /** @type {Choice[]} */
  const all = [["", "None"], ...maps.map(({ id, label }) => /** @type {Choice} */ ([id, label]))];
  if (deployment && !deployment.id) all.push(["own", deployment.name]);
  const deploy = (/** @type {string} */ id) => {
    setOption("keep deployment", id && "on");
    // A generated table is laid out anew, with room for the map. The players' own is left alone.
    if (layout.seed === undefined || layout.rounds)
      change("amend", { values: { deployment: id || "none" } });
    else change("generate", { deployment: id || "none", seed: layout.seed, keep: kept() });
  };
  const ahead = outlook();
  return section(
    "Table",
    maps.length > 0 && menu("Deployment", all, deployment ? (deployment.id ?? "own") : "", deploy),
    (ahead?.fairness?.sentences ?? []).map((text) => note(text)),
    (ahead?.advice ?? []).map((text) => callout("info", text)),
    maps.length > 0 && keepToggle("Keep the deployment on a reroll", "deployment"),
    keepToggle("Keep the terrain on a reroll", "terrain"),
    fold(
      "Size, seed and players",
      sizeForm(layout),
      seedForm(layout),
      playersForm(layout, scenario),
    ),
  );
}

/** @param {Table["layout"]} layout */
function sizeForm({ table }) {
  const submit = (/** @type {Record<string, string>} */ { width, depth }) =>
    change("amend", { values: { table: depth ? { width, depth } : { diameter: width } } });
  return form(
    submit,
    row(
      field("Table width", "width", { value: table.width ?? table.diameter, required: true }),
      field("Table depth", "depth", { value: table.depth, placeholder: "round" }),
      button("Resize", null, { class: "snug" }),
    ),
  );
}

/** @param {Table["layout"]} layout */
function seedForm({ seed }) {
  return form(
    (values) => change("generate", values),
    row(
      field("Seed", "seed", { value: seed, required: true, inputmode: "numeric" }),
      button("Generate", null, { class: "snug" }),
    ),
  );
}

/** @param {Table["layout"]} layout @param {Table["scenario"]} scenario */
function playersForm({ players }, scenario) {
  if (!scenario.any_number_of_players) return null;
  return form(
    (values) => change("generate", values),
    row(
      field("Players, oldest first", "players", { value: players?.join(", "), required: true }),
      button("Seat them", null, { class: "snug" }),
    ),
  );
}

/** @param {Table} table */
function scenarioSection({ scenario, layout }) {
  const house = layout.house_rules ?? {};
  const flip = (/** @type {string} */ name) => (/** @type {boolean} */ on) =>
    change("amend", { values: { house_rules: { ...house, [name]: on } } });
  const step = (/** @type {[number, string]} */ [depth, text]) =>
    h("li", { class: depth && "inner" }, text);
  return section(
    scenario.name,
    h("ul.rules", {}, scenario.steps.map(step)),
    h("p", {}, scenario.summary),
    scenario.sidequests?.map(({ name, summary }) =>
      h("p", {}, h("strong", {}, `Sidequest: ${name}. `), summary),
    ),
    fold(
      "House rules",
      Object.entries(catalogue()?.house_rules ?? {}).map(([name, text]) =>
        toggle(text, Boolean(house[name]), flip(name)),
      ),
    ),
    fold(
      "Our rulings, where the rules are silent",
      scenario.rulings.map((text) => note(text)),
    ),
  );
}
