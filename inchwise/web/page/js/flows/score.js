// Score: the players report each round, by word or by moving fighters, and the engine adds up.

/** @import {Flow, Point, Score, Table} from "../types.js" */
import { moving, onGrid, pieceAt, piecesOf } from "../board/dragging.js";
import { pinned } from "../board/ink.js";
import { legalRegion } from "../board/marks.js";
import { change, context } from "../changes.js";
import { button, callout, note } from "../controls.js";
import { h } from "../dom.js";
import { controlMarks, holdings, passOn } from "../parts/holdings.js";
import { forecast, ledger, scoreboard } from "../parts/ledger.js";
import { active, otherPrompts, promptCard, record, required } from "../parts/prompts.js";
import { levelChips } from "../parts/selection.js";
import { query } from "../queries.js";
import { state, update } from "../state.js";

/** @returns {{earlier?: Score, faults?: string[]}} */
const reply = () => query("score", context());

/** @type {Flow} */
export const score = {
  label: "Score",
  icon: "flag",
  inPlay: true,
  panel(table) {
    const { earlier: now, faults } = reply();
    if (!now) return faults?.map((fault) => callout("bad", fault)) ?? note("Adding up…");
    return [
      h("div.scoring", {}, scoreboard(now, table), !now.finished && endRound(now)),
      forecast(now),
      table.verdict !== "legal" &&
        callout("warn", `The setup is ${table.verdict}; see Place. The battle is scored anyway.`),
      forbidden(now),
      levelChips(table, true),
      required(now).map((prompt) => promptCard(prompt, now)),
      otherPrompts(now, "Picks and rolls", ["pick", "roll", "place"]),
      holdings(now, table),
      otherPrompts(now, "Report", ["action", "declare", "correct"]),
      now.notes.map((text) => note(text)),
      !now.finished &&
        note("To score from positions, add fighters under Settle, then drag them here."),
      ledger(now, table),
    ];
  },
  status(table) {
    const now = reply().earlier;
    if (!now) return { tone: "wait", title: "Score", detail: "" };
    if (now.finished) return { tone: "good", title: "The battle is over.", detail: now.result };
    const [needed] = required(now);
    const title = `Round ${now.round}.`;
    if (needed) return { tone: "warn", title, detail: `Needed: ${needed.label}.` };
    const leads = table.layout.rounds && now.leader;
    const detail = leads
      ? `If it ended now, ${leads} would win.`
      : "Say what happens, then end the round.";
    return { tone: "wait", title, detail };
  },
  under(table, px) {
    const now = reply().earlier;
    return now && [now.due && legalRegion(now.due, px), controlMarks(now, table, px)];
  },
  over: (_, px) => state.spot && pinned(state.spot, px, h("circle.highlight", { r: 9 })),
  press(table, press) {
    const piece = pieceAt(piecesOf(table, true), press);
    const tap = () => answerByTap(table, piece?.id ?? press.id ?? "", press.at);
    return { ...(piece?.family === "fighter" && moving(piece, press, true)), tap };
  },
};

/** @param {Score} now */
function endRound({ round }) {
  return button(`End round ${round}`, () => change("record", { round, finished: true }), {
    class: "primary",
  });
}

/** The latest event, if the rules forbade it, is said at once and not only in the ledger. @param {Score} now */
function forbidden({ ledger: entries, round }) {
  const last = entries.filter(({ kind }) => kind === "event" || kind === "forbidden").at(-1);
  return (
    last?.kind === "forbidden" &&
    last.round === round &&
    callout("bad", `Not allowed: ${last.reason}`)
  );
}

/** @param {Table} table @param {string} id @param {Point} at */
function answerByTap(table, id, at) {
  const now = reply().earlier;
  if (!now) return;
  const prompt = active(now);
  const [blank, ...others] = prompt?.fields.filter(({ optional }) => !optional) ?? [];
  if (prompt?.fields.some(({ type }) => type === "position")) {
    update({ spot: onGrid(at) });
  } else if (prompt && !others.length && blank?.options?.includes(id)) {
    record(prompt, { [blank.key]: id });
  } else passOn(now, id, table);
}
