// Which side of a table is the long one, from how a camera foreshortened it.
// After Zhang and He, "Whiteboard scanning and image enhancement", with the table's shape known.

/** @import {Point} from "../types.js" */

/** A phone's main lens has a focal length of about 0.6 of the picture's diagonal. */
const USUAL_LENS = 0.62;
/** How far each may be off, as a standard deviation: the lens and the shape as logarithms. */
const SPREAD = { lens: 0.45, shape: 0.04, rightAngle: 0.04 };
const LENSES = Array.from({ length: 61 }, (_, n) => USUAL_LENS * Math.exp((n - 20) / 25));

/** @param {number[]} a @param {number[]} b */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @param {number[]} a @param {number[]} b */
const cross = (a, b) =>
  [0, 1, 2].map((n) => a[(n + 1) % 3] * b[(n + 2) % 3] - a[(n + 2) % 3] * b[(n + 1) % 3]);

/**
 * How badly the best camera explains the corners as a table of that shape, as a sum of squares.
 * @param {Point[]} corners clockwise
 * @param {number} shape the first side's length over the second's
 * @param {{width: number, height: number}} picture
 */
function misfit(corners, shape, { width, height }) {
  const diagonal = Math.hypot(width, height);
  const [a, b, c, d] = corners.map(([x, y]) => [
    (x - width / 2) / diagonal,
    (y - height / 2) / diagonal,
    1,
  ]);
  // How much deeper into the picture b and d are than a, given that the four make a parallelogram.
  const depthOfB = dot(cross(a, c), d) / dot(cross(b, c), d);
  const depthOfD = dot(cross(a, c), b) / dot(cross(d, c), b);
  const costs = LENSES.map((lens) => {
    const side = (/** @type {number[]} */ end, /** @type {number} */ depth) =>
      end.map((value, n) => (value * depth - a[n]) / (n < 2 ? lens : 1));
    const [first, second] = [side(b, depthOfB), side(d, depthOfD)];
    const [long, short] = [Math.hypot(...first), Math.hypot(...second)];
    return (
      (Math.log(lens / USUAL_LENS) / SPREAD.lens) ** 2 +
      (Math.log(long / short / shape) / SPREAD.shape) ** 2 +
      (dot(first, second) / long / short / SPREAD.rightAngle) ** 2
    );
  });
  return Math.min(...costs);
}

/**
 * @param {Point[]} corners clockwise
 * @param {{width: number, depth: number}} size of the table
 * @param {{width: number, height: number}} picture
 * @returns {{turned: boolean, sure: boolean, fits: boolean}} `turned` if the first side is the depth
 */
export function whichWayRound(corners, { width, depth }, picture) {
  const [asIs, turned] = [width / depth, depth / width].map((shape) =>
    misfit(corners, shape, picture),
  );
  return {
    turned: turned < asIs,
    sure: width === depth || Math.abs(asIs - turned) > 3,
    fits: Math.min(asIs, turned) < 12,
  };
}
