// What stays put: the table, the scenario's lines and areas, deployments and terrain.

/** @import {DeploymentPointView, Drawing, FeatureView} from "../replies.js" */
/** @import {Labels} from "./labels.js" */
import { h } from "../dom.js";
import { straightened } from "../photo/picture.js";
import { CM_PER_INCH, inCentimetres, state } from "../state.js";
import { lag, shownAt } from "./dragging.js";
import { caption, line, outline, pinned } from "./ink.js";

/** As on the game's cards, so that the shape tells the group. @type {Record<string, string>} */
const GROUP_SHAPES = {
  dagger: "M-7.5-6h15L0 7.5z",
  shield: "M-6.5 0a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0",
  hammer: "M0-8l8 8-8 8-8-8z",
};
const OTHER_GROUP = "M0-8l7.6 5.5-2.9 9h-9.4l-2.9-9z";

/** @param {Drawing} drawing @param {Labels} labels */
export function cloth({ bounds, table, centre }, labels) {
  const [west, north, east, south] = bounds;
  const photo = straightened(bounds);
  const box = { x: west, y: north, width: east - west, height: south - north };
  return [
    outline("cloth", table),
    photo
      ? h("image", { ...box, href: photo, preserveAspectRatio: "none" })
      : outline("grid", table, { fill: "url(#inches)" }),
    line("centre-line", [
      [west, centre[1]],
      [east, centre[1]],
    ]),
    line("centre-line", [
      [centre[0], north],
      [centre[0], south],
    ]),
    rulers(bounds, labels.px),
  ];
}

/** @param {Drawing["bounds"]} bounds @param {number} px */
function rulers([west, north, east, south], px) {
  const unit = inCentimetres() ? 1 / CM_PER_INCH : 1;
  const step = [1, 2, 5, 10, 20, 50].find((each) => each * unit > 40 * px) ?? 100;
  const marks = (/** @type {number} */ length) =>
    Array.from({ length: Math.floor(length / unit / step) }, (_, n) => (n + 1) * step);
  return h(
    "g.ruler",
    {},
    pinned([west + 8 * px, north - 10 * px], px, caption("north", "N ↑")),
    marks(east - west).map((x) =>
      pinned([west + x * unit, north - 10 * px], px, caption("", `${x}`)),
    ),
    marks(south - north).map((y) =>
      pinned([west - 9 * px, north + y * unit], px, caption("", `${y}`)),
    ),
  );
}

/** @param {Drawing} drawing @param {Labels} labels */
export function guides({ guides: all }, labels) {
  return all
    .filter(({ pick }) => !pick)
    .map(({ kind, label, shape, at }) => {
      if (at)
        labels.add({ at, text: label, look: "guide-name", needed: labels.isMentioned(label) });
      return outline(`guide ${kind}`, shape);
    });
}

/** Quarters, zones, edges and the centre are named only while something speaks of them.
 * @param {Drawing} drawing @param {Labels} labels */
export function placeNames({ places }, labels) {
  return places
    .filter(({ id }) => labels.isMentioned(id))
    .map(({ id, kind, at }) =>
      labels.add({ at, text: id, look: "place-name", needed: kind !== "spot", rank: 2 }),
    );
}

/** @param {Drawing} drawing @param {Labels} labels */
export function deployments({ deployment, deployment_zones: zones }, labels) {
  return [
    zones.map(({ ink, shape, at, label }) => {
      labels.add({ at, text: label, look: `round ${ink}`, needed: true, rank: -1 });
      return h("g.deployment-zone", { class: ink }, outline("", shape));
    }),
    deployment.map((point) => deploymentPoint(point, labels)),
  ];
}

/** @param {DeploymentPointView} point @param {Labels} labels */
function deploymentPoint({ start, end, at, ink, symbol, initial, label }, labels) {
  labels.keepOff(at, 8);
  labels.add({ at, beside: 8, text: label, look: `round ${ink}`, needed: true, rank: -1 });
  return h(
    "g.deployment",
    { class: ink },
    end && line("bar", [start, end]),
    pinned(
      at,
      labels.px,
      h("path", { d: Object.hasOwn(GROUP_SHAPES, symbol) ? GROUP_SHAPES[symbol] : OTHER_GROUP }),
      caption("initial", initial, symbol === "dagger" ? -1.5 : 0),
    ),
  );
}

/** @param {FeatureView} feature @param {Labels} labels @param {boolean} [named] though nothing mentions it */
export function terrain(feature, labels, named) {
  const { id, walls, platforms } = feature;
  // A name would hide a thin piece, so it goes beside one.
  const beside = Math.min(feature.inches[0], feature.inches[1]) < 16 * labels.px ? 7 : 0;
  const needed = id === state.selected || labels.isMentioned(id);
  if (needed || named)
    labels.add({ at: shownAt(feature), beside, text: id, look: "name", needed, rank: 1 });
  for (const top of state.drag?.id === id ? [] : platforms) {
    const isNamed = labels.isMentioned(top.id);
    if (isNamed) labels.add({ at: top.at, text: top.id, look: "name", needed: true });
    const text =
      inCentimetres() && top.label ? `${+(top.height * CM_PER_INCH).toFixed(1)} cm` : top.label;
    labels.add({ at: top.at, text, look: "height", needed: isNamed });
  }
  const parts = [
    ...walls.map(({ height, outline: shape }) => ({ height, drawn: outline("wall", shape) })),
    ...platforms.map(({ id: top, height, outline: shape }) => {
      const look = height > 4 ? "platform high" : "platform";
      return { height, drawn: outline(look, shape, { "data-platform": top }) };
    }),
  ];
  return h(
    "g.feature",
    {
      class: id === state.selected && "selected",
      "data-terrain": feature.tags.join(" "),
      "data-id": id,
      transform: lag(feature),
    },
    outline("footprint", feature.footprint),
    parts.sort((a, b) => a.height - b.height).map(({ drawn }) => drawn),
  );
}
