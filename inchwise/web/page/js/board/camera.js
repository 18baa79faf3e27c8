// Which part of the table the screen shows.

/** @import {Bounds, Point} from "../types.js" */
import { update } from "../state.js";

const MOST_ZOOM = 10;

export class Camera {
  zoom = 1;
  /** @type {Bounds} */
  #bounds = [0, 0, 1, 1];
  /** @type {Point} */
  #centre = [0, 0];
  #screen = new DOMRect(0, 0, 360, 270);
  /** @type {Element | null} */
  #element = null;
  #observer = new ResizeObserver(([entry]) => {
    if (entry.contentRect.width && entry.contentRect.height) this.#screen = entry.contentRect;
    update();
  });

  /** @param {string} id of the element, which may not exist yet @param {Bounds} bounds */
  show(id, bounds) {
    if (String(bounds) !== String(this.#bounds)) {
      this.#bounds = bounds;
      this.zoom = 1;
      this.#lookAt(this.#centre);
    }
    queueMicrotask(() => {
      const element = document.getElementById(id);
      if (!element || element === this.#element) return;
      this.#element = element;
      this.#observer.disconnect();
      this.#observer.observe(element.parentElement ?? element);
    });
  }

  get isLarge() {
    return Math.min(this.#screen.width, this.#screen.height) > 480;
  }

  /** The length of one screen pixel. */
  get px() {
    const margins = this.isLarge ? 64 : 36;
    const [west, north, east, south] = this.#bounds;
    const across = (east - west) / Math.max(this.#screen.width - margins, 1);
    const down = (south - north) / Math.max(this.#screen.height - margins, 1);
    return Math.max(across, down) / this.zoom;
  }

  /** @returns {Bounds} */
  get view() {
    const [across, down] = [
      (this.#screen.width * this.px) / 2,
      (this.#screen.height * this.px) / 2,
    ];
    const [x, y] = this.#centre;
    return [x - across, y - down, x + across, y + down];
  }

  get viewBox() {
    const [west, north, east, south] = this.view;
    return `${west} ${north} ${east - west} ${south - north}`;
  }

  /** What lies under that point of the window. @param {Point} client @returns {Point} */
  pointAt([x, y]) {
    const box = this.#element?.getBoundingClientRect() ?? this.#screen;
    return [
      this.#centre[0] + (x - box.x - box.width / 2) * this.px,
      this.#centre[1] + (y - box.y - box.height / 2) * this.px,
    ];
  }

  /** @param {number} factor @param {Point} about the point that stays still */
  zoomBy(factor, about = this.#centre) {
    const zoom = Math.min(Math.max(this.zoom * factor, 1), MOST_ZOOM);
    const share = this.zoom / zoom;
    this.zoom = zoom;
    const [x, y] = this.#centre;
    this.#lookAt([about[0] + (x - about[0]) * share, about[1] + (y - about[1]) * share]);
    update();
  }

  /** @param {number} dx @param {number} dy in pixels */
  pan(dx, dy) {
    this.#lookAt([this.#centre[0] - dx * this.px, this.#centre[1] - dy * this.px]);
    update();
  }

  /** @param {Point} point */
  #lookAt(point) {
    const along = (/** @type {0 | 1} */ axis) => {
      const [low, high] = [this.#bounds[axis], this.#bounds[axis + 2]];
      const inset = (high - low) / 2 / this.zoom ** 2;
      return Math.min(Math.max(point[axis], low + inset), high - inset);
    };
    this.#centre = [along(0), along(1)];
  }
}
