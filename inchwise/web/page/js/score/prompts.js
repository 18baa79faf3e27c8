// Picks, rolls and actions. Each prompt is an event with blanks, so no scenario is known here.

/** @import {Choice} from "../controls.js" */
/** @import {OpenRound, PromptFieldJson, PromptJson, TableView} from "../replies.js" */
/** @import {Point} from "../types.js" */
import {
  asLength,
  button,
  chip,
  field,
  form,
  menu,
  note,
  row,
  sentence,
  unitName,
  withUnit,
} from "../controls.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { labelOf, withSwatch } from "../parts/players.js";
import { state, tell, update } from "../state.js";
import { report } from "./reporting.js";

const MOST_CHIPS = 30;

/** @param {PromptJson} prompt */
const nameOf = ({ round, label, event }) => `${round} ${label} ${JSON.stringify(event)}`;

/** @param {PromptJson} prompt */
const begun = (prompt) => (state.report?.name === nameOf(prompt) ? state.report : null);

/** Who makes a pick is only checked if it is given, so it is not asked. @param {PromptJson} prompt */
const blanksOf = ({ fields, kind }) =>
  fields.filter(({ optional }) => !(optional && kind === "pick"));

/** The prompt that a tap on the board answers. @param {OpenRound} open @returns {PromptJson | undefined} */
export function activePrompt({ needed, offered, seldom_needed }) {
  return [...needed, ...offered, ...seldom_needed].find(begun) ?? needed[0];
}

/** @param {PromptJson} prompt @param {Record<string, unknown>} values @param {boolean} [drop] */
async function record(prompt, values, drop) {
  const made = await report({ ...prompt.event, ...values }, prompt.round, { drop });
  update({ report: made ? null : state.report && { ...state.report, values: {} } });
  return made;
}

/** Where nothing is typed, the last answer that is needed records the event.
 * @param {PromptJson} prompt @param {string} key @param {unknown} value */
export function answer(prompt, key, value) {
  const values = { ...begun(prompt)?.values, [key]: value };
  const blanks = blanksOf(prompt);
  update({ report: { ...begun(prompt), name: nameOf(prompt), values } });
  const isWhole = blanks.every(
    (blank) => blank.type === "option" && (blank.optional || values[blank.key] !== undefined),
  );
  if (isWhole) record(prompt, values);
}

/** @param {PromptJson} prompt @param {Point} spot */
export function answerWhere(prompt, spot) {
  update({ report: { values: {}, ...begun(prompt), name: nameOf(prompt), spot } });
  requestAnimationFrame(() =>
    document
      .querySelector(".card.report [name=x]")
      ?.closest("form")
      ?.scrollIntoView({ block: "end" }),
  );
}

/** @param {PromptJson} prompt @param {Record<string, string>} typed */
function submit(prompt, { x, y, z, ...typed }) {
  const values = { ...begun(prompt)?.values, ...typed };
  const blank = prompt.fields.find(
    ({ key, type, optional }) => type === "option" && !optional && values[key] === undefined,
  );
  if (blank) return tell("warn", `Finish the report first. It needs: ${blank.label}.`);
  const position = prompt.fields.find(({ type }) => type === "position");
  if (!position || (x === undefined && y === undefined)) return record(prompt, values);
  const at = { from_west: withUnit(x), from_north: withUnit(y), height: withUnit(z) };
  return record(prompt, { ...values, [position.key]: at }, z === undefined);
}

/** @param {PromptFieldJson} blank @param {PromptJson} prompt @param {TableView} table */
function input({ key, label, type, options, optional }, prompt, table) {
  const [needed, { values = {}, spot = null } = {}] = [
    { required: !optional },
    begun(prompt) ?? undefined,
  ];
  const title = `${sentence(label)}${optional ? ", if you wish" : ""}`;
  if (type === "position") {
    return [
      note(
        `Tap the spot on the board, or type its readings.${optional ? " Or record it with no spot." : ""}`,
      ),
      row(
        field(`From west, ${unitName()}`, "x", { ...needed, value: spot && asLength(spot[0]) }),
        field(`From north, ${unitName()}`, "y", { ...needed, value: spot && asLength(spot[1]) }),
        field("Height", "z", { placeholder: "optional" }),
      ),
    ];
  }
  if (type !== "option") return field(title, key, needed);
  if (options.length > MOST_CHIPS) {
    const all = [["", "Choose…"], ...options.map((each) => [String(each), labelOf(table, each)])];
    return menu(title, /** @type {Choice[]} */ (all), String(values[key] ?? ""), (value) =>
      answer(prompt, key, value || undefined),
    );
  }
  const offer = (/** @type {string | number} */ each) =>
    chip(withSwatch(table, each), values[key] === each, () => answer(prompt, key, each), {
      "data-names": each,
    });
  return [
    note(title),
    h("div.chips", { role: "group", "aria-label": sentence(label) }, options.map(offer)),
  ];
}

/** @param {PromptJson} prompt @param {OpenRound} open @param {TableView} table */
export function promptCard(prompt, open, table) {
  const title = sentence(prompt.label);
  const isAmongOthers = open.needed.some(({ round }) => round !== open.number);
  // What may be left out comes first, since the last tap records the event.
  const blanks = blanksOf(prompt).sort(
    (a, b) => Number(b.optional && b.type === "option") - Number(a.optional && a.type === "option"),
  );
  const needsButton = !blanks.length || blanks.some(({ type }) => type !== "option");
  return h(
    "section.card.report",
    {
      key: nameOf(prompt),
      class: prompt.required && "turn",
      "aria-label": title,
      reveal: !prompt.required,
    },
    h("h3", {}, isAmongOthers ? `Round ${prompt.round}: ${prompt.label}` : title),
    form(
      async (values, box) => (await submit(prompt, values)) && box.reset(),
      blanks.map((blank) => input(blank, prompt, table)),
      needsButton && button("Record", null, { class: "primary" }),
    ),
  );
}

/** Prompts that open on request. @param {PromptJson[]} prompts @param {OpenRound} open @param {TableView} table */
export function optionalPrompts(prompts, open, table) {
  const opened = prompts.find(begun);
  const offer = (/** @type {PromptJson} */ prompt) =>
    chip([icon("add"), sentence(prompt.label)], prompt === opened, () =>
      update({ report: prompt === opened ? null : { name: nameOf(prompt), values: {} } }),
    );
  return [h("div.chips", {}, prompts.map(offer)), opened && promptCard(opened, open, table)];
}

/** The report that has been begun and not recorded, if any. */
export function unrecorded() {
  const cards = [...document.querySelectorAll(".card.report")];
  const isBegun = (/** @type {Element} */ card) =>
    card.querySelector("[aria-pressed=true]") ||
    [...card.querySelectorAll("input")].some(({ value }) => value.trim());
  return cards.find(isBegun);
}
