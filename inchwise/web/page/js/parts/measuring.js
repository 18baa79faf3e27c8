// Two things on the table: the distance between them, and a question about it.

/** @import {Labels} from "../board/labels.js" */
/** @import {Choice} from "../controls.js" */
/** @import {Reply} from "../queries.js" */
/** @import {AnswerView, MeasurementView, TableView} from "../replies.js" */
/** @import {Gesture, Press, Status} from "../types.js" */
import { context } from "../answers.js";
import { fighterMoves, inDispute, moving, pieceAt } from "../board/dragging.js";
import { highlight, measurements, tape } from "../board/marks.js";
import {
  button,
  callout,
  chips,
  field,
  fold,
  form,
  liveField,
  menu,
  note,
  row,
  unitName,
  withUnit,
} from "../controls.js";
import { h } from "../dom.js";
import { query } from "../queries.js";
import { inCentimetres, option, setOption, state, update } from "../state.js";
import { answerDetails, answerStatus } from "./rulings.js";
import { sideView } from "./sideview.js";
import { unitNote } from "./units.js";

/** What players ask. The engine reads the words: A is tapped first, B second, and # is the range. */
const QUESTIONS = {
  within: ["Within range", "A within # of B"],
  beyond: ["Further than", "A more than # from B"],
  wholly: ["Wholly within", "A wholly within # of B"],
  visible: ["Visible", "B visible to A"],
  cover: ["In cover", "B in cover from A"],
  inside: ["Wholly inside", "A wholly within B"],
  partly: ["Partly inside", "A within B"],
  on: ["On it", "A on B"],
  platform: ["On a platform", "A on a platform"],
};
/** By what the second thing is. @satisfies {Record<string, (keyof typeof QUESTIONS)[]>} */
const ASKED_OF = {
  fighter: ["within", "visible", "cover", "platform", "beyond", "wholly"],
  marker: ["within", "beyond", "wholly", "platform"],
  area: ["inside", "partly", "within", "platform"],
  terrain: ["within", "on", "inside", "beyond", "platform"],
  platform: ["on", "within", "beyond", "wholly"],
  line: ["within", "beyond", "wholly", "platform"],
};
/** @typedef {keyof typeof ASKED_OF} Sort */
/** @typedef {{id: string, label: string, sort: Sort}} Thing */
const ORDER = Object.keys(ASKED_OF);

/** @param {TableView} table @returns {Thing[]} */
function measurable(table) {
  const { terrain, places } = table.drawing;
  const entry = (/** @type {string} */ id, /** @type {Sort} */ sort, label = id) => ({
    id,
    label,
    sort,
  });
  return [
    ...inDispute(table).map(({ id, family }) =>
      entry(id, family === "fighter" ? "fighter" : "marker"),
    ),
    ...terrain.flatMap(({ id, platforms }) => [
      entry(id, "terrain"),
      ...platforms.map((top) => entry(top.id, "platform")),
    ]),
    ...places.map(({ id, kind, label }) =>
      entry(id, kind === "quarter" || kind === "zone" ? "area" : "line", label),
    ),
  ];
}

/** The chosen things that are still there. A fighter comes first: questions are about it. @param {TableView} table */
function chosen(table) {
  const all = measurable(table);
  const pair = state.pair.flatMap((id) => all.filter((each) => each.id === id));
  return pair.sort((a, b) => ORDER.indexOf(a.sort) - ORDER.indexOf(b.sort));
}

/** @param {Thing[]} things @returns {(keyof typeof QUESTIONS)[]} */
function offered([a, b]) {
  if (a?.sort !== "fighter" && a?.sort !== "marker") return [];
  return b ? ASKED_OF[b.sort] : ["platform"];
}

/** With one thing chosen, nothing is asked unless it needs no second. @param {Thing[]} things */
function asked(things) {
  const all = offered(things);
  return all.find((id) => id === option("question")) ?? (things[1] ? all[0] : undefined);
}

/** A bare number is inches, unless the player works in centimetres. */
function range() {
  const typed = withUnit(option("range", inCentimetres() ? '3"' : "3").trim()) || "0";
  return /[\d¼-¾⅛-⅞]$/.test(typed) ? `${typed}"` : typed;
}

/** @param {keyof typeof QUESTIONS} id @param {string} a @param {string} [b] */
function worded(id, a, b = "") {
  return QUESTIONS[id][1].replace(/[AB#]/g, (mark) => ({ A: a, B: b })[mark] ?? range());
}

/** @param {TableView} table @returns {{gap: Reply<MeasurementView>, ruling: Reply<AnswerView>}} */
function replies(table) {
  const about = { ...context(), layout: table.layout, cm: inCentimetres() || undefined };
  if (state.question)
    return { gap: {}, ruling: query("ask", { ...about, question: state.question }) };
  const things = chosen(table);
  const [[a, b], id] = [things, asked(things)];
  const question = id && worded(id, a.id, b?.id);
  return {
    gap: b
      ? query("measure", { ...about, a: a.id, b: b.id, cm: about.cm ?? /[cm]m$/.test(range()) })
      : {},
    ruling: question ? query("ask", { ...about, question }) : {},
  };
}

/** While a fighter is dragged, the last answer stands until the next. @template T @param {Reply<T>} reply */
const latest = (reply) => (state.drag ? reply.earlier : reply.answer);

/** @param {TableView} table @returns {Status} */
export function measuringStatus(table) {
  const { gap, ruling } = replies(table);
  const [answer, measured] = [latest(ruling), latest(gap)];
  if (answer) return answerStatus(answer);
  const isPending = asked(chosen(table)) && !ruling.faults;
  if (measured && !isPending)
    return { tone: "info", title: measured.label, detail: measured.message };
  const [first, second] = chosen(table);
  if (ruling.faults || gap.faults)
    return { tone: "warn", title: "No answer.", detail: "See why below." };
  if (second || isPending || state.question)
    return { tone: "wait", title: "Measuring…", detail: "" };
  if (first)
    return { tone: "wait", title: `From ${first.label}.`, detail: "Now tap what to measure to." };
  return {
    tone: "info",
    title: "Tap two things:",
    detail: "fighters, markers, terrain, an edge or a quarter.",
  };
}

/** @param {TableView} table @param {Labels} labels */
export function measuringMarks(table, labels) {
  const { gap, ruling } = replies(table);
  const [answer, measured] = [latest(ruling), latest(gap)];
  return [
    chosen(table).map(({ id }) => highlight(table, inDispute(table), id, "", labels.px)),
    answer?.deciding.line
      ? measurements([answer.deciding], labels)
      : measured &&
        measured.line.length > 1 &&
        tape(measured.line, "info", measured.line_label, labels),
  ];
}

/** @param {string[]} pair */
function choose(pair) {
  if (option("question") === "platform") setOption("question", "");
  update({ pair, question: "", selected: null });
}

/** @param {TableView} table @param {Press} press @returns {Gesture} */
export function chooseOrMove(table, press) {
  const piece = pieceAt(inDispute(table), press);
  const id = piece?.id ?? press.id;
  const before = chosen(table).map((each) => each.id);
  const tap = () =>
    choose(id ? [...(before.length === 1 ? before : []).filter((each) => each !== id), id] : []);
  return { ...(piece?.family === "fighter" && moving(piece, press, fighterMoves())), tap };
}

/** @param {Thing[]} things */
function questionControls(things) {
  const [[a, b], id] = [things, state.question ? undefined : asked(things)];
  const ask = (/** @type {string} */ question) => {
    setOption("question", question);
    update({ question: "" });
  };
  const swap = () => update({ pair: [b.id, a.id] });
  return [
    chips(
      "Question",
      offered(things).map((each) => [each, QUESTIONS[each][0]]),
      id,
      ask,
    ),
    id &&
      row(
        QUESTIONS[id][1].includes("#")
          ? liveField(`Range, ${unitName()}`, "range", { otherwise: inCentimetres() ? '3"' : "3" })
          : h("h3", {}, `Is ${worded(id, a.id, b?.label)}?`),
        a.sort === b?.sort && button("Swap them", swap, { icon: "swap", class: "snug" }),
      ),
  ];
}

/** @param {TableView} table */
export function measuringPanel(table) {
  const { gap, ruling } = replies(table);
  /** @type {Choice[]} */
  const all = [
    ["", "Choose…"],
    ...measurable(table).map(({ id, label }) => /** @type {Choice} */ ([id, label])),
  ];
  const [from, to] = state.pair;
  const { answer } = ruling;
  const view = answer?.side_view ?? gap.answer?.side_view;
  const hasFighters = inDispute(table).some(({ family }) => family === "fighter");
  return [
    !hasFighters &&
      !from &&
      note("For range, cover, visibility or “on a platform”, add the fighters first."),
    hasFighters &&
      !from &&
      note(
        "Tap a fighter, then its target. You can then ask about range, visibility, cover and “on a platform”.",
      ),
    questionControls(chosen(table)),
    answerDetails(ruling),
    view && sideView(view, answer?.side_view ? answerStatus(answer).tone : "info", 160),
    gapDetails(gap, answer),
    unitNote(table),
    row(
      menu("From", all, from, (id) => choose([id, to ?? ""])),
      menu("To", all, to, (id) => choose([from ?? "", id])),
    ),
    fold(
      "Ask in your own words",
      form(
        ({ question }) => update({ pair: [], question }),
        row(
          field("Your question", "question", {
            placeholder: 'a1 within 6" horizontally of t1',
            required: true,
          }),
          button("Ask", null, { class: "snug" }),
        ),
      ),
    ),
  ];
}

/** @param {Reply<MeasurementView>} gap @param {AnswerView | undefined} ruling */
function gapDetails({ answer, faults }, ruling) {
  if (!answer) return faults?.map((fault) => callout("bad", fault));
  const said = [
    ...(ruling?.notes ?? []),
    ...(ruling?.findings ?? []).map((each) => each.ruling_text),
  ];
  const fresh = (/** @type {string} */ text) => !said.includes(text);
  return [
    ruling?.deciding.label !== answer.label && note(`${answer.message}.`),
    answer.notes.filter(fresh).map((text) => note(text)),
    answer.ruling_texts.filter(fresh).map((text) => note(text)),
  ];
}
