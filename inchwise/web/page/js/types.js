// The shapes of the server's answers (docs/server.md) and of the page's own parts. No code.

/** @import {View} from "./dom.js" */

/**
 * @typedef {[number, number]} Point
 * @typedef {[west: number, north: number, east: number, south: number]} Bounds
 * @typedef {{type: string, coordinates?: unknown[], geometries?: Shape[]}} Shape GeoJSON
 * @typedef {{surfaces: {id: string, region: Shape}[], spots: Point[]}} Region
 */

/**
 * The keys of a layout file that the page looks at.
 * @typedef {object} Layout
 * @property {number} [seed]
 * @property {{width?: number, depth?: number, diameter?: number}} table
 * @property {string[]} [players]
 * @property {Record<string, unknown>} [house_rules]
 * @property {{id: string}[]} [fighters]
 * @property {{finished?: boolean, events?: Record<string, unknown>[]}[]} [rounds]
 * @property {string | object} [game]
 */

/**
 * @typedef {object} Finding
 * @property {string} rule
 * @property {string[]} subjects
 * @property {boolean} ok
 * @property {string} message
 * @property {boolean} [close]
 * @property {Point[]} [line]
 * @property {string} [label]
 * @property {string} [ruling_text]
 */

/**
 * @typedef {object} Piece
 * @property {string} id
 * @property {"marker" | "fighter"} family
 * @property {string} kind
 * @property {string | null} side
 * @property {Point} at
 * @property {string | null} up
 * @property {[number, number]} radii
 * @property {number} facing
 * @property {Point[] | null} [corners] Of a base with straight sides, on the table.
 */

/**
 * @typedef {object} Feature
 * @property {string} id
 * @property {string | null} name
 * @property {Point} at
 * @property {string[]} tags
 * @property {Record<string, string>} size
 * @property {Shape} footprint
 * @property {{id: string, outline: Shape, height: number, label: string, at: Point}[]} platforms
 * @property {{outline: Shape, height: number}[]} walls
 */

/**
 * @typedef {object} Drawing
 * @property {Bounds} bounds
 * @property {Point} centre
 * @property {Shape} table
 * @property {{id: string, label: string, kind: string, shape: Shape, at: Point}[]} places
 * @property {Feature[]} terrain
 * @property {{colour: string, group: string | null, round: number, start: Point, end?: Point, at?: Point, ink?: string, symbol?: string, initial?: string, label?: string}[]} deployment
 * @property {{ink: string, shape: Shape, at: Point, label: string}[]} [deployment_zones]
 * @property {{kind: string, label: string, shape: Shape, at: Point | null}[]} guides
 * @property {Piece[]} pieces
 * @property {Piece[] | null} in_play
 */

/**
 * @typedef {object} TurnWords
 * @property {string} text
 * @property {boolean} optional
 * @property {string[]} rules
 * @property {string[]} notes
 * @property {string | null} choice
 * @property {string[][]} options
 * @typedef {TurnWords & Region} Turn
 * @typedef {{at: number[], label: string, here: boolean}} Level
 * @typedef {{id: string, findings: Finding[], levels: Level[], readings: string} & Region} Focus
 */

/**
 * @typedef {object} Scenario
 * @property {string | null} id
 * @property {string} name
 * @property {string} game
 * @property {string} game_name
 * @property {number | null} edition
 * @property {string} summary
 * @property {{name: string, summary: string}[]} [sidequests]
 * @property {[depth: number, text: string][]} steps
 * @property {string[]} rulings
 * @property {boolean} any_number_of_players
 * @property {string | null} collection
 * @property {string | null} maps
 */

/**
 * @typedef {object} Table
 * @property {Layout} layout
 * @property {"legal" | "unfinished" | "illegal"} verdict
 * @property {Finding[]} findings
 * @property {string[]} to_come
 * @property {Turn | null} next
 * @property {Focus | null} focus
 * @property {boolean} begun
 * @property {string[]} picks
 * @property {string[]} extras
 * @property {{name: string, colour: string}[]} sides
 * @property {Scenario} scenario
 * @property {{id: string | null, name: string} | null} deployment
 * @property {string[]} [unpublished] A table that an earlier version stored has neither this nor sidequests.
 * @property {string[]} [unread] What was left out of the spreadsheet or roster just opened.
 * @property {string} file_name
 * @property {Drawing} drawing
 */

/**
 * @typedef {object} Outlook
 * @property {boolean | null} can_finish
 * @property {string} reason
 * @property {number[] | null} suggestion
 * @property {Shape} fatal
 * @property {Shape} doubtful
 * @property {Record<string, number[]>} nearest
 * @property {string[]} hints
 * @property {string[]} advice
 * @property {{sentences: string[]} | null} fairness
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} name
 * @property {{id: string, label: string}[]} deployments
 * @property {{name: string, label: string}[]} pieces
 */

/**
 * @typedef {object} Catalogue
 * @property {(Scenario & {matched: boolean, pack: string | null})[]} scenarios
 * @property {Game[]} games
 * @property {string[]} bases
 * @property {Record<string, string>} house_rules
 * @property {Game["pieces"]} generic_pieces
 */

/**
 * @typedef {object} SideView
 * @property {string[]} labels
 * @property {number} across
 * @property {number} up
 * @property {number[]} heights
 * @property {string} axis
 * @property {number | null} limit
 * @property {{kind: string, start: number, end: number, bottom: number, top: number}[]} cuts
 * @property {{across: string, up: string, limit: string | null}} words
 */

/**
 * @typedef {{notes: string[], side_view: SideView | null}} Dispute
 * @typedef {Dispute & {answer: boolean, findings: Finding[], deciding: Finding}} Answer
 * @typedef {Dispute & {message: string, label: string, line: Point[], ruling_texts: string[]}} Measurement
 */

/**
 * @typedef {{key: string, label: string, type: string, options?: (string | number)[], optional?: boolean}} Field
 * @typedef {{label: string, round: number, kind: string, required: boolean, event: Record<string, unknown>, fields: Field[], meaning: string}} Prompt
 * @typedef {{round: number, kind: string, side: string | null, points: number | null, reason: string, source: string, ruling: string | null, findings: Finding[]}} Entry
 */

/**
 * @typedef {object} Score
 * @property {boolean} finished
 * @property {string | null} winner
 * @property {string | null} leader
 * @property {string} result
 * @property {string} unit
 * @property {number} round
 * @property {Record<string, number>} points
 * @property {boolean} points_known
 * @property {{points: Record<string, number>, control: Record<string, string | null>}} if_ended_now
 * @property {{round: number, points: Record<string, number>}[]} by_round
 * @property {Record<string, string | null>} control
 * @property {Record<string, {by: string | null, side: string}>} carried
 * @property {Record<string, string[]>} marks
 * @property {Record<string, Record<string, number>>} tallies
 * @property {Record<string, Record<string, number>>} rewards
 * @property {Entry[]} ledger
 * @property {Prompt[]} missing
 * @property {Prompt[]} prompts
 * @property {string[]} notes
 * @property {Region | null} due
 * @property {Record<string, string>} ruling_texts
 */

/**
 * @typedef {"good" | "bad" | "warn" | "wait" | "info"} Tone
 * @typedef {{tone: Tone, title: string, detail: string}} Status
 * @typedef {{route: string, body: object, from?: "past" | "future"}} Job
 * @typedef {{corners: Point[], laid: boolean, tolerance: string}} Photo
 * @typedef {{at: Point, px: number, id: string | null}} Press
 * @typedef {{tap?(): unknown, drag?(to: Point): void, drop?(): void, cancel?(): unknown}} Gesture
 */

/**
 * Something under the finger, and the server's latest word on it.
 * @typedef {object} Drag
 * @property {string} route
 * @property {object} body
 * @property {string | null} id null for something new
 * @property {Point} at
 * @property {boolean} lifted
 * @property {Table} [table]
 */

/**
 * One tab of the page.
 * @typedef {object} Flow
 * @property {string} label
 * @property {import("./icons.js").IconName} icon
 * @property {boolean} [inPlay] show the pieces where play has left them, not as set up
 * @property {(table: Table) => View} panel
 * @property {(table: Table) => Status | null | undefined} [status] in place of the verdict
 * @property {(table: Table) => View} [stage] in place of the table
 * @property {(table: Table) => string | null | undefined} [stageSize]
 * @property {(table: Table, px: number) => View} [under] drawn below the pieces
 * @property {(table: Table, px: number) => View} [over]
 * @property {(table: Table, press: Press) => Gesture} [press]
 */

export {};
