// Loaded before a user's JavaScript program, to give it what a browser's console would.
// notes.h says how it reports a failure.
/* global require, process, console, Buffer, setImmediate */
"use strict";
const fs = require("fs");
const path = require("path");
const Module = require("module");

const NOTE_MARK = "\x1ehanoi";
const sources = path.resolve("../src") + "/";
/** @type {any} */
const shared = globalThis;

// ---- Output and failures

/**
 * Writes at once. Node would queue what a full pipe cannot take, and lose it in a crash.
 * @param {number} descriptor
 * @param {string | Uint8Array} text
 */
function writeNow(descriptor, text) {
  let rest = Buffer.from(text);
  while (rest.length > 0) {
    try {
      rest = rest.subarray(fs.writeSync(descriptor, rest));
    } catch (/** @type {any} */ error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

/** @param {unknown[]} values */
function show(...values) {
  writeNow(1, values.join(" ") + "\n");
}

/**
 * @param {string} word
 * @param {string} message
 * @param {any} error
 */
function note(word, message, error) {
  const places = String(error?.stack)
    .split("\n")
    .filter((line) => line.includes(sources));
  // A full stack ends anywhere. The call that filled it is further up.
  const place = word === "deep" ? places.at(-1) : places[0];
  writeNow(2, `\n${NOTE_MARK}\t${word}\t${place ?? ""}\t${message.split("\n")[0]}\n`);
}

/**
 * Ends the program in a way that it cannot catch.
 * @param {string} word
 * @param {string} message
 * @returns {never}
 */
function stop(word, message) {
  note(word, message, new Error());
  return process.exit(1);
}

/** @param {any} error */
function report(error) {
  const message = String(error);
  const isThrownByCode = /^\s+at (?!.*node:)/.test(String(error?.stack).split("\n")[1] ?? "");
  if (/MODULE_NOT_FOUND/.test(error?.code)) {
    note("library", /'(.*?)'/.exec(message)?.[1] ?? "", error);
  } else if (error?.code === "ENOENT") {
    note("file", String(error.path), error);
  } else if (message.includes("Maximum call stack")) {
    note("deep", message, error);
  } else if (message.includes("allocation failed")) {
    note("memory", message, error);
  } else if (error instanceof SyntaxError && !isThrownByCode) {
    note("syntax", message, error);
  } else {
    note("crash", message, error);
  }
}

Error.stackTraceLimit = 30;
process.on("uncaughtExceptionMonitor", report);

// Node takes some milliseconds to make its own stdout, which is more than most runs need.
const { Writable } = require("stream");
const stdout = new Writable({
  write(chunk, _encoding, done) {
    writeNow(1, chunk);
    done();
  },
});
const screen = { fd: 1, columns: 80, rows: 24, clearLine() {}, cursorTo() {}, moveCursor() {} };
Object.defineProperty(process, "stdout", { value: Object.assign(stdout, screen) });
console.log = (...values) => show(require("util").format(...values));

// ---- Input

/** @type {string[] | undefined} */
let typedLines;

/** @returns {string | undefined} */
function nextLine() {
  typedLines ??= fs.readFileSync(0, "utf8").match(/.*\n|.+/g) ?? [];
  return typedLines.shift()?.replace("\n", "");
}

/**
 * @param {unknown} question
 * @returns {string}
 */
function ask(question = "") {
  show(question);
  return nextLine() ?? stop("input", "");
}

/**
 * Node's own readline drops the lines that arrive before they are asked for.
 * @returns {object}
 */
function createInterface() {
  const lines = new (require("events").EventEmitter)();
  let isClosed = false;
  let prompt = "> ";

  function close() {
    if (isClosed) return;
    isClosed = true;
    lines.emit("close");
  }

  function feedListeners() {
    if (isClosed || lines.listenerCount("line") === 0) return;
    const line = nextLine();
    if (line === undefined) return close();
    lines.emit("line", line);
    setImmediate(feedListeners);
  }
  lines.on("newListener", (event) => event === "line" && setImmediate(feedListeners));

  return Object.assign(lines, {
    close,
    pause() {},
    resume() {},
    prompt: () => show(prompt),
    setPrompt: (/** @type {string} */ text) => (prompt = text),
    /**
     * @param {string} question
     * @param {unknown[]} rest
     */
    question(question, ...rest) {
      const answered = new Promise((resolve) => setImmediate(() => resolve(ask(question))));
      const callback = rest.at(-1);
      return typeof callback === "function" ? answered.then((line) => callback(line)) : answered;
    },
    async *[Symbol.asyncIterator]() {
      for (let line = nextLine(); line !== undefined; line = nextLine()) yield line;
    },
  });
}

const readline = require("readline");
Object.assign(readline, { createInterface });
Object.assign(readline.promises ?? {}, { createInterface });

// The packages that hanoi puts in node_modules hand these out.
shared.hanoiPackages = {
  "prompt-sync": () => ask,
  "readline-sync": {
    question: ask,
    prompt: () => ask(),
    questionInt: (/** @type {string} */ question) => parseInt(ask(question), 10),
    questionFloat: (/** @type {string} */ question) => parseFloat(ask(question)),
    keyInPause() {},
    keyInYN: () => stop("system", "keyInYN"),
    keyIn: () => stop("system", "keyIn"),
    keyInSelect: () => stop("system", "keyInSelect"),
  },
};

// ---- Timers fire in their order, without the wait

/** @type {{id: number, due: number, action: () => void}[]} */
let timers = [];
let clock = 0;
let lastTimerId = 0;

function fireNextTimer() {
  const timer = timers.shift();
  if (timer === undefined) return;
  clock = timer.due;
  timer.action();
}

/**
 * @param {number} id
 * @param {unknown} delay
 * @param {() => void} action
 * @returns {number}
 */
function addTimer(id, delay, action) {
  const due = clock + (Number(delay) || 0);
  let place = timers.length;
  while (place > 0 && timers[place - 1].due > due) place--;
  timers.splice(place, 0, { id, due, action });
  setImmediate(fireNextTimer);
  return id;
}

/** @typedef {(action: Function, delay: unknown, ...values: unknown[]) => number} TimerSetter */

/** @type {TimerSetter} */
shared.setTimeout = (action, delay, ...values) =>
  addTimer(++lastTimerId, delay, () => typeof action === "function" && action(...values));

/** @type {TimerSetter} */
shared.setInterval = (action, delay, ...values) => {
  const id = ++lastTimerId;
  const repeat = () => {
    addTimer(id, Number(delay) || 1, repeat);
    action(...values);
  };
  return addTimer(id, delay, repeat);
};

shared.clearTimeout = shared.clearInterval = (/** @type {number} */ id) => {
  timers = timers.filter((timer) => timer.id !== id);
};

/** @param {number} delay */
const sleep = (delay) => new Promise((resolve) => shared.setTimeout(resolve, delay));
shared.setTimeout[Symbol.for("nodejs.util.promisify.custom")] = sleep;
Object.assign(require("timers/promises"), { setTimeout: sleep });
Atomics.wait = () => "timed-out";

// Each look at the clock puts it forward, which ends a loop that waits for it.
const started = Date.now();
Date.now = () => started + ++clock;

// ---- A browser

/** @param {unknown[]} parts */
function writeHtml(...parts) {
  const text = parts.join("").replace(/<(br|hr|\/p|\/div|\/li|\/tr|\/h\d)\b[^>]*>/gi, "\n");
  const plain = text.replace(/<\/?[a-z][^<>]*>/gi, "").replaceAll("&nbsp;", " ");
  writeNow(1, plain.replaceAll("&gt;", ">").replaceAll("&lt;", "<").replaceAll("&rarr;", "→"));
}

/** @type {Record<string | symbol, unknown>} */
const page = {
  write: writeHtml,
  writeln: (/** @type {unknown[]} */ ...parts) => writeHtml(...parts, "\n"),
};

Object.assign(shared, {
  window: shared,
  document: new Proxy(page, { get: (_, name) => page[name] ?? stop("window", "document") }),
  addEventListener: () => stop("window", "addEventListener"),
  prompt: ask,
  confirm: () => false,
  alert: show,
  print: show,
  readline: nextLine,
});
process.once("beforeExit", () => shared.onload?.());

Module.syncBuiltinESMExports();

// The scripts of one page share their names. hanoi lists those that come before the main one.
for (const name of fs.readFileSync("../shims/scripts", "utf8").split("\n").filter(Boolean)) {
  const filename = path.resolve(name);
  require("vm").runInThisContext(fs.readFileSync(filename, "utf8"), { filename });
}
