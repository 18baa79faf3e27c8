// Score: a sheet with the rounds across. The players say what happened, and the engine adds up.

/** @import {ScoreSheet, TableView} from "../replies.js" */
/** @import {Flow, Press} from "../types.js" */
import { inPlay, moving, pieceAt, snapped } from "../board/dragging.js";
import { pinned } from "../board/ink.js";
import { highlight, legalRegion } from "../board/marks.js";
import { change } from "../changes.js";
import { button, callout, fold, note, row, section, sentence, toggle } from "../controls.js";
import { h } from "../dom.js";
import { go } from "../navigation.js";
import { rosters, whoAttacks } from "../parts/players.js";
import { levelChips } from "../parts/selection.js";
import { tapped } from "../parts/turn.js";
import { armies, lacksArmy } from "../score/armies.js";
import { casualties } from "../score/casualties.js";
import { count } from "../score/counts.js";
import { endButtons, stillNeeded } from "../score/ending.js";
import { grid, openRound } from "../score/grid.js";
import { carryings, holdingMarks, holdings, passOn } from "../score/holdings.js";
import { forbidden, ledger, reports, rewards, tallies } from "../score/ledger.js";
import {
  activePrompt,
  answer,
  answerWhere,
  optionalPrompts,
  promptCard,
} from "../score/prompts.js";
import { questionCard } from "../score/questions.js";
import { isTracking, setOption, state } from "../state.js";

const IN_PLAY = { in_play: true };

/** @param {ScoreSheet | null} sheet */
const isCorrecting = (sheet) => Boolean(sheet && sheet.open.number !== sheet.current);

/** @param {TableView} table */
const pieces = (table) =>
  state.drag?.table || !state.sheet ? inPlay(table) : state.sheet.open.pieces;

/** @type {Flow} */
export const score = {
  label: "Score",
  icon: "flag",
  namesFighters: isTracking,
  pieces,
  marks: () => state.sheet?.open.marks ?? null,
  moves: () => IN_PLAY,
  stageSize: () => (isTracking() ? null : "short"),
  panel(table) {
    const { sheet, faults } = state;
    if (sheet) return sheetPanel(sheet, table);
    if (!faults.length) return note("Adding up…");
    return table.sides[0].role || table.sides.length !== 2
      ? faults.map((fault) => callout("bad", fault))
      : [callout("warn", "This battle is scored by role. Who attacks?"), whoAttacks(table)];
  },
  footer(table) {
    const { sheet } = state;
    // What a tap has just raised is asked here, where it is seen however far the sheet is scrolled.
    const [lack] = sheet?.open.questions ?? [];
    const parts = sheet && [
      forbidden(sheet),
      lack && questionCard(lack, table),
      endButtons(sheet, table),
    ];
    return parts?.some(Boolean) && parts;
  },
  status(table) {
    const { sheet } = state;
    if (!sheet) return { tone: "wait", title: "Score", detail: "" };
    const { open, finished, winner, leader } = sheet;
    const [needed] = stillNeeded(sheet, table);
    if (isCorrecting(sheet)) {
      return {
        tone: "warn",
        title: `Correcting round ${open.number}.`,
        detail: "The totals follow.",
      };
    }
    if (finished) {
      const title = winner ? `${sentence(winner)} wins.` : "Nobody wins.";
      return {
        tone: "good",
        title,
        detail: "The battle is over. Any round can still be corrected.",
      };
    }
    const title = `Round ${open.number}.`;
    if (needed)
      return {
        tone: "warn",
        title,
        detail: `Needed: ${needed}.`,
        shows: ".panel :is(.card.turn, .needed, .figure)",
      };
    const detail = leader
      ? `If the battle ended now, ${leader} would win.`
      : "Say what happens, then end the round.";
    return { tone: "wait", title, detail };
  },
  under(table, labels) {
    const open = state.sheet?.open;
    if (!open) return null;
    const options = activePrompt(open)?.fields[0]?.options ?? [];
    return [
      open.due && legalRegion(open.due, labels.px),
      holdingMarks(open, table, labels),
      options.map(
        (id) => typeof id === "string" && highlight(table, open.pieces, id, "option", labels.px),
      ),
    ];
  },
  over: (_, { px }) =>
    state.report?.spot && pinned(state.report.spot, px, h("circle.highlight", { r: 9 })),
  press(table, press) {
    const piece = pieceAt(pieces(table), press);
    const canMove = piece?.family === "fighter" && isTracking() && state.sheet?.open.ends;
    return { ...(canMove && moving(piece, press, IN_PLAY)), tap: () => answerByTap(table, press) };
  },
};

/** @param {ScoreSheet} sheet @param {TableView} table */
function sheetPanel(sheet, table) {
  const { open } = sheet;
  const needsArmies = sheet.has_armies && table.sides.some(lacksArmy);
  const [asked, others] = [true, false].map((wanted) =>
    open.counts
      .filter((row) => (row.asked && !needsArmies) === wanted)
      .map((row) => count(row, open.number, table)),
  );
  const waiting = (/** @type {number} */ round) =>
    button(`Round ${round} needs a figure`, () => openRound(round), { icon: "warn" });
  return [
    grid(sheet, table),
    sheet.finished && callout("good", h("p", {}, sheet.result), rewards(sheet)),
    !sheet.has_armies && tallies(sheet),
    table.verdict === "illegal" &&
      callout("warn", "The setup breaks a rule; see Place. The battle is scored anyway."),
    table.verdict === "unfinished" &&
      !sheet.finished &&
      row(
        note("The setup is not finished, so the board lacks some of it."),
        button("Finish it", () => go("place"), { class: "snug" }),
      ),
    open.waiting_rounds.map(waiting),
    levelChips(table, IN_PLAY),
    sheet.has_armies && (needsArmies || !table.in_battle) && armies(table),
    open.needed.map((prompt) => promptCard(prompt, open, table)),
    open.offered.length > 0 && section("In this round", optionalPrompts(open.offered, open, table)),
    holdings(open, table),
    carryings(open, table),
    asked,
    casualties(open, table),
    reports(sheet),
    fold("Something else happened", optionalPrompts(open.seldom_needed, open, table), others),
    fold(
      "How this battle is won",
      h("p", {}, table.scenario.summary),
      table.scenario.sidequests.map(({ name, summary }) => h("p", {}, `${name}: ${summary}`)),
      table.scenario.rulings.map((text) => note(text)),
    ),
    ledger(sheet),
    sheet.has_armies && !needsArmies && table.in_battle && fold("The warbands", armies(table)),
    !sheet.has_armies && !table.scenario.any_number_of_players && fold("Rosters", rosters(table)),
    tracking(table),
    sheet.notes.map((text) => note(text)),
  ];
}

/** @param {TableView} table */
function tracking(table) {
  const addFighters = () => {
    setOption("settle", "fighters");
    go("settle", {
      tone: "info",
      lines: ["Put every fighter on the board, then go back to Score."],
    });
  };
  const hasNone = (/** @type {TableView} */ now) =>
    !inPlay(now).some(({ family }) => family === "fighter");
  const track = async (/** @type {boolean} */ on) => {
    const made = await change("track", { on }, { also: { tracking: on } });
    if (made && on && state.table && hasNone(state.table)) addFighters();
  };
  return [
    toggle("Track where fighters stand, and score from that", isTracking(), track),
    isTracking() &&
      note("Drag a fighter when it moves. Switching this off strikes out every move."),
    isTracking() &&
      hasNone(table) &&
      button("Put the fighters on the board", addFighters, { icon: "add" }),
  ];
}

/** @param {TableView} table @param {Press} press */
function answerByTap(table, press) {
  const open = state.sheet?.open;
  if (!open) return;
  const [prompt, ids] = [activePrompt(open), tapped(table, press, open.pieces)];
  if (prompt?.fields.some(({ type }) => type === "position")) {
    return answerWhere(prompt, snapped(press.at, open.due?.spots, press.px));
  }
  for (const { key, options } of prompt?.fields ?? []) {
    const id = ids.find((each) => options.includes(each));
    if (prompt && id) return answer(prompt, key, id);
  }
  const [holding] = ids.flatMap((id) => open.holdings.filter((each) => each.id === id));
  if (holding) passOn(holding, open.number, table);
}
