// Putting fighters on the board, by side and base size or from a roster.

/** @import {Choice} from "../controls.js" */
/** @import {TableView} from "../replies.js" */
/** @import {Gesture, Press} from "../types.js" */
import { fighterMoves, inDispute, moving, NARROW_PX, pieceAt, snapped } from "../board/dragging.js";
import { sideName } from "../board/key.js";
import { change } from "../changes.js";
import { chip, chips, fold, liveField, menu, note } from "../controls.js";
import { h } from "../dom.js";
import { catalogue } from "../queries.js";
import { isTracking, option, setOption, state } from "../state.js";
import { tapeForm } from "./position.js";

const USUAL_BASE = "32mm";

/** Whose the next fighter is and, if that side has a roster, which of it. @param {TableView} table */
function next(table) {
  const side = table.sides.find(({ name }) => name === option("side")) ?? table.sides[0];
  const gone = (state.sheet?.open.casualties ?? []).filter(({ status }) => status !== "in play");
  const away = [...inDispute(table), ...gone];
  const waiting = side.roster.filter(({ id }) => away.every((each) => each.id !== id));
  const listed = waiting.find(({ id }) => id === option("from the roster")) ?? waiting[0];
  // One that is only measured need not be anyone in particular.
  return { side: side.name, waiting, listed: isTracking() ? listed : undefined };
}

/** @param {TableView} table @param {object} position */
async function addFighter(table, position) {
  const [{ side, listed }, base] = [next(table), option("base", USUAL_BASE)];
  if (!listed) {
    return change("add", ({ sides }) => {
      const id = sides.find(({ name }) => name === side)?.next_id;
      return { fighter: { id, side, base }, ...fighterMoves(), ...position };
    });
  }
  const { id } = listed;
  return (
    (await change("amend", { id, values: { base } })) &&
    change("move", { id, ...fighterMoves(), ...position })
  );
}

/** @param {TableView} table @param {Press} press @returns {Gesture} */
export function addOrMoveFighter(table, press) {
  const fighters = inDispute(table).filter(({ family }) => family === "fighter");
  const fighter = pieceAt(fighters, press, NARROW_PX);
  if (fighter) return moving(fighter, press, fighterMoves());
  return { tap: () => addFighter(table, { at: snapped(press.at), drop: true }) };
}

/** @param {TableView} table */
export function fighterOptions(table) {
  const [{ side, waiting, listed }, base] = [next(table), option("base", USUAL_BASE)];
  /** @type {Choice[]} */
  const bases = (catalogue()?.bases ?? []).map((size) => [size, size.replace("x", "×")]);
  const offer = (/** @type {{name: string}} */ { name }) =>
    chip(sideName(table, name), name === side, () => setOption("side", name));
  return [
    h("div.segments", { role: "group", "aria-label": "Side" }, table.sides.map(offer)),
    listed &&
      menu(
        "Which fighter",
        waiting.map(({ id, label }) => [id, label]),
        listed.id,
        (id) => setOption("from the roster", id),
      ),
    chips("Base size", bases, base, (size) => setOption("base", size), "chips strip"),
    fold(
      "Another base, or tape readings",
      liveField("Base", "base", { otherwise: USUAL_BASE }),
      tapeForm("Add fighter", (position) => addFighter(table, position)),
    ),
    note(
      isTracking()
        ? "You are tracking positions, so where fighters stand is scored."
        : "Fighters here are only measured. They do not change the score.",
    ),
  ];
}
