// What was reported, and the reason for each point.

/** @import {EntryJson, ScoreSheet} from "../replies.js" */
import { callout, fold, iconButton, note, row, sentence } from "../controls.js";
import { h } from "../dom.js";
import { strike } from "./reporting.js";

/** So that a mistake can be struck out without undoing all since. @param {ScoreSheet} sheet */
export function reports({ open: { reports: all, number } }) {
  const lines = all.map(({ text, event }) =>
    h(
      "li",
      {},
      h("p", {}, text),
      iconButton("remove", `Strike out: ${text}`, () => strike(event, number)),
    ),
  );
  return (
    lines.length > 0 &&
    fold("Strike out a mistake", note(`In round ${number}:`), h("ul.ledger", {}, lines))
  );
}

/** A correction can make a report of another round impossible. @param {ScoreSheet} sheet */
export function forbidden({ forbidden: [first] }) {
  if (!first) return null;
  const { round, text, event } = first;
  const out = event && iconButton("remove", "Strike it out", () => strike(event, round));
  return callout("bad", row(h("p", {}, `Not scored, in round ${round}: ${text}.`), out));
}

/** Figures that score nothing, but that the rules say to keep. @param {ScoreSheet} sheet */
export function tallies(sheet) {
  return Object.entries(sheet.tallies).map(([name, figures]) =>
    note(`${sentence(name)}: ${listed(figures)}.`),
  );
}

/** The newest first. @param {ScoreSheet} sheet */
export function ledger(sheet) {
  const lines = sheet.ledger.map((entry) => ledgerLine(entry, sheet)).reverse();
  return fold(
    "The reason for every point",
    sheet.has_armies && tallies(sheet),
    lines.length ? h("ul.ledger", {}, lines) : note("Nothing has scored yet."),
  );
}

/** @param {ScoreSheet} sheet */
export function rewards(sheet) {
  if (sheet.open.needed.length) return note("The rewards wait for the rolls below.");
  return Object.entries(sheet.rewards).map(([side, won]) =>
    note(`${sentence(side)} gains: ${listed(won)}.`),
  );
}

/** @param {Record<string, number>} figures */
const listed = (figures) =>
  Object.entries(figures)
    .map((each) => each.join(" "))
    .join(", ");

/** @param {EntryJson} entry @param {ScoreSheet} sheet */
function ledgerLine({ round, kind, side, points, reason, source, ruling, findings }, sheet) {
  const ours = ruling && h("small", {}, sheet.ruling_texts[ruling]);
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
