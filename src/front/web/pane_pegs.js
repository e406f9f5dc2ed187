// The pegs. Each disk is one element for as long as the run is shown, so that it can fly.

/** @type {Run | undefined} */
let runOnPegs;

const TALLEST_NUMBERED = 10;

// Where the rule is about colours, a disk keeps its own, on any peg and in either theme.
const DARK_DISK = "--fill: #444444; --on-fill: #FFFFFF";
const LIGHT_DISK = "--fill: #E4E4E4; --on-fill: #000000";

/** @param {Run} run @param {number} peg */
function pegLeft(run, peg) {
  return `${((peg + 0.5) * 100) / run.pegs.length}%`;
}

/** As a percentage of the pane. @param {Run} run */
function diskHeight(run) {
  return Math.min(17, 84 / run.disks);
}

/** @param {Run} run */
function buildPegs(run) {
  const room = 100 / run.pegs.length;
  const poles = run.pegs.flatMap((_, peg) => [
    make("div", { class: "pole", style: `left: ${pegLeft(run, peg)}` }),
    make("div", { class: "peg-name", id: `peg-${peg}`, style: `left: ${pegLeft(run, peg)}; width: ${room}%` }),
  ]);
  const disks = Array.from({ length: run.disks }, (_, index) => {
    const width = room * (0.25 + (0.68 * (index + 1)) / Math.max(run.disks, 3));
    const number = index + 1;
    let style = `width: ${width}%; height: ${diskHeight(run)}%`;
    if (run.alternates) style += `; ${number % 2 === 1 ? DARK_DISK : LIGHT_DISK}`;
    return make("div", { id: `disk-${number}`, style }, `${number}`);
  });
  byId("pegs").replaceChildren(...poles, ...disks);
  runOnPegs = run;
}

/** Up, across and down. @param {HTMLElement} disk @param {Keyframe} before @param {number} duration */
function fly(disk, before, duration) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const after = { left: disk.style.left, bottom: disk.style.bottom };
  const path = [before, { ...before, bottom: "84%" }, { ...after, bottom: "84%" }, after];
  disk.animate(path, { duration, easing: "ease-in-out" });
}

/** flight is in milliseconds; 0 puts the disks straight in their places.
 * @param {Cursor} cursor @param {Frame | undefined} frame @param {number} flight */
function drawPegs(cursor, frame, flight) {
  const { run } = cursor;
  if (run !== runOnPegs) buildPegs(run);
  const told = run.pegs.map((name, peg) => {
    const role = frame?.roles.find((each) => each.peg === peg)?.name ?? "";
    byId(`peg-${peg}`).replaceChildren(chip(run, peg), ` ${role}`);
    cursor.pile(peg).forEach((number, height) => {
      const disk = byId(`disk-${number}`);
      const before = { left: disk.style.left, bottom: disk.style.bottom };
      disk.className = `disk peg-${peg}`;
      disk.classList.toggle("thin", run.disks > TALLEST_NUMBERED);
      disk.style.left = pegLeft(run, peg);
      disk.style.bottom = `${height * diskHeight(run)}%`;
      for (const animation of disk.getAnimations()) animation.cancel();
      if (flight > 0 && before.left && before.left !== disk.style.left) fly(disk, before, flight);
    });
    return `${name}${role && ` (${role})`}: ${cursor.pile(peg).join(" ") || say("empty")}`;
  });
  byId("pegs").setAttribute("aria-label", told.join("; "));
}
