// From a photo: the real table, straightened and laid under the diagram.

/** @import {Flow, Photo, Table} from "../types.js" */
import { dropping, pieceAt } from "../board/dragging.js";
import { change, select } from "../changes.js";
import {
  button,
  callout,
  field,
  fileButton,
  form,
  note,
  row,
  section,
  segments,
} from "../controls.js";
import { h } from "../dom.js";
import { addOrMoveFighter, fighterOptions } from "../parts/adding.js";
import { pieceCard } from "../parts/selection.js";
import { takeTurn } from "../parts/turn.js";
import { cornerEditor } from "../photo/corners.js";
import { isClockwise } from "../photo/perspective.js";
import { forgetPhoto, picture, takePhoto } from "../photo/picture.js";
import { option, setOption, state, update } from "../state.js";
import { place } from "./place.js";

const FLOOR_ONLY =
  "Only the floor is true to scale. Whatever stands higher leans away from the camera, so aim at the feet of things.";

const framing = () => (state.photo && !state.photo.laid ? state.photo : null);
const addingFighters = () => option("photo drops") === "fighters";

/** @type {Flow} */
export const photo = {
  label: "Photo",
  icon: "camera",
  get inPlay() {
    return addingFighters();
  },
  panel(table) {
    if (!state.photo) return invitation();
    return state.photo.laid ? tracing(table, state.photo) : cornerPanel(state.photo);
  },
  stage() {
    const [frame, shown] = [framing(), picture()];
    return frame && shown && cornerEditor(frame, shown);
  },
  stageSize: () => (framing() ? "tall" : null),
  status: () =>
    framing() && {
      tone: "info",
      title: "Drag the four handles",
      detail: "onto the table's corners.",
    },
  over: place.over,
  press(table, press) {
    if (addingFighters()) return addOrMoveFighter(table, press);
    const [kind] = table.extras;
    const adds = kind && !table.next && !pieceAt(table.drawing.pieces, press);
    return adds ? dropping("add", { marker: { kind } }, press) : takeTurn(table, press);
  },
};

function invitation() {
  const steps = [
    "Photograph the table from high up, with all four corners in view.",
    "Drag four handles onto its corners.",
    "Drop each piece where it stands.",
  ];
  return section(
    "From a photo",
    row(
      fileButton("Take a photo", "camera", takePhoto, {
        accept: "image/*",
        capture: "environment",
        class: "primary",
      }),
      fileButton("Pick a photo", "folder", takePhoto, { accept: "image/*" }),
    ),
    h(
      "ol.rules",
      {},
      steps.map((step) => h("li", {}, step)),
    ),
    note("The photo stays on this device. It is never sent anywhere."),
    callout("info", FLOOR_ONLY),
  );
}

/** A new photo, or a change to it, changes what counts as a close call. @param {Photo} changed */
async function adjust(changed) {
  const before = state.photo;
  update({ photo: changed });
  if (!(await change("check"))) update({ photo: before });
}

/** @param {Photo} shot */
function cornerPanel(shot) {
  const { corners } = shot;
  const usable = isClockwise(corners);
  const turn = () => update({ photo: { ...shot, corners: [...corners.slice(1), corners[0]] } });
  const lay = () => {
    setOption("snap", ""); // pieces go where they stand, not where the grid is
    select(null);
    adjust({ ...shot, laid: true });
  };
  return [
    row(
      button("Straighten", lay, { icon: "yes", class: "primary", disabled: !usable }),
      button("Turn north", turn, { icon: "turnRight" }),
      button("Discard", discard, { icon: "remove" }),
    ),
    !usable && callout("bad", "The handles must go round the table clockwise: NW, NE, SE, SW."),
    note("NW to NE is the north edge, which runs along the top of the diagram."),
  ];
}

function discard() {
  forgetPhoto();
  change("check");
}

/** @param {Table} table @param {Photo} shot */
function tracing(table, shot) {
  const { next, begun } = table;
  const markers = [
    note(
      next && !next.choice
        ? "Tap where the next one stands."
        : "Drag each marker to where it stands.",
    ),
    begun && button("Take the markers off", () => change("clear"), { icon: "pin" }),
  ];
  return [
    segments("What a tap drops", "photo drops", [
      ["markers", "Markers"],
      ["fighters", "Fighters"],
    ]),
    addingFighters() ? fighterOptions(table) : markers,
    callout("warn", `${FLOOR_ONLY} Any margin within ${shot.tolerance} is now a close call.`),
    pieceCard(table, { inPlay: addingFighters() }),
    section(
      "The photo",
      row(
        button("Move the corners", () => adjust({ ...shot, laid: false }), { icon: "fit" }),
        button("Discard", discard, { icon: "remove" }),
      ),
      table.drawing.terrain.length > 0 &&
        button("Take the drawn terrain off", () => change("amend", { values: { terrain: [] } })),
      form(
        ({ tolerance }) => adjust({ ...shot, tolerance }),
        row(
          field("Close calls are within", "tolerance", { value: shot.tolerance, required: true }),
          button("Set", null, { class: "snug" }),
        ),
      ),
    ),
  ];
}
