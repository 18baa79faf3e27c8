// Ending a round, or the battle.

/** @import {ScoreSheet, TableView} from "../replies.js" */
import { change, refresh } from "../changes.js";
import { button, confirmation, row, sentence } from "../controls.js";
import { sendTyped } from "../drafts.js";
import { state, tell, update } from "../state.js";
import { lacksArmy } from "./armies.js";
import { openRound } from "./grid.js";
import { unrecorded } from "./prompts.js";

/** No round is this short. It is a second tap, slower than a double one. */
const SHORTEST_ROUND_MS = 600;
let lastTap = -Infinity;

/** What the open round still needs, in words. @param {ScoreSheet} sheet @param {TableView} table */
export function stillNeeded({ open, has_armies }, { sides }) {
  if (has_armies && sides.some(lacksArmy)) return ["each side’s warband"];
  const counts = open.counts.filter(({ cells }) => cells.some(({ needed }) => needed));
  return [
    ...open.needed.map(({ label }) => label),
    ...open.questions.map(({ question }) => question.replace(/[?.]$/, "")),
    ...counts.map(({ name }) => name),
  ];
}

/** Why a player may not mean to end the round, if there is any reason. @param {ScoreSheet} sheet @param {TableView} table */
function doubt(sheet, table) {
  const [needed, { holdings, number, ends, by_word, holdings_last }] = [
    stillNeeded(sheet, table),
    sheet.open,
  ];
  if (needed.length) return `Not said yet: ${needed.map(sentence).join("; ")}.`;
  const isBlank = by_word && !holdings_last && holdings.every(({ holder }) => holder === "nobody");
  const wasNot = holdings.some(({ last_round }) => last_round);
  const isOdd = isBlank && (ends === "battle" || (wasNot && (sheet.adds_up || ends === "either")));
  return isOdd
    ? `Nobody holds anything in round ${number}. No tick carries over from round to round.`
    : "";
}

/** @param {number} round @param {boolean} play_on */
async function end(round, play_on) {
  if (!(await change("end_round", { round, play_on }, { endsRound: true }))) return;
  requestAnimationFrame(() => document.querySelector(".panel")?.scrollTo(0, 0));
}

/** @param {number} round @param {boolean} playOn */
async function tryToEnd(round, playOn) {
  const [now, before] = [performance.now(), lastTap];
  if (now - before < SHORTEST_ROUND_MS) return;
  lastTap = now;
  update({ notice: null });
  const card = unrecorded();
  if (card) {
    const box = card.querySelector("form");
    const isWhole = box?.querySelector("[type=submit]") && box.checkValidity();
    card.scrollIntoView({ block: "nearest" });
    if (!isWhole) return tell("warn", "Finish the report that you have begun, or close it, first.");
    box?.requestSubmit();
  }
  // What was typed may be all that was needed, so the sheet is looked at once that is recorded.
  sendTyped();
  const isCurrent = await refresh();
  if (!isCurrent) return tell("bad", "The round was not ended.", ...(state.notice?.lines ?? []));
  if (
    (state.notice && state.notice.tone !== "good") ||
    !state.table ||
    state.sheet?.open.number !== round
  )
    return;
  if (doubt(state.sheet, state.table) && !playOn) update({ confirming: "end" });
  else end(round, playOn);
}

/** @param {ScoreSheet} sheet @param {TableView} table */
export function endButtons(sheet, table) {
  const { open, current, can_play_on, finished } = sheet;
  const { number, ends } = open;
  if (number !== current) {
    return button(
      finished ? "Done correcting" : `Back to round ${current}`,
      () => openRound(null),
      { class: "primary" },
    );
  }
  if (can_play_on) return button("Play another round after all", () => end(number, true));
  if (!ends) return null;
  const ending = (/** @type {string} */ label, playOn = false, look = "primary") =>
    button(label, () => tryToEnd(number, playOn), { class: look, key: label });
  const question = doubt(sheet, table);
  return (
    (question && confirmation("end", question, "End it anyway", () => end(number, false))) ||
    (ends === "either"
      ? row(ending("End the battle", false, ""), ending(`On to round ${number + 1}`, true))
      : ending(ends === "battle" ? `End round ${number}, and the battle` : `End round ${number}`))
  );
}
