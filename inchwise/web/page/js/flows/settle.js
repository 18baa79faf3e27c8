// Settle: measure on the table, add the fighters to measure from, or do without a table.

/** @import {TableView} from "../replies.js" */
/** @import {Flow} from "../types.js" */
import { fighterMoves, inDispute } from "../board/dragging.js";
import { change } from "../changes.js";
import { button, fold, segments } from "../controls.js";
import { go } from "../navigation.js";
import { addOrMoveFighter, fighterOptions } from "../parts/adding.js";
import {
  chooseOrMove,
  measuringMarks,
  measuringPanel,
  measuringStatus,
} from "../parts/measuring.js";
import { readingsPanel, readingsStage, readingsStatus } from "../parts/readings.js";
import { levelChips, pieceCard, selector } from "../parts/selection.js";
import { unitsSwitch } from "../parts/units.js";
import { option, state } from "../state.js";

/** @type {Record<string, Omit<Flow, "icon">>} */
const WAYS = {
  measure: {
    label: "Measure",
    panel: (table) => [levelChips(table, fighterMoves()), measuringPanel(table)],
    status: measuringStatus,
    over: measuringMarks,
    press: chooseOrMove,
  },
  fighters: {
    label: "Add fighters",
    panel: fightersPanel,
    status: () => ({
      tone: "info",
      title: "Tap the table",
      detail: "to add a fighter. Drag one to move it.",
    }),
    press: addOrMoveFighter,
  },
  readings: {
    label: "Two readings",
    panel: readingsPanel,
    status: readingsStatus,
    stage: readingsStage,
    stageSize: () => "short",
  },
};

/** @param {TableView} table */
export function fightersPanel(table) {
  const [pieces, how] = [inDispute(table), fighterMoves()];
  const fighters = pieces.filter(({ family }) => family === "fighter");
  const clear = () => change("amend", { values: { proxies: [] }, focus: null });
  return [
    levelChips(table, how),
    fighterOptions(table),
    pieceCard(table, { pieces, how, levels: false }),
    table.drawing.proxies.length > 0 &&
      button("Take these fighters off", clear, { icon: "remove" }),
    fighters.length > 0 && fold("Every fighter", selector("Fighters", fighters)),
  ];
}

const way = () => WAYS[option("settle")] ?? WAYS.measure;

/** @type {Flow} */
export const settle = {
  label: "Settle",
  icon: "ruler",
  namesFighters: () => true,
  pieces: inDispute,
  marks: () => state.sheet?.open.marks ?? null,
  moves: fighterMoves,
  panel: (table) => [
    segments(
      "How to settle it",
      "settle",
      Object.entries(WAYS).map(([name, { label }]) => [name, label]),
    ),
    way().panel(table),
    unitsSwitch(),
    button("Measure from a photo", () => go("photo"), { icon: "camera" }),
  ],
  status: (table) => way().status?.(table),
  stage: (table) => way().stage?.(table),
  stageSize: (table) => way().stageSize?.(table),
  over: (table, labels) => way().over?.(table, labels),
  press: (table, press) => way().press?.(table, press) ?? {},
};
