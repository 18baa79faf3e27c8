// Written by `python -m inchwise.web.reply_types` from the types in Python. Do not edit.

export interface RefusalView {
  faults: Array<string>;
  plain?: Array<string>;
  proved?: boolean;
}

export interface CatalogueView {
  scenarios: Array<ScenarioEntry>;
  sidequests: Array<ScenarioEntry>;
  games: Array<GameEntry>;
  generic_pieces: Array<StockPiece>;
  bases: Array<string>;
  house_rules: Record<string, string>;
  simple_scorings: Array<MenuEntry>;
}

export interface ScenarioEntry {
  id: string | null;
  name: string;
  game: string;
  game_name: string;
  matched: boolean;
  pack: string | null;
  summary: string;
  any_number_of_players: boolean;
  usual_table: TableSizeView;
}

export interface TableSizeView {
  width: number;
  depth: number;
  shape: string;
  label: string;
}

export interface GameEntry {
  id: string;
  name: string;
  deployments: Array<MenuEntry>;
  pieces: Array<StockPiece>;
  any_number_of_players: boolean;
  usual_table: TableSizeView;
}

export interface MenuEntry {
  id: string | null;
  label: string;
}

export interface StockPiece {
  name: string;
  label: string;
}

export interface PastedScenarioView {
  entry: ScenarioEntry;
  scenario: Record<string, unknown>;
  notes: Array<string>;
}

export interface GameView {
  name: string;
  game: unknown;
  any_number_of_players: boolean;
  usual_table: TableSizeView;
}

export interface TableView {
  layout: Record<string, unknown>;
  verdict: string;
  findings: Array<FindingView>;
  to_come: Array<string>;
  next: TurnView | null;
  focus: Focus | null;
  misplaced: Focus | null;
  begun: boolean;
  in_battle: boolean;
  tracked: boolean;
  picks: Array<string>;
  extras: Array<string>;
  sides: Array<PlayerView>;
  scenario: ScenarioView;
  size: TableSizeView;
  house_rules: Array<string>;
  deployment: DeploymentName | null;
  unpublished: Array<string>;
  file_name: string;
  drawing: Drawing;
  unread?: Array<string>;
}

export interface FindingView {
  rule: string;
  subjects: Array<string>;
  ok: boolean;
  message: string;
  measured?: number;
  limit?: number;
  margin?: number;
  close?: boolean;
  ruling?: string;
  line?: Array<[number, number]>;
  label?: string;
  ruling_text?: string;
}

export interface TurnView {
  surfaces: Array<SurfaceView>;
  spots: Array<[number, number]>;
  text: string | null;
  kind: string | null;
  by: string | null;
  optional: boolean;
  rules: Array<string>;
  choice: string | null;
  options: Array<Array<string>>;
  notes: Array<string>;
}

export interface SurfaceView {
  id: string;
  height: number;
  region: Shape;
}

export interface Shape {
  type: string;
  coordinates?: Array<unknown>;
  geometries?: Array<Shape>;
}

export interface Focus {
  surfaces: Array<SurfaceView>;
  spots: Array<[number, number]>;
  id: string;
  findings: Array<FindingView>;
  levels: Array<Level>;
  readings: string;
  turn: string | null;
  keeps_its_turn: boolean;
  keys: Record<string, unknown>;
}

export interface Level {
  at: [number, number, number];
  label: string;
  here: boolean;
}

export interface PlayerView {
  name: string;
  colour: string;
  map_colour: string | null;
  role: string | null;
  unnamed: string;
  next_id: string;
  roster: Array<RosterEntry>;
  army: ArmyView;
}

export interface RosterEntry {
  id: string;
  label: string;
  points: number | null;
  tags: Array<string>;
}

export interface ArmyView {
  points: number | null;
  retinue: number | null;
  champion_rewards: number;
  follower_rewards: number;
  spawn: Array<SpawnView>;
}

export interface SpawnView {
  id: string | null;
  attributes: number;
  rewards: number;
}

export interface ScenarioView {
  id: string | null;
  name: string;
  game: string;
  game_name: string;
  collection: string | null;
  maps: string | null;
  edition: number | null;
  summary: string;
  sidequests: Array<SidequestView>;
  steps: Array<[number, string]>;
  rulings: Array<string>;
  any_number_of_players: boolean;
  unit: string | null;
  usual_table: TableSizeView;
}

export interface SidequestView {
  id: string | null;
  name: string;
  summary: string;
}

export interface DeploymentName {
  id: string | null;
  name: string;
}

export interface Drawing {
  bounds: [number, number, number, number];
  centre: [number, number];
  table: Shape;
  places: Array<PlaceView>;
  deployment: Array<DeploymentPointView>;
  deployment_zones: Array<DeploymentZoneView>;
  terrain: Array<FeatureView>;
  guides: Array<GuideView>;
  pieces: Array<PieceView>;
  in_play: Array<PieceView> | null;
  proxies: Array<PieceView>;
}

export interface PlaceView {
  id: string;
  label: string;
  kind: string;
  shape: Shape;
  at: [number, number];
}

export interface DeploymentPointView {
  colour: string;
  group: string | null;
  round: number;
  start: [number, number];
  end: [number, number] | null;
  at: [number, number];
  ink: string;
  symbol: string;
  initial: string;
  label: string;
}

export interface DeploymentZoneView {
  ink: string;
  shape: Shape;
  at: [number, number];
  label: string;
}

export interface FeatureView {
  id: string;
  name: string | null;
  at: [number, number];
  tags: Array<string>;
  size: Record<string, string>;
  inches: [number, number, number];
  floors: Array<number>;
  footprint: Shape;
  platforms: Array<PlatformView>;
  walls: Array<WallView>;
}

export interface PlatformView {
  id: string;
  height: number;
  outline: Shape;
  label: string;
  at: [number, number];
}

export interface WallView {
  outline: Shape;
  height: number;
}

export interface GuideView {
  kind: string;
  shape: Shape;
  label: string;
  at: [number, number] | null;
  pick: PickView | null;
}

export interface PickView {
  name: string;
  id: string;
}

export interface PieceView {
  id: string;
  family: string;
  kind: string;
  side: string | null;
  at: [number, number];
  up: string | null;
  radii: [number, number];
  facing: number;
  corners: Array<[number, number]> | null;
}

export interface OutlookView {
  can_finish: boolean | null;
  reason: string;
  suggestion: Array<number> | null;
  fatal: Shape;
  doubtful: Shape;
  nearest: Record<string, Array<number>>;
  hints: Array<string>;
  advice: Array<string>;
  fairness: FairnessView | null;
}

export interface FairnessView {
  imbalance: number;
  fair: boolean;
  ruled_out: boolean;
  distances: Record<string, Array<number>>;
  high_ground: Record<string, number>;
  sentences: Array<string>;
}

export interface BuildView {
  steps: Array<BuildStep>;
}

export interface BuildStep {
  stage: "terrain" | "deployment" | "markers";
  what: string;
  id: string | null;
  shape: Shape | null;
  at: [number, number] | null;
  tapes: Array<TapeView>;
  readings: Array<string>;
  notes: Array<string>;
}

export interface TapeView {
  line: [[number, number], [number, number]];
  figure: string;
  words: string;
}

export interface MeasurementView {
  a: string;
  b: string;
  distance: number | null;
  horizontal: number;
  vertical: number;
  tape: number | null;
  vertical_counted: number;
  points: Array<Array<number>>;
  path: Array<Array<number>>;
  message: string;
  notes: Array<string>;
  rulings: Array<string>;
  line: Array<[number, number]>;
  label: string;
  line_label: string;
  ruling_texts: Array<string>;
  side_view: WordedSideView | null;
}

export interface WordedSideView {
  labels: Array<string>;
  across: number;
  up: number;
  heights: Array<number>;
  axis: "straight" | "horizontal" | "vertical";
  limit: number | null;
  across_limit: number | null;
  height_decides: boolean;
  cuts: Array<CutJson>;
  words: SideViewWords;
}

export interface CutJson {
  id: string;
  kind: string;
  start: number;
  end: number;
  bottom: number;
  top: number;
}

export interface SideViewWords {
  across: string;
  up: string;
  direct: string;
  limit: string | null;
}

export interface AnswerView {
  question: string;
  answer: boolean;
  notes: Array<string>;
  points: Array<Array<number>>;
  path: Array<Array<number>>;
  findings: Array<FindingView>;
  deciding: FindingView;
  side_view: WordedSideView | null;
}

export interface ScoreView {
  finished: boolean;
  winner: string | null;
  points: Record<string, number>;
  control: Record<string, string | null>;
  result: string;
  unit: string;
  round: number;
  leader: string | null;
  marks: Record<string, Array<string>>;
  rewards: Record<string, Record<string, number>>;
  tallies: Record<string, Record<string, number>>;
  notes: Array<string>;
  points_known: boolean;
  if_ended_now: ForecastJson | null;
  ledger: Array<EntryJson>;
  by_round: Array<RoundPointsJson>;
  carried: Record<string, CarrierJson>;
  pieces: Array<PieceInPlayJson>;
  missing: Array<PromptJson>;
  prompts: Array<PromptJson>;
  setup: Record<string, unknown>;
  due: RegionView | null;
  ruling_texts: Record<string, string>;
}

export interface ForecastJson {
  points: Record<string, number>;
  control: Record<string, string | null>;
}

export interface EntryJson {
  round: number;
  kind: string;
  reason: string;
  side: string | null;
  points: number;
  source: string;
  findings: Array<FindingJson>;
  ruling: string | null;
}

export interface FindingJson {
  rule: string;
  subjects: Array<string>;
  ok: boolean;
  message: string;
  measured?: number;
  limit?: number;
  margin?: number;
  close?: boolean;
  ruling?: string;
}

export interface RoundPointsJson {
  round: number;
  points: Record<string, number>;
}

export interface CarrierJson {
  by: string;
  side: string | null;
}

export interface PieceInPlayJson {
  id: string;
  family: string;
  kind: string;
  side: string | null;
  at: unknown;
}

export interface PromptJson {
  label: string;
  round: number;
  kind: string;
  event: Record<string, string | number>;
  fields: Array<PromptFieldJson>;
  required: boolean;
  period: string | null;
  second_report: string | null;
  meaning: string;
}

export interface PromptFieldJson {
  key: string;
  label: string;
  type: string;
  options: Array<string | number>;
  optional: boolean;
}

export interface RegionView {
  surfaces: Array<SurfaceView>;
  spots: Array<[number, number]>;
}

export interface ScoreSheet {
  rounds: Array<RoundColumn>;
  current: number;
  open: OpenRound;
  points: Record<string, number>;
  points_known: boolean;
  adds_up: boolean;
  unit: string;
  finished: boolean;
  can_play_on: boolean;
  winner: string | null;
  leader: string | null;
  result: string;
  has_armies: boolean;
  forbidden: Array<ForbiddenView>;
  notes: Array<string>;
  ledger: Array<EntryJson>;
  ruling_texts: Record<string, string>;
  tallies: Record<string, Record<string, number>>;
  rewards: Record<string, Record<string, number>>;
}

export interface RoundColumn {
  number: number;
  state: "ended" | "playing" | "to come";
  points: Record<string, number> | null;
}

export interface OpenRound {
  holdings: Array<Holding>;
  holdings_last: boolean;
  carryings: Array<Carrying>;
  counts: Array<CountRow>;
  casualties: Array<Casualty>;
  needed: Array<PromptJson>;
  offered: Array<PromptJson>;
  seldom_needed: Array<PromptJson>;
  questions: Array<LackView>;
  waiting_rounds: Array<number>;
  number: number;
  ends: "round" | "battle" | "either" | null;
  by_word: boolean;
  reports: Array<ReportView>;
  pieces: Array<PieceView>;
  marks: Record<string, Array<string>>;
  due: RegionView | null;
}

export interface Holding {
  id: string;
  owner: string | null;
  holder: string;
  last_round: string | null;
}

export interface Carrying {
  id: string;
  holder: string;
  options: Array<string>;
  able: Array<string>;
}

export interface CountRow {
  name: string;
  meaning: string;
  asked: boolean;
  yes_or_no: boolean;
  cells: Array<CountCell>;
}

export interface CountCell {
  side: string;
  figure: number | null;
  needed: boolean;
}

export interface Casualty {
  id: string;
  label: string;
  side: string | null;
  status: string;
  fall: Fall | null;
  models: number;
  left: number;
  lost: number;
}

export interface Fall {
  round: number;
  event: Record<string, unknown>;
}

export interface LackView {
  question: string;
  round: number;
  key: string;
  options: Array<string>;
  fighter: string | null;
  event: Record<string, unknown> | null;
  tag: string | null;
}

export interface ReportView {
  text: string;
  event: Record<string, unknown>;
}

export interface ForbiddenView {
  round: number;
  text: string;
  event: Record<string, unknown> | null;
}

export interface QrCodeView {
  rows: Array<string>;
}

export interface Replies {
  catalogue: CatalogueView;
  read: PastedScenarioView;
  game: GameView;
  generate: TableView;
  check: TableView;
  where: OutlookView;
  steps: BuildView;
  place: TableView;
  pick: TableView;
  add: TableView;
  move: TableView;
  reshape: TableView;
  amend: TableView;
  remove: TableView;
  clear: TableView;
  clear_terrain: TableView;
  refit: TableView;
  name_players: TableView;
  set_attacker: TableView;
  set_roster: TableView;
  measure: MeasurementView;
  ask: AnswerView;
  tape: AnswerView;
  score: ScoreView;
  score_sheet: ScoreSheet;
  record: TableView;
  report: TableView;
  report_all: TableView;
  strike: TableView;
  end_round: TableView;
  track: TableView;
  qr_code: QrCodeView;
}
