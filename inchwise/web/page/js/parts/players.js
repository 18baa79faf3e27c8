// Who plays: names, who attacks, and warbands.

/** @import {Choice} from "../controls.js" */
/** @import {PlayerView, TableView} from "../replies.js" */
import { sideName, swatch } from "../board/key.js";
import { change } from "../changes.js";
import {
  button,
  field,
  fold,
  form,
  menu,
  note,
  recording,
  row,
  section,
  sentence,
} from "../controls.js";
import { h } from "../dom.js";
import { state } from "../state.js";
import { newMarkers } from "./setting-up.js";

const MOST_PLAYERS = 12;

/** @param {PlayerView} side */
const ownName = ({ name, unnamed }) => (name === unnamed ? null : name);

/** @param {TableView} table */
export function playersSection(table) {
  const { sides, scenario, deployment } = table;
  const isPair = sides.length === 2 && !scenario.any_number_of_players;
  const swapRoles = () => change("set_attacker", { side: sides[1].name });
  const swapColours = () =>
    change("amend", ({ sides: [a, b] }) => ({
      values: { colours: { [a.map_colour ?? "red"]: b.name, [b.map_colour ?? "blue"]: a.name } },
    }));
  return section(
    "Players",
    scenario.any_number_of_players && howMany(table),
    h(
      "div.names",
      {},
      sides.map((side, index) => nameBox(side, index, table)),
    ),
    isPair &&
      row(
        sides.every(ownName) &&
          sides[0].role &&
          button("Swap who attacks", swapRoles, { icon: "swap" }),
        deployment && button("Swap colours", swapColours, { icon: "swap" }),
      ),
    isPair && !sides[0].role && whoAttacks(table),
  );
}

/** For a layout whose sides have names and no roles. @param {TableView} table */
export function whoAttacks({ sides }) {
  const offer = (/** @type {PlayerView} */ { name }) =>
    button(`${sentence(name)} attacks`, () => change("set_attacker", { side: name }));
  return row(sides.map(offer));
}

/** @param {TableView} table */
function howMany({ sides }) {
  const counts = Array.from({ length: MOST_PLAYERS }, (_, n) => [
    `${n + 1}`,
    n ? `${n + 1}` : "1, solo",
  ]);
  const seat = (/** @type {string} */ players) => newMarkers({ players });
  return menu("Number of players", /** @type {Choice[]} */ (counts), `${sides.length}`, seat);
}

/** @param {PlayerView} side @param {number} index @param {TableView} table */
function nameBox(side, index, table) {
  const rename = (/** @type {string} */ name) =>
    change(
      "name_players",
      ({ sides }) => ({
        names: sides.map((each, n) => (n === index ? name || null : ownName(each))),
      }),
      { typed: true },
    );
  const oldest = table.scenario.any_number_of_players && index === 0 && table.sides.length > 1;
  const label = `${sentence(side.unnamed.replace("-", " "))}${oldest ? " (the oldest)" : ""}`;
  const props = { placeholder: "Name", autocapitalize: "words", enterkeyhint: "done" };
  const box = field(label, `name ${index}`, {
    ...props,
    ...recording(`name ${index}`, ownName(side), rename),
  });
  return h("div.name", {}, swatch(table, side.name), box);
}

/** @param {TableView} table */
export function rosters(table) {
  return table.sides.map((side) => {
    const { name, roster } = side;
    const list = (/** @type {string} */ text) => change("set_roster", { side: name, text });
    const paste = async (
      /** @type {Record<string, string>} */ { text },
      /** @type {HTMLFormElement} */ box,
    ) => (await list(text)) && box.reset();
    const points =
      roster.every((each) => each.points) && roster.reduce((sum, f) => sum + (f.points ?? 0), 0);
    const total = `${roster.length} fighters${points ? `, ${points} points` : ""}`;
    return fold(
      `${sentence(name)}’s warband`,
      roster.length > 0 && [
        h("p", {}, sideName(table, name), `: ${total}`),
        note(roster.map(({ label }) => label).join(", ")),
        button(`Remove ${sentence(name)}’s warband`, () => list(""), { icon: "remove" }),
      ],
      form(
        paste,
        field(`${sentence(name)}’s roster`, "text", {
          rows: 5,
          required: true,
          placeholder: "Paste a Warcrier export, or type one fighter to a line",
        }),
        button(roster.length ? "Replace the warband" : "Add this warband", null),
      ),
    );
  });
}

/** What players call a fighter, or else that id. @param {TableView} table @param {string | number} id */
export function labelOf({ sides }, id) {
  const listed = sides.flatMap(({ roster }) => roster).find((each) => each.id === id);
  const isWord = id === "nobody" || sides.some(({ name }) => name === id);
  return listed?.label ?? (isWord ? sentence(String(id)) : String(id));
}

/** With the mark of the side that it is, or fights for. @param {TableView} table @param {string | number} id */
export function withSwatch(table, id) {
  const fighter = state.sheet?.open.casualties.find((each) => each.id === id);
  const side = fighter?.side ?? table.sides.find(({ name }) => name === id)?.name;
  return [side && swatch(table, side), fighter?.label ?? labelOf(table, id)];
}
