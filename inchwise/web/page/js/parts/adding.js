// Adding fighters, by side and base size.

/** @import {Choice} from "../controls.js" */
/** @import {Press, Table} from "../types.js" */
import { dropping, moving, NARROW_PX, pieceAt, piecesOf } from "../board/dragging.js";
import { change } from "../changes.js";
import { chips, choices, fold, liveField } from "../controls.js";
import { catalogue } from "../queries.js";
import { option, setOption } from "../state.js";
import { tapeForm } from "./position.js";

const USUAL_BASE = "32mm";

/** What the `add` route needs for the next fighter, but for its position. @param {Table} table */
function newFighter({ sides }) {
  const side = sides.find(({ name }) => name === option("side")) ?? sides[0];
  return { in_play: true, fighter: { side: side.name, base: option("base", USUAL_BASE) } };
}

/** @param {Table} table @param {Press} press */
export function addOrMoveFighter(table, press) {
  const fighters = piecesOf(table, true).filter(({ family }) => family === "fighter");
  const fighter = pieceAt(fighters, press, NARROW_PX);
  return fighter ? moving(fighter, press, true) : dropping("add", newFighter(table), press);
}

/** @param {Table} table */
export function fighterOptions(table) {
  const { side, base } = newFighter(table).fighter;
  /** @type {Choice[]} */
  const bases = (catalogue()?.bases ?? []).map((size) => [size, size.replace("x", "×")]);
  return [
    chips(
      "Side",
      choices(table.sides.map(({ name }) => name)),
      side,
      (name) => setOption("side", name),
      "segments",
    ),
    chips("Base size", bases, base, (size) => setOption("base", size), "chips strip"),
    fold(
      "Another base, or tape readings",
      liveField("Base", "base", { otherwise: USUAL_BASE }),
      tapeForm("Add fighter", (position) => change("add", { ...newFighter(table), ...position })),
    ),
  ];
}
