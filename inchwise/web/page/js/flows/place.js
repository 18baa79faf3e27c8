// Place: players take turns, and the engine shows where and by how much.

/** @import {Focus, TableView} from "../replies.js" */
/** @import {Flow} from "../types.js" */
import { measurements } from "../board/marks.js";
import { change } from "../changes.js";
import {
  bullets,
  button,
  callout,
  fold,
  note,
  row,
  section,
  sentence,
  toggle,
} from "../controls.js";
import { h } from "../dom.js";
import { go } from "../navigation.js";
import { tapeForm } from "../parts/position.js";
import { levelChips, pieceCard, selector } from "../parts/selection.js";
import { newMarkers } from "../parts/setting-up.js";
import { inHand, pickTargets, putBack, shading, takeTurn, turnCard } from "../parts/turn.js";
import { findingList } from "../parts/verdict.js";
import { outlook } from "../queries.js";
import { option, setOption, state, update } from "../state.js";

/** @type {Flow} */
export const place = {
  label: "Place",
  icon: "pin",
  namesFighters: () => true,
  panel(table) {
    const { next, findings, drawing, picks } = table;
    const [broken, held] = [findings.filter(({ ok }) => !ok), inHand(table)];
    const turn = next && !held && turnCard(table, next);
    const urgent = next && !next.optional;
    return [
      held && againCard(held, table),
      urgent && !held && [levelChips(table), turn],
      !state.lifted && broken.length > 0 && section("Broken rules", mends(), findingList(broken)),
      !state.lifted && pieceCard(table, { levels: !urgent || Boolean(held) }),
      !urgent && turn,
      startOrFinish(table),
      table.unpublished.map((text) => callout("info", text)),
      key(table),
      picks.length > 0 && section("Picks and rolls", bullets(picks)),
      toggle("Snap to the quarter inch", Boolean(option("snap", "on")), (on) =>
        setOption("snap", on ? "on" : ""),
      ),
      drawing.pieces.length > 0 && fold("Every piece", selector("Pieces", drawing.pieces)),
      findings.length > 0 && fold("Every measurement", findingList(findings)),
    ];
  },
  footer: ({ verdict, in_battle, next }) =>
    verdict === "legal" &&
    !in_battle &&
    !next &&
    button("Next: keep score", () => go("score"), { class: "primary" }),
  status(table) {
    if (state.lifted) {
      return {
        tone: "wait",
        title: `${state.lifted} is off the table.`,
        detail: "Tap where it goes.",
      };
    }
    if (state.drag || table.verdict !== "unfinished" || outlook()?.can_finish !== false)
      return null;
    return {
      tone: "warn",
      title: "Dead end.",
      detail: "No rule is broken, but the setup cannot be finished.",
    };
  },
  under: shading,
  over(table, labels) {
    const chosen = state.drag || table.focus?.id === state.selected ? table.focus : null;
    const shown = state.lifted ? null : (chosen ?? inHand(table));
    return [pickTargets(table, labels.px), measurements(shown?.findings ?? [], labels)];
  },
  press: takeTurn,
};

/** @param {Focus} held @param {TableView} table */
export function againCard({ id, turn }, { next }) {
  const leave = state.lifted
    ? button("Put it back where it was", () => update({ lifted: null }))
    : next && button("Leave it there, and go on", () => update({ tolerated: id }));
  return h(
    "section.card.turn",
    { key: "again", "aria-label": "Next turn" },
    h("h3", {}, `${sentence(turn ?? id)}, again`),
    note(`The next tap on the board moves ${id}.`),
    leave,
    fold(
      "Type tape readings",
      tapeForm("Place", (position) => putBack(id, position)),
    ),
  );
}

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

/** @param {TableView} table */
function startOrFinish({ verdict, begun, next, extras, drawing, deployment }) {
  const fair = Boolean(state.game?.now.fair);
  const clear = () => change("clear", {}, { wipes: true, also: { fair: false } });
  const finish = () =>
    change("generate", { keep: ["terrain", "deployment", "markers"], fair, focus: null });
  const another = (/** @type {string} */ kind) =>
    button(
      `Another ${kind}`,
      () => change("add", { marker: { kind }, at: drawing.centre, drop: true }),
      {
        icon: "add",
      },
    );
  const beFair = (/** @type {boolean} */ on) =>
    on ? newMarkers({}, { also: { fair: true } }) : change("check", {}, { also: { fair: false } });
  const isWhole = verdict !== "unfinished";
  return [
    !begun && !next && !extras.length && note("This scenario has nothing to place or pick."),
    row(
      begun && button(isWhole ? "Place them yourselves" : "Start again", clear, { icon: "pin" }),
      begun && isWhole && button("Place them again for us", () => newMarkers(), { icon: "dice" }),
      !isWhole && button("Finish for us", finish, { icon: "dice" }),
    ),
    h("div.chips", {}, extras.map(another)),
    begun && verdict === "legal" && note("Or drag any piece: the verdict follows your finger."),
    deployment &&
      begun &&
      isWhole && [
        toggle("Make it fair", fair, beFair),
        note("On a fair table, the markers are as near to one side’s start as to the other’s."),
        (outlook()?.fairness?.sentences ?? []).map((text) => note(text)),
      ],
  ];
}

/** @param {TableView} table */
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
