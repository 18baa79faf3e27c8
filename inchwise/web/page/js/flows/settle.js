// Settle: measure on the table, add the fighters to measure from, or do without a table.

/** @import {Flow} from "../types.js" */
import { segments } from "../controls.js";
import { addOrMoveFighter, fighterOptions } from "../parts/adding.js";
import {
  chooseOrMove,
  measuringMarks,
  measuringPanel,
  measuringStatus,
} from "../parts/measuring.js";
import { readingsPanel, readingsStage, readingsStatus } from "../parts/readings.js";
import { levelChips, pieceCard, selector } from "../parts/selection.js";
import { option } from "../state.js";

/** @type {Record<string, Omit<Flow, "icon">>} */
const WAYS = {
  measure: {
    label: "Measure",
    panel: (table) => [levelChips(table, true), measuringPanel(table)],
    status: measuringStatus,
    over: measuringMarks,
    press: chooseOrMove,
  },
  fighters: {
    label: "Add fighters",
    panel: (table) => [
      levelChips(table, true),
      fighterOptions(table),
      pieceCard(table, { inPlay: true, levels: false }),
      selector("Fighters", table.layout.fighters ?? []),
    ],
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

const way = () => WAYS[option("settle")] ?? WAYS.measure;

/** @type {Flow} */
export const settle = {
  label: "Settle",
  icon: "ruler",
  inPlay: true,
  panel: (table) => [
    segments(
      "How to settle it",
      "settle",
      Object.entries(WAYS).map(([name, { label }]) => [name, label]),
    ),
    way().panel(table),
  ],
  status: (table) => way().status?.(table),
  stage: (table) => way().stage?.(table),
  stageSize: (table) => way().stageSize?.(table),
  over: (table, px) => way().over?.(table, px),
  press: (table, press) => way().press?.(table, press) ?? {},
};
