// Making and striking out reports. Each names its round, so that none can land in another.

import { change } from "../changes.js";

/** @param {object} event @param {number} round @param {object} [more] @param {boolean} [typed] */
export function report(event, round, more = {}, typed = false) {
  return change("report", { event, round, ...more }, { typed });
}

/** @param {object} event @param {number} round @param {boolean} [typed] */
export function strike(event, round, typed = false) {
  return change("strike", { event, round }, { typed });
}
