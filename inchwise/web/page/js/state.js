// All that the page knows. What a reload must not lose is saved on the device at each change.

/** @import {Drag, Job, Layout, Photo, Point, Table} from "./types.js" */

const STORAGE_KEY = "inchwise-1";

const lasting = {
  flow: "setup",
  /** The server's latest answer. */
  table: /** @type {Table | null} */ (null),
  past: /** @type {Layout[]} */ ([]),
  future: /** @type {Layout[]} */ ([]),
  /** Changes that the server has not answered yet, oldest first. */
  pending: /** @type {Job[]} */ ([]),
  photo: /** @type {Photo | null} */ (null),
  /** The two things being measured. */
  pair: /** @type {string[]} */ ([]),
  /** Each switch, chip and search box, by name. */
  options: /** @type {Record<string, string>} */ ({}),
};

export const state = {
  ...lasting,
  ...restored(),
  selected: /** @type {string | null} */ (null),
  drag: /** @type {Drag | null} */ (null),
  /** Where a tap has said that the next event happens. */
  spot: /** @type {Point | null} */ (null),
  browsing: false,
  offline: false,
  notice: /** @type {{good?: boolean, warning?: boolean, lines: string[]} | null} */ (null),
};

/** @returns {Partial<typeof lasting>} */
function restored() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
  } catch {
    return {};
  }
}

function save() {
  const kept = Object.fromEntries(Object.entries(state).filter(([name]) => name in lasting));
  // When storage is full, the table matters more than its history.
  for (const attempt of [kept, { ...kept, past: [], future: [] }]) {
    try {
      return localStorage.setItem(STORAGE_KEY, JSON.stringify(attempt));
    } catch {}
  }
  state.notice ??= { lines: ["This browser will not save the table. Download it under Keep."] };
}

let render = () => {};
let scheduled = false;

/** @param {() => void} renderer */
export function renderWith(renderer) {
  render = renderer;
  update();
}

/** @param {Partial<typeof state>} changes */
export function update(changes = {}) {
  Object.assign(state, changes);
  if (Object.keys(changes).some((name) => name in lasting)) save();
  if (scheduled) return;
  scheduled = true;
  requestAnimationFrame(() => {
    scheduled = false;
    render();
  });
}

/** @param {string} name */
export function option(name, otherwise = "") {
  return state.options[name] ?? otherwise;
}

/** @param {string} name @param {string} value */
export function setOption(name, value) {
  update({ options: { ...state.options, [name]: value } });
}

/** Margins no greater than this are close calls. Undefined leaves it to the engine. */
export function tolerance() {
  return state.photo?.laid ? state.photo.tolerance : undefined;
}

/** @param {string} line */
export function announce(line) {
  const notice = { good: true, lines: [line] };
  update({ notice });
  setTimeout(() => state.notice === notice && update({ notice: null }), 4000);
}
