// Numbers, positions, words and pegs as people type them. The rules are the terminal's, and one
// table in the browser tests holds both to them.

/** Trimmed, with full-width signs and all kinds of space made plain. @param {string} text */
function narrow(text) {
  const plain = (/** @type {string} */ sign) => String.fromCharCode(sign.charCodeAt(0) - "！".charCodeAt(0) + "!".charCodeAt(0));
  return text.normalize("NFC").replace(/[！-～]/g, plain).replace(/、/g, ",").replace(/\s/g, " ").trim();
}

/** @param {string} text */
function fold(text) {
  return narrow(text).toLowerCase();
}

const LARGEST_EXPONENT = 128n;
const POWER = /^ *(\d(?:\d|,\d{3}(?!\d))*) *(?:\^ *(\d(?:\d|,\d{3}(?!\d))*) *)?$/;

/** @param {string} text @returns {bigint | undefined} */
function parseProduct(text) {
  let product = 1n;
  for (const factor of text.split(/[*×]/)) {
    const parts = POWER.exec(factor);
    if (!parts) return undefined;
    const [base, exponent] = [parts[1], parts[2] ?? "1"].map((digits) => BigInt(digits.replaceAll(",", "")));
    product *= base ** (exponent < LARGEST_EXPONENT ? exponent : LARGEST_EXPONENT);
  }
  return product;
}

/** Reads 1000, 1,000, 2^63+5 or 3*2^61-1. @param {string} text @returns {bigint | undefined} */
function parseCount(text) {
  let sum = 0n;
  for (const [, sign, term] of `+${fold(text)}`.matchAll(/([-+−])([^-+−]*)/g)) {
    const product = parseProduct(term);
    if (product === undefined) return undefined;
    sum += sign === "+" ? product : -product;
  }
  return sum < 0n ? undefined : sum;
}

/** The step that move:4, call:2, start or end means. @param {Run} run @param {string} text */
function parsePosition(run, text) {
  const plain = fold(text);
  if (plain === "start" || plain === "end") return plain === "end" ? runTotal(run, "step") : 0n;
  const unit = UNITS.find((each) => plain.startsWith(each));
  const number = unit && parseCount(plain.slice(unit.length).replace(/^[: ]+/, ""));
  if (!unit || number === undefined || number > runTotal(run, unit) || (number === 0n && unit !== "step")) return undefined;
  return new Cursor(run, unit, number).done.step;
}

/** An exact name wins; otherwise case and full-width forms are forgiven. Else -1.
 * @param {Run} run @param {string} name */
function findPeg(run, name) {
  const alike = run.pegs.filter((each) => fold(each) === fold(name));
  return run.pegs.indexOf(alike.length === 1 ? alike[0] : name);
}

/** Takes things off the front of a line, passing over the spaces and commas before each. */
class Typed {
  /** @param {string} text */
  constructor(text) {
    this.rest = narrow(text);
  }

  get ahead() {
    return this.rest.replace(/^[ ,]+/, "");
  }

  /** @param {string} word */
  word(word) {
    const { ahead } = this;
    const runsOn = /[a-z\d]$/i.test(word) && /^[a-z\d]/i.test(ahead.slice(word.length));
    if (runsOn || ahead.slice(0, word.length).toLowerCase() !== word.toLowerCase()) return false;
    this.rest = ahead.slice(word.length);
    return true;
  }

  /** A name and its equals sign. @param {string} name */
  setting(name) {
    const before = this.rest;
    if (this.word(name) && (this.word("==") || this.word("="))) return true;
    this.rest = before;
    return false;
  }

  number() {
    const digits = /^\d+/.exec(this.ahead)?.[0];
    if (digits === undefined) return undefined;
    this.rest = this.ahead.slice(digits.length);
    return Number(digits);
  }

  /** A name may hold spaces or signs, so we take the longest text that is one.
   * @param {Run} run @param {string} text */
  longestPeg(run, text) {
    for (let length = text.length; length > 0; length--) {
      const name = text.slice(0, length).trimEnd();
      const peg = findPeg(run, name);
      if (peg < 0) continue;
      this.rest = text.slice(name.length);
      return peg;
    }
    return undefined;
  }

  /** It may be in quotes. @param {Run} run */
  peg(run) {
    const { ahead } = this;
    const bare = this.longestPeg(run, ahead);
    if (bare !== undefined || !/^['"]/.test(ahead)) return bare;
    const quoted = this.longestPeg(run, ahead.slice(1));
    return this.word(ahead[0]) ? quoted : undefined;
  }
}
