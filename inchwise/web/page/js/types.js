// The shapes of the page's own parts. The engine's replies are in replies.d.ts. No code.

/** @import {Labels} from "./board/labels.js" */
/** @import {View} from "./dom.js" */
/** @import {PieceView, Replies, ScenarioEntry, TableView} from "./replies.js" */

/**
 * @typedef {[number, number]} Point
 * @typedef {[west: number, north: number, east: number, south: number]} Bounds
 * @typedef {TableView["layout"]} Layout
 * @typedef {{[R in keyof Replies]: Replies[R] extends TableView ? R : never}[keyof Replies]} TableRoute
 * @typedef {"good" | "bad" | "warn" | "wait" | "info"} Tone
 * @typedef {{tone: Tone, title: string, detail: string, shows?: string}} Status a tap on it scrolls to what it `shows`
 * @typedef {{tone: Tone, lines: string[], offer?: [label: string, action: () => unknown]}} Notice
 * @typedef {{at: Point, px: number, id: string | null, under: string[]}} Press
 * @typedef {{tap?(): unknown, drag?(to: Point): void, drop?(): void, cancel?(): unknown, fine?: boolean}} Gesture
 */

/**
 * A photo, and where the table is in it.
 * @typedef {object} Photo
 * @property {string} id
 * @property {Point[]} corners in its pixels, clockwise from the north-west
 * @property {boolean} laid
 * @property {string} tolerance
 * @property {string[]} [staying] the pieces that were there before it, and do not follow its fit
 */

/**
 * A photo whose handles are being dragged.
 * @typedef {object} Fitting
 * @property {string} id
 * @property {Point[]} handles
 * @property {number | null} north which handle is the north-west one, if the player has said
 * @property {{width: number, depth: number} | null} size if it is not the table's
 */

/**
 * A saved game at one moment. Undo goes back to an earlier one.
 * @typedef {object} Snapshot
 * @property {Layout} layout
 * @property {Photo | null} [photo]
 * @property {boolean} [tracking] the players have chosen to score from positions
 * @property {boolean} [fair] markers that are placed for the players are made fair
 * @property {{number: number, fair: boolean} | null} [seed] that gave the whole table
 * @property {boolean} [generated] its terrain is as the engine laid it out
 * @property {string} [pasted] the text that its scenario was read from
 */

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {number} revision goes up with each change, so that no tab writes over another's
 * @property {Snapshot} now
 * @property {Snapshot[]} past
 * @property {Snapshot[]} future
 * @property {{route: TableRoute, body: object, from?: "past" | "future"}[]} [waiting] see released.js
 */

/**
 * @typedef {{scenario: string, system: string, players: string, progress: string, isOver?: boolean}} Description
 * @typedef {Description & {id: string, name: string, changed: number, photos: string[]}} GameEntry
 */

/**
 * What a player keeps from one game to the next, each by its name.
 * @typedef {object} Shelf
 * @property {{name: string, label: string, layout: Layout}[]} tables
 * @property {{name: string, label: string, keys: Record<string, unknown>}[]} pieces
 * @property {{name: string, entry: ScenarioEntry, keys: object, text: string}[]} scenarios
 * @property {Replies["game"][]} systems
 */

/**
 * A scenario that a new game may be started with.
 * @typedef {{entry: ScenarioEntry, request: object, pasted?: string}} Candidate
 */

/**
 * Something under the finger, and the engine's latest word on it.
 * @typedef {object} Drag
 * @property {string} id
 * @property {object} body
 * @property {Point} at
 * @property {boolean} lifted
 * @property {TableView} [table]
 */

/**
 * A page with no board.
 * @typedef {{title: string, panel: () => View}} Screen
 */

/**
 * A page with the board: one of the tabs, or the photo.
 * @typedef {object} Flow
 * @property {string} label
 * @property {import("./icons.js").IconName} icon
 * @property {(table: TableView) => View} panel
 * @property {(table: TableView) => View} [onward] ends the panel
 * @property {(table: TableView) => View} [footer] stays in view below the panel
 * @property {(table: TableView) => PieceView[]} [pieces] in place of those that were set up
 * @property {(table: TableView) => Record<string, string[]> | null} [marks] in place of the setup's picks
 * @property {() => object} [moves] how a piece is moved here, as keys of the `move` route
 * @property {boolean} [namesTerrain] every feature is named, where there is room
 * @property {() => boolean} [namesFighters] and so is every fighter
 * @property {(table: TableView) => string[]} [names] in place of what the panel mentions
 * @property {(table: TableView) => Status | null | undefined} [status] in place of the verdict
 * @property {(table: TableView) => View} [stage] in place of the board
 * @property {(table: TableView) => string | null | undefined} [stageSize]
 * @property {(table: TableView, labels: Labels) => View} [under] drawn below the pieces
 * @property {(table: TableView, labels: Labels) => View} [over]
 * @property {(table: TableView, press: Press) => Gesture} [press]
 */

export {};
