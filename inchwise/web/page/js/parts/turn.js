// The next turn of the setup: what the panel offers, and what a tap on the table does.

/** @import {Gesture, Press, Table, Turn} from "../types.js" */
import { dropping, moving, NARROW_PX, pieceAt } from "../board/dragging.js";
import { apart } from "../board/gestures.js";
import { line, outline } from "../board/ink.js";
import { highlight, legalRegion } from "../board/marks.js";
import { change, select } from "../changes.js";
import { button, callout, fold, note, row, sentence } from "../controls.js";
import { h } from "../dom.js";
import { outlook } from "../queries.js";
import { state } from "../state.js";
import { tapeForm } from "./position.js";

/** @param {string[]} words */
const pick = (words) => change("pick", { words, focus: null });

/** @param {Table} table @param {Turn} turn */
export function turnCard(table, turn) {
  return h(
    "section.card.turn",
    { key: "turn", "aria-label": "Next turn" },
    h("h3", {}, sentence(turn.text), turn.optional && h("small", {}, "can wait")),
    turn.choice ? pickControls(turn) : placeControls(),
    h(
      "ul.rules",
      {},
      turn.rules.map((rule) => h("li", {}, sentence(rule))),
    ),
    turn.notes.map((text) => note(text)),
    !turn.choice &&
      fold(
        "Type tape readings",
        tapeForm("Place", (at) => change("place", at)),
      ),
    table.verdict === "unfinished" && outlookNote(),
  );
}

/** @param {Turn} turn */
function pickControls(turn) {
  if (!turn.options.length) return callout("bad", "Nothing on this table can be picked.");
  const offer = (/** @type {string[]} */ words) => button(words.join(" – "), () => pick(words));
  return h("div.chips.options", {}, turn.options.map(offer));
}

function placeControls() {
  const at = outlook()?.suggestion;
  return row(
    note("Tap or drag on the table."),
    button("Suggest a spot", () => change("place", { at }), {
      icon: "hint",
      disabled: !at,
      class: "snug",
    }),
  );
}

function outlookNote() {
  const ahead = outlook();
  if (!ahead) return note("Looking ahead…");
  if (ahead.can_finish) return callout("good", "The setup can still be finished.");
  if (ahead.can_finish === null)
    return callout("warn", ahead.reason || "No finish was found, but there may be one.");
  return callout("bad", "The setup cannot be finished from here. ", sentence(ahead.reason));
}

/** The selected piece's own region while it is carried or misplaced; otherwise the next turn's.
 * @param {Table} table @param {number} px */
export function shading(table, px) {
  const { focus, next } = table;
  const { drag } = state;
  const mine = focus?.id === state.selected || drag ? focus : null;
  const misplaced = mine?.findings.some(({ ok }) => !ok);
  if (drag?.route !== "place" && mine && (drag || misplaced || !next || next.choice)) {
    return legalRegion(mine, px);
  }
  const turn = state.table?.next;
  const ahead = turn && outlook();
  return [
    turn && legalRegion(turn, px),
    ahead && outline("doubtful", ahead.doubtful, { fill: "url(#doubtful)" }),
    ahead && outline("fatal", ahead.fatal, { fill: "url(#fatal)" }),
  ];
}

/** Whatever a pick may be made from. @param {Table} table @param {number} px */
export function pickTargets(table, px) {
  const { pieces } = table.drawing;
  const ends = (/** @type {string[]} */ ids) => pieces.filter(({ id }) => ids.includes(id));
  return (table.next?.options ?? []).map((words) => [
    words.length > 1 &&
      line(
        "option",
        ends(words).map(({ at }) => at),
      ),
    words.map((id) => highlight(table, pieces, id, "option", px)),
  ]);
}

/** @param {Table} table @param {Press} press @returns {Gesture} */
export function takeTurn({ next, drawing }, press) {
  const placing = next && !next.choice;
  const wanted = placing && next.spots.some((at) => apart(at, press.at) < NARROW_PX * press.px);
  const piece = pieceAt(drawing.pieces, press, placing ? NARROW_PX : undefined);
  if (placing && (!piece || wanted)) return dropping("place", {}, press);
  const words = next?.options.find((option) => option.includes(piece?.id ?? press.id ?? ""));
  const gesture = piece ? moving(piece, press) : { tap: () => select(null) };
  return words ? { ...gesture, tap: () => pick(words) } : gesture;
}
