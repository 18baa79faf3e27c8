// The photo with four handles, to be dragged onto the table's corners.

/** @import {Gesture, Photo, Point, Press} from "../types.js" */
import { Camera } from "../board/camera.js";
import { apart, arrowOf, gestures } from "../board/gestures.js";
import { caption, pinned } from "../board/ink.js";
import { h } from "../dom.js";
import { state, update } from "../state.js";

const NAMES = ["North-west", "North-east", "South-east", "South-west"];
const INITIALS = ["NW", "NE", "SE", "SW"];
const REACH_PX = 44;
const camera = new Camera();
/** The corner that a finger holds. @type {number | null} */
let held = null;

/** @param {number} index @param {Point} to */
function moveCorner(index, to) {
  const { photo } = state;
  if (!photo) return;
  update({ photo: { ...photo, corners: photo.corners.map((at, n) => (n === index ? to : at)) } });
}

/** @param {Point[]} corners @param {Press} press @returns {Gesture} */
function grab(corners, { at, px }) {
  const [start] = [...corners].sort((a, b) => apart(a, at) - apart(b, at));
  if (apart(start, at) > REACH_PX * px) return {};
  const index = corners.indexOf(start);
  const release = () => {
    held = null;
    update();
  };
  return {
    drag([x, y]) {
      held = index;
      moveCorner(index, [start[0] + x - at[0], start[1] + y - at[1]]);
    },
    drop: release,
    cancel: release,
  };
}

/** @param {Point} at @param {number} index */
function handle(at, index) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const steps = arrowOf(event);
    const [x, y] = state.photo?.corners[index] ?? at;
    if (steps) moveCorner(index, [x + steps[0] * camera.px, y + steps[1] * camera.px]);
  };
  const named = { role: "button", "aria-label": `${NAMES[index]} corner; arrow keys move it` };
  const marks = [h("circle", { r: 17 }), h("path", { d: "M-7 0H7M0-7V7" })];
  const drawn = pinned(at, camera.px, marks, caption("", INITIALS[index], index < 2 ? 28 : -28));
  return h("g.handle", { ...named, tabindex: 0, onkeydown }, drawn);
}

/** A close-up of the spot that the finger hides. @param {Point} at @param {import("../dom.js").View} image @param {boolean} onLeft */
function loupe([x, y], image, onLeft) {
  const half = 14 * camera.px;
  const viewBox = `${x - half} ${y - half} ${2 * half} ${2 * half}`;
  const cross = h("path", { d: `M${x - half} ${y}H${x + half}M${x} ${y - half}V${y + half}` });
  return h("svg.loupe", { viewBox, class: onLeft && "left", "aria-hidden": true }, image, cross);
}

/** @param {Photo} photo @param {{url: string, pixels: ImageData}} picture */
export function cornerEditor({ corners }, { url, pixels: { width, height } }) {
  camera.show("corners", [0, 0, width, height]);
  const image = h("image", { href: url, width, height, preserveAspectRatio: "none" });
  const svg = h(
    "svg",
    {
      id: "corners",
      viewBox: camera.viewBox,
      role: "group",
      "aria-label": "Your photo",
      ...gestures(camera, (press) => grab(corners, press)),
    },
    image,
    h("polygon.frame", { points: corners.join(" ") }),
    corners.map(handle),
  );
  const closeUp = held !== null && loupe(corners[held], image, corners[held][0] > width / 2);
  return h("div.board", { key: "corners" }, svg, closeUp);
}
