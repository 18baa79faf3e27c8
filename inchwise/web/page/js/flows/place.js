// Place: players take turns, and the engine shows where and by how much.

/** @import {Flow, Table} from "../types.js" */
import { measurements } from "../board/marks.js";
import { change } from "../changes.js";
import { button, fold, note, row, section, sentence, toggle } from "../controls.js";
import { h } from "../dom.js";
import { levelChips, pieceCard, selector } from "../parts/selection.js";
import { pickTargets, shading, takeTurn, turnCard } from "../parts/turn.js";
import { findingList } from "../parts/verdict.js";
import { outlook } from "../queries.js";
import { option, setOption, state } from "../state.js";

/** @type {Flow} */
export const place = {
  label: "Place",
  icon: "pin",
  panel(table) {
    const { next, findings, drawing, picks } = table;
    const broken = findings.filter(({ ok }) => !ok);
    const urgent = next && !next.optional && !broken.length;
    return [
      broken.length > 0 && section("Broken rules", mends(), findingList(broken)),
      urgent && [levelChips(table), turnCard(table, next)],
      pieceCard(table, { levels: !urgent }),
      !urgent && next && turnCard(table, next),
      startOrFinish(table),
      key(table),
      picks.length > 0 &&
        section(
          "Picks and rolls",
          h(
            "ul.rules",
            {},
            picks.map((made) => h("li", {}, sentence(made))),
          ),
        ),
      toggle("Snap to the quarter inch", Boolean(option("snap", "on")), (on) =>
        setOption("snap", on ? "on" : ""),
      ),
      drawing.pieces.length > 0 && section("On the table", selector("Pieces", drawing.pieces)),
      findings.length > 0 && fold("Every measurement", findingList(findings)),
    ];
  },
  status({ verdict }) {
    if (state.drag || verdict !== "unfinished" || outlook()?.can_finish !== false) return null;
    return {
      tone: "warn",
      title: "Dead end.",
      detail: "No rule is broken, but the setup cannot be finished.",
    };
  },
  under: shading,
  over: (table, px) => [
    pickTargets(table, px),
    (state.drag || table.focus?.id === state.selected) &&
      measurements(table.focus?.findings ?? [], px),
  ],
  press: takeTurn,
};

function mends() {
  const ahead = outlook();
  return [
    Object.entries(ahead?.nearest ?? {}).map(([id, at]) =>
      button(`Move ${id} to the nearest legal spot`, () => change("move", { id, at }), {
        icon: "hint",
      }),
    ),
    (ahead?.hints ?? []).map((text) => note(text)),
  ];
}

/** @param {Table} table */
function startOrFinish({ verdict, begun, next, extras, drawing }) {
  const restart = button(
    verdict === "legal" ? "Place them yourselves" : "Start again",
    () => change("clear"),
    {
      icon: "pin",
      class: verdict === "legal" && "primary",
    },
  );
  const finish = () =>
    change("generate", { keep: ["terrain", "deployment", "markers"], focus: null });
  const another = (/** @type {string} */ kind) =>
    button(
      `Another ${kind}`,
      () => change("add", { marker: { kind }, at: drawing.centre, drop: true }),
      { icon: "add" },
    );
  return [
    !begun && !next && !extras.length && note("This scenario has nothing to place or pick."),
    row(
      begun && restart,
      verdict === "unfinished" && button("Finish for us", finish, { icon: "dice" }),
    ),
    h("div.chips", {}, extras.map(another)),
    begun && verdict === "legal" && note("Or drag any piece: the verdict follows your finger."),
  ];
}

/** @param {Table} table */
function key({ next }) {
  if (!next || next.choice) return null;
  const entry = (/** @type {string} */ look, /** @type {string} */ words) =>
    h("li", {}, h("span.swatch", { class: look }), words);
  return h(
    "ul.key",
    { "aria-label": "Key" },
    entry("legal", "Legal"),
    entry("fatal", "Legal, but a dead end"),
    entry("doubtful", "No finish found"),
  );
}
