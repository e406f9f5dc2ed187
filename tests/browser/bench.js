// The page's figures for `make bench`, as JSON. Each side of a ratio is the best of several.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { BUILD, ROOT, close, folder, pageAddress, save, settled, withPage } = require("./browser.js");

const PROGRAMS = path.join(ROOT, "tests/fixtures/programs");

async function best(rounds, work) {
  let least = Infinity;
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    await work();
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

/** In a new tab each time, until something can be seen. */
async function firstScreen(context) {
  const open = (url, selector) => best(7, async () => {
    const page = await context.newPage();
    await page.goto(url);
    await page.waitForFunction((wanted) => document.querySelector(wanted) !== null, selector);
    await page.close();
  });
  const empty = pathToFileURL(path.join(folder, save("empty.html", "<!DOCTYPE html><h1>Empty</h1>"))).href;
  return await open(await pageAddress([]), "#lessons") / await open(empty, "h1");
}

/** From a key going down until the page is laid out again. */
async function steps(page, address) {
  await page.evaluate((hash) => (location.hash = hash), address);
  await page.waitForFunction(() => history.state !== null);
  await settled(page);
  return best(7, () => page.evaluate(async () => {
    const site = document.getElementById("site");
    for (const key of [...Array(8).fill("ArrowRight"), ...Array(8).fill("ArrowLeft")]) {
      const answered = new Promise((resolve) => {
        const watcher = new MutationObserver(() => site.ariaBusy === "false" && (watcher.disconnect(), resolve()));
        watcher.observe(site, { attributes: true });
      });
      site.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await answered;
      site.getBoundingClientRect();
    }
  }));
}

/** The same requests go to both engines. The native one's start is taken off. */
async function checks(page) {
  const requests = [{ event: "open", address: "#check" }];
  for (const name of fs.readdirSync(PROGRAMS)) {
    const value = fs.readFileSync(path.join(PROGRAMS, name), "utf8");
    requests.push({ event: "act", action: "type", value }, { event: "act", action: "check" });
  }

  const native = (lines) => best(5, () => spawnSync(path.join(BUILD, "tests/front/ask_page"), {
    input: [{}, ...lines].map((line) => `${JSON.stringify(line)}\n`).join(""), maxBuffer: 1 << 28,
  }));
  const ours = await best(5, () => page.evaluate(`(async () => {
    for (const request of ${JSON.stringify(requests)}) await ask(request);
  })()`));
  return ours / (await native(requests) - await native([]));
}

withPage([], async (page) => {
  const first = await firstScreen(page.context());
  const step = await steps(page, "#step/move:2^63?disks=64") / await steps(page, "#step/move:2?disks=3");
  console.log(JSON.stringify({ first, step, check: await checks(page) }));
}).finally(close);
