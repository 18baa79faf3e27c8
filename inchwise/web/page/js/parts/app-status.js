// What the static app says of itself: starting, ready with no signal, installing and updating.

import { NOT_KEPT, READY, takeNewVersion } from "../app/keeping.js";
import { button, callout, note, section } from "../controls.js";
import { h } from "../dom.js";
import { release } from "../release.js";
import { state, tell, update } from "../state.js";

const SAVING = "Saving the rest, for use with no signal. Keep this page open.";

/** The browser's offer to install the app. @type {(Event & {prompt(): void}) | null} */
let offer = null;

addEventListener("beforeinstallprompt", (event) => {
  offer = /** @type {typeof offer} */ (event);
  update();
});

function install() {
  offer?.prompt();
  offer = null;
  update();
}

export function startingNotice() {
  const { starting, kept } = state;
  if (!starting) return release && kept === "not yet" && callout("wait", SAVING);
  const { done, total } = starting;
  if (kept === "yes" || done >= total)
    return callout("wait", "Starting up. Wait a moment before you tap.");
  return callout(
    "wait",
    h("p", {}, `Fetching Inchwise, ${Math.round(total / 1e6)} MB. Keep this page open.`),
    h("progress", { max: total, value: done, "aria-label": "Fetched so far" }),
  );
}

export function newVersion() {
  const take = async () => (await takeNewVersion()) || tell("bad", "The update could not be made.");
  return (
    state.isNewWaiting &&
    callout(
      "info",
      h(
        "div.stack",
        {},
        h("p", {}, "A new version is ready. Take it between games. Your saved games stay."),
        button("Update now", take),
      ),
    )
  );
}

function offlineStatus() {
  return {
    yes: callout("good", READY),
    "not yet": callout("wait", SAVING),
    failed: callout("warn", NOT_KEPT),
    cannot: callout(
      "warn",
      "Here Inchwise needs a signal to open. To work without one, it must be at an https address, and not in a private window.",
    ),
  }[state.kept];
}

export function aboutTheApp() {
  if (!release) return null;
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const byHand = "To install it, choose Add to Home Screen in the browser's menu or under Share.";
  return section(
    "This app",
    offlineStatus(),
    !isInstalled && (offer ? button("Install Inchwise", install, { icon: "add" }) : note(byHand)),
    note(
      `Version ${release.version.slice(0, 7)}. `,
      h("a", { href: "licences.txt", target: "_blank" }, "Licences"),
    ),
  );
}
