// Choosing a battle: a published scenario, one's own, or none.

/** @import {Choice} from "../controls.js" */
/** @import {Candidate, Screen} from "../types.js" */
import { startGame } from "../changes.js";
import { button, chips, fileButton, liveField, note, row, section } from "../controls.js";
import { h } from "../dom.js";
import { ask } from "../engine.js";
import { go } from "../navigation.js";
import { newVersion } from "../parts/app-status.js";
import { catalogue } from "../queries.js";
import { option, setOption, state, update } from "../state.js";
import { openFile } from "./games.js";

/** @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, "");

/** @type {Screen} */
export const choose = {
  title: "Choose a battle",
  panel() {
    const { scenarios = [], games = [] } = catalogue() ?? {};
    const own = state.shelf.scenarios.map(({ entry, keys, text }) => ({
      entry,
      request: { scenario: keys },
      pasted: text,
    }));
    const published = scenarios.map((entry) => ({ entry, request: { scenario: entry.id } }));
    const listed = found([...own, ...published, ...freeTables()]);
    /** @type {Choice[]} */
    const filters = [
      ["", "All"],
      ...games.map(({ id, name }) => /** @type {Choice} */ ([id, name])),
      ["matched", "Matched play"],
      ["own", "Your own"],
    ];
    return [
      !state.games.length && welcome(),
      newVersion(),
      liveField("Search scenarios", "search", {
        placeholder: "A name, or a word such as treasure",
      }),
      chips("Game system", filters, option("system"), (id) => setOption("system", id)),
      row(
        button("Paste a scenario", () => go("paste"), { icon: "pencil" }),
        button("Define a game system", () => go("system"), { icon: "add" }),
      ),
      !scenarios.length && note("Loading…"),
      scenarios.length > 0 && !listed.length && note("Nothing matches that."),
      h("div.list", {}, listed.map(entry)),
    ];
  },
};

/** With no search left over from last time. */
export function chooseBattle() {
  for (const name of ["search", "system"]) setOption(name, "");
  go("choose");
}

export async function onlySettle() {
  setOption("settle", "readings");
  if (state.table || (await startGame(() => ask("check", { layout: { format: 1 } })))) go("settle");
}

function welcome() {
  return section(
    "Welcome",
    h("p", {}, "Choose a battle. Inchwise lays out a legal table, keeps score and settles ranges."),
    row(
      button("Only settle a range", onlySettle, { icon: "ruler" }),
      fileButton("Open a file", "folder", openFile),
    ),
  );
}

/** For each game system, a table with no scenario. @returns {Candidate[]} */
function freeTables() {
  const published = (catalogue()?.games ?? []).map((game) => ({ ...game, game: game.id }));
  return [...state.shelf.systems, ...published].map(
    ({ name, game, usual_table, any_number_of_players }) => ({
      entry: {
        id: null,
        name: "No scenario",
        game: typeof game === "string" ? game : "own",
        game_name: name,
        matched: false,
        pack: null,
        summary: "A table to lay out and measure on, with no setup rules and no winner.",
        any_number_of_players,
        usual_table,
      },
      request: { layout: { game }, deployment: "none" },
    }),
  );
}

/** Those with every word of the search; the ones with them in the name first. @param {Candidate[]} all */
function found(all) {
  const words = plain(option("search")).split(/\s+/);
  const has = (/** @type {string} */ text) => words.every((word) => plain(text).includes(word));
  const filter = option("system");
  const fits = (/** @type {Candidate} */ { entry, pasted }) =>
    !filter ||
    entry.game === filter ||
    (filter === "matched" && entry.matched) ||
    (filter === "own" && pasted !== undefined);
  return all
    .filter(fits)
    .filter(({ entry: e }) => has(`${e.name} ${e.game_name} ${e.pack ?? ""} ${e.summary}`))
    .sort((a, b) => Number(has(b.entry.name)) - Number(has(a.entry.name)));
}

/** @param {Candidate} candidate */
export function consider(candidate) {
  update({ candidate });
  setOption("new table", "");
  go("start");
}

/** @param {Candidate} candidate */
function entry(candidate) {
  const { name, game_name, pack, summary } = candidate.entry;
  return h(
    "button.entry",
    { onclick: () => consider(candidate) },
    h(
      "span",
      {},
      h("strong", {}, name),
      h("small", {}, [game_name, pack].filter(Boolean).join(" · ")),
    ),
    note(summary),
  );
}
