// Defining a game system that Inchwise does not have: its table, and how it measures.

/** @import {Screen} from "../types.js" */
import {
  button,
  confirmation,
  field,
  fold,
  form,
  iconButton,
  menu,
  note,
  row,
  section,
  unitName,
  withUnit,
} from "../controls.js";
import { h } from "../dom.js";
import { ask, faultsOf } from "../engine.js";
import { state, tell, update } from "../state.js";
import { shelve, unshelve } from "../storage/shelf.js";
import { pasteFor } from "./paste.js";

/** @type {Screen} */
export const system = {
  title: "Define a game system",
  panel: () => [
    form(
      (values) => define(keysOf(values)),
      field("Its name", "name", { required: true }),
      row(
        field(`Table width, ${unitName()}`, "width", { required: true }),
        field(`Table depth, ${unitName()}`, "depth", { required: true }),
      ),
      menu(
        "A distance is measured",
        [
          ["straight", "In a straight line, so height counts"],
          ["horizontal", "Along the table, ignoring height"],
        ],
        undefined,
        "measure",
      ),
      row(
        field("Size of a marker", "size", { placeholder: "such as 40mm" }),
        menu(
          "Measured from",
          [
            ["centre", "Its centre"],
            ["rim", "Its rim"],
          ],
          undefined,
          "measured_from",
        ),
      ),
      menu(
        "Players",
        [
          ["", "Two"],
          ["any", "Any number"],
        ],
        undefined,
        "players",
      ),
      button("Save this game system", null, { class: "primary" }),
    ),
    note("Next, paste a scenario for it. Or choose “No scenario” from the list of battles."),
    fold(
      "Paste a game file",
      form(
        ({ text }) => define(text),
        field("Game file", "text", { rows: 8, required: true }),
        button("Save this game file", null),
      ),
    ),
    state.shelf.systems.length > 0 && section("Yours", state.shelf.systems.map(entry)),
  ],
};

/** @param {Record<string, string>} values */
function keysOf({ name, width, depth, measure, size, measured_from, players }) {
  return {
    name,
    table: { width: withUnit(width), depth: withUnit(depth) },
    measure,
    markers: { any: { size: withUnit(size), measured_from } },
    any_number_of_players: Boolean(players),
  };
}

/** @param {object | string} game */
async function define(game) {
  try {
    const read = await ask("game", { game });
    update({ notice: null });
    if (await shelve("systems", read)) pasteFor(read.name);
  } catch (error) {
    tell("bad", ...faultsOf(error));
  }
}

/** @param {{name: string, usual_table: {label: string}}} own */
function entry({ name, usual_table }) {
  const forget = () => unshelve("systems", name);
  return [
    row(
      h("p", {}, `${name}, ${usual_table.label}`),
      iconButton("remove", `Forget ${name}`, () => update({ confirming: name })),
    ),
    confirmation(name, `Take ${name} off the list? Its games stay.`, "Take it off", forget),
  ];
}
