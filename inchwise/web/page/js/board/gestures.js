// Fingers and mice. One finger taps or drags; two, or the wheel, zoom and pan.

/** @import {Gesture, Point, Press} from "../types.js" */
/** @import {Camera} from "./camera.js" */
import { isSecondTap } from "../double-taps.js";

/** A finger slides as it taps. It must go further than this to drag. */
const SLOP_PX = { touch: 14, mouse: 6 };

/** @type {Map<number, Point>} */
const fingers = new Map();
/** @type {{gesture: Gesture, start: Point, moved: boolean} | null} */
let current = null;

/** @param {MouseEvent} event @returns {Point} */
const clientOf = (event) => [event.clientX, event.clientY];

/** @param {Point} a @param {Point} b */
export function apart(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * The handlers for an SVG. Where `begin` gives no `drag`, dragging pans.
 * @param {Camera} camera
 * @param {(press: Press) => Gesture} begin
 */
export function gestures(camera, begin) {
  return {
    onpointerdown(/** @type {PointerEvent} */ event) {
      if (event.button) return;
      if (event.isPrimary) fingers.clear();
      const start = clientOf(event);
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, start);
      abandon();
      if (fingers.size > 1) return;
      const gesture = begin({ at: camera.pointAt(start), px: camera.px, ...idsAt(start) });
      current = { gesture, start, moved: false };
    },
    onpointermove(/** @type {PointerEvent} */ event) {
      const [before, now] = [fingers.get(event.pointerId), clientOf(event)];
      if (!before) return;
      fingers.set(event.pointerId, now);
      const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
      if (other) return pinch(camera, before, now, other);
      const slop = event.pointerType === "mouse" ? SLOP_PX.mouse : SLOP_PX.touch;
      if (current) current.moved ||= apart(current.start, now) > (current.gesture.fine ? 1 : slop);
      if (!current?.moved) return;
      if (current.gesture.drag) current.gesture.drag(camera.pointAt(now));
      else camera.pan(now[0] - before[0], now[1] - before[1]);
    },
    onpointerup(/** @type {PointerEvent} */ event) {
      fingers.delete(event.pointerId);
      if (current?.moved) current.gesture.drop?.();
      else if (current && !isSecondTap(current.start, event.timeStamp)) current.gesture.tap?.();
      current = null;
    },
    onpointercancel(/** @type {PointerEvent} */ event) {
      fingers.delete(event.pointerId);
      abandon();
    },
    // Or a quick drag counts as a fling, and the browser spends the next tap on stopping it.
    ontouchmove(/** @type {TouchEvent} */ event) {
      if (event.cancelable) event.preventDefault();
    },
    onwheel(/** @type {WheelEvent} */ event) {
      event.preventDefault();
      camera.zoomBy(Math.exp(-event.deltaY / 400), camera.pointAt(clientOf(event)));
    },
  };
}

/** The topmost thing there, and all that is there, platforms included. @param {Point} client */
function idsAt(client) {
  const elements = document.elementsFromPoint(...client);
  const all = (/** @type {string} */ name) =>
    elements.flatMap((element) => element.closest(`[${name}]`)?.getAttribute(name) ?? []);
  return { id: all("data-id")[0] ?? null, under: [...all("data-platform"), ...all("data-id")] };
}

function abandon() {
  current?.gesture.cancel?.();
  current = null;
}

/** @param {Camera} camera @param {Point} before @param {Point} now @param {Point} other */
function pinch(camera, before, now, other) {
  const middle = camera.pointAt([(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
  camera.zoomBy(apart(now, other) / (apart(before, other) || 1), middle);
  camera.pan((now[0] - before[0]) / 2, (now[1] - before[1]) / 2);
}

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The steps that an arrow key asks for: four with Shift. @param {KeyboardEvent} event */
export function arrowOf(event) {
  const arrow = ARROWS[event.key];
  if (!arrow) return null;
  event.preventDefault();
  const steps = event.shiftKey ? 4 : 1;
  return /** @type {Point} */ ([arrow[0] * steps, arrow[1] * steps]);
}
