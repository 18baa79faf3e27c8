// Keeping the static app on this device, and taking a new version. The service worker does the work.

import { HOME, release } from "../release.js";
import { state, tell, update } from "../state.js";
import { ownScript } from "./own-scripts.js";

/** @typedef {{isKept: boolean, isNewWaiting: boolean, failure: string}} Outcome */

const LONGEST_LOOK_MS = 1000;
export const READY = "Inchwise is ready for use with no signal.";
export const NOT_KEPT =
  "Inchwise is not saved for use with no signal yet. That needs a connection and 30 MB of room. It will try again.";

/** Missing on plain http, and in some private windows. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** @param {ServiceWorker} worker @param {"look" | "keep" | "take"} order @returns {Promise<Outcome>} */
function command(worker, order) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ order, version: release?.version }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** Fetch whatever is not on this device yet, and any new version. */
async function keep() {
  if (!workers) return update({ kept: "cannot" });
  try {
    const script = ownScript("service-worker.js", HOME);
    const registered = (await workers.getRegistration(HOME))?.scope === HOME;
    if (!registered && !(await workers.register(script))) return update({ kept: "cannot" });
    const registration = await workers.ready;
    if (registered) registration.update().catch(() => {});
    const worker = /** @type {ServiceWorker} */ (registration.active);
    const { isKept, isNewWaiting } = await command(worker, "keep");
    update({ isNewWaiting });
    conclude(isKept);
  } catch {
    conclude(state.kept === "yes");
  }
}

/** @param {boolean} isKept */
function conclude(isKept) {
  const kept = isKept ? "yes" : "failed";
  // A warning about the game matters more than good news.
  if (kept !== state.kept && !isKept) tell("warn", NOT_KEPT);
  if (kept !== state.kept && isKept && (!state.notice || state.notice.lines[0] === NOT_KEPT))
    tell("good", READY);
  update({ kept });
}

export function keepFromNowOn() {
  keep();
  workers?.addEventListener("controllerchange", keep);
  addEventListener("online", keep);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || keep());
}

/** As the app opens: whether it is kept, and whether a new version has come since last time. */
export async function lookAtWhatIsKept() {
  if (!workers?.controller) return;
  const looking = command(workers.controller, "look").then(({ isKept, isNewWaiting }) =>
    update({ kept: isKept ? "yes" : "not yet", isNewWaiting }),
  );
  await Promise.race([looking, new Promise((resolve) => setTimeout(resolve, LONGEST_LOOK_MS))]);
}

/** @returns {Promise<boolean>} whether it was taken, and the page is reloading */
export async function takeNewVersion() {
  const outcome = workers?.controller && (await command(workers.controller, "take"));
  if (!outcome || outcome.failure) return false;
  location.reload();
  return true;
}
