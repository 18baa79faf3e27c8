// Battle: who plays, and by what rules.

/** @import {Choice} from "../controls.js" */
/** @import {TableView} from "../replies.js" */
/** @import {Flow} from "../types.js" */
import { change } from "../changes.js";
import { button, fold, iconButton, menu, note, row, section, toggle } from "../controls.js";
import { h } from "../dom.js";
import { go } from "../navigation.js";
import { playersSection, rosters } from "../parts/players.js";
import { newMarkers } from "../parts/setting-up.js";
import { catalogue, outlook } from "../queries.js";
import { armies } from "../score/armies.js";
import { chooseBattle } from "../screens/choose.js";
import { state } from "../state.js";

/** @type {Flow} */
export const battle = {
  label: "Battle",
  icon: "swords",
  stageSize: () => "short",
  names: () => [],
  panel: (table) => [
    playersSection(table),
    scenarioSection(table),
    mapSection(table),
    sidequestSection(table),
    state.sheet?.has_armies
      ? armies(table)
      : !table.scenario.any_number_of_players &&
        section(
          "Warbands",
          note("With a roster, a casualty is one tap on the score sheet."),
          rosters(table),
        ),
    rulesSection(table),
  ],
  onward: ({ in_battle }) =>
    !in_battle && button("Next: the terrain", () => go("terrain"), { class: "primary" }),
};

/** @param {TableView} table */
function scenarioSection({ scenario, picks, begun, in_battle }) {
  const step = (/** @type {[number, string]} */ [depth, text]) =>
    h("li", { class: depth && "inner" }, text);
  const pasted = state.game?.now.pasted;
  return section(
    scenario.name,
    h("p", {}, scenario.summary),
    h("ul.rules", {}, scenario.steps.map(step)),
    picks.length > 0 && note(`Picked: ${picks.join("; ")}.`),
    begun &&
      !in_battle &&
      scenario.steps.length > 0 &&
      note("To place and pick by turns yourselves, see Place."),
    button("Choose another battle", chooseBattle, { icon: "search" }),
    pasted && fold("The text that you pasted", h("p.as-read", {}, pasted)),
  );
}

/** @param {TableView} table */
function mapSection({ scenario, deployment, unpublished, in_battle }) {
  const maps = catalogue()?.games.find(({ id }) => id === scenario.maps)?.deployments ?? [];
  /** @type {Choice[]} */
  const all = [
    ["none", "None"],
    ...maps.map(({ id, label }) => /** @type {Choice} */ ([id, label])),
  ];
  if (deployment && !deployment.id) all.push(["own", deployment.name]);
  const deploy = (/** @type {string} */ id) => {
    if (id === "own") return;
    // Fair markers are fair for one map, so they are placed again. Any others stay where they are.
    if (state.game?.now.fair && !in_battle) newMarkers({ deployment: id });
    else change("amend", { values: { deployment: id } });
  };
  const ours = unpublished.map((text) => note(text));
  if (!maps.length) return ours;
  return section(
    "Deployment",
    menu("Deployment map", all, deployment ? (deployment.id ?? "own") : "none", deploy),
    ours,
    (outlook()?.fairness?.sentences ?? []).map((text) => note(text)),
  );
}

/** @param {TableView} table */
function sidequestSection({ scenario, layout }) {
  const listed = Array.isArray(layout.sidequests) ? layout.sidequests : [];
  const set = (/** @type {unknown[]} */ sidequests) => change("amend", { values: { sidequests } });
  const offered = (catalogue()?.sidequests ?? []).filter(
    ({ id, game }) => game === scenario.game && !listed.includes(id),
  );
  const choices = [["", "Choose…"], ...offered.map(({ id, name }) => [id, name])];
  if (!listed.length && !(offered.length && layout.scenario)) return null;
  return section(
    "Sidequests",
    scenario.sidequests.map(({ name, summary }, index) =>
      row(
        h("p", {}, h("strong", {}, `${name}. `), summary),
        iconButton("remove", `Remove ${name}`, () => set(listed.filter((_, n) => n !== index))),
      ),
    ),
    menu(
      "Add a sidequest",
      /** @type {Choice[]} */ (choices),
      "",
      (id) => id && set([...listed, id]),
    ),
  );
}

/** @param {TableView} table */
function rulesSection({ scenario, house_rules }) {
  const flip = (/** @type {string} */ name) => (/** @type {boolean} */ on) =>
    change("amend", ({ layout }) => ({
      values: { house_rules: Object.assign({}, layout.house_rules, { [name]: on }) },
    }));
  return section(
    "Rules",
    fold(
      "House rules",
      Object.entries(catalogue()?.house_rules ?? {}).map(([name, text]) =>
        toggle(text, house_rules.includes(name), flip(name)),
      ),
    ),
    fold(
      "Our rulings, where the rules are silent",
      scenario.rulings.map((text) => note(text)),
    ),
  );
}
