// The stack as a table, so that a swap is seen as two colours trading columns.

/** @param {Run} run @param {Frame} heading @param {Frame} frame */
function argumentCells(run, heading, frame) {
  const pegs = heading.roles.map(({ role }) => frame.roles.find((each) => each.role === role)?.peg ?? -1);
  return [make("td", {}, `${frame.disks}`), ...pegs.map((peg) => make("td", {}, chip(run, peg)))];
}

/** @param {Cursor} cursor @param {number} selected @param {boolean} showsWaiting */
function drawStack(cursor, selected, showsWaiting) {
  const { run } = cursor;
  byId("stack-title").textContent = say(run.hasTasks ? "tasks" : "stack");
  if (cursor.depth === 0) {
    byId("stack").replaceChildren(say("noCall"));
    return;
  }
  const heading = cursor.frame(selected);
  const names = [say(run.hasTasks ? "task" : "call"), heading.sizeName, ...heading.roles.map(({ name }) => name), say("line"), say("swap")];
  const live = cursor.levels.slice(1).map((level, index) =>
    make("tr", { "data-depth": `${index + 1}`, class: index + 1 === selected ? "here" : "" },
      make("td", {}, `${level.call}`),
      ...argumentCells(run, heading, cursor.frame(index + 1)),
      make("td", {}, `${cursor.line(index + 1)}`),
      make("td", {}, cursor.swap(index + 1))));
  const waiting = (showsWaiting ? cursor.waitingTasks() : []).map((frame) =>
    make("tr", {}, make("td", {}, say("waiting")), ...argumentCells(run, heading, frame), make("td"), make("td")));
  byId("stack").replaceChildren(make("table", {},
    make("thead", {}, make("tr", {}, ...names.map((name) => make("th", { scope: "col" }, name)))),
    make("tbody", {}, ...live, ...waiting)));
  centre(byId("stack"), byId("stack").querySelector(".here"));
}
