// Tells the engine what happens, and shows its replies. engine/engine.h describes both.

/**
 * @typedef {object} Reply
 * @property {string} html
 * @property {string} address
 * @property {boolean} is_new
 * @property {string} page
 * @property {string} title
 * @property {string} language
 * @property {string} theme
 * @property {string[]} keys
 * @property {string} focus
 * @property {Record<string, string>} fill
 * @property {Record<string, string>} store
 * @property {{name: string, text: string}} [save]
 * @property {number} tick
 */

/** @typedef {Record<string, string | boolean | undefined>} Happening */

const STORAGE_PREFIX = "hanoi/";
const MOTION_MS = 450;
const ADDRESS_MS = 400; // browsers ignore or refuse a page that changes its address more often
const ADDRESSES_AT_ONCE = 20;
const MOST_TEXT = 1 << 19; // more than the engine takes. Much more would freeze a text box

const root = /** @type {HTMLElement} */ (document.getElementById("site"));
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {Reply | null} */
let shown = null;
/** @type {Happening[]} */
const waiting = [];
let isAsking = false;
let tickTimer = 0;

// ---- Storage

let canStore = true;
let lastStored = "";

/** All that is kept, if it has changed. It is read for every request, since another tab may write. */
function changedStorage() {
  if (!canStore) return undefined;
  try {
    if (lastStored === "") {
      localStorage.setItem("hanoi", "?");
      localStorage.removeItem("hanoi");
    }
  } catch {
    canStore = false; // what was kept earlier may still be there to read
  }

  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(STORAGE_PREFIX));
    const stored = Object.fromEntries(
      keys.map((key) => [key.slice(STORAGE_PREFIX.length), localStorage.getItem(key)]),
    );
    const before = lastStored;
    lastStored = JSON.stringify(stored);
    return lastStored === before ? undefined : stored;
  } catch {
    return undefined;
  }
}

/** @param {Record<string, string>} texts */
function store(texts) {
  try {
    for (const [key, text] of Object.entries(texts)) {
      if (text === "") localStorage.removeItem(STORAGE_PREFIX + key);
      else localStorage.setItem(STORAGE_PREFIX + key, text);
    }
  } catch {
    if (canStore) send({ event: "show" });
    canStore = false;
  }
}

// ---- The address

let addressTimer = 0;
let addressCredit = ADDRESSES_AT_ONCE;
let wantedAddress = "";

function writeAddress() {
  if (wantedAddress !== "" && (location.hash !== wantedAddress || history.state === null)) {
    history.replaceState({}, "", wantedAddress);
    addressCredit--;
  }
}

function earnAddressCredit() {
  addressCredit++;
  writeAddress();
  addressTimer = addressCredit < ADDRESSES_AT_ONCE ? setTimeout(earnAddressCredit, ADDRESS_MS) : 0;
}

/** @param {string} address @param {boolean} isNew */
function showAddress(address, isNew) {
  if (isNew && address !== wantedAddress) {
    writeAddress();
    history.pushState({}, "", address);
  }
  wantedAddress = address;
  if (addressCredit > 0) writeAddress();
  addressTimer ||= setTimeout(earnAddressCredit, ADDRESS_MS);
}

// ---- Replies

/** @param {{name: string, text: string}} file */
function saveFile(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file.text], { type: "application/octet-stream" }));
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @param {Reply} reply @param {Record<string, string>} sent */
function showReply(reply, sent) {
  const isTurned = shown !== null && shown.page !== reply.page;
  const focused = document.activeElement;
  shown = reply;

  document.title = reply.title;
  document.documentElement.lang = reply.language;
  document.documentElement.dataset.theme = reply.theme;
  patch(root, reply.html, sent, Math.min(MOTION_MS, reply.tick || MOTION_MS));
  for (const [id, text] of Object.entries(reply.fill)) {
    const field = document.getElementById(id);
    if (field !== null && "value" in field) field.value = text;
  }

  if (isTurned) {
    scrollTo(0, 0);
    for (const box of root.querySelectorAll(".scrolls")) box.scrollLeft = 0;
  }
  if (reply.focus !== "") {
    document.getElementById(reply.focus)?.focus();
  } else if (focused !== document.activeElement) {
    (document.getElementById(focused?.id ?? "") ?? root.querySelector("main"))?.focus({ preventScroll: true });
  }

  store(reply.store);
  if (reply.save) saveFile(reply.save);
  clearTimeout(tickTimer);
  if (reply.tick > 0) tickTimer = setTimeout(() => send({ event: "act", action: "tick" }), reply.tick);
}

// ---- Requests

function fieldsOnScreen() {
  /** @type {Record<string, string>} */
  const fields = {};
  for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (root.querySelectorAll("[name]"))) {
    const isOff = ["checkbox", "radio"].includes(field.type) && !field.checked;
    if (!isOff && field.type !== "file") fields[field.name] = field.value;
  }
  return fields;
}

/** page.css gives an element just the size that a screen has. */
function room() {
  const unit = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const gauge = /** @type {HTMLElement} */ (document.getElementById("gauge"));
  return { width: Math.floor(gauge.offsetWidth / unit), height: Math.floor(gauge.offsetHeight / unit) };
}

/**
 * The engine has stopped, and a new one knows nothing. It is given the same address; or, if that is
 * what stopped it, none.
 * @param {Happening} happening @param {Error} failure
 */
function reopen(happening, failure) {
  console.warn(failure);
  waiting.length = 0;
  lastStored = "";
  if (failure.cause === "start" || (happening.restarted && happening.address === "")) return;

  const address = happening.event === "open" ? "" : wantedAddress;
  waiting.push({ event: "open", address, restarted: true });
}

/** One request at a time, so that each sees what the last has stored. */
async function askInTurn() {
  isAsking = true;
  root.ariaBusy = "true";
  try {
    for (let happening; (happening = waiting.shift()); ) {
      const fields = fieldsOnScreen();
      const stored = changedStorage();
      const around = { ...room(), fields, stored, can_store: canStore, is_dark: systemIsDark.matches };
      const asked = ask({ ...happening, ...around }).catch(reopen.bind(null, happening));
      const reply = /** @type {Reply | undefined} */ (await asked);
      if (reply === undefined) continue;

      if (!waiting.some((next) => next.event === "open")) showAddress(reply.address, reply.is_new);
      showReply(reply, fields);
    }
  } finally {
    isAsking = false;
    root.ariaBusy = "false";
  }
}

/**
 * @param {Happening} happening
 * @param {boolean} [replaces] whether it makes the last of its kind needless, if that still waits
 */
function send(happening, replaces = false) {
  const last = waiting.at(-1);
  if (replaces && last && last.event === happening.event && last.action === happening.action) waiting.pop();
  waiting.push(happening);
  if (!isAsking) askInTurn();
}

// ---- What the reader does

let lastClick = { repeats: false, id: "" };

// The second half of a double click would land on whatever the first half has put there.
root.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target).closest("[data-act]:not(form), a, button, label, [data-picks] g");
  if (target === null) return;

  const isSecond = event.detail === 2;
  const repeats = target.hasAttribute("data-repeats");
  if ((isSecond && !(repeats && lastClick.repeats)) || target.ariaDisabled === "true") {
    event.preventDefault();
    return;
  }
  if (event.detail > 0) lastClick = { repeats, id: target.id };

  const picking = target.closest("[data-picks]")?.getAttribute("data-picks");
  if (picking && target.matches("g")) send({ event: "act", action: picking, value: target.getAttribute("class") ?? "" });

  const action = target.getAttribute("data-act");
  if (action !== null && !target.matches("input, select, textarea")) {
    event.preventDefault();
    const encoding = target.getAttribute("data-encoding");
    if (encoding !== null) sendFile(action, encoding);
    else send({ event: "act", action, value: target.getAttribute("data-value") ?? "" });
  }
});

root.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  send({ event: "act", action: form.dataset.act ?? "", value: form.dataset.value ?? "" });
});

/** @type {File | undefined} */
let lastFile;

/** @param {string} action @param {string} [encoding] by default UTF-8, or what a byte order mark says */
function sendFile(action, encoding) {
  const file = lastFile;
  if (file === undefined) return;

  const reader = new FileReader();
  reader.onloadend = () => send({ event: "act", action, value: String(reader.result ?? ""), file: file.name, encoding });
  reader.readAsText(file.slice(0, 4 * MOST_TEXT), encoding);
}

/** @param {HTMLInputElement} field @param {string} action */
function openFile(field, action) {
  if (!field.files?.length) return;

  lastFile = field.files[0];
  sendFile(action);
  field.value = ""; // so that the same file can be opened again
}

root.addEventListener("beforeinput", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const kept = field.value.length - ((field.selectionEnd ?? 0) - (field.selectionStart ?? 0));
  const added = event.data ?? event.dataTransfer?.getData("text") ?? "";
  if (added !== "" && kept + added.length > MOST_TEXT) {
    event.preventDefault();
    send({ event: "overflow" });
  }
});

root.addEventListener("input", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const action = field.dataset.act;
  if (action === undefined) return;

  if (field.type === "file") openFile(field, action);
  else send({ event: "act", action, value: field.value }, field.type !== "checkbox");
});

/** Whether the element that has the focus has its own use for a key. @param {Element} target @param {string} key */
function usesKey(target, key) {
  const isArrow = ["Left", "Right", "Up", "Down", "Home", "End"].includes(key);
  if (key === "Escape") return false;
  if (target.matches("[type=range]")) return false;
  if (target.matches("[type=radio], [type=checkbox]")) return isArrow || key === " " || key === "Enter";
  if (target.matches("input, textarea, select")) return true;
  if (key === " " && target.id === lastClick.id) return false; // the mouse left the focus there
  if (target.matches("button, a, summary")) return key === "Enter" || key === " ";
  if (!target.matches(".scrolls") || !isArrow) return false;
  if (key === "Left" || key === "Right") return target.scrollWidth > target.clientWidth;
  return target.scrollHeight > target.clientHeight;
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const target = /** @type {Element} */ (event.target);
  const key = event.key.normalize("NFKC").replace(/^Arrow/, "");

  // A key that is held a moment too long must not answer the next question too.
  if (event.repeat && key === "Enter" && !target.matches("textarea, [data-repeats]")) {
    event.preventDefault();
  } else if (shown?.keys.includes(key) && !usesKey(target, key)) {
    event.preventDefault();
    if (!event.repeat || waiting.length === 0) send({ event: "key", key });
  }
});

// The engine's own entries in the history have a state. One that was typed or linked to has none.
addEventListener("popstate", (event) => {
  wantedAddress = "";
  send({ event: "open", address: location.hash, revisits: event.state !== null });
});
addEventListener("storage", () => send({ event: "show" }, true));
addEventListener("pageshow", (event) => event.persisted && send({ event: "show" }, true));
addEventListener("resize", () => send({ event: "show" }, true));
addEventListener("beforeunload", writeAddress);
systemIsDark.addEventListener("change", () => send({ event: "show" }, true));

send({ event: "open", address: location.hash });
