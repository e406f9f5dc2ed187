// Reads the page's data, and ties keys, buttons and the address to the stepper or the lesson.

/** @type {Record<string, string>} */
const KEY_NAMES = { ArrowRight: "Right", ArrowLeft: "Left", ArrowUp: "Up", ArrowDown: "Down", "=": "+" };

/** @type {Record<string, string>} */
const KEY_SIGNS = { Right: "→", Left: "←", Up: "↑", Down: "↓" };

class App {
  /** @param {PageData} data */
  constructor(data) {
    this.data = data;
    this.student = data.lesson && new Student(data.lesson, () => this.writeAddress());
    /** In a lesson, there is one only while the student steps freely. @type {Stepper | undefined} */
    this.stepper = undefined;
  }

  /** @param {Run} run @param {bigint} step */
  openStepper(run, step) {
    this.stepper?.stop();
    if (this.stepper?.run !== run) this.stepper = new Stepper(run, step, () => this.writeAddress());
    arrange();
    this.stepper.arrive(step);
  }

  /** @param {number} index */
  openLesson(index) {
    this.stepper?.stop();
    this.stepper = undefined;
    this.student?.go(index);
  }

  /** Leaves the lesson's script, for a position or else for where it stands. */
  explore(position = "") {
    const { student } = this;
    if (!student?.step || student.isAsked) return;
    const run = student.lesson.runs[student.step.run];
    this.openStepper(run, parsePosition(run, position) ?? BigInt(student.step.step));
  }

  writeAddress() {
    const parts = [this.student && `lesson:${this.student.index + 1}`, this.stepper && `step:${this.stepper.here}`];
    // Browsers limit how often the address may change, so it waits until play stops.
    if (!this.stepper?.timer) history.replaceState(null, "", `#${parts.filter(Boolean).join("/")}`);
  }

  /** #move:4, #lesson:3, or #lesson:3/move:4. */
  readAddress() {
    const text = location.hash.slice(1).replace(/%5E/gi, "^").replace(/%3A/gi, ":").replace(/%2B/gi, "+");
    const [, index, position] = /^(?:lesson:(\d+)\/?)?(.*)$/.exec(text) ?? [];
    const { run } = this.data;
    if (run) {
      const step = parsePosition(run, position);
      this.openStepper(run, step ?? BigInt(this.data.step));
      if (position && step === undefined) this.stepper?.tell(say("howToGo"));
      return;
    }
    this.openLesson(Number(index ?? 1) - 1);
    if (position || (!index && this.data.step !== "0")) this.explore(position || `step:${this.data.step}`);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const key = KEY_NAMES[event.key] ?? event.key;
    if (key === "Escape" && this.stepper?.hidden) this.stepper.arrive(this.stepper.here);
    else if (key === "Escape" && this.stepper) this.leaveStepper(target);
    if (event.ctrlKey || event.altKey || event.metaKey || isTakenByElement(target, key)) return;
    const command = this.data.keys.find((each) => each.key === key && COMMANDS[each.command])?.command;
    if (this.stepper && command) this.stepper.obey(command);
    else if (this.stepper || !this.student) return;
    else if (key === "Left") this.openLesson(this.student.index - 1);
    else if (key === "Right" && !this.student.isAsked) this.openLesson(this.student.index + 1);
    else return;
    event.preventDefault();
  }

  /** @param {HTMLElement} target */
  leaveStepper(target) {
    if (target.matches("input")) target.blur();
    else if (this.student) this.openLesson(this.student.index);
  }

  /** @param {MouseEvent} event */
  click(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const { command, step, depth } = /** @type {HTMLElement | null} */ (target.closest("[data-command], [data-step], [data-depth]"))?.dataset ?? {};
    if (command) this.stepper?.obey(command);
    if (depth) this.stepper?.select(Number(depth));
    if (step && this.stepper) this.stepper.goTo(`step:${step}`);
    else if (step) this.explore(`step:${step}`);
  }

  /** @param {string} id @param {(stepper: Stepper, text: string) => boolean} take */
  listenToForm(id, take) {
    byId(`${id}-form`).onsubmit = (event) => {
      event.preventDefault();
      if (!this.stepper || !take(this.stepper, inputById(id).value)) return;
      inputById(id).value = "";
      inputById(id).blur();
      scrollTo(0, 0);
    };
  }

  listen() {
    const turn = (/** @type {number} */ pages) => this.openLesson((this.student?.index ?? 0) + pages);
    addEventListener("hashchange", () => this.readAddress());
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("click", (event) => this.click(event));
    this.listenToForm("goto", (stepper, text) => stepper.goTo(text));
    this.listenToForm("break", (stepper, text) => stepper.addBreakpoint(text));
    byId("previous").onclick = () => turn(-1);
    byId("onward").onclick = () => turn(1);
    byId("explore").onclick = () => (this.stepper ? turn(0) : this.explore());
    byId("scrubber").oninput = () => {
      const { stepper } = this;
      stepper?.goTo(`step:${(BigInt(inputById("scrubber").value) * stepper.last) / stepper.places}`);
    };
  }
}

/** Typing belongs to a field, arrows to a slider or a pane that scrolls, and space to a button.
 * @param {HTMLElement} target @param {string} key */
function isTakenByElement(target, key) {
  if (target.matches("[type=range]")) return key.length > 1;
  if (target.matches(".scrolls")) return key === "Up" || key === "Down";
  return target.matches("input, select") || (key === " " && target.matches("button, summary"));
}

/** @param {Key[]} keys */
function putWords(keys) {
  for (const element of document.querySelectorAll("[data-word]")) element.textContent = say(element.getAttribute("data-word") ?? "");
  for (const element of document.querySelectorAll("[data-label]")) element.setAttribute("aria-label", say(element.getAttribute("data-label") ?? ""));
  for (const { command, key, help } of keys.filter((each) => each.key && COMMANDS[each.command])) {
    const sign = key === " " ? say("space") : KEY_SIGNS[key] ?? key;
    document.querySelector(`[data-command="${command}"]`)?.setAttribute("title", `${help} (${sign})`);
    byId("keys").append(make("button", { type: "button", "data-command": command }, make("kbd", {}, sign), help));
  }
}

function followTheme() {
  const { classList } = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  classList.toggle("dark", prefersDark.matches);
  prefersDark.onchange = () => classList.toggle("dark", prefersDark.matches);
  byId("theme").onclick = () => classList.toggle("dark");
}

/** @param {string} base64 */
function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
}

async function start() {
  const text = byId("data").textContent ?? "";
  /** @type {PageData} */
  const data = JSON.parse(text.startsWith("{") ? text : await unpack(text));
  Object.assign(WORDS, data.words);
  putWords(data.keys);
  followTheme();
  byId("needs").hidden = true;
  byId("desk").hidden = false;
  byId("lesson").hidden = !data.lesson;
  const app = new App(data);
  app.listen();
  app.readAddress();
}

// By then every script has run, whatever their order.
addEventListener("DOMContentLoaded", start);
