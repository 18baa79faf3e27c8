// The frame around every flow: title, verdict, board, panel and tabs.

/** @import {View} from "./dom.js" */
/** @import {TableView} from "./replies.js" */
/** @import {Flow, Screen, Status} from "./types.js" */
import { board } from "./board/board.js";
import { redo, refresh, undo } from "./changes.js";
import { button, callout, iconButton, note, sign } from "./controls.js";
import { h, wordsOf } from "./dom.js";
import { hasDrafts } from "./drafts.js";
import { battle } from "./flows/battle.js";
import { build } from "./flows/build.js";
import { photo } from "./flows/photo.js";
import { place } from "./flows/place.js";
import { score } from "./flows/score.js";
import { settle } from "./flows/settle.js";
import { terrain } from "./flows/terrain.js";
import { icon } from "./icons.js";
import { go } from "./navigation.js";
import { startingNotice } from "./parts/app-status.js";
import { verdictStatus } from "./parts/verdict.js";
import { choose } from "./screens/choose.js";
import { games } from "./screens/games.js";
import { paste } from "./screens/paste.js";
import { saveAs, share } from "./screens/share.js";
import { start } from "./screens/start.js";
import { system } from "./screens/system.js";
import { option, state, update } from "./state.js";

/** In the order of an evening. @type {Record<string, Flow>} */
const TABS = { battle, terrain, build, place, score, settle };
/** @type {Record<string, Flow>} */
const FLOWS = { ...TABS, photo };
/** @type {Record<string, Screen>} */
const SCREENS = { games, choose, start, paste, system, share };

export function shell() {
  const { game, table } = state;
  const flow = game ? FLOWS[state.screen] : undefined;
  const screen = flow || !state.screen ? undefined : (SCREENS[state.screen] ?? games);
  const size = flow && table ? stageSize(flow, table) : "none";
  return h(
    "div.app",
    { "aria-busy": state.busy || hasDrafts(), "data-stage": size },
    header(screen),
    h("main", {}, flow && table ? withBoard(flow, table) : [null, withoutBoard(screen)]),
    game && h("nav", { "aria-label": "The evening" }, Object.entries(TABS).map(tab)),
  );
}

/** @param {Flow} flow @param {TableView} table */
function stageSize(flow, table) {
  const isSquare = table.size.depth > 0.85 * table.size.width;
  const own = flow.stage?.(table) ? "" : option(`board on ${flow.label}`);
  return `${own || (flow.stageSize?.(table) ?? "usual")}${isSquare ? " square" : ""}`;
}

/** @param {Screen | undefined} screen */
function header(screen) {
  const { game } = state;
  const entry = state.games.find(({ id }) => id === game?.id);
  const title = screen?.title ?? (entry?.name || entry?.scenario || "Inchwise");
  const below = screen
    ? "Inchwise"
    : entry?.name
      ? entry.scenario
      : state.table?.scenario.game_name;
  const toGames = { onclick: () => go("games"), "aria-current": screen === games && "page" };
  return h(
    "header",
    {},
    h("button.to-games", toGames, icon("games"), "Games"),
    h("h1", {}, h("span.name", {}, title), h("small", {}, below)),
    !screen &&
      game && [
        iconButton("undo", "Undo", undo, { disabled: !game.past.length }),
        iconButton("redo", "Redo", redo, { disabled: !game.future.length }),
        iconButton("share", "Share and print", () => go("share")),
      ],
  );
}

/** @param {Flow} flow @param {TableView} table */
function withBoard(flow, table) {
  const shown = state.drag?.table ?? table;
  const status = statusBar(flow.status?.(shown) ?? verdictStatus(shown));
  const [content, footer] = [[flow.panel(table), flow.onward?.(table)], flow.footer?.(table)];
  const said = wordsOf([status, notices(), flow.names?.(table) ?? [content, footer]]);
  return [
    h("div.stage", {}, status, flow.stage?.(table) ?? board(flow, shown, said)),
    column(flow.label, content, footer),
  ];
}

/** @param {Screen | undefined} screen */
function withoutBoard(screen) {
  if (screen) return column(screen.title, screen.panel());
  const { game, faults, offline } = state;
  if (!game || !faults.length) {
    const entry = offline && state.games.find(({ id }) => id === game?.id);
    const saved = entry && [
      h("h3", {}, entry.players, " ", entry.progress),
      note("Your game is saved. It will show when the connection is back."),
    ];
    return column("Waiting", saved || note("Opening…"));
  }
  const file = new Blob([JSON.stringify(game.now.layout, null, 1)]);
  return column("Waiting", [
    callout("bad", "This game is saved, but cannot be shown as it is. Undo may bring it back."),
    faults.map((fault) => note(fault)),
    button("Try again", () => refresh()),
    button("Download what is saved", () => saveAs(file, "table.json"), { icon: "download" }),
  ]);
}

/** @param {string} label @param {View} content @param {View} [footer] */
function column(label, content, footer) {
  const named = { key: label, role: "region", "aria-label": `${label} controls` };
  return h(
    "div.column",
    {},
    h("div.panel", named, content),
    h("div.notices", { role: "alert" }, notices()),
    footer && h("div.footer", {}, footer),
  );
}

/** It sits above the table, where no hand covers it. @param {Status} status */
function statusBar({ tone, title, detail, shows }) {
  const onclick = () => shows && document.querySelector(shows)?.scrollIntoView({ block: "center" });
  const words = h("p", {}, h("strong", {}, title), " ", h("span", {}, detail));
  return h("div.status", { class: tone, role: "status", onclick }, sign(tone), words);
}

/** @param {[string, Flow]} entry */
function tab([name, flow]) {
  const current = name === (state.screen === "photo" ? "terrain" : state.screen) && "page";
  const props = { onclick: () => go(name), "aria-current": current };
  return h("button", props, icon(flow.icon), flow.label);
}

function notices() {
  const { notice, offline, cannotStart } = state;
  const cause = cannotStart
    ? "Inchwise could not start. The browser may be too old or short of memory, or the signal lost."
    : "No connection.";
  return [
    offline || cannotStart
      ? callout("warn", `${cause} Your games are saved, but no move or score can be taken now.`)
      : startingNotice(),
    notice &&
      h(
        "div.notice",
        {},
        callout(
          notice.tone,
          notice.lines.map((line) => h("p", {}, line)),
          notice.offer && button(...notice.offer),
        ),
        iconButton("close", "Dismiss", () => update({ notice: null })),
      ),
  ];
}
