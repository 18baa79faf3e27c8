// The rounds across, and each side's total. A round's heading opens it.

/** @import {RoundColumn, ScoreSheet, TableView} from "../replies.js" */
import { sideName } from "../board/key.js";
import { refresh } from "../changes.js";
import { note, sentence } from "../controls.js";
import { h } from "../dom.js";
import { sendTyped } from "../drafts.js";

/** @param {number | null} round null for the one being played */
export function openRound(round) {
  sendTyped();
  refresh({ round, report: null, confirming: null });
}

/** @param {ScoreSheet} sheet @param {TableView} table */
export function grid(sheet, table) {
  const { rounds, open, points, points_known, unit, current } = sheet;
  const heading = (/** @type {RoundColumn} */ { number, state }) =>
    h(
      "th",
      { scope: "col" },
      h(
        "button",
        {
          "aria-label": `Round ${number}`,
          "aria-pressed": number === open.number,
          disabled: state === "to come",
          onclick: () => openRound(number === current ? null : number),
        },
        number,
      ),
    );
  const line = (/** @type {string} */ side) =>
    h(
      "tr",
      { class: side === sheet.winner && "winner" },
      h("th", { scope: "row" }, sideName(table, side)),
      rounds.map((round) =>
        h("td", { class: round.number === open.number && "open" }, cell(round, side, sheet)),
      ),
      h("td.total", { "data-total": side }, `${points[side]}${points_known ? "" : "+?"}`),
    );
  const isPlaying = rounds.some(({ state }) => state === "playing");
  const what = sheet.adds_up
    ? `${sentence(unit)} in each round.`
    : `${sentence(unit)}, as each round ended.`;
  const head = h(
    "tr",
    {},
    h("td", {}, "Round"),
    rounds.map(heading),
    h("th", { scope: "col" }, sheet.adds_up ? "Total" : "Now"),
  );
  return h(
    "div.grid-of-rounds",
    {},
    h(
      "table",
      { "aria-label": "Score sheet" },
      h("tbody", {}, head, Object.keys(points).map(line)),
    ),
    note(what, isPlaying && " In brackets: what ending this round gives."),
  );
}

/** @param {RoundColumn} round @param {string} side @param {ScoreSheet} sheet */
function cell({ state, points }, side, { adds_up }) {
  if (state === "to come") return "";
  const figure = points ? String(points[side] ?? "–") : "?";
  return state === "playing" ? `(${adds_up && Number(figure) > 0 ? "+" : ""}${figure})` : figure;
}
