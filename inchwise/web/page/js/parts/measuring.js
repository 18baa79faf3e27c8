// Two things on the table: the distance between them, and a question about it.

/** @import {Choice} from "../controls.js" */
/** @import {Answer, Gesture, Measurement, Press, Status, Table} from "../types.js" */
import { moving, pieceAt, piecesOf } from "../board/dragging.js";
import { highlight, measurements, tape } from "../board/marks.js";
import { context } from "../changes.js";
import {
  button,
  callout,
  chips,
  field,
  fold,
  form,
  menu,
  note,
  row,
  sentence,
} from "../controls.js";
import { query } from "../queries.js";
import { option, setOption, state, update } from "../state.js";
import { answerDetails, answerStatus } from "./answers.js";
import { sideView } from "./sideview.js";

const RANGES = ['within 3" of', 'within 1" of', 'wholly within 3" of', 'more than 3" from'];
/** What players usually ask, by what the second thing is. The engine reads the words. */
const QUESTIONS = {
  fighter: [...RANGES, "visible to", "in cover from"],
  marker: RANGES,
  area: ["wholly within", "within", ...RANGES.slice(0, 2)],
  terrain: [...RANGES, "on", "wholly within"],
  platform: ["on", ...RANGES],
  line: [...RANGES, 'within 4" of'],
};
/** @typedef {keyof typeof QUESTIONS} Sort */
const ORDER = Object.keys(QUESTIONS);

/** @param {Table} table @returns {{id: string, label: string, sort: Sort}[]} */
function measurable(table) {
  const { terrain, places } = table.drawing;
  const entry = (/** @type {string} */ id, /** @type {Sort} */ sort, label = id) => ({
    id,
    label,
    sort,
  });
  return [
    ...piecesOf(table, true).map(({ id, family }) => entry(id, family)),
    ...terrain.flatMap(({ id, platforms }) => [
      entry(id, "terrain"),
      ...platforms.map((top) => entry(top.id, "platform")),
    ]),
    ...places.map(({ id, kind, label }) =>
      entry(id, kind === "quarter" || kind === "zone" ? "area" : "line", label),
    ),
  ];
}

/** The chosen things that are still there. A fighter comes first: questions are about it. @param {Table} table */
function chosen(table) {
  const all = measurable(table);
  const pair = state.pair.flatMap((id) => all.filter((each) => each.id === id));
  return pair.sort((a, b) => ORDER.indexOf(a.sort) - ORDER.indexOf(b.sort));
}

/** @param {Sort} sort */
function phraseFor(sort) {
  return QUESTIONS[sort].includes(option("phrase")) ? option("phrase") : QUESTIONS[sort][0];
}

/** @param {Table} table
 * @returns {{gap: {answer?: Measurement, earlier?: Measurement, faults?: string[]}, ruling: {answer?: Answer, earlier?: Answer, faults?: string[]}}} */
function replies(table) {
  const about = { ...context(), layout: table.layout };
  if (option("question"))
    return { gap: {}, ruling: query("ask", { ...about, question: option("question") }) };
  const [a, b] = chosen(table);
  if (!b) return { gap: {}, ruling: {} };
  const question = `${a.id} ${phraseFor(b.sort)} ${b.id}`;
  return {
    gap: query("measure", { ...about, a: a.id, b: b.id }),
    ruling: a.sort === "fighter" || a.sort === "marker" ? query("ask", { ...about, question }) : {},
  };
}

/** While a fighter is dragged, the last answer stands until the next. @template T @param {{answer?: T, earlier?: T}} reply */
const latest = (reply) => (state.drag ? reply.earlier : reply.answer);

/** @param {Table} table @returns {Status} */
export function measuringStatus(table) {
  const { gap, ruling } = replies(table);
  const [answer, measured] = [latest(ruling), latest(gap)];
  if (answer) return answerStatus(answer);
  if (measured) return { tone: "info", title: measured.label, detail: measured.message };
  const [first, second] = chosen(table);
  if (second) return { tone: "wait", title: "Measuring…", detail: "" };
  if (first)
    return { tone: "wait", title: `From ${first.label}.`, detail: "Now tap what to measure to." };
  return {
    tone: "info",
    title: "Tap two things:",
    detail: "fighters, markers, terrain, an edge or a quarter.",
  };
}

/** @param {Table} table @param {number} px */
export function measuringMarks(table, px) {
  const { gap, ruling } = replies(table);
  const [answer, measured] = [latest(ruling), latest(gap)];
  return [
    chosen(table).map(({ id }) => highlight(table, piecesOf(table, true), id, "", px)),
    answer?.deciding.line
      ? measurements([answer.deciding], px)
      : measured && tape(measured.line, "info", measured.label, px),
  ];
}

/** @param {string[]} pair */
function choose(pair) {
  setOption("question", "");
  update({ pair, selected: null });
}

/** @param {Table} table @param {Press} press @returns {Gesture} */
export function chooseOrMove(table, press) {
  const piece = pieceAt(piecesOf(table, true), press);
  const id = piece?.id ?? press.id;
  const before = chosen(table).map((each) => each.id);
  const tap = () =>
    choose(id ? [...(before.length === 1 ? before : []).filter((each) => each !== id), id] : []);
  return { ...(piece?.family === "fighter" && moving(piece, press, true)), tap };
}

/** @param {Table} table */
export function measuringPanel(table) {
  const { gap, ruling } = replies(table);
  const [, second] = chosen(table);
  /** @type {Choice[]} */
  const all = [
    ["", "Choose…"],
    ...measurable(table).map(({ id, label }) => /** @type {Choice} */ ([id, label])),
  ];
  const [from, to] = state.pair;
  const asked = ruling.answer;
  const view = asked?.side_view ?? gap.answer?.side_view;
  const label = (asked?.side_view ? asked.deciding.label : gap.answer?.label) ?? "";
  return [
    second &&
      chips(
        "Question",
        QUESTIONS[second.sort].map((phrase) => [
          phrase,
          sentence(phrase.replace(/ (of|from|to)$/, "")),
        ]),
        option("question") ? null : phraseFor(second.sort),
        (phrase) => update({ options: { ...state.options, phrase, question: "" } }),
        "chips strip",
      ),
    view && sideView(view, asked?.side_view ? answerStatus(asked).tone : "info", label, 160),
    answerDetails(ruling),
    gapDetails(gap, asked),
    row(
      menu("From", all, from, (id) => choose([id, to ?? ""])),
      menu("To", all, to, (id) => choose([from ?? "", id])),
    ),
    fold(
      "Ask in your own words",
      form(
        ({ question }) => update({ pair: [], options: { ...state.options, question } }),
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

/** @param {{answer?: Measurement, faults?: string[]}} gap @param {Answer | undefined} asked */
function gapDetails({ answer, faults }, asked) {
  if (!answer) return faults?.map((fault) => callout("bad", fault));
  const said = [
    ...(asked?.notes ?? []),
    ...(asked?.findings ?? []).map((each) => each.ruling_text),
  ];
  const fresh = (/** @type {string} */ text) => !said.includes(text);
  return [
    asked?.deciding.label !== answer.label && note(`${answer.message}.`),
    answer.notes.filter(fresh).map((text) => note(text)),
    answer.ruling_texts.filter(fresh).map((text) => note(text)),
  ];
}
