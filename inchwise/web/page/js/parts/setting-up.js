// Having the engine set the table up again. The players stay, and so does all that is not asked for.

import { change } from "../changes.js";
import { state } from "../state.js";

/** @param {object} body @param {import("../changes.js").How} how */
function generate(body, how = {}) {
  const fair = how.also?.fair ?? state.game?.now.fair;
  return change("generate", { fair, focus: null, ...body }, { wipes: true, ...how });
}

/** On the same terrain and map. @param {object} body @param {import("../changes.js").How} [how] */
export function newMarkers(body = {}, how = {}) {
  return generate({ keep: ["terrain", "deployment", "players"], ...body }, how);
}

/** On the same map. @param {object} body */
export function newTerrain(body = {}) {
  const keep = ["deployment", "players"];
  return generate({ keep, ...body }, { also: { photo: null, generated: true } });
}

/** Terrain, map and markers, as the command line gives them. @param {string | undefined} seed */
export function wholeTable(seed) {
  return generate(
    { seed, keep: ["players"] },
    { seeded: true, also: { photo: null, generated: true } },
  );
}
