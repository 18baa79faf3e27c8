// The open game on paper, as a file, or as a link.

/** @import {TableView} from "../replies.js" */
/** @import {Screen} from "../types.js" */
import { button, field, note, row, section, segments } from "../controls.js";
import { faultsOf, request } from "../engine.js";
import { linkTo } from "../link.js";
import { qrCode } from "../parts/qr-code.js";
import { unitsSwitch } from "../parts/units.js";
import { inCentimetres, option, state, tell, update } from "../state.js";

/** The last link made, and the layout that it holds, as text. */
let link = { layout: "", address: "", asCode: false };
let printing = false;

/** @type {Screen} */
export const share = {
  title: "Share and print",
  panel() {
    const { table } = state;
    if (!table) return note("No game is open.");
    const isCurrent = link.layout === JSON.stringify(table.layout);
    return [
      section(
        "To another phone",
        isCurrent && link.asCode
          ? qrCode(link.address)
          : button("Show a QR code", () => makeLink(table, true), { icon: "camera" }),
        row(
          button("Share a link", () => shareLink(table), { icon: "link" }),
          button("Download the layout", () => download("file", table, "yaml"), {
            icon: "download",
          }),
        ),
        isCurrent && field("Link to this table", "link", { value: link.address, readonly: true }),
        note("Each holds the table and the score as they are now, but no photo."),
      ),
      section(
        "The sheet",
        segments("Paper", "paper", [
          ["a4", "A4"],
          ["letter", "Letter"],
        ]),
        unitsSwitch(),
        segments("Ink", "ink", [
          ["", "Colour"],
          ["black", "Black and white"],
        ]),
        segments("Markers", "rules only", [
          ["", "With markers"],
          ["on", "Rules only"],
        ]),
        button(printing ? "Drawing…" : "Download the sheet", () => downloadSheet(table), {
          icon: "download",
          class: "primary",
          disabled: printing,
        }),
      ),
      note("Inchwise is unofficial. The games belong to their publishers."),
    ];
  },
};

/** @param {Blob} file @param {string} name */
export function saveAs(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} route @param {TableView} table @param {string} ending @param {object} options */
async function download(route, { layout, file_name }, ending, options = {}) {
  try {
    const file = await request(route, { layout, ...options }, (response) => response.blob());
    saveAs(file, `${file_name}.${ending}`);
  } catch (error) {
    tell("bad", ...faultsOf(error));
  }
}

/** @param {TableView} table */
async function downloadSheet(table) {
  printing = true;
  update();
  await download("sheet", table, "pdf", {
    paper: option("paper", "a4"),
    cm: inCentimetres(),
    black_and_white: Boolean(option("ink")),
    rules_only: Boolean(option("rules only")),
  });
  printing = false;
  update();
}

/** @param {TableView} table @param {boolean} asCode */
async function makeLink({ layout }, asCode) {
  link = { layout: JSON.stringify(layout), address: await linkTo(layout), asCode };
  update();
}

/** @param {TableView} table */
async function shareLink(table) {
  const { scenario } = table;
  await makeLink(table, false);
  try {
    if (navigator.share) return await navigator.share({ title: scenario.name, url: link.address });
    await navigator.clipboard.writeText(link.address);
    tell("good", "The link is copied.");
  } catch {
    // On plain http a browser offers neither, so the link is left selected for copying.
    requestAnimationFrame(() => {
      /** @type {HTMLInputElement | null} */ (document.querySelector("[name=link]"))?.select();
      if (document.execCommand("copy")) tell("good", "The link is copied.");
    });
  }
}
