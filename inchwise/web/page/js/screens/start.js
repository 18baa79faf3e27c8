// The last step to a new game: which table it is played on.

/** @import {Choice} from "../controls.js" */
/** @import {Candidate, Screen} from "../types.js" */
import { startGame } from "../changes.js";
import { button, callout, chips, confirmation, note, row, section } from "../controls.js";
import { h } from "../dom.js";
import { ask, Refusal } from "../engine.js";
import { go } from "../navigation.js";
import { collection } from "../parts/piece-form.js";
import { option, setOption, state, tell, update } from "../state.js";
import { unshelve } from "../storage/shelf.js";
import { choose } from "./choose.js";
import { editPasted } from "./paste.js";

const SAVED = "saved ";

/** @type {Screen} */
export const start = {
  title: "New game",
  panel() {
    const { candidate } = state;
    if (!candidate) return choose.panel();
    const { name, game_name, summary, usual_table } = candidate.entry;
    const table = chosenTable(candidate);
    const size =
      table === "keep" ? state.table?.size.label : savedTable(table)?.label.split(",")[0];
    return [
      h("div.card.stack", {}, h("h3", {}, name, h("small", {}, game_name)), h("p", {}, summary)),
      section(
        "On which table?",
        chips("Table", tables(), table, (id) => setOption("new table", id), "chips stacked"),
      ),
      size &&
        size !== usual_table.label &&
        callout(
          "warn",
          `This battle is meant for ${usual_table.label}, and that table is ${size}.`,
        ),
      button("Start this battle", () => begin(candidate, table), { class: "primary" }),
      state.game && note("The game that is open stays under Games."),
      candidate.pasted !== undefined && ownScenario(candidate),
    ];
  },
};

/** @param {Candidate} candidate */
function ownScenario({ entry: { name }, pasted = "" }) {
  const forget = async () => (await unshelve("scenarios", name)) && go("choose");
  return [
    row(
      button("Edit its text", () => editPasted(pasted), { icon: "pencil" }),
      button("Forget it", () => update({ confirming: "forget" }), { icon: "remove" }),
    ),
    confirmation("forget", `Take ${name} off the list? Its games stay.`, "Take it off", forget),
  ];
}

function hasTable() {
  const { table, game } = state;
  const isResized = table && table.size.label !== table.scenario.usual_table.label;
  return Boolean(table && (table.drawing.terrain.length || game?.now.photo?.laid || isResized));
}

/** @returns {Choice[]} */
function tables() {
  const pieces = state.table?.drawing.terrain.length;
  return /** @type {Choice[]} */ (
    [
      hasTable() && [
        "keep",
        `Keep my table: ${state.table?.size.label}, ${pieces} ${pieces === 1 ? "piece" : "pieces"} of terrain`,
      ],
      ["new", "New terrain, laid out for us"],
      collection() && ["collection", "New terrain, from my collection"],
      ["empty", "An empty table: I will enter my own terrain"],
      ["photo", "From a photo of my table"],
      ...state.shelf.tables.map(({ name, label }) => [SAVED + name, `${name}: ${label}`]),
    ].filter(Boolean)
  );
}

/** The table stays, unless it was only generated, and for a battle of another size. @param {Candidate} candidate */
function chosenTable({ entry }) {
  const { table, game } = state;
  const isForAnother = game?.now.generated && table?.size.label !== entry.usual_table.label;
  const chosen = tables().find(([id]) => id === option("new table"))?.[0];
  return chosen ?? (hasTable() && !isForAnother ? "keep" : "new");
}

/** @param {string} id */
const savedTable = (id) => state.shelf.tables.find(({ name }) => SAVED + name === id);

/** @param {Candidate} candidate @param {string} table */
async function begin({ entry, request, pasted }, table) {
  const now = state.game?.now;
  const isEmpty = table === "empty" || table === "photo";
  const seated = state.table?.scenario.any_number_of_players && entry.any_number_of_players;
  const body = {
    layout: state.table ? now?.layout : undefined,
    keep: ["players"],
    afresh: true,
    players: seated ? state.table?.sides.length : undefined,
    on: table === "keep" ? now?.layout : savedTable(table)?.layout,
    collection: table === "collection" ? collection() : undefined,
    place: !isEmpty,
    ...request,
  };
  /** @type {string[]} */
  let trouble = [];
  const lay = () =>
    ask("generate", body).catch((error) => {
      if (!(error instanceof Refusal) || isEmpty) throw error;
      trouble = error.faults;
      return ask("generate", { ...body, place: false });
    });
  const generated = table === "keep" ? now?.generated : table === "new" || table === "collection";
  const photo = table === "keep" ? now?.photo : null;
  if (!(await startGame(lay, { photo, pasted, generated }, table === "new"))) return;
  go(table === "photo" ? "photo" : isEmpty ? "terrain" : "battle");
  if (trouble.length) {
    tell(
      "warn",
      "Nothing could be placed on this table. Change its terrain, or place by hand.",
      ...trouble,
    );
  }
}
