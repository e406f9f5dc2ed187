// The shell and the stepper, in a real browser. tests/cli/test_page_stepper.py tests the engine.
const assert = require("node:assert/strict");
const { after, test } = require("node:test");
const { axeFindings, close, doubleClick, press, reaches, settled, withPage } = require("./browser.js");

const PHONE = { viewport: { width: 360, height: 740 } };

after(close);

async function enter(page, text) {
  await page.keyboard.type(text);
  await press(page, "Enter");
}

test("the keyboard alone steps, breaks, goes to and predicts", () => withPage([3], async (page) => {
  await press(page, "ArrowRight", "p");
  assert.deepEqual(await axeFindings(page), []);
  await enter(page, "2 A B C");
  assert.equal(await page.textContent("#score"), "Score: 1 of 1.");

  await press(page, "b");
  await enter(page, "disk=3");
  await press(page, "c", "g");
  await enter(page, "move:6");
  await reaches(page, "#step/move:6?break=disk%3D3");

  await page.goBack();
  await page.waitForSelector("#heading:has-text('move 4 of 7')");
  await page.reload();
  await settled(page);
  assert.match(await page.textContent("#breakpoints"), /disk=3/);

  await press(page, "?");
  assert.deepEqual(await axeFindings(page), []);
}));

test("a trusted call carries its tower as one piece", () => withPage([4], async (page) => {
  // A motion is noted as it starts, since on a busy machine it may be over before we look.
  await page.evaluate(() => {
    const animate = Element.prototype.animate;
    window.ways = [];
    Element.prototype.animate = function noted(frames, timing) {
      if (this.matches("g.travels")) window.ways.push(frames.map((frame) => frame.transform).join());
      return animate.call(this, frames, timing);
    };
  });

  await press(page, "n");
  const ways = await page.evaluate(() => window.ways);
  assert.equal(ways.length, 3);
  assert.equal(new Set(ways).size, 1);
}, { fragment: "#call:1" }));

test("a click on a call in the tree goes there", () => withPage([3], async (page) => {
  await page.click("#calls g.call2");
  await reaches(page, "#step/call:2");
}));

test("half-typed text outlasts a change of language", () => withPage([3], async (page) => {
  await page.fill("#condition", "dis");
  await page.click("#lang");
  await settled(page);
  assert.equal(await page.inputValue("#condition"), "dis");
}));

test("a double click counts twice only where it is meant to", () => withPage([3], async (page) => {
  await doubleClick(page, "#do-command-step");
  await reaches(page, "#step/call:2");
  await doubleClick(page, "#theme");
  await reaches(page, "#step/call:2?theme=dark");
}));

test("the slider moves a step at a time with 12 disks", () => withPage([12], async (page) => {
  await page.focus("#slider");
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight");
  await reaches(page, "#step/call:3");
}));

test("copied code has no line numbers", () => withPage([3, "--code-lang", "python"], async (page) => {
  const copied = await page.$eval("#code-body", (code) => {
    getSelection().selectAllChildren(code);
    return getSelection().toString();
  });
  assert.match(copied, /^def hanoi\(.*\n {4}if n == 1:\n/);
}));

test("a browser that refuses storage is owned up to", () => withPage([3], async (page) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new Error("refused"); } }));
  await page.reload();
  await press(page, "Shift");
  assert.match(await page.textContent("#warnings"), /keeps nothing/);
}));

test("a phone, in the dark and in Chinese, has nothing cut off or covered", () => withPage([4, "--lang", "zh"], async (page) => {
  const { wider, gap, foot } = await page.evaluate(() => {
    const box = (id) => document.getElementById(id).getBoundingClientRect();
    const panes = document.getElementById("panes");
    const wider = document.documentElement.scrollWidth > innerWidth || panes.scrollWidth > panes.clientWidth;
    return { wider, gap: box("desk").top - box("panes").bottom, foot: innerHeight - box("desk").bottom };
  });
  assert.ok(!wider && gap >= 0 && foot >= 0);
  assert.deepEqual(await axeFindings(page), []);
}, { ...PHONE, fragment: "#call:3?theme=dark" }));
