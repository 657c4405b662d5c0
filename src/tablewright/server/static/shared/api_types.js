// The JSON that the server sends. Only the type checker reads this file; keep it in step with the routes.

/** @typedef {null | boolean | number | string | Json[] | {[key: string]: Json}} Json */

// A game, as GET /api/games describes it.

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {number[]} seats Each number of seats that it can be played with, in order.
 * @property {number} usual The number of seats that the form starts with.
 * @property {string} usual_bot The bot that it starts with.
 * @property {string[]} roles A name for each seat.
 * @property {{name: string, title: string}[]} bots
 * @property {boolean} secrets
 * @property {Option[]} options
 * @property {Record<number, Preset[]>} presets By the number of seats.
 */

/** @typedef {Record<string, Json>} Values By the name of an option, or of a builder's field. */
/** @typedef {{title: string, note: string, options: Values, minutes: number | null}} Preset */

/** @typedef {{name: string, title: string, help: string, section: string, default: Json}} OptionBase */
/** @typedef {OptionBase & {kind: "number", low: number, high: number}} NumberOption */
/** @typedef {OptionBase & {kind: "flag", sets: Values}} FlagOption */
/** @typedef {OptionBase & {kind: "word", words: string[], titles: Record<string, string>}} WordOption */
/** @typedef {OptionBase & {kind: "words", words: string[], titles: Record<string, string>, notes: Record<string, string>, icons: Record<string, string>, most: number}} WordsOption */
/** @typedef {OptionBase & {kind: "text", most?: number}} TextOption */
/** @typedef {OptionBase & {kind: "upload", suffix: string, sample: boolean, carried: boolean, file: boolean, builder: Builder | null}} UploadOption */
/** @typedef {NumberOption | FlagOption | WordOption | WordsOption | TextOption | UploadOption} Option */

/** @typedef {{noun: string, fields: Option[], starters: Values[]}} Builder */
/** @typedef {{facts: string[], faults: string[]}} Verdict On one row of a builder. */
/** @typedef {{problem: string, headings: string[], rows: string[][]}} Preview Of an upload's value. */
/** @typedef {{text: string, option: string | null}} Problem Why a form cannot start its game, and where to look. */

// The Lab.

/** @typedef {Game & {quick_bot: string, most_changes: number}} LabGame */

/**
 * @typedef {object} Run
 * @property {string} id
 * @property {string} title
 * @property {string} about
 * @property {number} at When it was asked for, in seconds since 1970.
 * @property {"waiting" | "running" | "done" | "failed" | "cancelled"} state
 * @property {{title: string, done: number, total: number, purpose: string, found: [string, string][]}} step The total is 0
 *   if it is not counted. `found` has the headline and the detail of each finding so far.
 * @property {number | null} seconds_left Of this step.
 * @property {boolean} too_slow Whether it looks set to pass the limit of time.
 * @property {string} problem
 * @property {string} headline Its first finding.
 * @property {boolean} is_pdf
 */

// A roster.

/** @typedef {{at: number, headline: string, text: string}} PastGame */
/** @typedef {{id: string, name: string, version: number, value: Json, lines: string[], history: PastGame[]}} RosterEntry */

/**
 * @typedef {object} Standing What a finished game has left for one option, and where that stands in the roster.
 * @property {string} option
 * @property {Json} value Null if the game carries nothing over.
 * @property {boolean} file Whether the option can be written as one.
 * @property {"added" | "updated" | "forked" | "unchanged" | "no-room" | null} outcome
 * @property {RosterEntry | null} entry
 * @property {boolean} latest Whether this is the game that the entry last came home from.
 * @property {string | null} next_table Where the entry is playing now.
 * @property {string} spend
 * @property {{id: string, group: string, label: string}[]} upgrades
 */

// A table.

/** @typedef {{id: string, tokens: (string | null)[], host: string | null, invitation: string | null}} NewTable */

/**
 * @typedef {object} TablePage What the table's page is served with.
 * @property {string} id
 * @property {string} game
 * @property {(string | null)[]} tokens For each seat, if this browser holds it.
 * @property {string | null} host
 * @property {boolean} shared
 * @property {string} name What this browser's player last called themselves, if they have no seat here.
 * @property {boolean} cookie Whether the page was asked for with one.
 */

/**
 * @typedef {object} TableReplies The reply to a GET of each route under /api/tables/{id}.
 * @property {Omit<Screen, "log"> & {log: Line[] | null}} screen The log is null if the browser holds it.
 * @property {Reel} frames
 * @property {Line[]} log
 * @property {{turn: number | null, after: number}[]} checkpoints The last, with no turn, is the present.
 * @property {Recap} recap
 * @property {Hint} hint
 * @property {Review} review
 * @property {Standing[]} roster
 * @property {Room} room
 * @property {Links} links
 * @property {Message[]} chat
 */

/** @typedef {{now: Frame, after: number, log: Line[]}} Checkpoint The reply to a GET of /checkpoints/{number}. */

/**
 * @typedef {object} Reel The log up to a line, and a frame for each of the next few lines.
 * @property {number} after The number of that line.
 * @property {Line[]} log
 * @property {LineFrame[]} frames
 * @property {boolean} more Whether further frames follow.
 */

/**
 * @typedef {object} Present The table as it stands, for the seats at one screen.
 * @property {Frame | null} now Null while more frames follow.
 * @property {string} digest Of these seats' views, as the live connection gives it.
 * @property {string} held What the browser has once it has this reply.
 * @property {View} view
 * @property {Order[] | null} orders Null unless the viewer is asked, and gives whole orders.
 * @property {Tip[]} tips Those that apply to the open question.
 * @property {number | null} answered How long the viewer's log was at its last answer.
 * @property {Layer} hands Those of the other seats at this screen.
 * @property {Cover | null} cover Null unless hands are covered.
 * @property {number | null} undo The seat that may undo.
 * @property {boolean} rolls Whether this screen may say what the real dice show.
 * @property {boolean} undoRoll Whether the last real dice can be typed again.
 * @property {SeatPreferences[]} preferences
 * @property {boolean} whole Whether this screen may see all of the game.
 * @property {boolean} secrets Whether the rules hide anything.
 * @property {boolean} stuck
 * @property {boolean} ended
 * @property {boolean} hints
 * @property {number | null} secondsLeft Until the open question passes by itself.
 */

/** @typedef {Reel & Present} Screen */
/** @typedef {{id: string, text: string}} Tip */

/**
 * @typedef {object} Cover
 * @property {string} moment Where play has stopped.
 * @property {number | null} passTo The seat that must be handed the screen.
 * @property {{text: string, wait: string, go_on: string} | null} call A window that is put to the room.
 * @property {number[]} called The seats that may speak up.
 * @property {number | null} active Whose turn it is, if that seat is here.
 */

/** @typedef {{seat: number, turn: number, moment: string}} Holder Who has uncovered the screen, and when. */
/** @typedef {{seat: number, name: string, preferences: {id: string, label: string, on: boolean}[]}} SeatPreferences */

/**
 * @typedef {object} View
 * @property {number | null} seat Null for someone who is watching.
 * @property {string[]} names
 * @property {number} turn
 * @property {Question | null} question
 * @property {{seat: number | null, seats?: number[]} | null} waiting The seat is null when the rules hide who is asked. While several choose at once, `seats` have yet to.
 * @property {Picked | null} [picked]
 * @property {Roll | null} roll
 * @property {Result | null} result
 */

/**
 * @typedef {object} Question
 * @property {number} id
 * @property {number} seat
 * @property {string} rule
 * @property {boolean} window Whether it is a chance to respond.
 * @property {string} prompt
 * @property {Choice[]} choices
 * @property {{id: string, label: string}[]} shortcuts Preferences that would answer it.
 */

/** @typedef {{id: string, label: string, detail: string, group: string, suggested: boolean, confirm: string, art?: string, choice?: string}} Choice */
/** @typedef {Choice & {art: string, choice: string}} Order Several choices at once: the first of them, and what to draw on the board for them. */
/** @typedef {{id: number, rule: string, seat: number | null, prompt: string, dice: number, low: number, high: number}} Roll */
/** @typedef {{question: number, id: string, label: string}} Picked The viewer's own pick, while others are still choosing. */
/** @typedef {{headline: string, text: string, payoffs?: number[]}} Result */
/** @typedef {"playouts" | "evaluation" | "unfitted"} Source Where the figures of a hint or a review come from. */
/** @typedef {{id: string, chance?: number | null, payoff?: number | null, standing: "best" | "equal" | "unclear" | "worse" | "untried"}} Hinted A game with payoffs gives those, and no chances. */
/** @typedef {{question: number, choices: Hinted[], source: Source, stakes: string | null}} Hint Best first. */

/** @typedef {{face: number, low: number, high: number}} Die */
/** @typedef {"" | "detail" | "news"} Weight */
/** @typedef {{number: number, turn: number, rule: string, text: string, brief: string, dice: Die[], private: boolean, weight: Weight}} Line */
/** @typedef {{missed: number, lines: Line[]}} Recap */

/**
 * @typedef {object} Frame A picture of the table, told as a change to the frame before.
 * @property {number} width
 * @property {number} height
 * @property {string} colour
 * @property {[x: number, y: number, width: number, height: number] | null} focus What a small screen should show.
 * @property {string} status
 * @property {boolean} board False for a game that is only cards and sheets.
 * @property {Record<string, Layer>} layers One that has not changed is left out.
 */

/** @typedef {Frame & {line: Line}} LineFrame */
/** @typedef {[key: string, markup: string | null][]} Layer A null is the markup that the key already has. */

/** @typedef {{points: ReviewPoint[], turning_points: TurningPoint[], source: Source, range?: [least: number, most: number]}} Review Only a game with payoffs has a range. */
/** @typedef {{source: Source, baseline: "sensible" | "random", conceded: boolean, decisions: number, examined: number, split: Split | null, mistakes: Mistake[], range?: [least: number, most: number]}} SeatReview */
/** @typedef {{start: number, end: number, choices: number, luck: number, error: number}} Split */
/** @typedef {{decision: number, turn: number, prompt: string, chosen: Named, better: Named, cost: number | null, error: number | null}} Mistake */
/** @typedef {{id: string, label: string, detail: string}} Named */
/** @typedef {{turn: number, chances: number[]} | {turn: number, payoffs: number[]}} ReviewPoint */
/** @typedef {{seat: number, checkpoint: number, from: number, to: number}} TurningPoint From one point to another. */

// The people at a table.

/**
 * @typedef {object} Room
 * @property {boolean} shared
 * @property {Seat[]} seats
 * @property {number} watchers
 * @property {boolean} host Whether this screen is the host's.
 * @property {boolean} host_present
 * @property {boolean} lobby Whether the game has yet to start.
 * @property {boolean} cooperative
 * @property {Claim[]} claims
 * @property {string | null} leaving What to ask before this screen leaves.
 * @property {number | null} window_seconds
 * @property {number | null} turn_seconds
 * @property {number | null} turn_ends When the turn clock runs out, if it is running for this screen.
 * @property {boolean} hints
 * @property {number} said The number of the latest message in the chat.
 * @property {[count: number, seat: number, x: number, y: number] | null} pointed The latest pointing at the board.
 * @property {boolean} over
 * @property {boolean} crashed
 * @property {boolean} set_aside Its rules never returned, and are not run again.
 * @property {boolean} stuck
 * @property {boolean} ended
 * @property {string | null} rematch Its table's id.
 * @property {string | null} offered_by Who offered it.
 */

/** @typedef {{id: string, seat: number, name: string, yours_to_judge: boolean}} Claim Somebody's request for a seat. */

/** @typedef {Room & {view: string}} LiveRoom What the WebSocket sends. `view` changes whenever this screen's view does. */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {"person" | "bot" | "free"} player
 * @property {boolean} present
 * @property {boolean} stand_in
 * @property {boolean} host
 * @property {boolean} yours
 * @property {boolean} creator Whether its player made the table.
 * @property {boolean} open Whether the invitation is enough to take it.
 * @property {boolean} closed Whether nobody may take it again.
 * @property {boolean} resigned
 * @property {boolean} abandoning
 * @property {boolean} awaited Whether it has yet to accept the rematch that this table is.
 * @property {number} wins
 */

/** @typedef {{url: string, qr: string}} Link */
/** @typedef {{watch: Link, invitation?: Link, move?: Link, parts?: (Link & {name: string})[], reachable: boolean}} Links */
/** @typedef {{number: number, seat: number | null, name: string | null, text: string, at: number}} Message */

export {};
