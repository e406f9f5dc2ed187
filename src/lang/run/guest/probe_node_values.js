// Shows JavaScript's values briefly, and hashes the whole of them. No getter or toString of the
// user's is run for either, since it may print, fail or recurse.
/* global module */
"use strict";

const WIDTH = 40;
const CUT = "...";
const DEEPEST_KEY = 200;

/** @type {WeakMap<object, number>} */
const identities = new WeakMap();
let identityCount = 0;

/** @type {(value: any) => boolean} */
const isObject = (value) => Object(value) === value;

/** @type {(value: any) => boolean} */
const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** @type {(value: any) => string} */
const className = (value) => Object.getPrototypeOf(value)?.constructor?.name ?? "Object";

/** @type {(value: any, name: string) => unknown} */
const fieldOf = (value, name) => Object.getOwnPropertyDescriptor(value, name)?.value;

/**
 * Takes only as many items as fit.
 * @template Item
 * @param {string} opener
 * @param {Iterable<Item>} items
 * @param {(item: Item, room: number) => string} showItem
 * @param {string} closer
 * @param {number} room
 * @returns {string}
 */
function enclose(opener, items, showItem, closer, room) {
  const inner = room - opener.length - closer.length;
  const taken = [];
  let left = inner;
  for (const item of items) {
    const part = left > 0 ? showItem(item, inner) : CUT;
    if (part.length > left) {
      taken.push(CUT);
      break;
    }
    taken.push(part);
    left -= part.length + ", ".length;
  }
  return opener + taken.join(", ") + closer;
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function showScalar(value) {
  if (typeof value === "string") {
    const text = JSON.stringify(value.slice(0, WIDTH));
    return text.length <= WIDTH ? text : `${text.slice(0, WIDTH - CUT.length - 1)}${CUT}"`;
  }
  if (Object.is(value, -0)) return "-0";

  const text = typeof value === "bigint" ? `${value}n` : String(value);
  return text.length <= WIDTH ? text : text.slice(0, WIDTH - CUT.length) + CUT;
}

/**
 * @param {any} value
 * @param {number} room
 * @param {boolean} isField
 * @returns {string}
 */
function show(value, room = WIDTH, isField = false) {
  if (!isObject(value)) return showScalar(value);
  if (typeof value === "function") return value.name || "function";
  if (value instanceof Date || value instanceof RegExp) return String(value);

  /** @type {(item: unknown, inner: number) => string} */
  const showItem = (item, inner) => show(item, inner, isField);
  if (isList(value)) return enclose("[", value, showItem, "]", room);
  if (value instanceof Set) return enclose("Set {", value, showItem, "}", room);
  if (value instanceof Map) {
    /** @type {(entry: unknown[], inner: number) => string} */
    const showEntry = (entry, inner) => entry.map((part) => showItem(part, inner)).join(" => ");
    return enclose("Map {", value, showEntry, "}", room);
  }

  if (isField) return CUT;
  const opener = className(value) === "Object" ? "{" : `${className(value)} {`;
  /** @type {(name: string, inner: number) => string} */
  const showField = (name, inner) => `${name}: ${show(fieldOf(value, name), inner / 2, true)}`;
  return enclose(opener, Object.keys(value), showField, "}", room);
}

/**
 * @param {object} value
 * @returns {string}
 */
function identityOf(value) {
  if (!identities.has(value)) {
    identityCount++;
    identities.set(value, identityCount);
  }
  return `#${identities.get(value)}`;
}

/**
 * A list is told by what it holds. An object is told by which it is, and by its own plain fields.
 * @param {any} value
 * @param {object[]} path the lists that it is within
 * @returns {string}
 */
function contents(value, path) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value.toString(16)}n`;
  if (!isObject(value)) return showScalar(value);
  if (path.includes(value) || path.length > DEEPEST_KEY) return identityOf(value);

  if (isList(value) || value instanceof Set || value instanceof Map) {
    const items = Array.from(value);
    const inner = [...path, value];
    const areNumbers = items.every((item) => typeof item === "number" && !Object.is(item, -0));
    return `${className(value)}[${areNumbers ? items : items.map((item) => contents(item, inner))}]`;
  }

  const fields = Object.keys(value).map((name) => {
    const field = fieldOf(value, name);
    return `${name}:${isObject(field) ? identityOf(Object(field)) : contents(field, path)}`;
  });
  return `${identityOf(value)}{${fields}}`;
}

/**
 * Two hashes of 32 bits each, in the manner of FNV-1a.
 * @param {unknown[]} values
 * @returns {string}
 */
function keyOf(values) {
  const text = values.map((value) => contents(value, [])).join();
  let first = 0x811c9dc5;
  let second = 0x9e3779b9;
  for (let i = 0; i < text.length; i++) {
    first = Math.imul(first ^ text.charCodeAt(i), 0x01000193);
    second = Math.imul(second ^ text.charCodeAt(i), 0x5bd1e995);
    second ^= second >>> 15;
  }
  return `${(first >>> 0).toString(36)}-${(second >>> 0).toString(36)}`;
}

module.exports = { show, keyOf };
