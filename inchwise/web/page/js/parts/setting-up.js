// Having the engine set the table up again. The players stay, and so does all that is not asked for.

import { change } from "../changes.js";
import { state, tell } from "../state.js";

/** @param {object} body @param {import("../changes.js").How} how */
async function generate(body, how = {}) {
  const before = state.game?.id;
  const fair = how.also?.fair ?? state.game?.now.fair;
  const done = await change("generate", { fair, focus: null, ...body }, { wipes: true, ...how });
  return done && before === state.game?.id;
}

/** On the same terrain and map. @param {object} body @param {import("../changes.js").How} [how] */
export function newMarkers(body = {}, how = {}) {
  return generate({ keep: ["terrain", "deployment", "players"], ...body }, how);
}

/** On the same map. @param {object} body */
export async function newTerrain(body = {}) {
  const isOwn = state.table?.drawing.terrain.length && !state.game?.now.generated;
  const keep = ["deployment", "players"];
  if ((await generate({ keep, ...body }, { also: { photo: null, generated: true } })) && isOwn) {
    tell("good", "Undo brings the last table back.");
  }
}

/** Terrain, map and markers, as the command line gives them. @param {string | undefined} seed */
export function wholeTable(seed) {
  return generate(
    { seed, keep: ["players"] },
    { seeded: true, also: { photo: null, generated: true } },
  );
}
