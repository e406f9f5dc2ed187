// Rewrites a JavaScript program in place, so that its functions tell the probe of their calls:
// probe_node_rewrite.js FILE. Text is only inserted, and never a line break, so lines are kept.
//
//     function f(n) {        function f(n) { const $call = $probe.enter(0, this, [n]); try {
//       return g(n);           return $call.returning(2, (g($call.at(2, (n)))));
//     }                      ;$call.returning(3) } catch (e) { ... } finally { $call.leave() } }
//
// A callback without a name counts as part of the function in which it is written.
/* global require, process, module */
"use strict";
const fs = require("fs");

/** @typedef {any} Node A node of acorn's tree, with its parent added. */

/**
 * What can be told of a function from how it is written.
 * @typedef {object} Written
 * @property {string} name
 * @property {number} line
 * @property {number} lastLine
 * @property {string[]} parameters
 * @property {boolean} hasPlainParameters each is one name for one argument
 * @property {boolean} usesReceiver
 * @property {boolean} showsReceiver
 * @property {number | null} family null unless it is written to be recursive
 */

/**
 * @typedef {object} Found
 * @property {number} number
 * @property {Node} node
 * @property {Written} written
 * @property {Set<string>} calledNames
 * @property {Set<Found>} reaches
 */

/** @type {{at: number, text: string, order: number}[]} */
const insertions = [];

/** @type {Map<Node, Found>} */
const functions = new Map();

// ---- The tree

/**
 * @param {string} source
 * @returns {Node}
 */
function parse(source) {
  // Node.js carries this parser for its own use, and --expose-internals lets us have it.
  const acorn = module.require("internal/deps/acorn/acorn/dist/acorn");
  const options = { ecmaVersion: "latest", locations: true, allowHashBang: true };
  try {
    return acorn.parse(source, { ...options, allowReturnOutsideFunction: true });
  } catch {
    return acorn.parse(source, { ...options, sourceType: "module" });
  }
}

/**
 * The node and all within it, outermost first.
 * @param {Node} node
 * @param {(inner: Node) => boolean} isClosed whether to stay out of a node
 * @param {Node[]} found
 * @returns {Node[]}
 */
function within(node, isClosed = () => false, found = []) {
  found.push(node);
  for (const child of Object.values(node).flat()) {
    if (typeof child?.type !== "string") continue;
    Object.defineProperty(child, "parent", { value: node, configurable: true });
    if (!isClosed(child)) within(child, isClosed, found);
  }
  return found;
}

/** @type {(node: Node) => boolean} */
const isFunction = (node) => node.type.includes("Function");

/** @type {(node: Node) => boolean} */
const isCall = (node) => node.type === "CallExpression" || node.type === "NewExpression";

/** @type {(node: Node) => Node[]} */
const ownNodes = (node) => within(node, (inner) => functions.has(inner));

/** @type {(node: Node) => Node[]} */
const callees = (node) =>
  ownNodes(node)
    .filter(isCall)
    .map((call) => call.callee);

/**
 * Of f, tree.left.f or f.call; otherwise empty.
 * @param {Node} node
 * @returns {string}
 */
function lastName(node) {
  if (node?.type === "PrivateIdentifier") return `#${node.name}`;
  if (node?.type !== "MemberExpression") return node?.name ?? "";
  if (node.computed || node.object.type === "Super") return "";
  return ["call", "apply"].includes(node.property.name)
    ? lastName(node.object)
    : lastName(node.property);
}

/**
 * The names that a parameter or a declaration binds.
 * @param {Node} pattern
 * @returns {string[]}
 */
function boundNames(pattern) {
  if (pattern === null) return [];
  if (pattern.type === "Identifier") return [pattern.name];
  const parts = pattern.elements ?? pattern.properties;
  return (
    parts?.flatMap(boundNames) ?? boundNames(pattern.left ?? pattern.argument ?? pattern.value)
  );
}

/**
 * The name of the variable or property that a value is given to; otherwise empty.
 * @param {Node} value
 * @returns {string}
 */
function givenName(value) {
  const { parent } = value;
  if (parent.type === "VariableDeclarator") return lastName(parent.id);
  if (parent.type === "AssignmentExpression") return lastName(parent.left);
  if (parent.kind === "constructor") return lastName(parent.parent.parent.id) || "constructor";
  return parent.value === value && !parent.computed ? lastName(parent.key) : "";
}

// ---- The functions

/**
 * Empty for a callback, unless it is as in: const fib = memoize((n) => ... fib(n - 1) ...).
 * @param {Node} node
 * @returns {string}
 */
function nameOf(node) {
  if (node.id) return node.id.name;
  if (!isCall(node.parent)) return givenName(node) || "anonymous";

  const name = givenName(node.parent);
  const callsThatName = within(node).some((call) => isCall(call) && lastName(call.callee) === name);
  return node.parent.callee !== node && callsThatName ? name : "";
}

/** @param {Node} tree */
function findFunctions(tree) {
  for (const node of within(tree).filter(isFunction)) {
    const name = nameOf(node);
    if (name === "") continue;

    const parameters = node.params.flatMap(boundNames);
    const written = {
      name,
      line: node.loc.start.line,
      lastLine: node.loc.end.line,
      parameters,
      hasPlainParameters: node.params.every(
        (/** @type {Node} */ parameter) => (parameter.left ?? parameter).type === "Identifier",
      ),
      usesReceiver: false,
      showsReceiver: false,
      family: null,
    };
    const number = functions.size;
    functions.set(node, { number, node, written, calledNames: new Set(), reaches: new Set() });
  }

  for (const { node, written, calledNames } of functions.values()) {
    written.usesReceiver = usesReceiver(node);
    for (const callee of callees(node)) {
      calledNames.add(lastName(callee));

      // this is worth showing where the recursion goes from one object to another.
      const isOfAnother = callee.object !== undefined && callee.object.type !== "ThisExpression";
      if (isOfAnother && lastName(callee.property) === written.name && written.usesReceiver) {
        written.showsReceiver = true;
      }
    }
  }
}

/**
 * @param {Node} node
 * @returns {boolean}
 */
function usesReceiver(node) {
  // In a constructor, there may be no this as yet.
  if (node.type === "ArrowFunctionExpression" || node.parent.kind === "constructor") return false;
  return ownNodes(node).some((inner) => inner.type === "ThisExpression");
}

function findFamilies() {
  const all = [...functions.values()];
  for (const found of all) {
    const waiting = [found];
    for (const { calledNames } of waiting) {
      for (const other of all) {
        const isCalled = [other.written.name, givenName(other.node)].some(
          (name) => name !== "" && calledNames.has(name),
        );
        if (!isCalled || found.reaches.has(other)) continue;
        found.reaches.add(other);
        waiting.push(other);
      }
    }
  }

  for (const found of all) {
    const relative = all.find((other) => found.reaches.has(other) && other.reaches.has(found));
    found.written.family = relative?.number ?? null;
  }
}

// ---- Rewriting

/**
 * Of several at one place, the earlier is the outer.
 * @param {{start: number, end: number}} range
 * @param {string} before
 * @param {string} after
 */
function wrap({ start, end }, before, after) {
  const order = insertions.length + 1;
  if (start === end) {
    insertions.push({ at: start, text: before + after, order });
  } else {
    insertions.push({ at: start, text: before, order }, { at: end, text: after, order: -order });
  }
}

/**
 * @param {Found} found
 * @returns {boolean}
 */
function isFollowed({ node, written }) {
  // Async functions take turns, so only those that must be are followed.
  return !node.generator && (!node.async || written.family !== null);
}

/**
 * @param {Found} found
 * @param {string} source
 */
function rewriteBody(found, source) {
  const { number, node, written } = found;
  const receiver = written.usesReceiver ? "this" : "undefined";
  const opening = `const $call = $probe.enter(${number}, ${receiver}, [${written.parameters}]); try {`;
  const closing = "} catch ($error) { throw $call.throwing($error) } finally { $call.leave() }";

  if (node.expression) {
    if (!isFollowed(found)) return;

    // The body may stand in brackets, which are no part of its node.
    const head = source
      .slice(node.start, node.body.start)
      .replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => " ".repeat(comment.length));
    const start = node.start + head.lastIndexOf("=>") + "=>".length;
    const returning = `return $call.returning(${node.body.loc.start.line}, (`;
    wrap({ start, end: node.end }, `{ ${opening} ${returning}`, `)) ${closing} }`);
    return;
  }

  const directives = node.body.body.filter((/** @type {Node} */ statement) => statement.directive);
  const inside = { start: directives.at(-1)?.end ?? node.body.start + 1, end: node.body.end - 1 };
  if (node.generator) {
    wrap(inside, `;$probe.startGenerator(${number});`, "");
  } else if (isFollowed(found)) {
    wrap(inside, `;${opening}`, `;$call.returning(${written.lastLine}) ${closing}`);
  }
}

/**
 * The followed function in whose body a node is, if any, and whether a callback comes between.
 * @param {Node} node
 * @returns {{owner?: Found, isDirect: boolean}}
 */
function placeOf(node) {
  let isDirect = true;
  for (let inner = node; inner.parent !== undefined; inner = inner.parent) {
    const owner = functions.get(inner.parent);
    if (owner !== undefined) {
      return inner === inner.parent.body && isFollowed(owner) ? { owner, isDirect } : { isDirect };
    }
    if (isFunction(inner.parent)) isDirect = false;
  }
  return { isDirect };
}

/**
 * Notes the line once the arguments are worked out, since they may make calls on other lines.
 * @param {Node} call
 */
function rewriteCall(call) {
  const line = (call.callee.property ?? call.callee).loc.end.line;
  const last = call.arguments.at(-1);
  const isMidChain = call.parent.object === call || call.parent.callee === call;
  if (last !== undefined) {
    wrap(last.type === "SpreadElement" ? last.argument : last, ` $call.at(${line}, (`, "))");
  } else if (!isMidChain) {
    wrap(call, ` $call.after($call.at(${line}), `, ")");
  }
}

/**
 * A wrapper may answer a call without running the body, as in fib = memoize(fib).
 * @param {Node} call
 */
function watchWrapper(call) {
  const name = givenName(call);
  const [argument] = call.arguments;
  if (name === "" || argument === undefined) return;

  const named = [...functions.values()].filter(
    (found) => found.written.name === lastName(argument),
  );
  const wrapped =
    functions.get(argument) ??
    named.filter((found) => found.node.start < call.start).at(-1) ??
    named[0];
  if (wrapped === undefined || wrapped.node.async || wrapped.node.generator) return;
  if (wrapped.calledNames.has(name)) wrap(call, ` $probe.watch(${wrapped.number}, `, ")");
}

/**
 * @param {Node} node
 * @param {string} source
 */
function rewriteNode(node, source) {
  const found = functions.get(node);
  if (found !== undefined) rewriteBody(found, source);
  if (node.type === "CallExpression") watchWrapper(node);

  const { owner, isDirect } = placeOf(node);
  if (owner === undefined) return;
  if (isCall(node)) rewriteCall(node);
  if (!isDirect) return;

  const { line } = node.loc.start;
  if (node.type === "ThrowStatement") {
    wrap(node.argument, ` $call.at(${line}, (`, "))");
  } else if (node.type === "AwaitExpression") {
    wrap(node.argument, " $call.pausing((", "))");
  } else if (node.type === "ReturnStatement" && node.argument !== null) {
    wrap(node.argument, ` $call.returning(${line}, (`, "))");
  } else if (node.type === "ReturnStatement") {
    wrap(node, `{ $call.returning(${line}); `, "}");
  }
}

// ---- Loading the file for a call of the user's choice

/**
 * The names that a function takes from outside itself.
 * @param {Found} found
 * @returns {string[]}
 */
function freeNames({ node }) {
  const nodes = within(node);
  const declared = nodes.flatMap(
    (inner) => inner.params ?? (inner.type === "VariableDeclarator" ? [inner.id] : []),
  );
  const own = new Set(declared.flatMap(boundNames));
  return nodes
    .filter((inner) => inner.type === "Identifier" && !own.has(inner.name))
    .filter((inner) => inner.parent.property !== inner || inner.parent.computed)
    .map((inner) => inner.name);
}

/**
 * Makes each statement go on if it fails, and leaves out those that would start a recursion.
 * @param {Node} tree
 * @param {string} called
 */
function guardStatements(tree, called) {
  const all = [...functions.values()];
  const traced = all.filter(({ written }) => written.family !== null || written.name === called);
  const leading = all.filter((found) =>
    traced.some((end) => end === found || found.reaches.has(end)),
  );
  const avoided = new Set(leading.map((found) => found.written.name));
  const targets = all.filter(({ written }) => written.name === called);
  const needed = new Set(targets.flatMap((found) => [found, ...found.reaches]).flatMap(freeNames));

  /** @type {(node: Node) => boolean} */
  const awaits = (node) =>
    within(node, isFunction).some((inner) => inner.type === "AwaitExpression" || inner.await);

  for (const outer of tree.body) {
    const statement =
      outer.type === "ExportNamedDeclaration" ? (outer.declaration ?? outer) : outer;
    if (statement.type === "VariableDeclaration") {
      for (const { id, init } of statement.declarations) {
        if (init === null || isFunction(init) || init.type === "ClassExpression") continue;
        const name = JSON.stringify(boundNames(id).find((bound) => needed.has(bound)) ?? "");
        const attempt = awaits(init)
          ? `await $probe.attemptAsync(${name}, async`
          : `$probe.attempt(${name},`;
        wrap(init, ` ${attempt} () => (`, "))");
      }
    } else if (!statement.type.endsWith("Declaration") && !statement.directive) {
      const calls = within(statement, isFunction).filter(isCall);
      const isDemonstration =
        awaits(statement) || calls.some((call) => avoided.has(lastName(call.callee)));
      wrap(statement, `;try { if (${!isDemonstration}) `, "} catch {}");
    }
  }
}

/**
 * @param {string} source
 * @param {any} task
 * @returns {string}
 */
function rewrite(source, task) {
  const tree = parse(source);
  findFunctions(tree);
  findFamilies();
  if (task.name !== "") guardStatements(tree, task.name.split(".").at(-1));
  for (const node of within(tree)) rewriteNode(node, source);

  let text = "";
  let done = 0;
  for (const insertion of insertions.sort((a, b) => a.at - b.at || a.order - b.order)) {
    text += source.slice(done, insertion.at) + insertion.text;
    done = insertion.at;
  }
  text += source.slice(done);

  if (task.name !== "") {
    const classes = tree.body
      .map((/** @type {Node} */ node) => node.declaration ?? node)
      .filter((/** @type {Node} */ node) => node.type === "ClassDeclaration" && node.id !== null)
      .map((/** @type {Node} */ node) => node.id.name);
    text += `\n;$probe.makeCall(($name) => eval($name), [${classes}], [${task.arguments}]);\n`;
  }
  parse(text);
  return text;
}

const file = process.argv[2];
/** @type {Written[] | null} */
let table = null;
try {
  const task = JSON.parse(fs.readFileSync("shims/task.json", "utf8"));
  fs.writeFileSync(file, rewrite(fs.readFileSync(file, "utf8"), task));
  table = [...functions.values()].map((found) => found.written);
} catch (error) {
  // The program is run as it is, so that Node.js reports its error in the usual words.
  if (!(error instanceof SyntaxError)) throw error;
}
fs.writeFileSync("shims/functions.json", JSON.stringify(table));
