// A measurement from the side. The engine gives every figure; this only scales them to fit.

/** @import {AnswerView} from "../replies.js" */
/** @import {Point} from "../types.js" */
import { caption, line, pinned, plate } from "../board/ink.js";
import { h } from "../dom.js";

const MARGIN = 46;

/** @param {NonNullable<AnswerView["side_view"]>} view @param {string} tone @param {number} height in pixels */
export function sideView(view, tone, height = 190, width = 360) {
  const { across, heights, limit, labels, words } = view;
  const [low, high] = [Math.min(0, ...heights), Math.max(...heights, 1)];
  const wide = Math.max(across, Math.min(limit ?? 0, 2 * across + 3), 1);
  const scale = Math.min((width - 3.5 * MARGIN) / wide, (height - 1.7 * MARGIN) / (high - low));
  const left = (width - wide * scale) / 2 + (wide - across) * scale;
  /** @type {(x: number, z: number) => Point} */
  const at = (x, z) => [left + x * scale, height - 0.9 * MARGIN - (z - low) * scale];
  const ends = [at(0, heights[0]), at(across, heights[1])];
  const upper = heights[0] > heights[1] ? 0 : 1;
  /** @type {Point} */
  const foot = [ends[upper][0], ends[1 - upper][1]];
  const outward = upper ? 1 : -1;
  const floor = at(0, 0)[1];
  const said = `Side view: ${words.across} across and ${words.up} up`;
  return h(
    "svg.side-view",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": said },
    view.cuts.map(({ kind, start, end, bottom, top }) => {
      const [[x, y], thick] = [at(start, top), Math.max((top - bottom) * scale, 4)];
      const lift = kind === "wall" || kind === "platform" || top > bottom ? 0 : thick;
      return h("rect", {
        class: `cut ${kind}`,
        x,
        y: y - lift,
        width: (end - start) * scale,
        height: thick,
      });
    }),
    limit !== null && limitMark(view.axis, ends[1], limit * scale, width, height),
    h("rect.floor", { x: -width, y: floor, width: 3 * width, height }),
    line("leg", [ends[upper], foot, ends[1 - upper]]),
    pinned([(ends[0][0] + ends[1][0]) / 2, floor + 14], 1, caption("", `${words.across} across`)),
    view.up > 0 &&
      pinned(
        [foot[0] + outward * 32, (foot[1] + ends[upper][1]) / 2],
        1,
        caption("beside", `${words.up} up`),
      ),
    h(
      "g.tape",
      { class: tone },
      line("", ends),
      ends.map((end) => pinned(end, 1, h("circle", { r: 4 }))),
      pinned(
        [(ends[0][0] + ends[1][0]) / 2 - outward * 30, (ends[0][1] + ends[1][1]) / 2 - 12],
        1,
        plate(tone, words.direct),
      ),
    ),
    ends.map(([x, y], n) =>
      pinned(
        [x + (n === upper ? 0 : -outward * 20), y - 16],
        1,
        caption("beside", labels[n].slice(0, 16)),
      ),
    ),
    limit !== null &&
      pinned(
        [width / 2, height - 10],
        1,
        caption("limit-name", `Dashed: the ${words.limit} limit`),
      ),
  );
}

/** @param {string} axis @param {Point} centre @param {number} reach @param {number} width @param {number} height */
function limitMark(axis, [x, y], reach, width, height) {
  if (axis === "straight") return h("circle.limit", { cx: x, cy: y, r: reach });
  const band =
    axis === "horizontal"
      ? { x: x - reach, y: -height, width: 2 * reach, height: 3 * height }
      : { x: -width, y: y - reach, width: 3 * width, height: 2 * reach };
  return h("rect.limit", band);
}
