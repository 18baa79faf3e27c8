// The words on the board. Each layer asks for its own, and they are laid out together, clear of the
// pieces and of each other. What the panel mentions is always shown; the rest, where there is room.

/** @import {View} from "../dom.js" */
/** @import {Bounds, Point} from "../types.js" */
import { h } from "../dom.js";
import { caption, line, pinned, plate } from "./ink.js";

/**
 * @typedef {object} Label
 * @property {Point} at
 * @property {string} text
 * @property {string} look its classes. One with "plate" is drawn on a plate.
 * @property {number} [beside] how many pixels round `at` it must keep off, if any
 * @property {boolean} [needed]
 * @property {number} [rank] the higher is placed first
 */

const LETTER_PX = 5.9;
const RINGS_PX = [0, 9, 20, 34, 52, 74];
/** North first, and then from side to side. */
const BEARINGS = [0, 6, 3, 9, 1, 11, 5, 7, 2, 10, 4, 8].map((hour) => (hour * Math.PI) / 6);

/** @param {Bounds} a @param {Bounds} b */
function overlap(a, b) {
  const across = Math.min(a[2], b[2]) - Math.max(a[0], b[0]);
  return across > 0 ? across * Math.max(Math.min(a[3], b[3]) - Math.max(a[1], b[1]), 0) : 0;
}

export class Labels {
  /** @type {Label[]} */
  #wanted = [];
  /** In pixels. @type {Bounds[]} */
  #taken = [];
  #view;
  #said;

  /** @param {number} px one pixel, in inches @param {Bounds} view @param {string} said by the panel */
  constructor(px, view, said) {
    this.px = px;
    this.#view = /** @type {Bounds} */ (view.map((inches) => inches / px));
    // A corner of a piece is not the quarter of the same name.
    this.#said = said.toLowerCase().replace(/\w+-\w+ corner/g, "");
  }

  /** @param {string} id */
  isMentioned(id) {
    const word = id.toLowerCase();
    if (!this.#said.includes(word)) return false;
    const escaped = word.replace(/[^\p{L}\p{N}\s-]/gu, ".");
    return new RegExp(`(^|[^\\p{L}\\p{N}-])${escaped}($|[^\\p{L}\\p{N}-])`, "u").test(this.#said);
  }

  /** @param {Point} at @param {number} radius in pixels */
  keepOff([x, y], radius) {
    const [px, py, half] = [x / this.px, y / this.px, radius * 0.9];
    this.#taken.push([px - half, py - half, px + half, py + half]);
  }

  /** @param {Label} label */
  add(label) {
    if (label.text) this.#wanted.push(label);
    return null;
  }

  /** @returns {View} */
  view() {
    const order = (/** @type {Label} */ { needed, rank = 0 }) => (needed ? 10 : 0) + rank;
    const placed = this.#wanted
      .sort((a, b) => order(b) - order(a))
      .map((each) => this.#place(each));
    return [placed.map((each) => each?.leader), placed.map((each) => each?.words)];
  }

  /** @param {Label} label */
  #place({ at, text, look, beside = 0, needed = false }) {
    const [x, y, view] = [at[0] / this.px, at[1] / this.px, this.#view];
    if (x < view[0] || x > view[2] || y < view[1] || y > view[3]) return null;
    const onPlate = look.includes("plate");
    const [wide, high] = [(text.length * LETTER_PX) / 2 + (onPlate ? 6 : 1), onPlate ? 8.5 : 6];
    /** @type {{box: Bounds, cost: number, ring: number} | null} */
    let best = null;
    search: for (const ring of needed ? RINGS_PX : RINGS_PX.slice(0, beside ? 1 : 2)) {
      for (const bearing of beside || ring ? BEARINGS : [0]) {
        const [east, south] = [Math.sin(bearing), -Math.cos(bearing)];
        // Far enough that way for the nearer side of its box to clear the piece.
        const clear = Math.min((beside + wide) / Math.abs(east), (beside + high) / Math.abs(south));
        const reach = (beside ? clear : 0) + ring;
        const cx = Math.min(Math.max(x + east * reach, view[0] + wide), view[2] - wide);
        const cy = Math.min(Math.max(y + south * reach, view[1] + high), view[3] - high);
        /** @type {Bounds} */
        const box = [cx - wide, cy - high, cx + wide, cy + high];
        const cost = this.#taken.reduce((sum, other) => sum + overlap(box, other), 0);
        if (!best || cost < best.cost) best = { box, cost, ring };
        if (!cost) break search;
      }
    }
    if (!best || (best.cost && !needed)) return null;
    this.#taken.push(best.box);
    /** @type {Point} */
    const middle = [(best.box[0] + wide) * this.px, (best.box[1] + high) * this.px];
    const words = onPlate ? plate(look, text, 0, 0.9) : caption(look, text);
    const share = beside / (Math.hypot(middle[0] - at[0], middle[1] - at[1]) / this.px || 1);
    /** @type {Point} */
    const rim = [at[0] + (middle[0] - at[0]) * share, at[1] + (middle[1] - at[1]) * share];
    return {
      leader: needed && best.ring > (beside ? 0 : 9) && line("leader", [rim, middle]),
      words: h("g.label", {}, pinned(middle, this.px, words)),
    };
  }
}
