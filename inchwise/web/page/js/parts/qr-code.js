// A link as a QR code, for the other player's camera.

import { callout, note } from "../controls.js";
import { h } from "../dom.js";
import { query } from "../queries.js";

const MARGIN = 4; // squares of white, which a reader needs

/** @param {string} link */
export function qrCode(link) {
  const { answer, faults } = query("qr_code", { text: link });
  if (faults) {
    return callout("warn", "This game is too big for a QR code. Share its link or its file.");
  }
  if (!answer) return note("Drawing…");
  const runs = answer.rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1H${index}z`,
    ),
  );
  const side = answer.rows.length + 2 * MARGIN;
  const viewBox = `${-MARGIN} ${-MARGIN} ${side} ${side}`;
  const isOwnAddress = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return [
    h(
      "svg.qr-code",
      { viewBox, role: "img", "aria-label": "QR code of this table", reveal: true },
      h("path", { d: runs.join("") }),
    ),
    isOwnAddress
      ? callout(
          "warn",
          "This address works only on this computer. Open the page by one that a phone can reach.",
        )
      : note("Point the other phone's camera at it. That phone gets its own copy of the game."),
  ];
}
