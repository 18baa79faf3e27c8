// Undoing a camera's perspective. Only the plane of the four corners comes out true to scale.

/** @import {Point} from "../types.js" */

/**
 * The projective map from the unit square to a quadrilateral.
 * @param {Point[]} corners clockwise, from the one that (0, 0) goes to
 * @returns {(u: number, v: number) => Point}
 */
function projection([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [sumX, sumY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sumX * (y3 - y2) - (x3 - x2) * sumY) / determinant;
  const h = ((x1 - x2) * sumY - sumX * (y1 - y2)) / determinant;
  return (u, v) => {
    const w = g * u + h * v + 1;
    return [
      ((x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v + x0) / w,
      ((y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v + y0) / w,
    ];
  };
}

/** Whether a camera above a table could see its corners so. @param {Point[]} corners */
export function isClockwise(corners) {
  return corners.every(([ax, ay], n) => {
    const [[bx, by], [cx, cy]] = [corners[(n + 1) % 4], corners[(n + 2) % 4]];
    return (bx - ax) * (cy - by) - (by - ay) * (cx - bx) > 0;
  });
}

/**
 * The picture as if from straight above.
 * @param {ImageData} photo
 * @param {Point[]} corners in its pixels, clockwise from the north-west
 * @param {number} width
 * @param {number} height
 */
export function straighten(photo, corners, width, height) {
  const toPhoto = projection(corners);
  const result = new ImageData(width, height);
  const [from, to] = [photo, result].map(({ data }) => new Uint32Array(data.buffer));
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const [x, y] = toPhoto((column + 0.5) / width, (row + 0.5) / height);
      if (x >= 0 && y >= 0 && x < photo.width && y < photo.height) {
        to[row * width + column] = from[Math.floor(y) * photo.width + Math.floor(x)];
      }
    }
  }
  return result;
}
