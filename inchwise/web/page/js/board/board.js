// The table as one SVG, layer by layer, with its key and its buttons in a strip below.

/** @import {PlaceView, TableView} from "../replies.js" */
/** @import {Flow} from "../types.js" */
import { select } from "../changes.js";
import { iconButton } from "../controls.js";
import { h } from "../dom.js";
import { takeOff } from "../parts/selection.js";
import { laidPhoto, option, setOption, state } from "../state.js";
import { Camera } from "./camera.js";
import { nudge } from "./dragging.js";
import { arrowOf, gestures } from "./gestures.js";
import { outline, pinned } from "./ink.js";
import { sidesKey } from "./key.js";
import { Labels } from "./labels.js";
import { pickedThings, token } from "./marks.js";
import { cloth, deployments, guides, placeNames, terrain } from "./scenery.js";

const camera = new Camera();
const HELP = "The table. Arrow keys move the selected piece; Delete removes it; + and - zoom.";

/** @param {Flow} flow @param {TableView} table @param {string} said the words beside the board */
export function board(flow, table, said) {
  camera.show("table", table.drawing.bounds);
  const px = camera.px * (camera.isLarge ? 1.3 : 1); // words and symbols grow with the screen
  const labels = new Labels(px, camera.view, said);
  const svg = h(
    "svg",
    {
      id: "table",
      class: laidPhoto() && "on-photo",
      viewBox: camera.viewBox,
      tabindex: 0,
      role: "application",
      "aria-label": HELP,
      onkeydown: (/** @type {KeyboardEvent} */ event) => keys(event, flow),
      ...gestures(camera, (press) => flow.press?.(state.table ?? table, press) ?? {}),
    },
    patterns(px),
    layers(flow, table, labels).map((layer) => h("g", {}, layer)),
  );
  const strip = h("div.board-strip", {}, sidesKey(table), buttons(flow, table));
  return [h("div.board", { key: "table" }, svg), strip];
}

/** From the bottom up. @param {Flow} flow @param {TableView} table @param {Labels} labels */
function layers(flow, table, labels) {
  const { drawing } = table;
  const pieces = (flow.pieces?.(table) ?? drawing.pieces).filter(({ id }) => id !== state.lifted);
  return [
    cloth(drawing, labels),
    drawing.places.map((place) => target(place, labels.px)),
    drawing.terrain.map((feature) => terrain(feature, labels, flow.namesTerrain)),
    guides(drawing, labels),
    pickedThings(table, pieces, flow.marks?.(table), labels),
    flow.under?.(table, labels),
    // On a photo its signs would be taken for models.
    !(laidPhoto() && flow.pieces) && deployments(drawing, labels),
    pieces.map((piece) => token(piece, table, labels, flow.namesFighters?.() ?? false)),
    flow.over?.(table, labels),
    placeNames(drawing, labels),
    labels.view(),
  ];
}

/** Unseen, to be tapped. Edges and the centre are too thin, so theirs are wider.
 * @param {PlaceView} place @param {number} px */
function target({ id, kind, shape, at }, px) {
  if (kind === "edge") return outline("edge-target", shape, { "data-id": id });
  if (kind === "spot") return pinned(at, px, h("circle.target", { r: 16, "data-id": id }));
  return outline("target", shape, { "data-id": id });
}

/** @param {number} px */
function patterns(px) {
  const units = { patternUnits: "userSpaceOnUse" };
  const tile = (/** @type {number} */ size) => ({
    ...units,
    width: size,
    height: size,
    patternTransform: `scale(${px}) rotate(45)`,
  });
  const faint = h("path.grid-line", { d: "M0 1V0H1", "stroke-width": px * 1.5 });
  return h(
    "defs",
    {},
    h("pattern", { id: "inches", ...units, width: 1, height: 1 }, faint),
    h(
      "pattern.fatal-fill",
      { id: "fatal", ...tile(7) },
      h("rect", { width: 7, height: 7 }),
      h("path", { d: "M3 0v7" }),
    ),
    h(
      "pattern.doubtful-fill",
      { id: "doubtful", ...tile(7) },
      h("circle", { cx: 3, cy: 3, r: 1.4 }),
    ),
    h("pattern.side-fill", { id: "striped", ...tile(4) }, h("rect", { width: 1.6, height: 4 })),
    h("pattern.side-fill", { id: "dotted", ...tile(4) }, h("circle", { cx: 2, cy: 2, r: 1.1 })),
  );
}

/** @param {Flow} flow @param {TableView} table */
function buttons(flow, table) {
  const { terrain: features, pieces } = table.drawing;
  const wanted = state.selected ?? state.pair.at(-1);
  const about = [...(flow.pieces?.(table) ?? pieces), ...features].find(({ id }) => id === wanted);
  const size = `board on ${flow.label}`;
  const isHidden = option(size) === "hidden";
  return h(
    "div.board-buttons",
    {},
    camera.zoom > 1 && iconButton("fit", "Show the whole table", () => camera.zoomBy(0)),
    iconButton("search", "Zoom in", () => camera.zoomBy(1.8, about?.at), { disabled: isHidden }),
    iconButton(
      isHidden ? "down" : "up",
      isHidden ? "Show the board" : "Hide the board",
      () => setOption(size, isHidden ? "" : "hidden"),
      { class: "phone-only" },
    ),
  );
}

/** @param {KeyboardEvent} event @param {Flow} flow */
function keys(event, flow) {
  if (event.ctrlKey || event.metaKey) return;
  const steps = arrowOf(event);
  const id = state.selected;
  if (steps && id) nudge(steps, flow.moves?.());
  else if (steps) camera.pan(-30 * steps[0], -30 * steps[1]);
  else if (event.key === "Escape") select(null);
  else if (event.key === "Delete" && id) takeOff(id);
  else if (event.key === "+" || event.key === "=") camera.zoomBy(1.5);
  else if (event.key === "-") camera.zoomBy(1 / 1.5);
}
