// Making elements and saying things. All text goes in as text, never as markup.

/** Filled in once the page's data has been read. @type {Record<string, string>} */
const WORDS = {};

/** @param {string} key @param {Record<string, string | number | bigint>} values */
function say(key, values = {}) {
  // Chinese typesetting puts a space between its own characters and Latin ones.
  return WORDS[key].replace(/(\p{sc=Han})?\{(\w+)\}(?=(\p{sc=Han})?)/gu, (_, before, name, after) =>
    `${before ? `${before} ` : ""}${values[name]}${after ? " " : ""}`);
}

/** @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children */
function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** A peg's name in its colour. @param {Run} run @param {number} peg */
function chip(run, peg) {
  return make("span", { class: `chip peg-${peg}` }, run.pegs[peg] ?? "-");
}

/** Scrolls a pane, and never the whole page. @param {HTMLElement} pane @param {Element | null} element */
function centre(pane, element) {
  if (!element) return;
  const outer = pane.getBoundingClientRect();
  const inner = element.getBoundingClientRect();
  const margin = inner.height;
  if (inner.top < outer.top + margin || inner.bottom > outer.bottom)
    pane.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
  if (inner.width < outer.width && (inner.left < outer.left || inner.right > outer.right))
    pane.scrollLeft += inner.left - outer.left - (outer.width - inner.width) / 2;
}

/** Lines that were laid out for a terminal, where a Chinese character takes two cells. @param {string[]} lines */
function inCells(lines) {
  const pieces = lines.join("\n").split(/([\u2e80-\ud7a3\uff00-\uff60])/);
  return pieces.map((piece, index) => (index % 2 ? make("span", { class: "wide" }, piece) : piece));
}
