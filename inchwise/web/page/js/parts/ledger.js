// The points, and the reason for each.

/** @import {Entry, Score, Table} from "../types.js" */
import { colourOf } from "../board/marks.js";
import { change } from "../changes.js";
import { callout, fold, iconButton, note, section, sentence } from "../controls.js";
import { h } from "../dom.js";

/** @param {Score} score @param {Table} table */
export function scoreboard({ points, points_known: known, unit: counted, winner }, table) {
  const unit = known ? counted : `${counted} known so far`;
  const side = (/** @type {[string, number]} */ [name, total]) =>
    h(
      "div",
      { class: colourOf(table, name), role: "group", "aria-label": `${name}: ${total} ${unit}` },
      h("strong", {}, total),
      h("span", {}, sentence(name), name === winner && " wins", h("small", {}, unit)),
    );
  return h("div.scoreboard", {}, Object.entries(points).map(side));
}

/** What ending the round would make of the points, if it would change them. @param {Score} score */
export function forecast({ points, if_ended_now: { points: then } }) {
  const figures = Object.entries(then);
  return (
    figures.some(([side, total]) => total !== points[side]) &&
    note(`Ending this round makes it ${figures.map((each) => each.join(" ")).join(", ")}.`)
  );
}

/** @param {Record<string, Record<string, number>>} rows @param {string[]} sides */
function figures(rows, sides) {
  const line = (/** @type {string} */ name) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, sentence(name)),
      sides.map((side) => h("td", {}, rows[name][side] ?? 0)),
    );
  const head = h(
    "tr",
    {},
    h("td"),
    sides.map((side) => h("th", { scope: "col" }, sentence(side))),
  );
  return (
    Object.keys(rows).length > 0 &&
    h("table", {}, h("tbody", {}, head, Object.keys(rows).map(line)))
  );
}

/** @param {Entry} entry @param {Score} score */
function ledgerLine({ round, kind, side, points, reason, source, ruling, findings }, score) {
  const ours = ruling && h("small", {}, score.ruling_texts[ruling]);
  const close = findings
    .filter((each) => each.close)
    .map(({ message }) => h("small", {}, `Close call: ${message}`));
  if (kind === "forbidden")
    return h("li", {}, callout("bad", `Round ${round}, not allowed: ${reason}`, ours));
  return h(
    "li",
    {},
    h(
      "p",
      {},
      kind === "points" && side && `${sentence(side)}: `,
      reason,
      h("small", {}, `${round ? `Round ${round}` : "Before the battle"} · ${source}`),
      close,
      ours,
    ),
    points ? h("strong", {}, points > 0 ? `+${points}` : points) : null,
  );
}

/** The newest first. @param {Score} score @param {Table} table */
export function ledger(score, table) {
  const rounds = Object.fromEntries(
    score.by_round.map(({ round, points }) => [`round ${round}`, points]),
  );
  const rewards = Object.entries(score.rewards).map(([side, won]) =>
    note(
      `${sentence(side)} gains: ${Object.entries(won)
        .map(([name, count]) => `${name} ${count}`)
        .join(", ")}`,
    ),
  );
  const lines = score.ledger.map((entry) => ledgerLine(entry, score)).reverse();
  return section(
    "Ledger",
    figures({ ...rounds, ...score.tallies }, Object.keys(score.points)),
    rewards,
    lines.length ? h("ul.ledger", {}, lines) : note("Nothing has scored yet."),
    events(table),
  );
}

/** What was reported, so that a mistake can be struck out without undoing all since. @param {Table} table */
function events({ layout: { rounds = [] } }) {
  const strike = (/** @type {object} */ event) => {
    const kept = rounds.map((round) => ({
      ...round,
      events: round.events?.filter((each) => each !== event),
    }));
    change("amend", { values: { rounds: kept } });
  };
  const lines = rounds.flatMap((round, index) =>
    (round.events ?? []).map((event) => {
      const words = `Round ${index + 1}: ${Object.entries(event).flat().join(" ").replaceAll("_", " ")}`;
      return h(
        "li",
        {},
        h("p", {}, words),
        iconButton("remove", `Strike out ${words}`, () => strike(event)),
      );
    }),
  );
  return lines.length > 0 && fold("Strike out a mistake", h("ul.ledger", {}, lines));
}
