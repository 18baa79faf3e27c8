// A link that holds the layout. It sits after the #, so it is not sent when the link is followed.

/** @import {Layout} from "./types.js" */

const MARK = "#table=";
const WAITING = "inchwise-link";

/** @param {Uint8Array} bytes */
export function base64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Throws if it is not base64. @param {string} text */
export function fromBase64(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

/** @param {Layout} layout */
export async function linkTo(layout) {
  const packing = new Blob([JSON.stringify(layout)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const packed = base64(new Uint8Array(await new Response(packing).arrayBuffer()));
  const safe = packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}${MARK}${safe}`;
}

export const hasLink = () =>
  location.hash.startsWith(MARK) || sessionStorage.getItem(WAITING) !== null;

/** An app on an iPhone's home screen is not opened by links. @param {string} text @returns {boolean} whether it is one */
export function followPastedLink(text) {
  const [, packed] = text.trim().match(/^https?:\/\/\S*#table=(\S*)$/) ?? [];
  if (packed !== undefined) location.hash = MARK + packed;
  return packed !== undefined;
}

/** Once it has been opened or refused. */
export function forgetLink() {
  sessionStorage.removeItem(WAITING);
}

/**
 * The text of the layout in the link that was followed, if any. Throws if the link is damaged.
 * The link leaves the address at once, so that neither Back nor a reload starts a second game.
 */
export async function linkedLayout() {
  if (location.hash.startsWith(MARK)) {
    sessionStorage.setItem(WAITING, location.hash.slice(MARK.length));
    history.replaceState(history.state, "", location.pathname);
  }
  const safe = sessionStorage.getItem(WAITING);
  if (safe === null) return null;
  const bytes = fromBase64(safe.replaceAll("-", "+").replaceAll("_", "/"));
  const unpacking = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(unpacking).text();
}
