// Finds the next step at which a condition holds, without entering calls that hold no such step.

/** @typedef {{text: string, wanted: Map<string, number>}} Breakpoint */

/** condition = "base" | ("disk" | "depth" | "n") "=" number | role "=" peg
 * @param {Run} run @param {Frame} first @param {Typed} typed @returns {[string, number | undefined]} */
function parseCondition(run, first, typed) {
  for (const name of ["disk", "depth"]) if (typed.setting(name)) return [name, typed.number()];
  for (const role of ["from", "to", "aux"]) {
    const name = first.roles.find((each) => each.role === role)?.name ?? role;
    if (typed.setting(name) || typed.setting(role)) return [role, typed.peg(run)];
  }
  if (typed.setting(first.sizeName) || typed.setting("n")) return ["n", typed.number()];
  return ["base", typed.word("base") ? 1 : undefined];
}

/** @param {Run} run @param {string} text @returns {Breakpoint | undefined} */
function parseBreakpoint(run, text) {
  const first = run.frames[calleeOf(run, run.outside.entries[0]).frame];
  const typed = new Typed(text);
  /** @type {Map<string, number>} */
  const wanted = new Map();
  do {
    const [name, value] = parseCondition(run, first, typed);
    if (value === undefined || (wanted.get(name) ?? value) !== value) return undefined;
    wanted.set(name, value);
    if (!typed.word("and")) typed.word("&&");
  } while (typed.ahead !== "");
  const disk = wanted.get("disk") ?? 1;
  return disk >= 1 && disk <= run.disks ? { text: narrow(text), wanted } : undefined;
}

/** depth is that of the entry's owner.
 * @param {Run} run @param {Breakpoint} breakpoint @param {CallNode} owner @param {Entry} entry @param {number} depth */
function isHit(run, { wanted }, owner, entry, depth) {
  if (entry.kind !== (wanted.has("disk") ? "move" : "call")) return false;
  const node = entry.move ? owner : calleeOf(run, entry);
  const frame = run.frames[entry.move ? entry.frame : node.frame];
  /** @type {Record<string, unknown>} */
  const facts = {
    ...Object.fromEntries(frame.roles.map(({ role, peg }) => [role, peg])),
    ...entry.move,
    n: frame.disks,
    depth: entry.move ? depth : depth + 1,
    base: Number(node.isBase),
  };
  return [...wanted].every(([name, value]) => facts[name] === value);
}

/** The nearest hit after origin (1) or before it (-1).
 * @param {Run} run @param {Breakpoint} breakpoint @param {bigint} origin @param {1 | -1} direction */
function findHit(run, breakpoint, origin, direction) {
  /** Calls that were searched whole, in vain. @type {Set<string>} */
  const barren = new Set();
  const isAhead = (/** @type {bigint} */ step) => (direction > 0 ? step > origin : step < origin);

  /** @param {CallNode} owner @param {Entry} entry @param {number} depth @param {bigint} first @returns {bigint | undefined} */
  function searchEntry(owner, entry, depth, first) {
    const last = first + entryTotal(run, entry, "step") - 1n;
    const key = `${entry.callee} ${breakpoint.wanted.has("depth") ? depth : ""}`;
    const own = isAhead(first) && isHit(run, breakpoint, owner, entry, depth) ? first : undefined;
    if ((own && direction > 0) || entry.kind !== "call" || barren.has(key) || !(isAhead(first) || isAhead(last)))
      return own;
    const inside = searchNode(calleeOf(run, entry), depth + 1, first + 1n);
    if (!inside && isAhead(first) && isAhead(last)) barren.add(key);
    return inside ?? own;
  }

  /** @param {CallNode} node @param {number} depth @param {bigint} first @returns {bigint | undefined} */
  function searchNode(node, depth, first) {
    const starts = [first];
    for (const entry of node.entries) starts.push(starts[starts.length - 1] + entryTotal(run, entry, "step"));
    const order = [...node.entries.keys()];
    for (const index of direction > 0 ? order : order.reverse()) {
      const hit = searchEntry(node, node.entries[index], depth, starts[index]);
      if (hit) return hit;
    }
    return undefined;
  }

  return searchNode(run.outside, 0, 1n);
}
