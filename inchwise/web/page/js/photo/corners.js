// The photo with four handles, to be dragged onto the table's corners.

/** @import {Bounds, Gesture, Point, Press} from "../types.js" */
/** @import {Picture} from "./picture.js" */
import { Camera } from "../board/camera.js";
import { apart, arrowOf, gestures } from "../board/gestures.js";
import { caption, pinned, plate } from "../board/ink.js";
import { h } from "../dom.js";
import { state, update } from "../state.js";

const NAMES = ["North-west", "North-east", "South-east", "South-west"];
const INITIALS = ["NW", "NE", "SE", "SW"];
const REACH_PX = 44;
/** The room round the picture, and how far beyond it a handle can go, as shares of its size. */
const [MARGIN, FURTHEST] = [0.06, 1];
const camera = new Camera();
/** The handle that a finger holds, and what was in view when it took it.
 * @type {{index: number, bounds: Bounds} | null} */
let held = null;

/** @param {number} index @param {Point} to @param {ImageData} pixels */
function moveHandle(index, [x, y], { width, height }) {
  const { fitting } = state;
  const near = (/** @type {number} */ value, /** @type {number} */ size) =>
    Math.min(Math.max(value, -FURTHEST * size), (1 + FURTHEST) * size);
  if (!fitting) return;
  const handles = fitting.handles.map((at, n) =>
    n === index ? [near(x, width), near(y, height)] : at,
  );
  update({ fitting: { ...fitting, handles: /** @type {Point[]} */ (handles) } });
}

/** The picture and every handle, so that none can be lost.
 * @param {Point[]} handles @param {ImageData} pixels @returns {Bounds} */
function boundsOf(handles, { width, height }) {
  const [xs, ys] = [handles.map(([x]) => x), handles.map(([, y]) => y)];
  const room = MARGIN * Math.max(width, height);
  return [
    Math.min(0, ...xs) - room,
    Math.min(0, ...ys) - room,
    Math.max(width, ...xs) + room,
    Math.max(height, ...ys) + room,
  ];
}

/** @param {Point[]} handles @param {ImageData} pixels @param {Press} press @returns {Gesture} */
function grab(handles, pixels, { at, px }) {
  const [start] = [...handles].sort((a, b) => apart(a, at) - apart(b, at));
  if (apart(start, at) > REACH_PX * px) return {};
  const index = handles.indexOf(start);
  const release = () => {
    held = null;
    update();
  };
  return {
    drag([x, y]) {
      held ??= { index, bounds: boundsOf(handles, pixels) };
      moveHandle(index, [start[0] + x - at[0], start[1] + y - at[1]], pixels);
    },
    fine: true, // a tap on a handle means nothing, so any slide moves it
    drop: release,
    cancel: release,
  };
}

/** @param {Point} at @param {number} index @param {number} north @param {ImageData} pixels */
function handle(at, index, north, pixels) {
  const corner = (index - north + 4) % 4;
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const steps = arrowOf(event);
    const [x, y] = state.fitting?.handles[index] ?? at;
    if (steps) moveHandle(index, [x + steps[0] * camera.px, y + steps[1] * camera.px], pixels);
  };
  const named = { role: "button", "aria-label": `${NAMES[corner]} corner; arrow keys move it` };
  const marks = [h("circle", { r: 17 }), h("path", { d: "M-7 0H7M0-7V7" })];
  const name = caption("", INITIALS[corner], at[1] < pixels.height / 2 ? 28 : -28);
  return h("g.handle", { ...named, tabindex: 0, onkeydown }, pinned(at, camera.px, marks, name));
}

/** A close-up of the spot that the finger hides. @param {Point} at @param {import("../dom.js").View} image @param {boolean} onLeft */
function loupe([x, y], image, onLeft) {
  const half = 14 * camera.px;
  const viewBox = `${x - half} ${y - half} ${2 * half} ${2 * half}`;
  const cross = h("path", { d: `M${x - half} ${y}H${x + half}M${x} ${y - half}V${y + half}` });
  return h("svg.loupe", { viewBox, class: onLeft && "left", "aria-hidden": true }, image, cross);
}

/**
 * @param {Point[]} handles
 * @param {number} north which of them is the north-west corner
 * @param {string[]} lengths of the north edge and of the east
 * @param {Picture} picture
 */
export function cornerEditor(handles, north, lengths, { url, pixels }) {
  const { width, height } = pixels;
  camera.show("corners", held?.bounds ?? boundsOf(handles, pixels));
  const image = h("image", { href: url, width, height, preserveAspectRatio: "none" });
  const sides = handles.map(([ax, ay], index) => {
    const [bx, by] = handles[(index + 1) % 4];
    return pinned(
      [(ax + bx) / 2, (ay + by) / 2],
      camera.px,
      plate("info", lengths[(index + north) % 2]),
    );
  });
  const svg = h(
    "svg",
    {
      id: "corners",
      viewBox: camera.viewBox,
      role: "group",
      "aria-label": "Your photo",
      ...gestures(camera, (press) => grab(handles, pixels, press)),
    },
    image,
    h("polygon.frame", { points: handles.join(" ") }),
    sides,
    handles.map((at, index) => handle(at, index, north, pixels)),
  );
  const at = held && handles[held.index];
  return h("div.board.fitting", { key: "corners" }, svg, at && loupe(at, image, at[0] > width / 2));
}
