// The panel's building blocks. Each control has a label, and works by touch and by keyboard.

/** @import {View, Views} from "./dom.js" */
/** @import {IconName} from "./icons.js" */
/** @import {Tone} from "./types.js" */
import { h } from "./dom.js";
import { draftOr, sendTyped, setDraft } from "./drafts.js";
import { icon } from "./icons.js";
import { CM_PER_INCH, inCentimetres, option, setOption, state, update } from "./state.js";

/** @typedef {[value: string, label: string]} Choice */
/** @typedef {Record<string, unknown>} Props */

/** @param {string} text */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string[]} words @returns {Choice[]} */
export function choices(words) {
  return words.map((word) => [word, sentence(word)]);
}

/** @param {string} title @param {Views} children */
export function section(title, ...children) {
  return h("section", { key: title, "aria-label": title }, h("h2", {}, title), children);
}

/** A section that opens on request. @param {string} title @param {Views} children */
export function fold(title, ...children) {
  const open = Boolean(state.unfolded[title]);
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    const details = /** @type {Element} */ (event.currentTarget).parentElement;
    setUnfolded(title, !open);
    if (!open) requestAnimationFrame(() => details?.scrollIntoView({ block: "nearest" }));
  };
  const summary = h("summary", { onclick }, title, icon("down"));
  return h("details", { key: title, open }, summary, h("div.stack", {}, children));
}

/** @param {string} title @param {boolean} open */
export function setUnfolded(title, open) {
  update({ unfolded: { ...state.unfolded, [title]: open } });
}

/** @param {Iterable<string>} lines */
export function bullets(lines) {
  return h(
    "ul.rules",
    {},
    [...lines].map((line) => h("li", {}, sentence(line))),
  );
}

/** @param {Views} children */
export const row = (...children) => h("div.row", {}, children);
/** @param {Views} children */
export const note = (...children) => h("p.note", {}, children);

/**
 * @param {string} label
 * @param {(() => unknown) | null} action null submits the form that it is in
 * @param {Props & {icon?: IconName}} props
 */
export function button(label, action, { icon: name, ...props } = {}) {
  const acts = action ? { type: "button", onclick: () => action() } : { type: "submit" };
  return h("button.button", { ...acts, ...props }, name && icon(name), label);
}

/** @param {IconName} name @param {string} label @param {() => unknown} action @param {Props} props */
export function iconButton(name, label, action, props = {}) {
  const named = { "aria-label": label, title: label };
  const acts = { type: "button", onclick: () => action() };
  return h("button.icon-button", { ...acts, ...named, ...props }, icon(name));
}

/** @param {View} label @param {boolean} on @param {() => unknown} action @param {Props} props */
export function chip(label, on, action, props = {}) {
  const acts = { type: "button", "aria-pressed": on, onclick: () => action() };
  return h("button.chip", { ...acts, ...props }, on && icon("yes"), label);
}

/**
 * One of several.
 * @param {string} label
 * @param {Choice[]} all
 * @param {string | null | undefined} chosen
 * @param {(value: string) => unknown} choose
 */
export function chips(label, all, chosen, choose, look = "chips") {
  return h(
    "div",
    { class: look, role: "group", "aria-label": label },
    all.map(([value, text]) => chip(text, value === chosen, () => choose(value))),
  );
}

/** Chips that set an option. @param {string} label @param {string} name @param {Choice[]} all */
export function segments(label, name, all) {
  return chips(label, all, option(name, all[0][0]), (value) => setOption(name, value), "segments");
}

/** @param {Event} event */
function inputOf(event) {
  return /** @type {HTMLInputElement} */ (event.target);
}

/** @param {string} label @param {View} control */
function labelled(label, control) {
  return h("label.field", {}, h("span", {}, label), control);
}

/**
 * Text, even for a length: the engine reads `20½` and `52 cm`, and the page does not try.
 * @param {string} label
 * @param {string} name
 * @param {Props} props
 */
export function field(label, name, props = {}) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return labelled(label, h(props.rows ? "textarea" : "input", { name, ...plain, ...props }));
}

/** A field that sets an option as it is typed.
 * @param {string} label @param {string} name @param {Props & {otherwise?: string}} props */
export function liveField(label, name, { otherwise = "", ...props } = {}) {
  const oninput = (/** @type {Event} */ event) => setOption(name, inputOf(event).value);
  return field(label, name, { ...props, value: option(name, otherwise), oninput });
}

/** A bare number is in the units that the player has chosen. @param {string | undefined} typed */
export function withUnit(typed) {
  return typed && inCentimetres() && /^[\d\s.,/¼-¾⅛-⅞]+$/.test(typed) ? `${typed} cm` : typed;
}

/** A length for a box that may be retyped, in the player's units. @param {number} inches */
export function asLength(inches) {
  return inCentimetres() ? `${+(inches * CM_PER_INCH).toFixed(2)} cm` : `${+inches.toFixed(3)}"`;
}

export const unitName = () => (inCentimetres() ? "cm" : "inches");

/**
 * What makes a box record what is typed in it, with no button.
 * @param {string} name which must not be that of any other box
 * @param {string | number | null} recorded
 * @param {import("./drafts.js").Recorder} record
 */
export function recording(name, recorded, record) {
  const oninput = (/** @type {Event} */ event) => {
    const { value, inputMode } = inputOf(event);
    setDraft(name, value, record, inputMode === "numeric" && /^\d+$/.test(value));
  };
  return { value: draftOr(name, String(recorded ?? "")), oninput, onchange: sendTyped };
}

/**
 * A whole number that is typed, or tapped up and down.
 * @param {string} label
 * @param {string} name
 * @param {number | null} figure null while nobody has said
 * @param {import("./drafts.js").Recorder} record
 */
export function stepper(label, name, figure, record) {
  const step = (/** @type {number} */ by) => {
    const shown = Number(draftOr(name, String(figure ?? 0))) || 0;
    setDraft(name, String(Math.max(shown + by, 0)), record, true);
  };
  const repeats = { "data-repeats": true };
  const box = { "aria-label": label, inputmode: "numeric", placeholder: "?", autocomplete: "off" };
  return h(
    "div.stepper",
    { key: name },
    iconButton("subtract", `${label}: one fewer`, () => step(-1), repeats),
    h("input", { ...box, ...recording(name, figure, record) }),
    iconButton("add", `${label}: one more`, () => step(1), repeats),
  );
}

/**
 * For what Undo cannot take back. The second button is not where the first was.
 * @param {string} name of the question, as `confirming` holds it
 * @param {string} question
 * @param {string} label
 * @param {() => unknown} action
 */
export function confirmation(name, question, label, action) {
  const close = () => update({ confirming: null });
  const confirm = () => {
    close();
    action();
  };
  return (
    state.confirming === name &&
    callout("warn", h("p", {}, question), row(button(label, confirm), button("Cancel", close)))
  );
}

/**
 * @param {string} label
 * @param {Choice[]} all
 * @param {string | undefined} value
 * @param {((value: string) => unknown) | string} choose or its name, in a form
 */
export function menu(label, all, value, choose) {
  const props =
    typeof choose === "string"
      ? { name: choose }
      : { onchange: (/** @type {Event} */ event) => choose(inputOf(event).value) };
  const options = all.map(([each, text]) => h("option", { value: each }, text));
  const shown = all.some(([each]) => each === value) ? value : all[0]?.[0];
  const key = all.map(([each]) => each).join();
  return labelled(
    label,
    h("select", { ...props, key, "aria-label": label, value: shown }, options),
  );
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => unknown} flip */
export function toggle(label, checked, flip) {
  const onchange = (/** @type {Event} */ event) => flip(inputOf(event).checked);
  const box = h("input", { type: "checkbox", role: "switch", checked, onchange });
  return h("label.toggle", {}, h("span", {}, label), box);
}

/**
 * @param {(values: Record<string, string>, form: HTMLFormElement) => unknown} submit gets the
 *   fields that are filled in
 * @param {Views} children
 */
export function form(submit, ...children) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.target);
    const filled = [...new FormData(element)].filter(([, value]) => String(value).trim());
    submit(
      Object.fromEntries(filled.map(([name, value]) => [name, String(value).trimEnd()])),
      element,
    );
  };
  return h("form.stack", { onsubmit }, children);
}

/** @param {string} label @param {IconName} name @param {(file: File) => unknown} take @param {Props} props */
export function fileButton(label, name, take, { class: look, ...props } = {}) {
  const onchange = (/** @type {Event} */ event) => {
    const [file] = inputOf(event).files ?? [];
    if (file) take(file);
    inputOf(event).value = "";
  };
  const input = h("input.unseen", { type: "file", onchange, ...props });
  return h("label.button", { class: look }, icon(name), label, input);
}

/** @type {Record<Tone, IconName>} */
const SIGNS = { good: "yes", bad: "no", warn: "warn", wait: "wait", info: "info" };

/** A colour never speaks alone: each tone has its own sign. @param {Tone} tone */
export function sign(tone) {
  return h("span.sign", { class: tone }, icon(SIGNS[tone]));
}

/** @param {Tone} tone @param {Views} children */
export function callout(tone, ...children) {
  return h("div.callout", { class: tone }, sign(tone), h("div", {}, children));
}
