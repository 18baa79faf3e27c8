// Finding a scenario, or pasting one's own.

/** @import {Catalogue, Table} from "../types.js" */
import { change } from "../changes.js";
import { button, chips, field, fold, form, iconButton, liveField, note, row } from "../controls.js";
import { h } from "../dom.js";
import { catalogue } from "../queries.js";
import { option, setOption, update } from "../state.js";

const EXAMPLE = `name: My scenario
game: warcry
setup:
  - place: objective
    count: 3
    rules:
      - more than 6" apart`;

/** @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, "");

/** Those with every word of the search; the ones with them in the name first.
 * @param {Catalogue["scenarios"]} scenarios */
function found(scenarios) {
  const words = plain(option("search")).split(/\s+/);
  const has = (/** @type {string} */ text) => words.every((word) => plain(text).includes(word));
  const game = option("game");
  return scenarios
    .filter((each) => !game || (game === "matched" ? each.matched : each.game === game))
    .filter((each) => has(`${each.name} ${each.game_name} ${each.pack ?? ""} ${each.summary}`))
    .sort((a, b) => Number(has(b.name)) - Number(has(a.name)));
}

/** @param {object} body */
async function play(body) {
  if (await change("generate", { ...body, layout: null, focus: null }))
    update({ browsing: false, pair: [] });
}

/** @param {Table} table */
export function scenarioBrowser(table) {
  const { scenarios = [], games = [] } = catalogue() ?? {};
  const listed = found(scenarios);
  /** @type {import("../controls.js").Choice[]} */
  const filters = games.map(({ id, name }) => [id, name]);
  const entry = (/** @type {Catalogue["scenarios"][0]} */ { id, name, game_name, summary }) =>
    h(
      "button.entry",
      { onclick: () => play({ scenario: id }), "aria-current": id === table.scenario.id },
      h("span", {}, h("strong", {}, name), h("small", {}, game_name)),
      h("p.note", {}, summary),
    );
  return [
    h(
      "div.search",
      {},
      row(
        liveField("Search scenarios", "search", {
          placeholder: "A name, or a word such as treasure",
        }),
        iconButton("close", "Back to the table", () => update({ browsing: false })),
      ),
      chips("Game", [["", "All"], ["matched", "Matched play"], ...filters], option("game"), (id) =>
        setOption("game", id),
      ),
    ),
    fold(
      "Paste your own scenario",
      form(
        ({ text }) => play({ scenario_text: text }),
        field("Scenario file, YAML or JSON", "text", {
          rows: 8,
          placeholder: EXAMPLE,
          required: true,
        }),
        button("Use this scenario", null, { class: "primary" }),
      ),
    ),
    note(scenarios.length ? `${listed.length} of ${scenarios.length} scenarios` : "Loading…"),
    h("div.list", {}, listed.map(entry)),
  ];
}
