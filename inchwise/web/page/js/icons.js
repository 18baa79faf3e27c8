import { h } from "./dom.js";

const PATHS = {
  add: "M12 5v14M5 12h14",
  back: "M15 5l-7 7 7 7",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6",
  close: "M6 6l12 12M18 6L6 18",
  dice: "M4 4h16v16H4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  down: "M6 9l6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  folder: "M3 19V5h6l2 3h10v11z",
  forward: "M9 5l7 7-7 7",
  games: "M4 6h16M4 12h16M4 18h16",
  hint: "M9 18h6M10 21h4M9 15v-1a6 6 0 116 0v1z",
  info: "M12 11v6M12 7h.1",
  link: "M10 14l4-4M8.5 11.5l-3 3a3 3 0 004 4l3-3M15.5 12.5l3-3a3 3 0 00-4-4l-3 3",
  no: "M7 7l10 10M17 7L7 17",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  pin: "M12 21s-7-6-7-11a7 7 0 0114 0c0 5-7 11-7 11M12 8a2 2 0 100 4 2 2 0 000-4",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
  remove: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
  ruler: "M3 16L16 3l5 5L8 21zM7.5 11.5l2 2M10.5 8.5l2 2M13.5 5.5l2 2",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M20 20l-4.5-4.5",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  steps: "M4 6h2M10 6h10M4 12h2M10 12h10M4 18h2M10 18h10",
  subtract: "M5 12h14",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  swords: "M4 4l13 13M20 4L7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3",
  table: "M3 5h18v14H3zM7 9h4v3H7zM14 13h3v3h-3z",
  turnLeft: "M4 4v5h5M4.5 9A8 8 0 114 13",
  turnRight: "M20 4v5h-5M19.5 9A8 8 0 1020 13",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3",
  up: "M6 15l6-6 6 6",
  wait: "M6 12h.1M12 12h.1M18 12h.1",
  warn: "M12 6v7M12 17.5h.1",
  yes: "M5.5 12.5l4.5 4.5 8.5-9",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const props = { viewBox: "0 0 24 24", "aria-hidden": true };
  return h("svg.icon", props, h("path", { d: PATHS[name] }));
}
