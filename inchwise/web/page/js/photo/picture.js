// The photo itself. It is kept in the browser's own database and never sent anywhere.

/** @import {Bounds, Point} from "../types.js" */
import { state, update } from "../state.js";
import { straighten } from "./perspective.js";

const LONGEST_SIDE = 2000;
const STRAIGHT_SIDE = 1400;
// Each position is good to about 1/4", so a distance between two is good to about 1/2".
const TOLERANCE = '1/2"';

/** @type {{url: string, pixels: ImageData} | null} */
let original = null;
let flat = { made: "", url: "" };

export const picture = () => original;

/**
 * @param {(store: IDBObjectStore) => IDBRequest} use
 * @returns {Promise<Blob | undefined>} nothing, if the browser offers no database
 */
function stored(use) {
  return new Promise((resolve) => {
    const opening = indexedDB.open("inchwise");
    opening.onupgradeneeded = () => opening.result.createObjectStore("photos");
    opening.onerror = () => resolve(undefined);
    opening.onsuccess = () => {
      const request = use(opening.result.transaction("photos", "readwrite").objectStore("photos"));
      request.onsuccess = request.onerror = () => resolve(request.result);
      opening.result.close();
    };
  });
}

/** @param {number} width @param {number} height */
function blankCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {Blob} file */
async function load(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const drawing = blankCanvas(width, height);
  drawing.drawImage(bitmap, 0, 0, width, height);
  if (original) URL.revokeObjectURL(original.url);
  original = { url: URL.createObjectURL(file), pixels: drawing.getImageData(0, 0, width, height) };
  flat = { made: "", url: "" };
  return original.pixels;
}

/** @param {File} file */
export async function takePhoto(file) {
  const pixels = await load(file).catch(() => null);
  if (!pixels)
    return update({ notice: { lines: [`${file.name} is not a picture that opens here.`] } });
  await stored((store) => store.put(file, "table"));
  const start = [
    [0.2, 0.2],
    [0.8, 0.2],
    [0.8, 0.8],
    [0.2, 0.8],
  ];
  const corners = start.map(
    ([x, y]) => /** @type {Point} */ ([x * pixels.width, y * pixels.height]),
  );
  update({ photo: { corners, laid: false, tolerance: TOLERANCE }, notice: null });
}

export async function restorePhoto() {
  if (!state.photo) return;
  const file = await stored((store) => store.get("table"));
  const pixels = file && (await load(file).catch(() => null));
  update(pixels ? {} : { photo: null });
}

export function forgetPhoto() {
  if (original) URL.revokeObjectURL(original.url);
  original = null;
  stored((store) => store.delete("table"));
  update({ photo: null });
}

/** The address of the straightened photo, if one is laid on the table. @param {Bounds} bounds */
export function straightened([west, north, east, south]) {
  if (!original || !state.photo?.laid) return null;
  const { corners } = state.photo;
  const scale = STRAIGHT_SIDE / Math.max(east - west, south - north);
  const [width, height] = [Math.ceil((east - west) * scale), Math.ceil((south - north) * scale)];
  const made = String([corners, width, height]);
  if (flat.made !== made) {
    const drawing = blankCanvas(width, height);
    drawing.putImageData(straighten(original.pixels, corners, width, height), 0, 0);
    flat = { made, url: drawing.canvas.toDataURL("image/jpeg", 0.9) };
  }
  return flat.url;
}
