// Keep: the sheet, the layout file, and a link.

/** @import {Flow, Table} from "../types.js" */
import { change } from "../changes.js";
import {
  button,
  field,
  fileButton,
  fold,
  form,
  note,
  row,
  section,
  segments,
} from "../controls.js";
import { base64, linkTo } from "../link.js";
import { faultsOf, request } from "../server.js";
import { announce, option, state, update } from "../state.js";

const LARGEST_FILE = 700_000; // as base64, this still fits in a request
/** The last link made, and the layout that it holds. */
let link = { layout: {}, address: "" };
let printing = false;

/** @type {Flow} */
export const keep = {
  label: "Keep",
  icon: "keep",
  panel: (table) => [
    row(
      button(printing ? "Drawing…" : "Download the sheet", () => downloadSheet(table), {
        icon: "download",
        class: "primary",
        disabled: printing,
      }),
      button("Share a link", () => share(table), { icon: "link" }),
    ),
    link.layout === table.layout &&
      field("Link to this table", "link", { value: link.address, readonly: true }),
    row(
      button("Download the layout", () => download("file", table, "yaml"), { icon: "download" }),
      fileButton("Open a layout", "folder", open),
    ),
    note("This device saves every change, so a reload or a lost connection loses nothing."),
    section(
      "The sheet",
      segments("Paper", "paper", [
        ["a4", "A4"],
        ["letter", "Letter"],
      ]),
      segments("Units", "units", [
        ["in", "Inches"],
        ["cm", "Centimetres"],
      ]),
      segments("Ink", "ink", [
        ["", "Colour"],
        ["black", "Black and white"],
      ]),
      segments("Markers", "rules only", [
        ["", "With markers"],
        ["on", "Rules only"],
      ]),
    ),
    fold(
      "Paste a layout",
      form(
        ({ text }) => opening({ layout: text }, "the layout"),
        field("Layout file, spreadsheet rows or Warcrier roster", "text", {
          rows: 8,
          required: true,
        }),
        button("Open this layout", null),
      ),
    ),
    note("Inchwise is unofficial. The games belong to their publishers."),
  ],
};

/** @param {string} route @param {Table} table @param {string} ending @param {object} options */
async function download(route, { layout, file_name }, ending, options = {}) {
  try {
    const href = URL.createObjectURL(await (await request(route, { layout, ...options })).blob());
    Object.assign(document.createElement("a"), {
      href,
      download: `${file_name}.${ending}`,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    update({ notice: { lines: faultsOf(error) } });
  }
}

/** @param {Table} table */
async function downloadSheet(table) {
  printing = true;
  update();
  await download("sheet", table, "pdf", {
    paper: option("paper", "a4"),
    cm: option("units") === "cm",
    black_and_white: Boolean(option("ink")),
    rules_only: Boolean(option("rules only")),
  });
  printing = false;
  update();
}

/** The engine decodes the bytes, since it knows Notepad's encodings. @param {File} file */
async function open(file) {
  if (file.size > LARGEST_FILE) {
    return update({
      notice: { lines: [`${file.name} is too large: the page opens 700 kB at most.`] },
    });
  }
  const bytes = base64(new Uint8Array(await file.arrayBuffer()));
  await opening({ layout: null, file: { name: file.name, bytes } }, file.name);
}

/** @param {object} source @param {string} name */
async function opening(source, name) {
  const opened = await change("check", { ...source, focus: null });
  if (opened && !state.table?.unread) announce(`Opened ${name}.`);
}

/** @param {Table} table */
async function share({ layout, scenario }) {
  link = { layout, address: await linkTo(layout) };
  update();
  try {
    if (navigator.share) return await navigator.share({ title: scenario.name, url: link.address });
    await navigator.clipboard.writeText(link.address);
    announce("The link is copied.");
  } catch {
    // On plain http a browser offers neither, so the link is left selected for copying.
    requestAnimationFrame(() => {
      /** @type {HTMLInputElement | null} */ (document.querySelector("[name=link]"))?.select();
      if (document.execCommand("copy")) announce("The link is copied.");
    });
  }
}
