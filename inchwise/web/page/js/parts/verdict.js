// The engine's verdict and findings, in words.

/** @import {FindingView, TableView} from "../replies.js" */
/** @import {Status, Tone} from "../types.js" */
import { callout, sentence } from "../controls.js";
import { h } from "../dom.js";
import { laidPhoto, state } from "../state.js";

const CLOSE = "Close call";

/** @param {FindingView} finding @returns {Tone} */
function toneOf({ ok, close }) {
  if (!ok) return "bad";
  return close ? "warn" : "good";
}

/** @param {TableView} table @returns {Status} */
export function verdictStatus({ verdict, findings, focus, next, to_come }) {
  const deciding = focus?.findings[0];
  if (state.drag?.table && deciding) {
    const title = deciding.ok ? "Legal here" : "Not legal";
    const close = deciding.close ? `, ${CLOSE.toLowerCase()}` : "";
    return { tone: toneOf(deciding), title: `${title}${close}.`, detail: deciding.message };
  }
  const broken = findings.filter(({ ok }) => !ok);
  if (broken.length) {
    const more = broken.length > 1 ? ` (and ${broken.length - 1} more)` : "";
    return { tone: "bad", title: "Not legal.", detail: broken[0].message + more };
  }
  if (verdict === "unfinished") {
    const title = `${sentence(next?.text ?? to_come[0])}.`;
    return { tone: "wait", title, detail: "Legal so far." };
  }
  const close = findings.find((finding) => finding.close);
  if (close) return { tone: "warn", title: "Legal.", detail: `${CLOSE}: ${close.message}` };
  return { tone: "good", title: "Legal.", detail: "Every setup rule is kept." };
}

/** Each finding with its rule, and any ruling of ours that it turns on. @param {FindingView[]} findings */
export function findingList(findings) {
  return findings.map((finding) =>
    callout(
      toneOf(finding),
      h(
        "p",
        {},
        `${finding.message}.`,
        finding.close && ` ${CLOSE}: ${laidPhoto() ? "a photo" : "a tape"} could not tell.`,
      ),
      h("small", {}, `Rule: ${finding.rule}`),
      finding.ruling_text && h("small", {}, finding.ruling_text),
    ),
  );
}
