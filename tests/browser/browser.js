// Opens pages that the built program writes, in headless Chromium.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const ROOT = path.resolve(__dirname, "../..");
const HANOI = path.join(process.env.HANOI_BUILD ?? path.join(ROOT, "out"), "bin/hanoi");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hanoi-pages-"));
let browser;
let written = 0;

function hanoi(words, input = "") {
  const env = { ...process.env, LC_ALL: "C" };
  const result = spawnSync(HANOI, words.map(String), { input, env, cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ok(result.status === 0 || result.status === 1, result.stderr);
  return result.stdout;
}

function save(name, text) {
  fs.writeFileSync(path.join(folder, name), text);
  return name;
}

function launch() {
  const candidates = process.env.PATH.split(path.delimiter).map((place) => path.join(place, "chromium"));
  const executablePath = process.env.CHROMIUM ?? candidates.find((file) => fs.existsSync(file));
  return chromium.launch({ executablePath });
}

/** Runs use on the page, which must make no request and log no error meanwhile. */
async function withPage(words, use, { fragment = "", ...options } = {}) {
  const url = pathToFileURL(path.join(folder, save(`${++written}.html`, hanoi(["page", ...words])))).href;
  browser ??= await launch();
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  const page = await context.newPage();
  const troubles = [];
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("pageerror", (error) => troubles.push(error.stack));
  page.on("dialog", (dialog) => troubles.push(dialog.message()));
  page.on("request", (request) => request.url().startsWith(url) || request.url().startsWith("blob:") || troubles.push(request.url()));
  try {
    await page.goto(url + fragment);
    await settled(page);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(troubles, []);
  }
}

async function close() {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
}

/** Waits until the engine has answered all that was sent to it. */
async function settled(page) {
  await page.waitForSelector("#site[aria-busy=false] #header");
}

/** Presses keys one after another, as a reader who waits to see each do its work. */
async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

async function axeFindings(page) {
  await page.evaluate(require("axe-core").source);
  const { violations } = await page.evaluate("axe.run()");
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

module.exports = { ROOT, axeFindings, close, hanoi, press, save, settled, withPage };
