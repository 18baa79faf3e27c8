// A double tap acts once. The second tap would land on whatever the first one put there.

/** @import {Point} from "./types.js" */

const WITHIN_MS = 350;
const WITHIN_PX = 32;

let last = { time: -Infinity, at: [0, 0] };

/** Whether this tap is the second of two. @param {Point} at in the window @param {number} time */
export function isSecondTap(at, time) {
  const isNear = Math.hypot(at[0] - last.at[0], at[1] - last.at[1]) < WITHIN_PX;
  const isSecond = isNear && time - last.time < WITHIN_MS;
  last = { time, at };
  return isSecond;
}

/** For every button but those that are there to be tapped again and again. */
export function ignoreSecondTaps() {
  const guard = (/** @type {MouseEvent} */ event) => {
    const control = /** @type {Element} */ (event.target).closest("button, summary, input");
    const isTyping = control?.matches("input:not([type=checkbox])");
    // A key, or the click that a label passes on, has no count of taps.
    if (!control || !event.detail || isTyping || control.hasAttribute("data-repeats")) return;
    if (!isSecondTap([event.clientX, event.clientY], event.timeStamp)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", guard, { capture: true });
}
