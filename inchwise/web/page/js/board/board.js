// The table as one SVG, layer by layer.

/** @import {Flow, Table} from "../types.js" */
import { change, select } from "../changes.js";
import { iconButton } from "../controls.js";
import { h } from "../dom.js";
import { state } from "../state.js";
import { Camera } from "./camera.js";
import { nudge, piecesOf } from "./dragging.js";
import { arrowOf, gestures } from "./gestures.js";
import { outline, pinned } from "./ink.js";
import { token, tokenWords } from "./marks.js";
import { cloth, deployments, guides, terrain, terrainHeights } from "./scenery.js";

const camera = new Camera();
const HELP = "The table. Arrow keys move the selected piece; Delete removes it; + and - zoom.";

/** @param {Flow} flow @param {Table} table */
export function board(flow, table) {
  camera.show("table", table.drawing.bounds);
  const px = camera.px * (camera.isLarge ? 1.3 : 1); // words and symbols grow with the screen
  const svg = h(
    "svg",
    {
      id: "table",
      class: state.photo?.laid && "on-photo",
      viewBox: camera.viewBox,
      tabindex: 0,
      role: "application",
      "aria-label": HELP,
      onkeydown: (/** @type {KeyboardEvent} */ event) => keys(event, flow),
      ...gestures(camera, (press) => flow.press?.(state.table ?? table, press) ?? {}),
    },
    patterns(px),
    layers(flow, table, px).map((layer) => h("g", {}, layer)),
  );
  return h("div.board", { key: "table" }, svg, zoomButtons(table));
}

/** From the bottom up. @param {Flow} flow @param {Table} table @param {number} px */
function layers(flow, table, px) {
  const { drawing } = table;
  const pieces = piecesOf(table, flow.inPlay);
  return [
    cloth(drawing, px),
    drawing.places.map((place) => target(place, px)),
    drawing.terrain.map(terrain),
    guides(drawing, px),
    flow.under?.(table, px),
    deployments(drawing, px),
    drawing.terrain.map((feature) => terrainHeights(feature, px)),
    pieces.map((piece) => token(piece, table, px)),
    flow.over?.(table, px),
    pieces.map((piece) => tokenWords(piece, table, px)),
  ];
}

/** Unseen, to be tapped. Edges and the centre are too thin, so theirs are wider.
 * @param {Table["drawing"]["places"][0]} place @param {number} px */
function target({ id, kind, shape, at }, px) {
  if (kind === "edge") return outline("edge-target", shape, { "data-id": id });
  if (kind === "spot") return pinned(at, px, h("circle.target", { r: 16, "data-id": id }));
  return outline("target", shape, { "data-id": id });
}

/** @param {number} px */
function patterns(px) {
  const units = { patternUnits: "userSpaceOnUse" };
  const hatch = { ...units, width: 7, height: 7, patternTransform: `scale(${px}) rotate(45)` };
  const faint = h("path.grid-line", { d: "M0 1V0H1", "stroke-width": px * 1.5 });
  return h(
    "defs",
    {},
    h("pattern", { id: "inches", ...units, width: 1, height: 1 }, faint),
    h(
      "pattern.fatal-fill",
      { id: "fatal", ...hatch },
      h("rect", { width: 7, height: 7 }),
      h("path", { d: "M3 0v7" }),
    ),
    h("pattern.doubtful-fill", { id: "doubtful", ...hatch }, h("circle", { cx: 3, cy: 3, r: 1.4 })),
  );
}

/** @param {Table} table */
function zoomButtons(table) {
  const zoomed = camera.zoom > 1;
  const about = [...table.drawing.pieces, ...table.drawing.terrain].find(
    ({ id }) => id === state.selected,
  );
  return h(
    "div.zoom",
    {},
    zoomed && iconButton("fit", "Show the whole table", () => camera.zoomBy(0)),
    iconButton("search", "Zoom in", () => camera.zoomBy(1.8, about?.at)),
  );
}

/** @param {KeyboardEvent} event @param {Flow} flow */
function keys(event, flow) {
  if (event.ctrlKey || event.metaKey) return;
  const steps = arrowOf(event);
  const id = state.selected;
  if (steps && id) nudge(steps, flow.inPlay);
  else if (steps) camera.pan(-30 * steps[0], -30 * steps[1]);
  else if (event.key === "Escape") select(null);
  else if (event.key === "Delete" && id) change("remove", { id });
  else if (event.key === "+" || event.key === "=") camera.zoomBy(1.5);
  else if (event.key === "-") camera.zoomBy(1 / 1.5);
}
