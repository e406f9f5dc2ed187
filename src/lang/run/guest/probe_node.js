// Loaded before a program that probe_node_rewrite.js has rewritten. It keeps the program's stack,
// and writes the stream of probe/stream.h. probe/task.h says what task.json holds.
/* global require, process, Buffer */
"use strict";
const fs = require("fs");
const { isMainThread } = require("worker_threads");
const { show, keyOf } = require("./probe_node_values.js");

const STREAM = 3;
const HELPER_CALLS = 1000; // a function that has not recursed by then is reported no more

/**
 * A function, with what the run has shown of it.
 * @typedef {import("./probe_node_rewrite.js").Written & {number: number, calls: number,
 *   running: number, isNeeded: boolean, isDropped: boolean}} Tally
 */

const task = JSON.parse(fs.readFileSync("../shims/task.json", "utf8"));
const table = JSON.parse(fs.readFileSync("../shims/functions.json", "utf8"));
const wanted = task.function.split(".").at(-1);
const called = task.name.split(".").at(-1);

/** @type {Tally[]} */
const tallies = table ?? [];
const families = tallies
  .filter(({ name }) => ["", name].includes(wanted))
  .map(({ family }) => family);
tallies.forEach((tally, number) => {
  const isNeeded =
    tally.name === wanted || (tally.family !== null && families.includes(tally.family));
  Object.assign(tally, { number, calls: 0, running: 0, isNeeded, isDropped: false });
});

const { writeSync } = fs;
const exit = process.exit.bind(process);

let calls = 0;
let depth = 0;
let printed = 0;
let printingLine = 0; // of output that has no P record yet
let isLoading = task.name !== "" && table !== null;
let hasStopped = false;
/** @type {unknown} */
let lastError;

// ---- The stream

/** @type {(text: string) => string} */
const escapeField = (text) =>
  text.replaceAll("\\", "\\\\").replaceAll("\t", "\\t").replaceAll("\n", "\\n");

/**
 * Nothing is held back, since the program may be killed at any moment.
 * @param {string} record
 */
function send(record) {
  if (hasStopped) return;
  const text = printingLine > 0 ? `P\t${printingLine}\t${printed}\n${record}` : record;
  printingLine = 0;

  let rest = Buffer.from(text);
  while (rest.length > 0) rest = rest.subarray(writeSync(STREAM, rest));
}

/**
 * @param {string} word
 * @param {{name: string, line?: number}} culprit
 * @returns {never}
 */
function refuse(word, { name, line = 0 }) {
  send(`X\t${word}\t${escapeField(name)}\t${line}\n`);
  return exit(0);
}

/** @returns {number} */
const runningLine = () => innermost().reported?.line ?? 0;

// All that the shim prints goes through this.
Object.assign(fs, {
  /** @type {(descriptor: number, data: any, ...rest: any[]) => number} */
  writeSync(descriptor, data, ...rest) {
    if (isLoading && descriptor <= 2) return Buffer.byteLength(data);
    if (descriptor !== 1) return writeSync(descriptor, data, ...rest);

    if (runningLine() !== printingLine) send("");
    const count = writeSync(descriptor, data, ...rest);
    printed += count;
    printingLine = runningLine();
    return count;
  },
});

/**
 * @param {Tally} tally
 * @param {unknown} receiver
 * @param {unknown[]} values
 * @param {boolean} areShown
 */
function sendCall(tally, receiver, values, areShown = true) {
  if (hasStopped) return;
  if (tally.calls === 0) {
    const names = [tally.name, ...(tally.showsReceiver ? ["this"] : []), ...tally.parameters];
    send(`F\t${tally.number}\t${tally.line}\t${names.join("\t")}\n`);
    if (tally.family !== null) send(`W\t${tally.number}\t${tally.family}\n`);
  }

  const all = [receiver, ...values];
  const shown = areShown ? all.slice(tally.showsReceiver ? 0 : 1) : [];
  const fields = shown.map((value) => `\t${escapeField(show(value))}`).join("");
  send(`C\t${tally.number}\t${runningLine()}\t${printed}\t${keyOf(all)}${fields}\n`);
  tally.calls++;
  calls++;
  depth++;

  if (calls > task.calls) {
    send(`S\t${printed}\tlong\n`);
    exit(0);
  }
  if (depth > task.depth) {
    // The run goes on unreported, to see whether Node.js itself ends it.
    send(`S\t${printed}\tdeep\n`);
    hasStopped = true;
  }
}

/**
 * @param {number} line
 * @param {unknown} result
 */
function sendReturn(line, result) {
  if (hasStopped) exit(0);
  const value = result === undefined ? "" : `\t${keyOf([result])}\t${escapeField(show(result))}`;
  send(`R\t${line}\t${printed}${value}\n`);
  depth--;
}

/**
 * @param {number} line
 * @param {unknown} error
 */
function sendThrow(line, error) {
  if (hasStopped) return;
  const text = error instanceof Error ? `${error.name}: ${error.message}` : show(error);
  send(`T\t${line}\t${printed}\t${escapeField(text.slice(0, 100))}\n`);
  depth--;
}

// ---- The stack

/** A running call. The rewritten function knows it as $call. */
class Call {
  /** @type {Tally | undefined} none for a part of a wrapper */
  tally;
  /** @type {Call | undefined} the innermost call in the stream: this, or one below */
  reported;
  /** @type {{tally: Tally, hasRun: boolean} | undefined} what a wrapper has yet to get to */
  awaited;
  /** @type {unknown} */
  result;
  line = 0;
  returnLine = 0;
  throws = false;
  isPaused = false;

  /** @type {(line: number, value: unknown) => unknown} */
  at(line, value) {
    this.line = line;
    this.isPaused = false;
    return value;
  }

  /** @type {(first: unknown, value: unknown) => unknown} */
  after(_first, value) {
    return value;
  }

  /** @type {(value: unknown) => unknown} */
  pausing(value) {
    this.isPaused = true;
    return value;
  }

  /** @type {(line: number, value: unknown) => unknown} */
  returning(line, value) {
    this.returnLine = line;
    this.result = value;
    return value;
  }

  /** @type {(error: unknown) => unknown} */
  throwing(error) {
    // Only the error knows the line of a fault such as null.next.
    if (error !== lastError && error instanceof Error && this.tally !== undefined) {
      const line = Number(/\/src\/.*:(\d+):\d+\)?$/m.exec(String(error.stack))?.[1]);
      if (line >= this.tally.line && line <= this.tally.lastLine) this.line = line;
    }
    lastError = error;
    this.throws = true;
    this.result = error;
    return error;
  }

  leave() {
    if (this !== innermost()) {
      if (this.tally !== undefined && !hasStopped) refuse("async", innermost().tally ?? this.tally);
      return;
    }

    stack.pop();
    if (this.tally !== undefined) this.tally.running--;
    if (this.reported !== this) return;
    if (this.throws) sendThrow(this.line, this.result);
    else sendReturn(this.returnLine, this.result);
  }
}

const stack = [new Call()];

/** @returns {Call} */
const innermost = () => stack[stack.length - 1];

/** @param {Tally} tally */
function noteRecursion(tally) {
  const members = [tally];
  for (let place = stack.length - 1; stack[place].tally !== tally; place--) {
    const member = stack[place].tally;
    if (member !== undefined) members.push(member);
  }

  if (wanted !== "" && !members.some((member) => member.isNeeded)) return;
  for (const member of members) {
    if (member.isDropped) refuse("late", member);
    member.isNeeded = true;
  }
}

/**
 * @param {Tally} tally
 * @returns {boolean}
 */
function isWorthReporting(tally) {
  if (tally.running > 0) noteRecursion(tally);
  if (tally.calls >= HELPER_CALLS && !tally.isNeeded) tally.isDropped = true;
  return !tally.isDropped;
}

/**
 * Ends a statement that starts a recursion while the file is only being loaded.
 * @param {Tally} tally
 */
function checkLoading(tally) {
  if (isLoading && (tally.family !== null || tally.name === called)) throw new Error("loading");
}

/**
 * @param {number} number
 * @param {unknown} receiver
 * @param {unknown[]} values
 * @returns {Call}
 */
function enter(number, receiver, values) {
  const tally = tallies[number];
  const caller = innermost();
  const call = new Call();
  checkLoading(tally);
  if (caller.isPaused && tally.isNeeded) refuse("async", caller.tally ?? tally);
  if (!isMainThread && tally.isNeeded) refuse("threads", tally);
  if (isLoading || caller.isPaused || !isMainThread) return call;

  call.reported = caller.reported;
  if (caller.awaited !== undefined && caller.awaited.tally !== tally) {
    call.awaited = caller.awaited;
  } else {
    if (caller.awaited !== undefined) caller.awaited.hasRun = true;
    if (isWorthReporting(tally)) {
      sendCall(tally, receiver, values);
      call.reported = call;
    }
    call.tally = tally;
    tally.running++;
  }
  stack.push(call);
  return call;
}

/** @param {number} number */
function startGenerator(number) {
  const tally = tallies[number];
  checkLoading(tally);
  if (tally.isNeeded && !isLoading) refuse("generator", tally);
}

/**
 * Stands in front of a wrapped function. If the wrapper answers by itself, as a cache does, that is
 * a call with nothing in it.
 * @param {number} number
 * @param {unknown} wrapper
 * @returns {unknown}
 */
function watch(number, wrapper) {
  if (typeof wrapper !== "function") return wrapper;
  const tally = tallies[number];

  return new Proxy(wrapper, {
    apply(target, receiver, values) {
      checkLoading(tally);
      if (isLoading || innermost().awaited?.tally === tally) {
        return Reflect.apply(target, receiver, values);
      }

      const awaited = { tally, hasRun: false };
      const call = Object.assign(new Call(), { reported: innermost().reported, awaited });
      stack.push(call);
      let result;
      try {
        result = Reflect.apply(target, receiver, values);
      } finally {
        call.leave();
      }

      if (!awaited.hasRun && isWorthReporting(tally)) {
        sendCall(
          tally,
          tally.usesReceiver ? receiver : undefined,
          values,
          tally.hasPlainParameters,
        );
        sendReturn(tally.line, result);
      }
      return result;
    },
  });
}

// ---- A call of the user's choice

/**
 * What a declaration gets in place of a value that could not be worked out.
 * @param {string} neededName one that it declares and the recursion uses, if any
 * @returns {unknown[]} which can be taken apart by any pattern
 */
function doWithout(neededName) {
  if (neededName !== "") refuse("unset", { name: neededName });
  return [];
}

/** @type {(neededName: string, work: () => unknown) => unknown} */
function attempt(neededName, work) {
  try {
    return work();
  } catch {
    return doWithout(neededName);
  }
}

/** @type {(neededName: string, work: () => Promise<unknown>) => Promise<unknown>} */
const attemptAsync = (neededName, work) => work().catch(() => doWithout(neededName));

/**
 * A method may be named without its class. It gets a new object, if it needs one.
 * @param {(name: string) => any} lookUp
 * @param {any[]} classes
 * @returns {Function | undefined}
 */
function findFunction(lookUp, classes) {
  const ownerName = task.name.split(".").slice(0, -1).join(".");
  /** @type {(name: string) => any} */
  const valueOf = (name) => attempt("", () => lookUp(name));

  const exported = valueOf("module.exports");
  const plain = [valueOf(called), exported?.name === called ? exported : undefined];
  const found = plain.find((value) => typeof value === "function");
  if (ownerName === "" && found !== undefined) return found;

  for (const owner of ownerName === "" ? [...classes, exported] : [valueOf(ownerName)]) {
    const needsObject = typeof owner?.prototype?.[called] === "function";
    const receiver = needsObject ? attempt("", () => new owner()) : owner;
    if (typeof receiver?.[called] === "function") return receiver[called].bind(receiver);
  }
  return undefined;
}

/**
 * @param {(name: string) => any} lookUp
 * @param {any[]} classes
 * @param {unknown[]} values
 */
function makeCall(lookUp, classes, values) {
  const isWritten = tallies.some(({ name }) => name === called) || !(called in globalThis);
  const found = (isWritten && findFunction(lookUp, classes)) || refuse("missing", task);
  isLoading = false;

  // The run ends here, so that what the file has left waiting never starts.
  const result = found(...values);
  if (result instanceof Promise) {
    result.then(() => exit(0));
    return;
  }
  if (result?.[Symbol.toStringTag] === "Generator") result.next();
  exit(0);
}

// The shim ends the program where it lacks input or a window.
process.exit = (status) => {
  if (isLoading) throw new Error("loading");
  send("");
  return exit(status);
};

process.on("exit", (status) => {
  if (table === null && status === 0) send("X\tunparsed\t\t0\n");
});
process.prependListener("uncaughtExceptionMonitor", () => {
  isLoading = false;
});

const $probe = { enter, startGenerator, watch, attempt, attemptAsync, makeCall };
Object.defineProperty(globalThis, "$probe", { value: $probe });
