// For a game that scores what survives of each warband: what each side brought.

/** @import {ArmyView, PlayerView, TableView} from "../replies.js" */
import { sideName } from "../board/key.js";
import { change } from "../changes.js";
import { button, iconButton, note, row, section, sentence, stepper } from "../controls.js";
import { h } from "../dom.js";

/** @param {PlayerView} side */
export const lacksArmy = ({ army, roster }) => army.retinue === null && !roster.length;

/** @param {string} side @param {(army: ArmyView) => object} edit gives the keys that change */
function amend(side, edit, typed = true) {
  const values = (/** @type {TableView} */ { sides, layout }) => {
    const army = sides.find(({ name }) => name === side)?.army;
    return {
      values: {
        armies: Object.assign({}, layout.armies, army && { [side]: { ...army, ...edit(army) } }),
      },
    };
  };
  return change("amend", values, { typed });
}

/** @param {TableView} table */
export function armies(table) {
  return section(
    "Warbands",
    note(
      "Each has a Champion. Say what else it starts the battle with. By our ruling, rewards add to a warband’s cost and not to its score.",
    ),
    table.sides.map((side) => army(side, table)),
  );
}

/** @param {PlayerView} side @param {TableView} table */
function army(
  { name, army: { retinue, champion_rewards, follower_rewards, spawn }, roster },
  table,
) {
  const figure = (
    /** @type {string} */ label,
    /** @type {number | null} */ now,
    /** @type {(army: ArmyView, n: string) => object} */ edit,
  ) =>
    h(
      "div.figure",
      {},
      h("span", {}, label),
      stepper(`${label} of ${name}`, `army ${name} ${label}`, now, (text) =>
        amend(name, (old) => edit(old, text || "0")),
      ),
    );
  const ofSpawn = (/** @type {number} */ index, /** @type {"attributes" | "rewards"} */ key) =>
    figure(`Spawn ${index + 1}: ${key}`, spawn[index][key], (old, n) => ({
      spawn: old.spawn.map((each, at) => (at === index ? { ...each, [key]: n } : each)),
    }));
  const lastSpawn = () => amend(name, (old) => ({ spawn: old.spawn.slice(0, -1) }), false);
  return h(
    "div.card.stack",
    { key: name, role: "group", "aria-label": `${sentence(name)}’s warband` },
    h("h3", {}, sideName(table, name)),
    !roster.length && figure("Followers in the retinue", retinue, (_, n) => ({ retinue: n })),
    figure("Champion’s rewards", champion_rewards, (_, n) => ({ champion_rewards: n })),
    figure("Followers’ rewards", follower_rewards, (_, n) => ({ follower_rewards: n })),
    spawn.map((_, index) => [ofSpawn(index, "attributes"), ofSpawn(index, "rewards")]),
    row(
      button("Add a spawn", () => amend(name, (old) => ({ spawn: [...old.spawn, {}] }), false), {
        icon: "add",
      }),
      spawn.length > 0 && iconButton("remove", `Remove the last spawn of ${name}`, lastSpawn),
    ),
  );
}
