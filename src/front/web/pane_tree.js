// The call tree: all of a small run, and otherwise a few levels around the running call.

const MOST_TREE_CALLS = 22;

/** @param {Run} run @param {CallNode} node @param {number} levels @returns {number} */
function callsWithin(run, node, levels) {
  const calls = levels > 1 ? node.entries.filter((entry) => entry.kind === "call") : [];
  return calls.reduce((sum, entry) => sum + callsWithin(run, calleeOf(run, entry), levels - 1), 1);
}

/** @param {Run} run @param {CallNode} node */
function levelsThatFit(run, node) {
  let levels = 2;
  while (levels < Math.min(node.depth, 5) && callsWithin(run, node, levels + 1) <= MOST_TREE_CALLS) levels++;
  return levels;
}

/** @param {Cursor} cursor @param {CallNode} node @param {bigint} first @param {boolean} hidesFuture */
function treeButton(cursor, node, first, hidesFuture) {
  const { run, done } = cursor;
  const frame = run.frames[node.frame];
  const hasReturned = !node.isCut && done.step >= first + BigInt(node.total.step) - 1n;
  const state = done.step < first ? "future" : hasReturned ? "finished" : "live";
  const attributes = { type: "button", class: `node ${state}`, "data-step": `${first}` };
  if (state === "future" && hidesFuture) return make("button", { ...attributes, disabled: "" }, "?");
  const label = `${frame.call}, ${say(state)}`;
  return make("button", { ...attributes, title: label },
    make("span", { "aria-hidden": "true" }, `${frame.disks} `, ...frame.roles.map(({ peg }) => chip(run, peg))),
    make("span", { class: "spoken" }, label));
}

/** @param {Cursor} cursor @param {CallNode} node @param {bigint} first @param {number} levels
 * @param {boolean} hidesFuture @returns {HTMLElement} */
function treeBranch(cursor, node, first, levels, hidesFuture) {
  const button = treeButton(cursor, node, first, hidesFuture);
  const branches = [];
  let step = first + 1n;
  for (const entry of levels > 1 ? node.entries : []) {
    if (entry.kind === "call") branches.push(treeBranch(cursor, calleeOf(cursor.run, entry), step, levels - 1, hidesFuture));
    step += entryTotal(cursor.run, entry, "step");
  }
  button.classList.toggle("folded", levels === 1 && node.depth > 1);
  return make("li", {}, button, ...(branches.length > 0 ? [make("ul", {}, ...branches)] : []));
}

/** @param {Cursor} cursor @param {number} selected @param {boolean} hidesFuture */
function drawTree(cursor, selected, hidesFuture) {
  const { run } = cursor;
  const pane = byId("calls");
  const focused = pane.contains(document.activeElement) ? document.activeElement?.getAttribute("data-step") : null;
  const levels = cursor.depth > 0 ? cursor.levels : new Cursor(run, "step", 1n).levels;
  let depth = 1;
  while (depth + levelsThatFit(run, levels[depth].node) <= Math.min(selected + 1, depth + levels[depth].node.depth - 1)) depth++;
  const { node, firstStep } = levels[depth];
  const above = depth > 1 ? [make("button", { type: "button", "data-step": `${levels[depth - 1].firstStep}` },
    say("treeAbove", { depth: depth - 1 }))] : [];
  byId("calls-title").textContent = say(run.hasTasks ? "taskTree" : "calls");
  pane.replaceChildren(...above, make("ul", {}, treeBranch(cursor, node, firstStep, levelsThatFit(run, node), hidesFuture)));
  centre(pane, pane.querySelector(`.node[data-step="${levels[Math.max(selected, 1)].firstStep}"]`));
  if (focused) /** @type {HTMLElement} */ (pane.querySelector(`[data-step="${focused}"]`) ?? pane).focus({ preventScroll: true });
}
