// The stepper's state and commands, under the names that the terminal's have.

const SLOWEST_STEP = 5120; // milliseconds; each speed is twice the last
const LONGEST_FLIGHT = 600;
const SCRUBBER_PLACES = 10000n;

class Stepper {
  /** @param {Run} run @param {bigint} step @param {() => void} onMove */
  constructor(run, step, onMove) {
    this.run = run;
    this.last = runTotal(run, "step");
    this.places = this.last < SCRUBBER_PLACES ? this.last : SCRUBBER_PLACES;
    this.onMove = onMove;
    this.cursor = new Cursor(run, "step", step);
    this.selected = this.cursor.depth;
    this.notice = "";
    this.timer = 0;
    /** The call whose arguments are asked for. @type {Entry | undefined} */
    this.hidden = undefined;
    /** @type {Map<bigint, boolean>} */
    this.predictions = new Map();
    /** @type {Breakpoint[]} */
    this.breakpoints = [];
  }

  get here() {
    return this.cursor.done.step;
  }

  get pace() {
    return SLOWEST_STEP >> (Number(inputById("speed").value) - 1);
  }

  draw(flight = 0) {
    const { cursor, selected, hidden, run } = this;
    const heading = say("heading", { ...cursor.done, steps: this.last, moves: runTotal(run, "move"), depth: cursor.depth });
    byId("heading").textContent = heading;
    drawPegs(cursor, selected > 0 ? cursor.frame(selected) : undefined, flight);
    drawStack(cursor, selected, !hidden);
    drawCode(cursor, hidden?.ownLine ?? (selected > 0 ? cursor.line(selected) : 0));
    drawTree(cursor, selected, Boolean(hidden));
    drawQuestion(run, hidden?.predict, undefined, (answers) => this.mark(answers));
    byId("notice").textContent = this.notice;
    byId("sentence").textContent = hidden?.predict?.prompt ?? `${cursor.sentence(selected)} ${this.here === this.last ? run.sayAtEnd : ""}`.trim();
    byId("play").textContent = say(this.timer ? "pause" : "play");
    const scrubber = inputById("scrubber");
    scrubber.max = `${this.places}`;
    scrubber.value = `${(this.here * this.places + this.last / 2n) / this.last}`;
    scrubber.setAttribute("aria-valuetext", heading);
  }

  stop() {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  /** @param {bigint} step */
  arrive(step, notice = "") {
    const before = this.cursor.done.move;
    const target = step < 0n ? 0n : step > this.last ? this.last : step;
    this.notice = notice || (target === step ? "" : target !== this.here ? "" : say(step < 0n ? "atStart" : "atEnd"));
    this.cursor = new Cursor(this.run, "step", target);
    this.selected = this.cursor.depth;
    this.hidden = undefined;
    const moves = this.cursor.done.move - before;
    this.draw(moves * moves === 1n ? Math.min(this.timer ? this.pace : Infinity, LONGEST_FLIGHT) : 0);
    this.onMove();
  }

  /** @param {string} notice */
  tell(notice) {
    this.notice = notice;
    this.draw();
  }

  /** Over the call that is about to start, or back over the one that has just returned. @param {1n | -1n} sign */
  stepOver(sign) {
    const { node, begun } = this.cursor.top;
    const entry = node.entries[sign > 0n ? begun : begun - 1];
    this.arrive(this.here + sign * (entry ? entryTotal(this.run, entry, "step") : 1n));
  }

  /** @param {boolean} isForward */
  leaveCall(isForward) {
    const { node, firstStep } = this.cursor.top;
    if (this.cursor.depth === 0) this.tell(say("noCall"));
    else this.arrive(firstStep - 1n + (isForward ? BigInt(node.total.step) : 0n));
  }

  /** @param {bigint} move */
  goToMove(move) {
    this.arrive(move > runTotal(this.run, "move") ? this.last + 1n : new Cursor(this.run, "move", move).done.step);
  }

  /** @param {number} depth */
  select(depth) {
    this.selected = depth >= 1 && depth <= this.cursor.depth && !this.hidden ? depth : this.selected;
    this.tell("");
  }

  /** @param {1 | -1} direction */
  nearestHit(direction) {
    const hits = this.breakpoints.flatMap((breakpoint, index) => {
      const step = findHit(this.run, breakpoint, this.here, direction);
      return step ? [{ step, notice: say("breakHit", { number: index + 1, condition: breakpoint.text }) }] : [];
    });
    return hits.sort((a, b) => direction * Number(a.step - b.step))[0];
  }

  /** @param {1 | -1} direction */
  runToHit(direction) {
    const hit = this.nearestHit(direction);
    this.arrive(hit?.step ?? (direction > 0 ? this.last : 0n), hit?.notice ?? (this.breakpoints.length > 0 ? say("breakNotHit") : ""));
  }

  /** @param {string} text */
  addBreakpoint(text) {
    const breakpoint = parseBreakpoint(this.run, text);
    if (breakpoint) this.breakpoints.push(breakpoint);
    this.tell(breakpoint ? say("breakSet", { number: this.breakpoints.length, condition: breakpoint.text }) : say("howToBreak"));
    return Boolean(breakpoint);
  }

  /** @param {string} text */
  goTo(text) {
    const step = parsePosition(this.run, text);
    this.stop();
    if (step === undefined) this.tell(say("howToGo"));
    else this.arrive(step);
    return step !== undefined;
  }

  play() {
    const hit = this.nearestHit(1);
    const step = this.here === this.last ? 0n : this.here + 1n;
    const stops = step === hit?.step || step === this.last;
    this.timer = stops ? 0 : setTimeout(() => this.play(), this.pace);
    this.arrive(step, step === hit?.step ? hit.notice : "");
  }

  predict() {
    const call = this.cursor.done.call + 1n;
    if (call > runTotal(this.run, "call")) return this.tell(say("noPrediction"));
    this.arrive(new Cursor(this.run, "call", call).done.step - 1n);
    this.hidden = this.cursor.top.node.entries[this.cursor.top.begun];
    this.draw();
    return focusQuestion();
  }

  /** Only the first answer for a call counts. @param {Answers} answers */
  mark(answers) {
    const question = this.hidden?.predict;
    if (!this.hidden || !question) return;
    const isRight = isAllRight(question, answers);
    const { call } = this.run.frames[calleeOf(this.run, this.hidden).frame];
    if (answers.length > 0 && !this.predictions.has(this.here)) this.predictions.set(this.here, isRight);
    const right = [...this.predictions.values()].filter(Boolean).length;
    const said = [say(isRight ? "predicted" : "mispredicted", { call }), remarkOn(question.lines[0], answers), say("tally", { right, asked: this.predictions.size })];
    this.arrive(this.here + 1n, answers.length > 0 ? said.filter(Boolean).join(" ") : "");
    /** @type {HTMLElement | null} */ (document.querySelector("[data-command=predict]"))?.focus({ preventScroll: true });
  }

  /** @param {string} command */
  obey(command) {
    const wasPlaying = this.timer !== 0;
    if (command !== "faster" && command !== "slower") this.stop();
    if (command === "play" && wasPlaying) this.draw();
    else COMMANDS[command]?.(this);
  }
}

/** @param {string} id */
function openMore(id) {
  /** @type {HTMLDetailsElement} */ (byId("more")).open = true;
  byId(id).scrollIntoView({ block: "nearest" });
  byId(id).focus();
}

/** @type {Record<string, ((stepper: Stepper) => void) | undefined>} */
const COMMANDS = {
  step: (stepper) => stepper.arrive(stepper.here + 1n),
  back: (stepper) => stepper.arrive(stepper.here - 1n),
  next: (stepper) => stepper.stepOver(1n),
  "reverse-next": (stepper) => stepper.stepOver(-1n),
  finish: (stepper) => stepper.leaveCall(true),
  "reverse-finish": (stepper) => stepper.leaveCall(false),
  move: (stepper) => stepper.goToMove(stepper.cursor.done.move + 1n),
  "reverse-move": (stepper) => stepper.goToMove(stepper.cursor.done.move - (levelEntry(stepper.cursor.top)?.move ? 1n : 0n)),
  up: (stepper) => stepper.select(stepper.selected - 1),
  down: (stepper) => stepper.select(stepper.selected + 1),
  predict: (stepper) => stepper.predict(),
  play: (stepper) => stepper.play(),
  faster: () => inputById("speed").stepUp(),
  slower: () => inputById("speed").stepDown(),
  goto: () => openMore("goto"),
  start: (stepper) => stepper.arrive(0n),
  end: (stepper) => stepper.arrive(stepper.last),
  break: () => openMore("break"),
  delete: (stepper) => {
    stepper.breakpoints = [];
    stepper.tell(say("breakNone"));
  },
  continue: (stepper) => stepper.runToHit(1),
  "reverse-continue": (stepper) => stepper.runToHit(-1),
  help: () => openMore("keys"),
};
