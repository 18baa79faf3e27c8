// What stays put: the table, the scenario's lines and areas, deployments and terrain.

/** @import {Drawing, Feature, Point} from "../types.js" */
import { h } from "../dom.js";
import { straightened } from "../photo/picture.js";
import { state } from "../state.js";
import { lag } from "./dragging.js";
import { caption, line, outline, pinned } from "./ink.js";

/** As on the game's cards, so that the shape tells the group. @type {Record<string, string>} */
const GROUP_SHAPES = {
  dagger: "M-7.5-6h15L0 7.5z",
  shield: "M-6.5 0a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0",
  hammer: "M0-8l8 8-8 8-8-8z",
};
const OTHER_GROUP = "M-6.5-6.5h13v13h-13z";

/** @param {Drawing} drawing @param {number} px */
export function cloth({ bounds, table, centre }, px) {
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
    rulers(bounds, px),
  ];
}

/** @param {Drawing["bounds"]} bounds @param {number} px */
function rulers([west, north, east, south], px) {
  const step = [1, 2, 5, 10, 20, 50].find((each) => each > 40 * px) ?? 100;
  const marks = (/** @type {number} */ length) =>
    Array.from({ length: Math.floor(length / step) }, (_, n) => (n + 1) * step);
  return h(
    "g.ruler",
    {},
    pinned([west + 8 * px, north - 12 * px], px, caption("north", "N ↑")),
    marks(east - west).map((x) => pinned([west + x, north - 12 * px], px, caption("", `${x}`))),
    marks(south - north).map((y) => pinned([west - 11 * px, north + y], px, caption("", `${y}`))),
  );
}

/** @param {Drawing} drawing @param {number} px */
export function guides({ guides: all, bounds: [west, , east] }, px) {
  return all.map(({ kind, label, shape, at }) => {
    const drawn = outline(`guide ${kind}`, shape);
    if (!at) return drawn;
    const half = (label.length * 3 + 4) * px;
    const x = Math.min(Math.max(at[0], west + half), east - half);
    return [drawn, pinned([x, at[1]], px, caption("guide-name", label))];
  });
}

/** @param {Drawing} drawing @param {number} px */
export function deployments({ deployment, deployment_zones: zones = [], centre }, px) {
  return [
    zones.map(({ ink, shape, at, label }) =>
      h(
        "g.deployment-zone",
        { class: ink },
        outline("", shape),
        pinned(at, px, caption("round", label)),
      ),
    ),
    deployment.map((point) => deploymentPoint(point, centre, px)),
  ];
}

/** @param {Drawing["deployment"][number]} point @param {Point} centre @param {number} px */
function deploymentPoint(point, centre, px) {
  const { colour, group, round, start, end } = point;
  // A table that an earlier version stored has none of these.
  const {
    at = end ? [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2] : start,
    ink = colour,
    symbol = group ?? "",
    initial = colour[0].toUpperCase(),
    label = round > 1 ? `RND ${round}` : "",
  } = point;
  const inward = at[1] > centre[1] ? -16 : 16;
  const aside = Math.sign(centre[0] - at[0]) * 20 * px;
  return h(
    "g.deployment",
    { class: ink },
    end && line("bar", [start, end]),
    pinned(
      [at[0], at[1]],
      px,
      h("path", { d: Object.hasOwn(GROUP_SHAPES, symbol) ? GROUP_SHAPES[symbol] : OTHER_GROUP }),
      caption("initial", initial, symbol === "dagger" ? -1.5 : 0),
    ),
    label !== "" && pinned([at[0] + aside, at[1]], px, caption("round", label, inward)),
  );
}

/** @param {Feature} feature */
export function terrain(feature) {
  const look = feature.id === state.selected && "selected";
  const parts = [
    ...feature.walls.map(({ height, outline: shape }) => ({
      height,
      drawn: outline("wall", shape),
    })),
    ...feature.platforms.map(({ height, outline: shape }) => {
      return { height, drawn: outline(height > 4 ? "platform high" : "platform", shape) };
    }),
  ];
  return h(
    "g.feature",
    {
      class: look,
      "data-terrain": feature.tags.join(" "),
      "data-id": feature.id,
      transform: lag(feature),
    },
    outline("footprint", feature.footprint),
    parts.sort((a, b) => a.height - b.height).map(({ drawn }) => drawn),
  );
}

/** @param {Feature} feature @param {number} px */
export function terrainHeights(feature, px) {
  const labels = feature.platforms.map((top) => pinned(top.at, px, caption("height", top.label)));
  return h("g", { transform: lag(feature) }, labels);
}
