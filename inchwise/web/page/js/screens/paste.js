// A scenario of one's own, from a rulebook's words or a scenario file. What is typed here is kept.

/** @import {Choice} from "../controls.js" */
/** @import {Replies} from "../replies.js" */
/** @import {Screen} from "../types.js" */
import { button, callout, form, liveField, menu, note, row, section } from "../controls.js";
import { h } from "../dom.js";
import { go } from "../navigation.js";
import { catalogue, query } from "../queries.js";
import { option, setOption, state, update } from "../state.js";
import { shelve, unshelve, unusedName } from "../storage/shelf.js";
import { consider } from "./choose.js";

const OWN = "own ";
const EXAMPLE =
  'The players take turns to place 4 objectives. Each must be more than 6" from any other objective and more than 4" from the table edge.';

/** The text that was last sent to be read. */
let sent = "";

/** @param {string} text */
export function editPasted(text) {
  setOption("pasted text", text);
  go("paste");
}

/** @param {string} name of one of the player's own game systems */
export function pasteFor(name) {
  setOption("pasted system", OWN + name);
  go("paste");
}

/** @returns {Choice[]} */
function systems() {
  const published = (catalogue()?.games ?? []).map(({ id, name }) => [id, name]);
  const own = state.shelf.systems.map(({ name }) => [OWN + name, name]);
  return /** @type {Choice[]} */ ([...published, ...own]);
}

function request() {
  const chosen = option("pasted system", systems()[0]?.[0]);
  const own = state.shelf.systems.find(({ name }) => OWN + name === chosen);
  return {
    text: option("pasted text"),
    game: own?.game ?? (chosen.startsWith(OWN) ? undefined : chosen),
    name: option("pasted name").trim() || undefined,
    scoring: option("pasted scoring", catalogue()?.simple_scorings[0].id ?? ""),
    rounds: option("pasted rounds", "4").trim() || undefined,
  };
}

/** @type {Screen} */
export const paste = {
  title: "Paste a scenario",
  panel() {
    const scorings = (catalogue()?.simple_scorings ?? []).map(({ id, label }) => [id, label]);
    const asked = request();
    const read = () => {
      sent = option("pasted text");
      update();
    };
    const reply = sent && sent === asked.text ? query("read", asked) : null;
    return [
      form(
        read,
        liveField("The rulebook's text, or a scenario file", "pasted text", {
          rows: 7,
          placeholder: EXAMPLE,
          required: true,
        }),
        row(
          liveField("Its name", "pasted name", { placeholder: "optional" }),
          menu("Game system", systems(), option("pasted system"), (id) =>
            setOption("pasted system", id),
          ),
        ),
        note("Inchwise reads how things are placed, but not how the battle is won. Say that here."),
        menu("How it is won", /** @type {Choice[]} */ (scorings), asked.scoring, (id) =>
          setOption("pasted scoring", id),
        ),
        row(
          liveField("Rounds", "pasted rounds", {
            otherwise: "4",
            placeholder: "no limit",
            inputmode: "numeric",
          }),
          button("Read it", null, { class: !reply?.answer && "primary" }),
        ),
      ),
      reply &&
        h(
          "div.stack",
          {
            key: `${sent} ${Boolean(reply.answer ?? reply.earlier ?? reply.faults)}`,
            reveal: true,
          },
          outcome(reply),
        ),
    ];
  },
};

/** @param {import("../queries.js").Reply<Replies["read"]>} reply */
function outcome({ answer, faults }) {
  if (faults) return faults.map((fault) => callout("bad", fault));
  if (!answer) return note("Reading…");
  return section(
    "How it was read",
    h(
      "div.as-read",
      {},
      answer.notes.map((line) => h("p", {}, line)),
    ),
    answer.notes.length > 0 &&
      callout("warn", "Check this against the rulebook. Inchwise can misread a sentence."),
    button("Use this scenario", () => use(answer), { class: "primary" }),
  );
}

/** @param {Replies["read"]} answer */
async function use({ entry, scenario }) {
  const text = option("pasted text");
  const again = state.shelf.scenarios.find(
    (each) => each.text === text && each.entry.game === entry.game,
  );
  if (again) await unshelve("scenarios", again.name);
  const name = unusedName("scenarios", entry.name);
  const keys = name === entry.name ? scenario : { ...scenario, name };
  await shelve("scenarios", { name, entry: { ...entry, name }, keys, text });
  consider({ entry: { ...entry, name }, request: { scenario: keys }, pasted: text });
}
