// A student's way through the page, in a real browser. tests/cli/test_page_*.py test the engine.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { after, test } = require("node:test");
const {
  IS_FIREFOX, ROOT, axeFindings, click, close, doubleClick, folder, hanoi, launch, pageAddress, press, reaches, save,
  settled, withPage,
} = require("./browser.js");

const WRONG = fs.readFileSync(path.join(ROOT, "tests/fixtures/programs/wrong_first_call.c"), "utf8");
const LESSON = save("week.yaml", `format: 2
title: Week 5
run: {disks: 3}
steps:
- {say: "Try it: <img src=x onerror=alert(1)>", at: start, show: pegs}
- {ask: number, say: "How many moves do three disks take?", answer: 7}
- ask: choice
  say: Which disk moves most often?
  choices: [{say: The largest}, {say: The smallest, right: true}]
- {ask: child-roles, at: "call:1"}
- {ask: open, say: "Why does it end?", answer: The tower shrinks.}
`);

after(close);

async function reload(page) {
  const before = await page.textContent("main");
  await page.reload();
  await settled(page);
  assert.equal(await page.textContent("main"), before);
}

async function type(page, text) {
  await page.keyboard.type(text);
  await settled(page);
}

async function tabTo(page, selector) {
  for (let i = 0; i < 60 && !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)); i++) {
    await page.keyboard.press("Tab");
  }
  assert.ok(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector), selector);
}

/** The file that the page saves next. Every browser is asked in the same way, at the link. */
async function savedBy(page, action) {
  await page.evaluate(() => {
    const makeAddress = URL.createObjectURL;
    window.saved = new Promise((resolve) => {
      URL.createObjectURL = (blob) => (resolve(blob.text()), makeAddress(blob));
    });
  });
  await action();
  return page.evaluate(() => window.saved);
}

for (const isServed of [false, true]) {
  test(`the whole way by keyboard, with a reload at every step, ${isServed ? "from a server" : "from a disk"}`, () =>
    withPage([LESSON, "rules"], async (page) => {
      await tabTo(page, "#go-on");
      await press(page, "Enter");
      await reaches(page, "#lesson/week.yaml/1");
      await reload(page);

      await tabTo(page, "#do-game");
      await press(page, "Enter", "1", "3", "h", "u", "1", "2");
      await reaches(page, "#lesson/week.yaml/1/play?moves=12");
      await press(page, "q", "Enter");

      await type(page, "7 mo");
      await reload(page);
      await tabTo(page, ".line input");
      await press(page, "End");
      await type(page, "ves");
      await press(page, "Enter");
      assert.match(await page.textContent("#feedback"), /^Right/);
      await reload(page);

      await press(page, "Enter", "1");
      await reload(page);
      await press(page, "Enter");
      assert.match(await page.textContent("#feedback"), /You chose 1/);
      await reload(page);

      await press(page, "ArrowRight");
      for (const blanks of ["2ABC", "2BCA"]) {
        await tabTo(page, ".line input");
        for (const [place, blank] of [...blanks].entries()) await press(page, blank, place < 3 ? "Tab" : "Enter");
        await reload(page);
      }

      await press(page, "Enter");
      await type(page, "It gets smaller.");
      await reload(page);
      await tabTo(page, "#do-answer");
      await press(page, "Enter", "Enter");
      assert.match(await page.textContent("#score"), /^Score: 2 of 3 /);
      await reload(page);

      await tabTo(page, "#do-retry");
      await press(page, "Enter", "1", "Enter", "Enter");
      assert.match(await page.textContent("#score"), /1 of 1/);
      await press(page, "Enter", "Enter");
      await reaches(page, "#lesson/rules/1");

      await page.goBack();
      await page.waitForSelector("#score");
      await tabTo(page, "#to-hand-in");
      await press(page, "Enter");
      await page.waitForSelector("#student");
      await tabTo(page, "#student");
      await type(page, "Ada King");
      save("ada.yaml", await savedBy(page, () => press(page, "Enter")));

      const grade = JSON.parse(hanoi(["mark", "--lessons", LESSON, "--format", "json", "ada.yaml"]));
      assert.deepEqual([grade.student, grade.right, grade.questions], ["Ada King", 2, 3]);
      assert.match(grade.written, /It gets smaller\./);
    }, { isServed }));
}

test("answers outlast closing the browser", async () => {
  const url = await pageAddress([LESSON]);
  for (const isFirstSitting of [true, false]) {
    const context = await launch("profile");
    try {
      const page = await context.newPage();
      await page.goto(`${url}#lesson:2`);
      await settled(page);
      if (isFirstSitting) await page.fill(".line input", "12");
      await settled(page);
      assert.equal(await page.inputValue(".line input"), "12");
    } finally {
      await context.close();
    }
  }
});

test("a second tab sees the first tab's answer", () => withPage([LESSON], async (page) => {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await settled(other);

  await page.bringToFront();
  await click(page, "#do-skip");
  await other.bringToFront();
  await other.waitForSelector("#feedback:has-text('another window')");
}, { fragment: "#lesson:2" }));

test("Hand in lands on the disk, is marked, and brings answers back", { skip: IS_FIREFOX }, () => withPage([LESSON], async (page) => {
  await page.fill(".line input", "7");
  await click(page, "#do-answer");
  await click(page, "#to-student");
  await page.click("#to-hand-in");
  await page.fill("#student", "李雷 Li");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  assert.equal(download.suggestedFilename(), "李雷-Li-answers.yaml");

  const file = path.join(folder, download.suggestedFilename());
  await download.saveAs(file);
  const grade = JSON.parse(hanoi(["mark", "--lessons", LESSON, "--format", "json", file]));
  assert.deepEqual([grade.student, grade.right, grade.answered], ["李雷 Li", 1, 1]);

  await click(page, "#to-leave");
  await click(page, "#do-remove");
  await click(page, "#do-confirm");
  await page.setInputFiles("#file", file);
  await page.waitForSelector("#outcome.good");
  assert.equal(await page.textContent("#to-student"), "My work · 李雷 Li");
}, { fragment: "#lesson:2" }));

test("removing everything empties the storage and every tab", () => withPage([], async (page) => {
  await page.fill("#pasted", WRONG);
  await settled(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await settled(other);

  await click(other, "#to-student");
  await click(other, "#do-remove");
  await click(other, "#do-confirm");
  assert.deepEqual(await other.evaluate(() => Object.keys(localStorage)), ["hanoi/times-cleared"]);

  await page.bringToFront();
  await page.waitForSelector("#whose:has-text('nobody')");
  await page.click("#to-check");
  assert.equal(await page.inputValue("#pasted"), "");
}, { fragment: "#check" }));

test("a half-typed prediction outlasts a reload, and goes once it is checked", () => withPage([3], async (page) => {
  await press(page, "p");
  await type(page, "2 A B");
  await reaches(page, "#step/call:1?predict=next");
  await reload(page);
  assert.equal(await page.inputValue("#answer"), "2 A B");

  await page.focus("#answer");
  await press(page, "End", "Space", "C", "Enter", "p");
  assert.equal(await page.inputValue("#answer"), "");
  assert.equal(await page.textContent("#score"), "Score: 1 of 1.");
}, { fragment: "#call:1" }));

test("a double click lands on nothing else", () => withPage([LESSON], async (page) => {
  await doubleClick(page, "#do-next");
  await page.fill(".line input", "7");
  await doubleClick(page, "#do-answer");
  await reaches(page, "#lesson/week.yaml/2");
  assert.match(await page.textContent("#feedback"), /^Right/);
}));

test("the game is played by mouse and by touch", () => withPage([], async (page) => {
  await click(page, "#game-peg-1");
  await (IS_FIREFOX ? page.click("#game-peg-3") : page.tap("#game-peg-3"));
  await reaches(page, "#play?disks=3&moves=13");
}, { fragment: "#play", hasTouch: !IS_FIREFOX }));

test("a program is opened, watched and mended", () => withPage([], async (page) => {
  const utf16 = Buffer.from(`\ufeff${WRONG.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.setInputFiles("#file", path.join(folder, save("wrong.c", utf16)));
  await page.waitForSelector("#verdict h2");
  assert.match(await page.textContent("#checked .running"), /hanoi\(n - 1, from, to, aux\)/);
  await reload(page);

  await click(page, "#do-watch");
  await page.waitForSelector("#sentence:has-text('Look at line 9')");
  await page.goBack();
  await page.waitForSelector("#do-mend");
  await click(page, "#do-mend");
  assert.match(await page.innerText("#verdict h2"), /^✓ The recursion is right.*not compiling/s);
}, { fragment: "#check" }));

test("a file is read in the encoding that the student picks", () => withPage([], async (page) => {
  const samples = [["gb18030", "babac5b5cbfe", "汉诺塔"], ["big5", "aa65a4bab6f0", "河內塔"], ["windows-1252", "64e9706c6163e9", "déplacé"]];
  for (const [encoding, hex, words] of samples) {
    const bytes = Buffer.concat([Buffer.from("// "), Buffer.from(hex, "hex"), Buffer.from(`\n${WRONG}`)]);
    await page.setInputFiles("#file", path.join(folder, save(`${encoding}.c`, bytes)));
    await page.waitForSelector(`#encodings:has-text('${encoding}.c is not in UTF-8')`);

    await page.click(`#in-${encoding}`);
    await page.waitForSelector(`#checked:has-text('${words}')`);
    assert.match(await page.textContent("#verdict h2"), /goes wrong with 2 disks/);
  }
}, { fragment: "#check" }));

/** So many lines, through the clipboard, in place of what the box holds. */
async function paste(page, lines) {
  await page.evaluate((count) => document.addEventListener("copy", (event) => {
    event.clipboardData.setData("text/plain", "A -> C\nA -> C\nB -> A\nC -> B\n".repeat(count / 4));
    event.preventDefault();
  }, { once: true }), lines);
  await page.focus("#pasted");
  await press(page, "Control+a", "Control+c", "Control+v");
}

test("pasted text neither runs nor freezes the page", () => withPage([], async (page) => {
  await page.fill("#pasted", `${WRONG}/* </textarea></code><img src=x onerror=alert(1)><script>alert(2)</script> */`);
  await click(page, "#do-check");
  assert.equal(await page.locator("main :is(img, script)").count(), 0);

  await click(page, "#do-edit");
  await paste(page, 1000000);
  await page.waitForSelector("#warnings:has-text('too long')");
  assert.ok((await page.inputValue("#pasted")).length < 1000);

  await paste(page, 30000);
  await click(page, "#do-check");
  assert.match(await page.textContent("#verdict"), /move 2/);
}, { fragment: "#check" }));

test("an engine that fails is replaced, and the text is kept", () => withPage([], async (page) => {
  await page.fill("#pasted", WRONG);
  await settled(page);
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function fail() {
      Worker.prototype.postMessage = post;
      this.onmessage({ data: { failure: "out of memory" } });
    };
  });

  await page.click("#do-check");
  await page.waitForSelector("#warnings:has-text('more time or memory')");
  assert.equal(await page.inputValue("#pasted"), WRONG);
  await click(page, "#do-check");
  assert.match(await page.textContent("#verdict h2"), /goes wrong with 2 disks/);
}, { fragment: "#check" }));

const SCREENS = ["#course", "#lesson/roles/3", "#lesson/roles/7", "#lesson/stack/3", "#lesson/roles/end", "#hand-in", "#student", "#play", "#check"];

for (const [width, height, settings] of [[360, 740, "lang=zh&theme=dark"], [1280, 720, "theme=light"]]) {
  test(`axe finds nothing, and nothing is too wide, at ${width}`, () => withPage([], async (page) => {
    async function inspect(name) {
      assert.deepEqual(await axeFindings(page), [], name);
      const tooWide = await page.$$eval("html, .step", (boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth));
      assert.ok(!tooWide, name);
    }

    for (const screen of SCREENS) {
      await page.evaluate((address) => (location.hash = address), `${screen}?${settings}`);
      await page.waitForFunction(() => history.state !== null);
      await settled(page);
      await inspect(screen);
      if (await page.$("#do-skip")) await click(page, "#do-skip").then(() => inspect(`${screen}, answered`));
    }

    await page.fill("#pasted", WRONG);
    await click(page, "#do-check");
    await inspect("the verdict");
  }, { viewport: { width, height } }));
}
