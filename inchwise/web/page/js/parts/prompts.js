// What the referee asks for. Each prompt is an event with blanks, so no scenario is known here.

/** @import {Choice} from "../controls.js" */
/** @import {Field, Point, Prompt, Score} from "../types.js" */
import { change } from "../changes.js";
import {
  button,
  callout,
  chips,
  field,
  form,
  menu,
  note,
  row,
  section,
  sentence,
} from "../controls.js";
import { h } from "../dom.js";
import { option, setOption, state, update } from "../state.js";

const MOST_CHIPS = 6;

/** @param {Prompt} prompt */
const nameOf = (prompt) => `${prompt.round} ${prompt.label} ${JSON.stringify(prompt.event)}`;

/** Whether it asks who holds or carries something. Those get a grid of their own. @param {Prompt} prompt */
export function isHolding({ fields }) {
  return fields.length === 2 && ["control", "carry"].includes(fields[0].key);
}

/** @param {Score} score */
export function required({ missing, prompts }) {
  const all = [...missing, ...prompts.filter((prompt) => prompt.required)];
  return [...new Map(all.map((prompt) => [nameOf(prompt), prompt])).values()];
}

/** @param {Score} score */
function optional({ prompts }) {
  return prompts.filter((prompt) => !prompt.required && !isHolding(prompt));
}

/** @param {Score} score */
function opened(score) {
  const counts = score.prompts.some(isHolding)
    ? []
    : optional(score).filter(({ event }) => event.count);
  return optional(score).find((prompt) => nameOf(prompt) === option("prompt")) ?? counts[0];
}

/** The prompt that a tap on the table answers. @param {Score} score @returns {Prompt | undefined} */
export function active(score) {
  const chosen = opened(score);
  return chosen && nameOf(chosen) === option("prompt") ? chosen : required(score)[0];
}

/** @param {Prompt} prompt @param {Record<string, unknown>} values @param {string} [drop] */
export async function record(prompt, values, drop) {
  const event = { ...prompt.event, ...values };
  if (await change("record", { event, round: prompt.round, drop })) {
    update({ spot: null });
    setOption("prompt", "");
  }
}

/** @param {Prompt} prompt @param {Record<string, string>} typed */
function submit(prompt, { x, y, z, ...values }) {
  const position = prompt.fields.find(({ type }) => type === "position");
  if (!position || (x === undefined && y === undefined)) return record(prompt, values);
  const at = { from_west: x, from_north: y, height: z };
  return record(
    prompt,
    { ...values, [position.key]: at },
    z === undefined ? position.key : undefined,
  );
}

/** @param {Field} blank @param {Point | null} spot */
function input({ key, label, type, options = [], optional: mayBeEmpty }, spot) {
  const needed = { required: !mayBeEmpty };
  if (type === "position") {
    return [
      note(
        `Tap the spot on the table, or type its readings.${mayBeEmpty ? " It may be left out." : ""}`,
      ),
      row(
        field("From west", "x", { ...needed, value: spot?.[0] }),
        field("From north", "y", { ...needed, value: spot?.[1] }),
        field("Height", "z", { placeholder: "optional" }),
      ),
    ];
  }
  if (type !== "option") return field(sentence(label), key, needed);
  /** @type {Choice[]} */
  const all = options.map((each) => [String(each), String(each)]);
  return menu(sentence(label), mayBeEmpty ? [["", "Not said"], ...all] : all, undefined, key);
}

/** A count is declared for every side at once. @param {Prompt} prompt */
function countForm(prompt) {
  const [by, amount] = prompt.fields;
  const sides = (by.options ?? []).map(String);
  const declare = (/** @type {Record<string, string>} */ values) => {
    for (const [side, count] of Object.entries(values))
      record(prompt, { [by.key]: side, [amount.key]: count });
  };
  const boxes = sides.map((side) => field(sentence(side), side, { inputmode: "numeric" }));
  return form(declare, row(boxes, button("Record", null, { class: "snug" })));
}

/** @param {Prompt} prompt */
function promptForm(prompt) {
  const { fields, event } = prompt;
  if (event.count && fields.map(({ type }) => type).join() === "option,number")
    return countForm(prompt);
  // Where nothing is typed, choosing the last option records the event: one tap fewer.
  const needed = fields.filter((blank) => !blank.optional);
  const last = fields.every(({ type }) => type === "option") ? needed.at(-1) : undefined;
  const answers = last?.options?.map((value) =>
    button(String(value), null, { name: last.key, value }),
  );
  return form(
    (values) => submit(prompt, values),
    fields.filter((blank) => blank !== last).map((blank) => input(blank, state.spot)),
    last && note(sentence(last.label)),
    answers ? h("div.chips.options", {}, answers) : button("Record", null, { class: "primary" }),
  );
}

/** @param {Prompt} prompt @param {Score} score */
export function promptCard(prompt, score) {
  const title = sentence(prompt.label);
  if (!prompt.fields.length && !Object.keys(prompt.event).length) return callout("warn", title);
  // The key changes with each event, so that what was typed for one is not left for the next.
  const key = `${nameOf(prompt)} ${score.ledger.length}`;
  return h(
    "section.card",
    { key, class: prompt.required && "turn", "aria-label": title },
    h("h3", {}, title, prompt.round !== score.round && h("small", {}, `round ${prompt.round}`)),
    prompt.meaning && note(prompt.meaning),
    promptForm(prompt),
  );
}

/** The optional prompts of those kinds. @param {Score} score @param {string} title @param {string[]} kinds */
export function otherPrompts(score, title, kinds) {
  const all = optional(score).filter(({ kind }) => kinds.includes(kind));
  if (!all.length) return null;
  const open = all.find((prompt) => prompt === opened(score));
  /** @type {Choice[]} */
  const offered = all.map((prompt) => [nameOf(prompt), sentence(prompt.label)]);
  const choose = (/** @type {string} */ name) =>
    setOption("prompt", name === option("prompt") ? "" : name);
  const chooser =
    all.length > MOST_CHIPS
      ? menu("What happened", [["", "Choose…"], ...offered], open && nameOf(open), choose)
      : chips("What happened", offered, open && nameOf(open), choose);
  return section(title, chooser, open && promptCard(open, score));
}
