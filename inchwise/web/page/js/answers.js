// What the engine says of a game: its table and its score sheet, which are only shown together.

/** @import {ScoreSheet, TableView} from "./replies.js" */
/** @import {Description, Snapshot} from "./types.js" */
import { ask, Refusal } from "./engine.js";
import { inCentimetres, state } from "./state.js";

/** @typedef {{table: TableView, sheet: ScoreSheet | null, faults: string[]}} Answers */

/** @type {{asked: string, sheet: ScoreSheet | null}} */
let latest = { asked: "", sheet: null };

/** What every request about the table starts from. @param {Partial<Snapshot> | undefined} snapshot */
export function context(snapshot = state.game?.now) {
  return {
    layout: snapshot?.layout,
    tolerance: snapshot?.photo?.laid ? snapshot.photo.tolerance : undefined,
    units: inCentimetres() ? "cm" : undefined,
  };
}

/**
 * @param {TableView} table
 * @param {Partial<Snapshot>} snapshot
 * @param {number | null} round to open
 * @returns {Promise<Answers>}
 */
export async function withScoreSheet(table, snapshot, round) {
  if (!table.layout.rounds && state.screen !== "score" && state.screen !== "battle") {
    return { table, sheet: null, faults: [] };
  }
  const body = { ...context(snapshot), layout: table.layout, round };
  const asked = JSON.stringify(body);
  try {
    if (asked !== latest.asked) latest = { asked, sheet: await ask("score_sheet", body) };
    return { table, sheet: latest.sheet, faults: [] };
  } catch (error) {
    if (error instanceof Refusal) return { table, sheet: null, faults: error.faults };
    throw error;
  }
}

/** How the list of games tells it from the others. @param {Answers} answers @returns {Description} */
export function describe({ table, sheet }) {
  const named = table.sides.filter(({ name, unnamed }) => name !== unnamed);
  let progress = table.verdict === "legal" ? "Set up" : "Being set up";
  if (table.in_battle && sheet) {
    const points = sheet.points_known ? `, ${Object.values(sheet.points).join("–")}` : "";
    const ending = sheet.winner ? `${sheet.winner} won` : "nobody won";
    progress = sheet.finished ? `Over${points}: ${ending}` : `Round ${sheet.current}${points}`;
  } else if (table.in_battle) progress = "In play";
  return {
    scenario: table.scenario.name,
    system: table.scenario.game_name,
    players: named.length ? table.sides.map(({ name }) => name).join(" v ") : "",
    progress,
    isOver: Boolean(table.in_battle && sheet?.finished),
  };
}
