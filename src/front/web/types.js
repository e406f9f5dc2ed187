// The data that hanoi writes into the page. Counts and sets of disks are decimal strings, since
// they pass 2^53; in a set, bit k - 1 stands for disk k.

/** @typedef {"step" | "move" | "call"} Unit */
/** @typedef {{role: string, name: string, peg: number}} Role */
/** @typedef {{call: string, sizeName: string, disks: number, line: number, roles: Role[]}} Frame */
/** @typedef {{disk: number, from: number, to: number, isIllegal: boolean}} Move */

/**
 * One thing that a call does, with all that is said of it.
 * @typedef {object} Entry
 * @property {"call" | "move" | "rebind"} kind
 * @property {number} frame
 * @property {number} line where its call stands once it has begun
 * @property {number} ownLine
 * @property {string} say
 * @property {string} [swap]
 * @property {string} [sayWaiting]
 * @property {string} [sayOnReturn]
 * @property {number} [callee]
 * @property {Question} [predict]
 * @property {Move} [move]
 */

/**
 * A distinct call.
 * @typedef {object} CallNode
 * @property {number} frame
 * @property {boolean} isCut the run stops inside it
 * @property {boolean} isBase
 * @property {number} depth
 * @property {Record<Unit, string>} total
 * @property {string[]} change the disks that come to or leave each peg
 * @property {Entry[]} entries
 */

/**
 * @typedef {object} Run
 * @property {number} disks
 * @property {boolean} alternates
 * @property {boolean} hasTasks
 * @property {string} sayAtStart
 * @property {string} sayAtEnd
 * @property {string[]} start
 * @property {string[]} pegs
 * @property {{line: number, text: string}[]} listing only the lines that are shown
 * @property {Frame[]} frames
 * @property {CallNode} outside its one entry makes the first call
 * @property {CallNode[]} nodes
 */

/** @typedef {{kind: string, accepted: string[], slips: {answer: string, remark: string}[]}} Field */
/** A wrong answer for a whole line. @typedef {{answers: string[], remark: string}} MixUp */
/** @typedef {{indent: number, isGiven: boolean, isCode: boolean, texts: string[], fields: Field[], mixUps: MixUp[]}} Line */
/** In a lesson, linesOfStep may stand for lines: the index of an earlier step that has the same.
 * @typedef {{prompt: string, reason: string, choices: number, lines: Line[], linesOfStep?: number}} Question */

/**
 * @typedef {object} LessonStep
 * @property {number} run
 * @property {string} step
 * @property {string} say
 * @property {string[]} panes
 * @property {boolean} marksCode
 * @property {boolean} marksPegs
 * @property {string[]} exhibit
 * @property {Question} [question]
 */

/** @typedef {{summary: string, steps: LessonStep[], runs: Run[]}} Lesson */
/** @typedef {{command: string, key: string, help: string}} Key */
/** @typedef {{words: Record<string, string>, keys: Key[], step: string, run?: Run, lesson?: Lesson}} PageData */
