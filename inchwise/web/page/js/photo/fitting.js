// Fitting a photo to the table, and laying it under the board.

/** @import {TableView} from "../replies.js" */
/** @import {Fitting, Point} from "../types.js" */
import { change } from "../changes.js";
import { asLength, button, callout, field, fold, form, note, row, withUnit } from "../controls.js";
import { ask, faultsOf } from "../engine.js";
import { laidPhoto, setOption, state, tell, update } from "../state.js";
import { cornerEditor } from "./corners.js";
import { whichWayRound } from "./long-side.js";
import { isClockwise } from "./perspective.js";
import { openPicture, picture, savePicture } from "./picture.js";

// Each position is good to about 1/4", so a distance between two is good to about 1/2".
const TOLERANCE = '1/2"';
const FIRST_HANDLES = [
  [0.2, 0.2],
  [0.8, 0.2],
  [0.8, 0.8],
  [0.2, 0.8],
];

/** @param {string} id */
function startFitting(id, size = state.fitting?.size ?? null) {
  const { width = 0, height = 0 } = picture(id)?.pixels ?? {};
  const handles = FIRST_HANDLES.map(([x, y]) => /** @type {Point} */ ([x * width, y * height]));
  update({ fitting: { id, handles, north: null, size }, notice: null });
}

/** @param {File} file */
export async function takePhoto(file) {
  const id = await openPicture(file).catch(() => null);
  if (id) startFitting(id);
  else tell("bad", `${file.name} is not a picture that opens here.`);
}

export function refitPhoto() {
  const photo = state.game?.now.photo;
  if (photo) update({ fitting: { id: photo.id, handles: photo.corners, north: 0, size: null } });
}

/** @param {Fitting} fitting @param {TableView} table */
function fitOf({ id, handles, north: chosen, size: own }, table) {
  const [size, shown, usable] = [own ?? table.size, picture(id), isClockwise(handles)];
  const seen = shown && usable ? whichWayRound(handles, size, shown.pixels) : null;
  const north = chosen ?? (seen?.turned && size.width !== size.depth ? 1 : 0);
  const isStretched = Boolean(
    seen?.sure && size.width !== size.depth && seen.turned !== (north % 2 === 1),
  );
  const corners = handles.map((_, n) => handles[(n + north) % 4]);
  const lengths = [size.width, size.depth].map(asLength);
  return { shown, usable, seen, north, isStretched, corners, lengths };
}

/** @param {Fitting} fitting @param {TableView} table */
export function fittingStage(fitting, table) {
  const { shown, north, lengths } = fitOf(fitting, table);
  return shown && cornerEditor(fitting.handles, north, lengths, shown);
}

/** @param {Fitting} fitting @param {TableView} table */
export function fittingPanel(fitting, table) {
  const { usable, seen, north, isStretched, lengths } = fitOf(fitting, table);
  const size = lengths.join(" × ");
  const hasPieces = table.drawing.terrain.length + table.drawing.pieces.length > 0;
  return [
    note(
      `Check the lengths on its sides. They follow the handles, as the perspective shows which is longer.${hasPieces && !isRefit(fitting) ? " The photo takes the place of the pieces that are drawn now." : ""}`,
    ),
    !usable && callout("bad", "The handles must go round the table without crossing."),
    isStretched &&
      callout(
        "warn",
        "The long side seems to be the other one. Turn north, or distances will be wrong.",
      ),
    seen &&
      !seen.sure &&
      callout(
        "warn",
        "The photo does not show which side is longer. Check the lengths on its sides.",
      ),
    seen && !seen.fits && note(`These corners do not look like a table of ${size} yet.`),
    row(
      button("Turn north", () => update({ fitting: { ...fitting, north: (north + 1) % 4 } }), {
        icon: "turnRight",
      }),
      button("Reset", () => startFitting(fitting.id), { icon: "fit" }),
      button("Cancel", () => update({ fitting: null })),
    ),
    fold(`The table is ${size}`, sizeForm(fitting, lengths)),
    hasPieces &&
      !isRefit(fitting) && [
        button("Lay it under the pieces that are drawn now", () => lay(fitting, table, true), {
          disabled: !usable,
        }),
        note("That is for a table that you built from this screen. It keeps the battle, too."),
      ],
    note("A handle may go beyond the picture, if a corner is cut off."),
  ];
}

/** @param {Fitting} fitting @param {TableView} table */
export function fittingFooter(fitting, table) {
  const label = isRefit(fitting) ? "Use these corners" : "Use this photo";
  const disabled = !fitOf(fitting, table).usable;
  return button(label, () => lay(fitting, table, false), {
    icon: "yes",
    class: "primary",
    disabled,
  });
}

/** @param {Fitting} fitting */
const isRefit = ({ id }) => laidPhoto()?.id === id;

/** @param {Fitting} fitting @param {string[]} lengths */
function sizeForm(fitting, [width, depth]) {
  const submit = async (/** @type {Record<string, string>} */ typed) => {
    const table = { width: withUnit(typed.width), depth: withUnit(typed.depth) };
    try {
      const { size } = await ask("check", { layout: { table } });
      update({ fitting: { ...(state.fitting ?? fitting), size }, notice: null });
    } catch (error) {
      tell("bad", ...faultsOf(error));
    }
  };
  return form(
    submit,
    row(
      field("Table width", "width", { value: width, required: true }),
      field("Table depth", "depth", { value: depth, required: true }),
      button("Set", null, { class: "snug" }),
    ),
  );
}

/** @param {Fitting} fitting @param {TableView} table @param {boolean} keeping what is on the table */
async function lay(fitting, table, keeping) {
  const [{ id }, { corners }, old] = [fitting, fitOf(fitting, table), state.game?.now.photo];
  const size = fitting.size ? { width: fitting.size.width, depth: fitting.size.depth } : undefined;
  if (
    !(await savePicture(id).then(
      () => true,
      () => tell("bad", "This browser would not save the photo."),
    ))
  )
    return;
  const { terrain, pieces, proxies } = table.drawing;
  const staying = keeping ? [...terrain, ...pieces, ...proxies].map((each) => each.id) : [];
  const also = {
    photo: { id, corners, laid: true, tolerance: TOLERANCE, staying },
    fair: false,
    generated: false,
  };
  let laid;
  if (old && isRefit(fitting)) {
    const fit = { before: old.corners, after: corners, size, staying: old.staying };
    laid = await change("refit", fit, { also: { photo: { ...old, corners } } });
  } else if (keeping) {
    laid = await change("amend", { values: size ? { table: size } : {} }, { also });
  } else {
    const on = { table: size ?? table.layout.table };
    const empty = { on, place: false, keep: ["deployment", "players"], focus: null };
    laid = await change("generate", empty, { also, wipes: true });
    setOption("photo drops", "terrain");
  }
  if (laid) update({ fitting: null });
}
