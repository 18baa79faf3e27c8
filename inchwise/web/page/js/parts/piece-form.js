// A piece of terrain as a person with a ruler describes it, and the player's collection of them.

/** @import {Choice} from "../controls.js" */
/** @import {TableView} from "../replies.js" */
/** @import {Point} from "../types.js" */
import { apart } from "../board/gestures.js";
import { change } from "../changes.js";
import {
  asLength,
  button,
  confirmation,
  field,
  form,
  iconButton,
  menu,
  note,
  row,
  setUnfolded,
  unitName,
  withUnit,
} from "../controls.js";
import { h } from "../dom.js";
import { catalogue } from "../queries.js";
import { option, setOption, state, update } from "../state.js";
import { shelve, unshelve, unusedName } from "../storage/shelf.js";

export const MEASURE = "Add a piece that you measure";
export const PICK = "Add a piece from a list";
const OWN = "own ";
const FLOORS = ["floor 1", "floor 2", "floor 3"];

/** Each with its keys in a collection file. @type {Record<string, [label: string, keys: object]>} */
export const KINDS = {
  ruin: ["L-shaped ruin: two walls, and floors", { shape: "ruin" }],
  block: ["Solid block or building", { solid: true }],
  round: ["Solid and round: a tower or rock", { shape: "cylinder", solid: true }],
  open: ["Floors on stilts, with no walls", { solid: false }],
  barricade: ["Barricade or low wall", { solid: true, tags: ["barricade"] }],
  wood: ["Wood or other area", { solid: false, tags: ["wood", "area"] }],
  hill: ["Hill", { solid: false, tags: ["hill"] }],
  bridge: ["Bridge", { solid: false, tags: ["bridge"] }],
};

/** The player's pieces as a collection file's keys, if there are any. */
export function collection() {
  const { pieces } = state.shelf;
  return pieces.length
    ? { name: "your collection", pieces: pieces.map(({ keys }) => keys) }
    : undefined;
}

/** @param {number[]} shown the heights that it has now */
export function floorFields(shown = []) {
  const names = Array.from(
    { length: Math.max(FLOORS.length, shown.length) },
    (_, n) => `floor ${n + 1}`,
  );
  return [
    h(
      "div.floors",
      {},
      names.map((name, n) =>
        field(`Floor ${n + 1} height`, name, {
          value: shown[n] && asLength(shown[n]),
          placeholder: "none",
        }),
      ),
    ),
    note(
      "A floor is anything above the table that a model can stand on, such as a flat roof or the top of a crate.",
    ),
  ];
}

/** @param {Record<string, string>} values @returns {(string | null)[]} null for a box left empty */
export function floorsIn(values) {
  const numbers = Object.keys(values).map((name) => Number(/^floor (\d+)$/.exec(name)?.[1] ?? 0));
  return Array.from(
    { length: Math.max(...numbers, 0) },
    (_, n) => withUnit(values[`floor ${n + 1}`]) ?? null,
  );
}

/** @param {TableView} table */
export function measureForm(table) {
  const kind = option("piece kind", "ruin");
  const kinds = Object.entries(KINDS).map(([id, [label]]) => /** @type {Choice} */ ([id, label]));
  const length = (/** @type {string} */ label, /** @type {string} */ name) =>
    field(`${label}, ${unitName()}`, name, { required: true, key: name });
  return form(
    (values, box) => addMeasured(kind, values, box, table),
    menu("What it is", kinds, kind, (id) => setOption("piece kind", id)),
    row(
      kind === "round"
        ? [length("Across", "diameter"), null]
        : [length("Width", "width"), length("Depth", "depth")],
      length("Total height", "height"),
    ),
    floorFields(),
    kind === "ruin" &&
      row(
        field("Width of its floors", "floor width", { placeholder: "all of it" }),
        field("Depth of its floors", "floor depth", { placeholder: "all of it" }),
      ),
    row(
      field("Name", "name", { placeholder: kind }),
      field("How many you own", "count", { placeholder: "1", inputmode: "numeric" }),
    ),
    button("Add it, and keep it in my collection", null, { class: "primary" }),
  );
}

/** @param {string} kind @param {Record<string, string>} values @param {HTMLFormElement} box @param {TableView} table */
async function addMeasured(kind, values, box, { drawing }) {
  const [width, depth, diameter, height, floorWidth, floorDepth] = [
    ...["width", "depth", "diameter", "height", "floor width", "floor depth"],
  ].map((name) => withUnit(values[name]));
  const part = (floorWidth || floorDepth) && {
    width: floorWidth ?? width,
    depth: floorDepth ?? depth,
  };
  const floors = floorsIn(values).filter(Boolean);
  const name = unusedName("pieces", values.name?.trim() ?? kind);
  const platforms = floors.map((floor) => ({ height: floor, ...part }));
  const keys = {
    name,
    ...KINDS[kind][1],
    width,
    depth,
    diameter,
    height,
    platforms,
    count: values.count,
  };
  if (!(await addPiece(name, { pieces: [keys] }, freeSpot(drawing)))) return;
  const label = `${diameter ?? `${width} × ${depth}`}, ${height} high`;
  await shelve("pieces", {
    name,
    label: floors.length ? `${label}, floors at ${floors.join(" and ")}` : label,
    keys,
  });
  box.reset();
}

/** Well away from the other pieces, until the player moves it. @param {TableView["drawing"]} drawing */
function freeSpot({ centre: [x, y], bounds: [west, north], terrain }) {
  const spots = [0, -1, 1].flatMap((across) =>
    [0, -1, 1].map(
      (down) =>
        /** @type {Point} */ ([x + (across * (x - west)) / 2, y + (down * (y - north)) / 2]),
    ),
  );
  const room = (/** @type {Point} */ spot) =>
    Math.min(1000, ...terrain.map(({ at }) => apart(at, spot)));
  return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}

/** @param {string} piece @param {object | undefined} from @param {number[]} at */
async function addPiece(piece, from, at) {
  if (!(await change("add", { terrain: { piece }, collection: from, at }))) return false;
  for (const title of [MEASURE, PICK]) setUnfolded(title, false);
  return true;
}

/** @param {TableView} table */
export function pickForm({ scenario, drawing }) {
  const stock = catalogue()?.games.find(({ id }) => id === scenario.collection)?.pieces;
  const all = [
    ...state.shelf.pieces.map(({ name, label }) => [OWN + name, `Mine: ${name}, ${label}`]),
    ...(stock ?? catalogue()?.generic_pieces ?? []).map(({ name, label }) => [name, label]),
  ];
  const add = (/** @type {Record<string, string>} */ { piece }) =>
    piece.startsWith(OWN)
      ? addPiece(piece.slice(OWN.length), collection(), freeSpot(drawing))
      : addPiece(piece, undefined, freeSpot(drawing));
  const list = menu("Piece to add", /** @type {Choice[]} */ (all), undefined, "piece");
  return form(add, row(list, button("Add", null, { icon: "add", class: "snug" })));
}

export function collectionList() {
  return state.shelf.pieces.map(({ name, label, keys }) => [
    row(
      h("p", {}, h("strong", {}, name), ` ×${keys.count ?? 1}: ${label}`),
      iconButton("remove", `Forget ${name}`, () => update({ confirming: `piece ${name}` })),
    ),
    confirmation(`piece ${name}`, `Take ${name} out of the collection?`, "Take it out", () =>
      unshelve("pieces", name),
    ),
  ]);
}
