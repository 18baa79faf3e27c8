// A dispute with no table: two tape readings and a range.

/** @import {Choice} from "../controls.js" */
/** @import {AnswerView, TableView} from "../replies.js" */
/** @import {Status} from "../types.js" */
import { chips, liveField, menu, note, row, unitName, withUnit } from "../controls.js";
import { h } from "../dom.js";
import { catalogue, query } from "../queries.js";
import { option, setOption } from "../state.js";
import { answerDetails, answerStatus } from "./rulings.js";
import { sideView } from "./sideview.js";

const RANGES = ['within 1"', 'within 3"', 'within 6"', 'more than 3"'];
const range = () => option("tape range", RANGES[1]);

/** @param {TableView} table @returns {import("../queries.js").Reply<AnswerView>} */
function reply({ layout, scenario }) {
  const [across, up] = ["across", "up"].map((name) => withUnit(option(name).trim()));
  if (!across || !range().trim()) return {};
  const chosen = option("readings game", scenario.game);
  // The server knows a game of the players' own only by its keys, which the layout has.
  const game = chosen === scenario.game ? (layout.game ?? chosen) : chosen;
  const edition = chosen === scenario.game ? scenario.edition : null;
  return query("tape", {
    question: withUnit(range().trim()),
    across,
    up: up || null,
    game,
    edition,
  });
}

/** @param {TableView} table @returns {Status} */
export function readingsStatus(table) {
  const { answer } = reply(table);
  if (answer) return answerStatus(answer);
  return { tone: "info", title: "Two tape readings:", detail: "how far across, and how far up." };
}

/** @param {TableView} table */
export function readingsStage(table) {
  const { answer, faults, earlier: before } = reply(table);
  const earlier = faults ? undefined : (answer ?? before);
  const view = earlier?.side_view;
  const picture = view && sideView(view, answerStatus(earlier).tone);
  return h(
    "div.board.plain",
    { key: "side" },
    picture ?? h("p", {}, "The side view appears here."),
  );
}

/** @param {TableView} table */
export function readingsPanel(table) {
  /** @type {Choice[]} */
  const games = (catalogue()?.games ?? []).map(({ id, name }) => [id, name]);
  const { game: own, game_name } = table.scenario;
  if (!games.some(([id]) => id === own)) games.unshift([own, game_name]);
  const game = option("readings game", own);
  return [
    row(
      liveField(`Across, ${unitName()}`, "across"),
      liveField(`Up, ${unitName()}`, "up", { placeholder: "0" }),
    ),
    chips(
      "Common ranges",
      RANGES.map((each) => [each, each]),
      range(),
      (each) => setOption("tape range", each),
      "chips strip",
    ),
    answerDetails(reply(table)),
    row(
      liveField(`Range, ${unitName()}`, "tape range", { otherwise: RANGES[1] }),
      menu("Game", games, game, (id) => setOption("readings game", id)),
    ),
    note("Measure between the nearest points of the two bases."),
  ];
}
