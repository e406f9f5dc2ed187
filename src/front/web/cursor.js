// A place in a recorded run, reached by walking down from the first call and passing over whole
// calls by their totals. The path taken is the call stack.

/** @typedef {{node: CallNode, begun: number, call: bigint, firstStep: bigint}} Level */

/** @type {Unit[]} */
const UNITS = ["step", "move", "call"];

/** @param {Run} run @param {Entry} entry @returns {CallNode} */
function calleeOf(run, entry) {
  return run.nodes[entry.callee ?? 0];
}

/** @param {Run} run @param {Entry} entry @param {Unit} unit */
function entryTotal(run, entry, unit) {
  if (entry.kind === "call") return BigInt(calleeOf(run, entry).total[unit]);
  return unit === "step" || unit === entry.kind ? 1n : 0n;
}

/** @param {Run} run @param {Unit} unit */
function runTotal(run, unit) {
  return entryTotal(run, run.outside.entries[0], unit);
}

/** The entry that a call has just done, or waits in. @param {Level} level @returns {Entry | undefined} */
function levelEntry(level) {
  return level.node.entries[level.begun - 1];
}

class Cursor {
  /** Stands just after that step, move or call. @param {Run} run @param {Unit} unit @param {bigint} number */
  constructor(run, unit, number) {
    /** @type {Run} */
    this.run = run;
    /** @type {Record<Unit, bigint>} */
    this.done = { step: 0n, move: 0n, call: 0n };
    this.board = run.start.map(BigInt);
    /** @type {Level[]} */
    this.levels = [{ node: run.outside, begun: 0, call: 0n, firstStep: 0n }];
    while (this.done[unit] < number) {
      const entry = this.top.node.entries[this.top.begun++];
      if (entry.kind !== "call") this.act(entry);
      else if (this.isOverWithin(entry, unit, number - this.done[unit])) this.pass(calleeOf(run, entry));
      else this.enter(calleeOf(run, entry));
    }
  }

  get depth() {
    return this.levels.length - 1;
  }

  get top() {
    return this.levels[this.depth];
  }

  /** A call's last step is its return, but its last move or call comes before that.
   * @param {Entry} call @param {Unit} unit @param {bigint} ahead */
  isOverWithin(call, unit, ahead) {
    const total = entryTotal(this.run, call, unit);
    return total < ahead || (total === ahead && unit === "step" && !calleeOf(this.run, call).isCut);
  }

  /** @param {Entry} entry */
  act({ move }) {
    this.done.step++;
    if (!move) return;
    this.done.move++;
    for (const peg of move.isIllegal ? [] : [move.from, move.to]) this.board[peg] ^= 1n << BigInt(move.disk - 1);
  }

  /** @param {CallNode} node */
  enter(node) {
    this.levels.push({ node, begun: 0, call: ++this.done.call, firstStep: ++this.done.step });
  }

  /** @param {CallNode} node */
  pass(node) {
    for (const unit of UNITS) this.done[unit] += BigInt(node.total[unit]);
    this.board = this.board.map((disks, peg) => disks ^ BigInt(node.change[peg]));
  }

  /** @param {number} depth */
  frame(depth) {
    const level = this.levels[depth];
    return this.run.frames[(levelEntry(level) ?? level.node).frame];
  }

  /** @param {number} depth */
  line(depth) {
    return levelEntry(this.levels[depth])?.line ?? this.frame(depth).line;
  }

  /** How the roles changed at this frame's last round, or else at its call. @param {number} depth */
  swap(depth) {
    const { node, begun } = this.levels[depth];
    const rounds = node.entries.slice(0, begun).filter((entry) => entry.kind === "rebind");
    return (rounds.pop() ?? levelEntry(this.levels[depth - 1]))?.swap ?? "";
  }

  /** What was recorded about the step just taken, or about a frame that waits. @param {number} depth */
  sentence(depth) {
    if (this.done.step === 0n) return this.run.sayAtStart;
    const entry = levelEntry(this.levels[depth]);
    if (!entry) return levelEntry(this.levels[depth - 1])?.say ?? "";
    return (depth < this.depth ? entry.sayWaiting : entry.sayOnReturn) ?? entry.say;
  }

  /** The tasks that are pushed and not yet popped, the top one first. */
  waitingTasks() {
    const levels = this.run.hasTasks ? this.levels.slice(1).reverse() : [];
    return levels
      .flatMap(({ node, begun }) => node.entries.slice(begun).filter((entry) => entry.kind === "call"))
      .map((entry) => this.run.frames[calleeOf(this.run, entry).frame]);
  }

  /** From the bottom up. @param {number} peg */
  pile(peg) {
    const disks = Array.from({ length: this.run.disks }, (_, index) => this.run.disks - index);
    return disks.filter((disk) => (this.board[peg] >> BigInt(disk - 1)) & 1n);
  }
}
