// Opens pages that the built program writes, in headless Chromium, or in Firefox if HANOI_BROWSER says so.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const http = require("node:http");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium, firefox } = require("playwright-core");

const ROOT = path.resolve(__dirname, "../..");
const BUILD = process.env.HANOI_BUILD ?? path.join(ROOT, "out");
const HANOI = path.join(BUILD, "bin/hanoi");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "hanoi-pages-"));
const IS_FIREFOX = process.env.HANOI_BROWSER === "firefox";

let browser;
let server;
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

function onPath(name) {
  return process.env.PATH.split(path.delimiter).map((place) => path.join(place, name)).find((file) => fs.existsSync(file));
}

/** Debian's own Firefox is driven through WebDriver BiDi. Playwright 1.66 asks it for more than it has. */
function launch(profile) {
  const kind = IS_FIREFOX ? firefox : chromium;
  const how = IS_FIREFOX ? { channel: "moz-firefox", executablePath: onPath("firefox-esr") } : { executablePath: onPath("chromium") };
  return profile === undefined ? kind.launch(how) : kind.launchPersistentContext(path.join(folder, profile), how);
}

/** Writes a page, and gives its address: on the disk, or on a server of our own. */
async function pageAddress(words, isServed = false) {
  const name = save(`${++written}.html`, hanoi(["page", ...words]));
  if (!isServed) return pathToFileURL(path.join(folder, name)).href;

  if (server === undefined) {
    server = http.createServer((request, response) => {
      response.setHeader("Content-Type", "text/html");
      response.end(fs.readFileSync(path.join(folder, path.basename(request.url))));
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  }
  return `http://127.0.0.1:${server.address().port}/${name}`;
}

/** Runs use on the page, which must make no request and log no error meanwhile. */
async function withPage(words, use, { fragment = "", isServed = false, ...options } = {}) {
  const url = await pageAddress(words, isServed);
  browser ??= await launch();
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(60000);
  const troubles = [];
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("pageerror", (error) => troubles.push(error.stack));
  page.on("dialog", (dialog) => troubles.push(dialog.message()));
  page.on("request", (request) => request.url().startsWith(url) || /^(blob|data):/.test(request.url()) || troubles.push(request.url()));
  try {
    await page.goto(url + fragment);
    await settled(page);
    await use(page);
  } finally {
    await context.close();
  }
  assert.deepEqual(troubles, []);
}

async function close() {
  await browser?.close();
  server?.close();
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

async function click(page, selector) {
  await page.click(selector);
  await settled(page);
}

/**
 * The second half comes once the first has done its work, and lands on whatever is there then. We send it
 * ourselves: a browser counts two clicks as one double click by the clock, which a busy machine misses.
 */
async function doubleClick(page, selector) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const box = await page.locator(selector).boundingBox();
  await click(page, selector);
  await page.evaluate(({ x, y, width, height }) => {
    const second = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 2 });
    document.elementFromPoint(x + width / 2, y + height / 2).dispatchEvent(second);
  }, box);
  await settled(page);
}

/** The address may follow a moment behind the screen. */
const reaches = (page, address) => page.waitForFunction((hash) => location.hash === hash, address);

async function axeFindings(page) {
  await page.evaluate(require("axe-core").source);
  const { violations } = await page.evaluate("axe.run()");
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

module.exports = {
  BUILD, IS_FIREFOX, ROOT, axeFindings, click, close, doubleClick, folder, hanoi, launch, pageAddress, press, reaches, save,
  settled, withPage,
};
