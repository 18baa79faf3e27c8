// The photo itself. It is kept in the browser's own database and never sent anywhere.

/** @import {Bounds} from "../types.js" */
import { state, update } from "../state.js";
import { newId, result, transaction } from "../storage/database.js";
import { straighten } from "./perspective.js";

const LONGEST_SIDE = 2000;
const STRAIGHT_SIDE = 1400;

/** @typedef {{url: string, pixels: ImageData, file: Blob}} Picture */
/** Null while one loads, or if it cannot be. @type {Map<string, Picture | null>} */
const pictures = new Map();
let flat = { made: "", url: "" };

/** @param {number} width @param {number} height */
function blankCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {string} id @param {Blob} file */
async function load(id, file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const drawing = blankCanvas(width, height);
  drawing.drawImage(bitmap, 0, 0, width, height);
  // Each takes some 12 MB, so only those in use are held.
  for (const [other, old] of pictures) {
    if (!old || other === state.game?.now.photo?.id) continue;
    URL.revokeObjectURL(old.url);
    pictures.delete(other);
  }
  pictures.set(id, {
    file,
    url: URL.createObjectURL(file),
    pixels: drawing.getImageData(0, 0, width, height),
  });
  update();
}

/** The photo with that id, once it is loaded. @param {string} id */
export function picture(id) {
  if (!pictures.has(id)) {
    pictures.set(id, null);
    transaction("readonly", (store) => result(store("photos").get(id)))
      .then((file) => load(id, file))
      .catch(() => {});
  }
  return pictures.get(id);
}

/** Throws if it is no picture. @param {File} file @returns {Promise<string>} its id */
export async function openPicture(file) {
  const id = newId();
  await load(id, file);
  return id;
}

/** @param {string} id */
export function savePicture(id) {
  const file = pictures.get(id)?.file;
  return transaction("readwrite", (store) => file && store("photos").put(file, id));
}

/** The address of the straightened photo, if one is laid on the table. @param {Bounds} bounds */
export function straightened([west, north, east, south]) {
  const photo = state.game?.now.photo;
  const original = photo?.laid && picture(photo.id);
  if (!original) return null;
  const scale = STRAIGHT_SIDE / Math.max(east - west, south - north);
  const [width, height] = [Math.ceil((east - west) * scale), Math.ceil((south - north) * scale)];
  const made = String([photo.id, photo.corners, width, height]);
  if (flat.made !== made) {
    const drawing = blankCanvas(width, height);
    drawing.putImageData(straighten(original.pixels, photo.corners, width, height), 0, 0);
    flat = { made, url: drawing.canvas.toDataURL("image/jpeg", 0.9) };
  }
  return flat.url;
}
