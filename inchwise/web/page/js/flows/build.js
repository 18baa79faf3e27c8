// Build: the table one piece at a time, each lit on the board with its tape readings.

/** @import {BuildStep} from "../replies.js" */
/** @import {Flow} from "../types.js" */
import { context } from "../answers.js";
import { pieceAt } from "../board/dragging.js";
import { outline, pinned } from "../board/ink.js";
import { highlight, tape } from "../board/marks.js";
import { bullets, button, callout, chips, fold, note, row, sentence } from "../controls.js";
import { h } from "../dom.js";
import { go } from "../navigation.js";
import { unitsSwitch } from "../parts/units.js";
import { query } from "../queries.js";
import { option, setOption, state } from "../state.js";

const reply = () => query("steps", context());

/** It outlasts a reload, since a phone is put down between one piece and the next. */
function current() {
  const steps = reply().answer?.steps ?? [];
  const [id, saved] = option("build step").split(" ");
  const index = Math.min(id === state.game?.id ? Number(saved) : 0, steps.length - 1);
  return { steps, index, step: /** @type {BuildStep | undefined} */ (steps[index]) };
}

/** @param {number} index */
function show(index) {
  setOption("build step", `${state.game?.id} ${index}`);
}

/** @type {Flow} */
export const build = {
  label: "Build",
  icon: "steps",
  stageSize: () => "tall",
  names: () => [
    current().step?.id ?? "",
    // Only what it stands on, or "in its north-west" would label that quarter of the table.
    ...(current().step?.notes ?? []).map((each) => each.match(/(?:^|, )on ([^,]+)/)?.[1] ?? ""),
  ],
  panel(table) {
    const { steps, step } = current();
    const { answer, faults } = reply();
    if (!answer) return faults?.map((fault) => callout("bad", fault)) ?? note("Measuring…");
    if (!step) return note("There is nothing on this table yet.");
    const stages = [...new Set(steps.map(({ stage }) => stage))];
    const first = (/** @type {string} */ stage) =>
      show(steps.findIndex((each) => each.stage === stage));
    const entry = (/** @type {BuildStep} */ each, /** @type {number} */ n) =>
      h(
        "li",
        {},
        h(
          "button",
          { onclick: () => show(n) },
          `${title(each)}: ${[...each.readings, ...each.notes.filter((text) => !each.readings.length || / (up|corner)\b/.test(text))].join(", ")}`,
        ),
      );
    return [
      h(
        "section.card.turn",
        { "aria-label": "This step" },
        h(
          "div.readings",
          {},
          step.readings.map((text) => h("strong", {}, text)),
        ),
        bullets(step.notes),
        !step.readings.length && !step.notes.length && note("There is nothing to measure."),
      ),
      chips(
        "Stage",
        stages.map((stage) => [stage, sentence(stage)]),
        step.stage,
        first,
        "segments",
      ),
      unitsSwitch(),
      step.stage !== "terrain" && table.unpublished.map((text) => note(text)),
      fold("The whole list", h("ol.steps", {}, steps.map(entry))),
    ];
  },
  footer({ verdict }) {
    const { steps, index } = current();
    const [tab, words] =
      verdict === "legal" ? ["score", "Done: keep score"] : ["place", "Next: place the markers"];
    return row(
      button("Back", () => show(index - 1), { icon: "back", disabled: index < 1, class: "snug" }),
      index < steps.length - 1
        ? button("Next piece", () => show(index + 1), { class: "primary" })
        : button(words, () => go(tab), { class: "primary", disabled: !reply().answer }),
    );
  },
  status() {
    const { steps, index, step } = current();
    if (!step) return { tone: "wait", title: "Build the table.", detail: "" };
    const detail = `Step ${index + 1} of ${steps.length}. North is at the top.`;
    return { tone: "info", title: `${title(step)}.`, detail };
  },
  over(table, labels) {
    const [{ step }, { px }] = [current(), labels];
    return (
      step && [
        step.id && highlight(table, table.drawing.pieces, step.id, "lit", px),
        step.shape && outline("highlight lit", step.shape),
        step.at && pinned(step.at, px, h("circle.highlight.lit", { r: 13 })),
        step.tapes.map(({ line, figure }) => tape(line, "reading", figure, labels)),
      ]
    );
  },
  press(table, press) {
    const id = pieceAt(table.drawing.pieces, press, 12)?.id ?? press.id;
    const index = current().steps.findIndex((step) => step.id && step.id === id);
    return { tap: () => index >= 0 && show(index) };
  },
};

/** @param {BuildStep} step */
function title({ what, id }) {
  return sentence(id && !what.includes(id) ? `${what} (${id})` : what);
}
