// The frame around every flow: title, verdict, table, panel and tabs.

/** @import {Flow, Status, Table} from "./types.js" */
import { board } from "./board/board.js";
import { redo, undo } from "./changes.js";
import { callout, iconButton, sign } from "./controls.js";
import { h } from "./dom.js";
import { keep } from "./flows/keep.js";
import { photo } from "./flows/photo.js";
import { place } from "./flows/place.js";
import { score } from "./flows/score.js";
import { settle } from "./flows/settle.js";
import { setup } from "./flows/setup.js";
import { icon } from "./icons.js";
import { scenarioBrowser } from "./parts/scenarios.js";
import { verdictStatus } from "./parts/verdict.js";
import { state, update } from "./state.js";

/** @type {Record<string, Flow>} */
const FLOWS = { setup, place, settle, photo, score, keep };

/** @type {Status} */
const UNJUDGED = { tone: "wait", title: "No verdict yet.", detail: "Waiting for the server." };

export function shell() {
  const flow = FLOWS[state.flow] ?? setup;
  const { table, browsing } = state;
  const busy = state.pending.length > 0;
  const size = browsing ? "hidden" : table && flow.stageSize?.(table);
  return h(
    "div.app",
    { "aria-busy": busy, "data-stage": size },
    header(table),
    h("main", {}, table ? [stage(flow, table), panel(flow, table)] : waiting()),
    h("nav", { "aria-label": "Jobs" }, Object.entries(FLOWS).map(tab)),
    h("div.notices", { role: "alert" }, notices()),
  );
}

function waiting() {
  return h("p.waiting", {}, "Laying out a table…");
}

/** @param {Table | null} table */
function header(table) {
  const onclick = () => update({ browsing: !state.browsing });
  return h(
    "header",
    {},
    h("img.logo", { src: "icon.svg", alt: "Inchwise" }),
    h(
      "h1",
      {},
      h(
        "button",
        { onclick, title: "Choose a scenario", "aria-expanded": state.browsing },
        h("span.name", {}, table?.scenario.name ?? "Inchwise"),
        h("small", {}, table?.scenario.game_name),
        icon("down"),
      ),
    ),
    iconButton("undo", "Undo", undo, { disabled: !state.past.length }),
    iconButton("redo", "Redo", redo, { disabled: !state.future.length }),
  );
}

/** @param {Flow} flow @param {Table} table */
function stage(flow, table) {
  const shown = state.drag?.table ?? table;
  // The last verdict is not a verdict on changes that the server has yet to see.
  const unjudged = state.offline && state.pending.length > 0;
  const status = unjudged ? UNJUDGED : (flow.status?.(shown) ?? verdictStatus(shown));
  return h("div.stage", {}, statusBar(status), flow.stage?.(table) ?? board(flow, shown));
}

/** It sits above the table, where no hand covers it. @param {Status} status */
function statusBar({ tone, title, detail }) {
  const words = h("p", {}, h("strong", {}, title), " ", h("span", {}, detail));
  return h("div.status", { class: tone, role: "status" }, sign(tone), words);
}

/** @param {Flow} flow @param {Table} table */
function panel(flow, table) {
  const key = state.browsing ? "Scenarios" : flow.label;
  const ours = table.unpublished?.length ? callout("warn", table.unpublished.join(" ")) : null;
  const content = state.browsing ? scenarioBrowser(table) : [ours, flow.panel(table)];
  return h("div.panel", { key, role: "region", "aria-label": `${key} controls` }, content);
}

/** @param {[string, Flow]} entry */
function tab([name, flow]) {
  const onclick = () => update({ flow: name, browsing: false, selected: null, spot: null });
  const current = name === state.flow && "page";
  return h("button", { onclick, "aria-current": current }, icon(flow.icon), flow.label);
}

function notices() {
  const { notice, offline } = state;
  return [
    offline && callout("warn", "No connection. Your changes are saved here, and will be sent."),
    notice &&
      h(
        "div.notice",
        {},
        callout(
          notice.good ? "good" : notice.warning ? "warn" : "bad",
          notice.lines.map((line) => h("p", {}, line)),
        ),
        iconButton("close", "Dismiss", () => update({ notice: null })),
      ),
  ];
}
