// All that the page knows. Games are saved by changes.js; only the options are saved here.

/** @import {ScoreSheet, TableView} from "./replies.js" */
/** @import {Candidate, Drag, Fitting, GameEntry, Notice, Point, SavedGame, Shelf, Tone} from "./types.js" */

const OPTION = "inchwise-option ";

/** What belongs to one visit to one tab of the page. */
export const passing = () => ({
  selected: /** @type {string | null} */ (null),
  /** A piece that was taken off, and that the next tap puts back. */
  lifted: /** @type {string | null} */ (null),
  drag: /** @type {Drag | null} */ (null),
  /** The round that is open on the score sheet, if not the one being played. */
  round: /** @type {number | null} */ (null),
  /** The report that is being made, and its answers so far. */
  report: /** @type {{name: string, values: Record<string, unknown>, spot?: Point} | null} */ (
    null
  ),
  /** The name of the button that is asking "are you sure?". */
  confirming: /** @type {string | null} */ (null),
  /** The corners of the feature that is being traced on the photo. */
  trace: /** @type {Point[]} */ ([]),
});

/** What belongs to one game, and is not saved with it. */
export const unsaved = () => ({
  ...passing(),
  /** The two things being measured. */
  pair: /** @type {string[]} */ ([]),
  question: "",
  /** A piece that the players have chosen to leave where it breaks a rule. */
  tolerated: /** @type {string | null} */ (null),
  fitting: /** @type {Fitting | null} */ (null),
});

export const state = {
  ...unsaved(),
  screen: "",
  game: /** @type {SavedGame | null} */ (null),
  /** The engine's answers about the game as it is saved. The three change together. */
  table: /** @type {TableView | null} */ (null),
  sheet: /** @type {ScoreSheet | null} */ (null),
  /** Why the engine gave no table or no score sheet. */
  faults: /** @type {string[]} */ ([]),
  games: /** @type {GameEntry[]} */ ([]),
  shelf: /** @type {Shelf} */ ({ tables: [], pieces: [], scenarios: [], systems: [] }),
  candidate: /** @type {Candidate | null} */ (null),
  unfolded: /** @type {Record<string, boolean>} */ ({}),
  busy: true,
  offline: false,
  /** Whether the browser has agreed not to clear what is saved. */
  isLasting: false,
  /** Until the static app's engine has started, how many of its bytes have come. */
  starting: /** @type {{done: number, total: number} | null} */ (null),
  cannotStart: false,
  /** Whether the static app is on this device, for use with no signal. */
  kept: /** @type {"yes" | "not yet" | "failed" | "cannot"} */ ("not yet"),
  isNewWaiting: false,
  notice: /** @type {Notice | null} */ (null),
};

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
  if (scheduled) return;
  scheduled = true;
  requestAnimationFrame(() => {
    scheduled = false;
    render();
  });
}

/** @type {Map<string, string | null>} */
const options = new Map();

/** A switch, chip or box of text, by name. It outlasts a reload. @param {string} name */
export function option(name, otherwise = "") {
  if (!options.has(name)) options.set(name, localStorage.getItem(OPTION + name));
  return options.get(name) ?? otherwise;
}

/** @param {string} name @param {string} value */
export function setOption(name, value) {
  options.set(name, value);
  update();
  localStorage.setItem(OPTION + name, value);
}

export const CM_PER_INCH = 2.54;
export const inCentimetres = () => option("units") === "cm";

/** The photo that lies under the board, if one does. */
export const laidPhoto = () => (state.game?.now.photo?.laid ? state.game.now.photo : null);

/** Whether the players score from positions. */
export function isTracking() {
  return Boolean(state.game?.now.tracking || state.table?.tracked);
}

/** @param {Tone} tone @param {string[]} lines */
export function tell(tone, ...lines) {
  const notice = { tone, lines };
  update({ notice });
  if (tone === "good") setTimeout(() => state.notice === notice && update({ notice: null }), 6000);
}
