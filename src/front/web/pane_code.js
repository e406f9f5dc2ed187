// The listing, with the running line and those at which callers wait.

/** here is the line to mark, or 0 for no marks. @param {Cursor} cursor @param {number} here */
function drawCode(cursor, here) {
  const waits = new Set(cursor.levels.slice(1).map((_, index) => cursor.line(index + 1)));
  const lines = cursor.run.listing.map(({ line, text }) => {
    const mark = line === here ? "▶" : here > 0 && waits.has(line) && !cursor.run.hasTasks ? "▷" : "";
    return make("div", line === here ? { class: "here", "aria-current": "true" } : {},
      make("span", {}, `${mark} ${String(line).padStart(2)}`), text);
  });
  byId("code").replaceChildren(...lines);
  const first = cursor.run.frames[calleeOf(cursor.run, cursor.run.outside.entries[0]).frame].line;
  centre(byId("code"), lines[cursor.run.listing.findIndex(({ line }) => line === (here || first))] ?? null);
}
