// From a photo: the real table, straightened and laid under the board.

/** @import {TableView} from "../replies.js" */
/** @import {Flow, Photo} from "../types.js" */
import { fighterMoves, inDispute, pieceAt, snapped } from "../board/dragging.js";
import { change } from "../changes.js";
import {
  button,
  field,
  fileButton,
  fold,
  form,
  note,
  row,
  section,
  segments,
} from "../controls.js";
import { h } from "../dom.js";
import { go } from "../navigation.js";
import { addOrMoveFighter } from "../parts/adding.js";
import { pieceCard } from "../parts/selection.js";
import { inHand, takeTurn, turnCard } from "../parts/turn.js";
import {
  fittingFooter,
  fittingPanel,
  fittingStage,
  refitPhoto,
  takePhoto,
} from "../photo/fitting.js";
import { traceCorner, traceMarks, tracingPanel } from "../photo/tracing.js";
import { laidPhoto, option, setOption, state } from "../state.js";
import { againCard, place } from "./place.js";
import { fightersPanel } from "./settle.js";

const FLOOR_ONLY =
  "Only the floor is true to scale. Whatever stands higher leans away from the camera, so aim at the feet of things.";

const drops = () => (laidPhoto() && !state.fitting ? option("photo drops", "terrain") : null);

/** @type {Flow} */
export const photo = {
  label: "Photo",
  icon: "camera",
  namesFighters: () => true,
  namesTerrain: true,
  pieces: (table) => (drops() === "fighters" ? inDispute(table) : table.drawing.pieces),
  moves: () => (drops() === "fighters" ? fighterMoves() : {}),
  panel(table) {
    const shot = laidPhoto();
    if (state.fitting) return fittingPanel(state.fitting, table);
    return shot ? onThePhoto(table, shot) : invitation();
  },
  footer(table) {
    if (state.fitting) return fittingFooter(state.fitting, table);
    const measure = () => {
      setOption("settle", "measure");
      go("settle");
    };
    return (
      laidPhoto() &&
      !state.trace.length &&
      button("Next: measure on it", measure, { class: "primary" })
    );
  },
  stage: (table) => state.fitting && fittingStage(state.fitting, table),
  stageSize: () => (state.fitting ? "tall" : laidPhoto() ? null : "short"),
  status(table) {
    if (state.fitting)
      return { tone: "info", title: "Drag the four handles", detail: "onto the table's corners." };
    if (drops() === "markers") return state.lifted ? place.status?.(table) : null;
    if (drops() === "fighters")
      return { tone: "info", title: "Tap the photo", detail: "where a fighter stands." };
    if (drops())
      return { tone: "info", title: "Trace your terrain,", detail: "one corner to a tap." };
    return { tone: "info", title: "A photo of your table", detail: "can lie under the board." };
  },
  over: (table, labels) =>
    drops() === "terrain"
      ? traceMarks(labels)
      : drops() === "markers" && place.over?.(table, labels),
  press(table, press) {
    if (drops() === "terrain") return traceCorner(table, press);
    if (drops() === "fighters") return addOrMoveFighter(table, press);
    if (!drops()) return {};
    const [kind] = table.extras;
    if (!kind || table.next || state.lifted || pieceAt(table.drawing.pieces, press))
      return takeTurn(table, press);
    return { tap: () => change("add", { marker: { kind }, at: snapped(press.at), drop: true }) };
  },
};

function cameraButtons() {
  return row(
    fileButton("Take a photo", "camera", takePhoto, { accept: "image/*", capture: "environment" }),
    fileButton("Pick a photo", "folder", takePhoto, { accept: "image/*" }),
  );
}

function invitation() {
  const steps = [
    "Photograph the table from high up, with its four corners in view.",
    "Drag four handles onto the corners.",
    "Trace the terrain, and tap where each piece stands.",
  ];
  return section(
    "From a photo",
    cameraButtons(),
    state.game?.now.photo && button("Go on with the last photo", refitPhoto),
    h(
      "ol.rules",
      {},
      steps.map((step) => h("li", {}, step)),
    ),
    note("The photo stays on this device. It is never sent anywhere."),
    note(FLOOR_ONLY),
  );
}

/** @param {Photo | null} changed */
const adjust = (changed) => change("check", {}, { also: { photo: changed } });

/** @param {TableView} table */
function markersPanel(table) {
  const held = inHand(table);
  if (held) return againCard(held, table);
  return [
    pieceCard(table),
    table.next ? turnCard(table, table.next) : note("Drag each marker to where it stands."),
  ];
}

/** @param {TableView} table @param {Photo} shot */
function onThePhoto(table, shot) {
  const panels = { terrain: tracingPanel, markers: markersPanel, fighters: fightersPanel };
  return [
    segments("What a tap puts down", "photo drops", [
      ["terrain", "Terrain"],
      ["markers", "Markers"],
      ["fighters", "Fighters"],
    ]),
    Reflect.get(panels, drops() ?? "terrain")(table),
    note(`${FLOOR_ONLY} Any margin within ${shot.tolerance} is now a close call.`),
    row(
      button("Move the corners", refitPhoto, { icon: "fit" }),
      button("Take the photo away", () => adjust(null), { icon: "remove" }),
    ),
    fold("Another photo", cameraButtons()),
    fold(
      "Close calls",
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
