// The next turn of the setup: what the panel offers, and what a tap on the table does.

/** @import {Labels} from "../board/labels.js" */
/** @import {TableView, TurnView} from "../replies.js" */
/** @import {Gesture, Press} from "../types.js" */
import { context } from "../answers.js";
import { moving, NARROW_PX, pieceAt, snapped } from "../board/dragging.js";
import { apart } from "../board/gestures.js";
import { line, outline } from "../board/ink.js";
import { highlight, legalRegion } from "../board/marks.js";
import { change, select } from "../changes.js";
import { bullets, button, callout, fold, note, row, sentence } from "../controls.js";
import { h } from "../dom.js";
import { ask } from "../engine.js";
import { outlook } from "../queries.js";
import { state, tell, update } from "../state.js";
import { tapeForm } from "./position.js";
import { unitNote } from "./units.js";

const MOST_BUTTONS = 6;

/** @param {string[]} words */
const pick = (words) => change("pick", { words, focus: null });

/** The piece that the next tap puts down again: one that was taken off, or breaks a rule.
 * @param {TableView} table */
export function inHand({ misplaced, focus }) {
  if (state.lifted) return focus?.id === state.lifted ? focus : null;
  // On a photo, a piece is where it is.
  return misplaced?.id === state.tolerated || state.screen === "photo" ? null : misplaced;
}

/** @param {string} id @param {object} position */
export async function putBack(id, position) {
  if (await change("move", { id, ...position })) update({ lifted: null });
}

/** @param {TableView} table @param {TurnView} turn */
export function turnCard(table, turn) {
  return h(
    "section.card.turn",
    { key: "turn", "aria-label": "Next turn" },
    h("h3", {}, sentence(turn.text ?? ""), turn.optional && h("small", {}, "can wait")),
    turn.choice ? pickControls(turn, table) : placeControls(),
    bullets(turn.rules),
    turn.notes.map((text) => note(text)),
    unitNote(table),
    !turn.choice &&
      fold(
        "Type tape readings",
        tapeForm("Place", (at) => change("place", at)),
      ),
    table.verdict === "unfinished" && outlookNote(),
  );
}

/** @param {TurnView} turn @param {TableView} table */
function pickControls({ options }, { drawing }) {
  if (!options.length) return callout("bad", "Nothing on this table can be picked.");
  const offer = (/** @type {string[]} */ words) => button(words.join(" – "), () => pick(words));
  const buttons = h("div.chips.options", {}, options.map(offer));
  const things = [
    ...drawing.pieces,
    ...drawing.places,
    ...drawing.terrain.flatMap((f) => [f, ...f.platforms]),
  ];
  if (!things.some(({ id }) => id === options[0][0])) return buttons;
  const hint = note("Tap one that is outlined on the board.");
  return [hint, options.length > MOST_BUTTONS ? fold("Or pick from a list", buttons) : buttons];
}

function placeControls() {
  const at = outlook()?.suggestion;
  return row(
    note(state.screen === "photo" ? "Tap where it stands." : "Tap a green spot on the board."),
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

/** A piece's own region while it is carried or in hand; otherwise the next turn's.
 * @param {TableView} table @param {Labels} labels */
export function shading(table, { px }) {
  const { focus, next } = table;
  const isOwn = state.drag || (focus?.id === state.selected && (!next || next.choice));
  const own = isOwn ? focus : inHand(table);
  if (own) return legalRegion(own, px);
  const turn = state.table?.next;
  const ahead = turn && outlook();
  return [
    turn && legalRegion(turn, px),
    ahead && outline("doubtful", ahead.doubtful, { fill: "url(#doubtful)" }),
    ahead && outline("fatal", ahead.fatal, { fill: "url(#fatal)" }),
  ];
}

/** Whatever a pick may be made from. @param {TableView} table @param {number} px */
export function pickTargets(table, px) {
  const { pieces } = table.drawing;
  const ends = (/** @type {string[]} */ ids) => pieces.filter(({ id }) => ids.includes(id));
  return (inHand(table) ? [] : (table.next?.options ?? [])).map((words) => [
    words.length > 1 &&
      line(
        "option",
        ends(words).map(({ at }) => at),
      ),
    words.map((id) => highlight(table, pieces, id, "option", px)),
  ]);
}

/** Only a tap puts something down, so that a finger can pan. @param {TableView} table @param {Press} press @returns {Gesture} */
export function takeTurn(table, press) {
  const { next, drawing } = table;
  const held = inHand(table);
  const placing = held ?? (next && !next.choice ? next : null);
  const standing = drawing.pieces.filter(({ id }) => id !== state.lifted);
  const piece = pieceAt(standing, press, placing ? NARROW_PX : undefined);
  const isWanted = placing?.spots.some((at) => apart(at, press.at) < NARROW_PX * press.px);
  const gesture = piece && !state.lifted ? moving(piece, press) : { tap: () => select(null) };
  if (placing && (!piece || isWanted || held)) {
    const position = { at: snapped(press.at, placing.spots, press.px), drop: true };
    return {
      ...gesture,
      tap: () => (held ? putBack(held.id, position) : change("place", position)),
    };
  }
  const words = next?.options.find((option) =>
    tapped(table, press).some((id) => option.includes(id)),
  );
  if (words) return { ...gesture, tap: () => pick(words) };
  const feature = next?.kind === "terrain" && drawing.terrain.find(({ id }) => id === press.id);
  return feature && !piece ? { tap: () => sayWhyNot(feature.id) } : gesture;
}

/** The pick is tried, and not kept. @param {string} id */
async function sayWhyNot(id) {
  const tried = await ask("pick", { ...context(), words: [id] }).catch(() => null);
  const broken = tried?.findings.find(({ ok, subjects }) => !ok && subjects.includes(id));
  tell("warn", broken ? `${broken.message}.` : `${id} cannot be picked now.`);
}

/** All that a tap could mean: a piece, a feature, its platforms from the top down, or a place.
 * @param {TableView} table @param {Press} press */
export function tapped({ drawing }, press, pieces = drawing.pieces) {
  return [pieceAt(pieces, press)?.id ?? [], press.under].flat();
}
