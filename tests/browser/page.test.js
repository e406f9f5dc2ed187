const assert = require("node:assert/strict");
const path = require("node:path");
const { after, test } = require("node:test");
const { ROOT, close, hanoi, records, save, seen, seriousFindings, withPage } = require("./browser.js");

const program = (name) => path.join(ROOT, "tests/fixtures/programs", name);
const GOAL_LAST = ["from", "aux", "to"];
const PHONE = { viewport: { width: 375, height: 667 } };

after(close);

function seeded(state) {
  return (limit) => {
    state = (state * 6364136223846793005n ** 3n + 1442695040888963407n) % 2n ** 192n;
    return (state >> 48n) % limit;
  };
}

// A reader of the page may have no terminal, so it does not advise a command.
const withoutAdvice = (message) => message.replace(/ To find the line at fault, run ".*"\.$/, "");

function expected({ step, pegs, stack, message }, order = ["from", "to", "aux"]) {
  const row = (frame) => [frame.call, frame.disks, ...order.map((role) => frame[role] ?? "-"), frame.line].map(String);
  return { step, pegs, stack: stack.map(row), sentence: message };
}

async function goTo(page, position) {
  await page.evaluate((fragment) => new Promise((resolve) => {
    addEventListener("hashchange", () => resolve(), { once: true });
    history.replaceState(null, "", "#");
    location.hash = fragment;
  }), position);
}

const RUNS = [
  [[3]], [[64]], [[64, "--lang", "zh", "--pegs", "左,中,右"]], [[64, "--solver", "adjacent"]], [[9, "--solver", "cyclic"]],
  [[5, "--solver", "abc"], GOAL_LAST], [[64, "--solver", "three-calls"], GOAL_LAST], [[4, "--solver", "base-zero"]],
  [[20, "--solver", "tail-loop"]], [[6, "--solver", "explicit-stack"]], [[5, "--solver", "alternating"]],
  [[64, "--pegs", "A,B,C,D,E,F,G,H"]], [[5, "--forbid", "A>C"]], [[3, "--start", "A:3 C:2,1", "--goal", "A:2,1 C:3"]],
  [[64, "--code", program("via_order.c")], GOAL_LAST], [[3, "--code", program("wrong_first_call.c")]],
  [[3, "--code", program("wrong_no_base.c")]],
];

for (const [words, order] of RUNS) {
  test(`it shows what the terminal does: ${words.map((word) => path.basename(`${word}`)).join(" ")}`, async () => {
    const random = seeded(7n);
    const last = BigInt(records(["show", ...words, "--at", "end"])[0].step);
    const steps = [0n, 1n, last, ...Array.from({ length: 8 }, () => random(last + 1n))];
    const said = records(["step", ...words], steps.map((step) => `goto step:${step}\nwhy\n`).join(""));
    await withPage(words, async (page) => {
      for (const [index, step] of steps.entries()) {
        const [moment] = records(["show", ...words, "--at", `step:${step}`]);
        await goTo(page, `step:${step}`);
        const message = withoutAdvice(said[2 * index + 1].message);
        assert.deepEqual(await seen(page), expected({ ...moment, message }, order));
      }
    });
  });
}

const KEYS = {
  ArrowRight: "step", ArrowLeft: "back", n: "next", N: "reverse-next", f: "finish", F: "reverse-finish", m: "move",
  M: "reverse-move", c: "continue", C: "reverse-continue", ArrowUp: "up", ArrowDown: "down", Home: "start", End: "end",
};

for (const [words, conditions] of [[[4], ["n=2 from=B"]], [[64], ["disk=40", "base depth=64 to=C"]], [[5, "--solver", "tail-loop"], ["depth=3"]]]) {
  test(`keys and breakpoints do as in the terminal: ${words.join(" ")}`, async () => {
    const random = seeded(11n);
    const often = [...Object.keys(KEYS), ..."cccmmn", "ArrowRight", "ArrowRight"];
    const keys = Array.from({ length: 70 }, () => often[random(BigInt(often.length))]);
    const script = [...conditions.map((each) => `break ${each}`), ...keys.flatMap((key) => [KEYS[key], "why"])];
    const said = records(["step", ...words], script.join("\n")).slice(conditions.length);
    await withPage(words, async (page) => {
      for (const condition of conditions) {
        await page.keyboard.press("b");
        await page.keyboard.type(`${condition}\n`);
      }
      for (const [index, key] of keys.entries()) {
        await page.keyboard.press(key);
        assert.deepEqual(await seen(page), expected(said[2 * index + 1]), `after ${keys.slice(0, index + 1)}`);
      }
    });
  });
}

// What is typed, and the step at which it lands from the start; null if it is refused. With 3 disks,
// calls 1 to 7 are steps 1, 2, 3, 7, 12, 13 and 17, and moves 1 to 7 are steps 4, 6, 8, 11, 14, 16 and 18.
const TYPED = [
  [[3], "break", {
    "n=1": 3, "N == 1": 3, "n=1 n=1": 3, "n=1 n=2": null, "disk=3": 11, "disk=9": null, "disk=0": null, "FROM=B": 12,
    "from=b": 12, "from='C'": 7, "from='C": null, "from=D": null, "from=A from=B": null, "ｎ＝１，ｆｒｏｍ＝Ｃ": 7,
    "base and from=B": 13, "n=1&&to=B": 7, "BASE": 3, "basement": null, "depth=2, aux=A": 12, "and n=1": null,
    "n=": null, "n=1x": null, "n===1": null, "n=1=2": null, "n=2from=B": 12,
  }],
  [[3, "--pegs", "a,A,B"], "break", { "from=a": 1, "from=A": 12, "from=b": 7 }],
  [[3, "--pegs", "left,far left,right"], "break", { "from=far left n=1": 13, 'from="right"': 7, "from=far": null }],
  [[3, "--solver", "abc"], "break", { "a=B": 12, "from=B": 12, "C=b": 2 }],
  [[3], "goto", {
    "move:2": 6, "MOVE 2": 6, "move2": 6, "move: 2": 6, "ｍｏｖｅ：２": 6, "movexyz:2": null, "moves:2": null, "move:0": null,
    "call:0": null, "step:0": 0, "move:8": null, "end": 21, "step:2^2*2+3-1": 10, "step:2×3": 6, "step:1-2+4": 3,
    "step:1-2": null, "step:-1": null, "step:1 2": null, "step:0,012": 12, "step:1,2": null, "step:2³": null, "step:": null,
  }],
];

for (const [words, command, cases] of TYPED) {
  test(`the page and the terminal read alike: ${command} with ${words.join(" ")}`, () => withPage(words, async (page) => {
    const [inTerminal, onPage] = [{}, {}];
    for (const text of Object.keys(cases)) {
      const said = records(["step", ...words], `${command} ${text}\n${command === "break" ? "continue\n" : ""}`);
      inTerminal[text] = said[0].error ? null : Number(said.at(-1).step);
      onPage[text] = await typeOnPage(page, command, text);
    }
    assert.deepEqual(inTerminal, cases);
    assert.deepEqual(onPage, cases);
  }));
}

async function typeOnPage(page, command, text) {
  await page.reload();
  await page.waitForSelector("#desk");
  for (const key of ["Home", command[0]]) await page.keyboard.press(key);
  await page.fill(`#${command}`, text);
  await page.keyboard.press("Enter");
  const isRefused = await page.evaluate((id) => document.activeElement.id === id, command);
  if (!isRefused && command === "break") await page.keyboard.press("c");
  return isRefused ? null : Number((await seen(page)).step);
}

test("buttons, the tree, the scrubber and go to", () => withPage([3], async (page) => {
  const assertAt = async (step) => assert.deepEqual([(await seen(page)).step, new URL(page.url()).hash], [step, `#step:${step}`]);
  await page.getByRole("button", { name: "step", exact: true }).click();
  await assertAt("1");
  await page.getByRole("button", { name: "next move", exact: true }).click();
  await assertAt("4");
  await page.getByRole("button", { name: "hanoi(1, C, B, A)" }).click();
  await assertAt("7");
  await page.getByLabel("Position in the run").fill("12");
  await assertAt("12");
  await page.keyboard.press("g");
  await page.keyboard.type("move:4\n");
  await assertAt("11");
}));

test("a link opens at its moment, and --at without one", async () => {
  const [{ step }] = records(["show", 64, "--at", "move:2^63+5"]);
  await withPage([64], async (page) => assert.equal((await seen(page)).step, step), { fragment: "#move:2^63+5" });
  await withPage([3, "--at", "call:4"], async (page) => assert.equal((await seen(page)).step, "7"));
  await withPage([3], async (page) => assert.match(await page.textContent("#notice"), /position/), { fragment: "#move:99" });
});

test("where the rule is about colours, a disk keeps its own on any peg", async () => {
  const [dark, light] = ["rgb(68, 68, 68)", "rgb(228, 228, 228)"];
  for (const colorScheme of ["light", "dark"]) {
    await withPage([4, "--solver", "alternating", "--at", "move:4"], async (page) => {
      const fills = await page.$$eval("#pegs .disk", (disks) => disks.map((disk) => getComputedStyle(disk).backgroundColor));
      assert.deepEqual(fills, [dark, light, dark, light]);
    }, { colorScheme });
  }
});

test("play runs to the end, and disks fly unless motion is reduced", async () => {
  for (const [reducedMotion, flights] of [["no-preference", 1], ["reduce", 0]]) {
    await withPage([1], async (page) => {
      const flying = await page.evaluate(() => {
        document.querySelector("[data-command=move]").click();
        return document.getAnimations().length;
      });
      assert.equal(flying, flights);
      for (const key of ["Home", ..."+++++ "]) await page.keyboard.press(key);
      await page.waitForURL(/#step:3$/);
      assert.equal(await page.textContent("#play"), "play");
    }, { reducedMotion });
  }
});

test("predict hides the call, explains a slip, and keeps score, by keyboard alone", () => withPage([3], async (page) => {
  for (const key of ["ArrowRight", "p"]) await page.keyboard.press(key);
  assert.doesNotMatch(await page.innerHTML("#calls"), /hanoi\(2/);
  for (const key of ["2", "Tab", "A", "Tab", "C", "Tab", "B", "Tab", "Enter"]) await page.keyboard.press(key);
  const [, , { message }] = records(["step", 3], "step\npredict\n2 A C B\n");
  assert.equal(await page.textContent("#notice"), message);
  for (const key of ["p", "1", "Tab", "A", "Tab", "C", "Tab", "B", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.match(await page.textContent("#notice"), /^Right.*1 of 2/);
}));

async function answer(page, question) {
  const fields = question.lines.flatMap((line) => (line.given ? [] : line.fields));
  for (const [index, { accepted: [text] }] of fields.entries()) {
    const blank = page.locator("#question [name=blank]").nth(index);
    const kind = await blank.evaluate((element) => element.type);
    if (kind === "radio") await page.check(`#question [value="${text}"]`);
    else await (kind === "text" ? blank.fill(text) : blank.selectOption(text));
  }
  await page.click("#question button.chief");
  return fields.length > 0;
}

for (const [name, language] of [["rules", "zh"], ["roles", "en"], ["interview", "zh"]]) {
  test(`the lesson ${name} plays to full marks`, () => withPage([name, "--lang", language], async (page) => {
    const questions = records(["worksheet", name, "--lang", language]);
    let marked = 0;
    while (await page.textContent("#heading")) {
      if (await page.isDisabled("#onward")) {
        assert.equal(await page.textContent("#reveal"), "");
        marked += await answer(page, questions.shift());
      }
      await page.keyboard.press("ArrowRight");
    }
    assert.deepEqual((await page.textContent("#notice")).match(/\d+/g), [`${marked}`, `${marked}`]);
    assert.deepEqual(questions, []);
  }));
}

const SMALL = `steps:
  - {at: 'move:2', say: Look.}
  - {ask: choice, say: Which, choices: [{say: this, why: Not this.}, {say: that, right: true}]}
`;

test("a lesson can be left and rejoined, and explains a wrong answer", () => withPage([save("small.yaml", SMALL)], async (page) => {
  await page.click("#explore");
  await page.keyboard.press("m");
  assert.equal(new URL(page.url()).hash, "#lesson:1/step:8");
  await page.keyboard.press("Escape");
  assert.equal(await page.textContent("#sentence"), "Look.");
  await goTo(page, "lesson:2");
  await page.keyboard.press("Space");
  await page.keyboard.press("Enter");
  assert.match(await page.textContent("#reveal"), /^You chose 1\. The answer is 2\. Not this\./);
  await page.click("#onward");
  assert.match(await page.textContent("#notice"), /0 of 1/);
}));

test("a remark stands by its own line, and is true of the whole answer", async () => {
  const lesson = save("twice.yaml", `steps:\n${"  - {at: 'call:5', ask: child-roles}\n".repeat(2)}`);
  await withPage([lesson], async (page) => {
    const fields = ["1", "B", "A", "A", "1", "B", "C", "A"].map((text) => ({ accepted: [text] }));
    await answer(page, { lines: [{ fields }] });
    const [onePeg, swap] = await page.locator("#question .remark").allTextContents();
    assert.equal(onePeg, `"aux" is the spare, the peg that is left over. Peg A is this call's goal, so the spare is peg C.`);
    assert.match(swap, /^You copied the caller's pegs, but "from" and "aux" must change\./);
  }, { fragment: "#lesson:2" });
});

test("a long file shows its solver, and a call may have only its return left", async () => {
  const code = save("long.py", `${"# notes\n".repeat(30)}def f(n, a, b, c):\n    if n:\n        f(n - 1, a, c, b)\n        print(a, c)\n        f(n - 1, b, a, c)\n`);
  const lesson = save("long.yaml", JSON.stringify({ run: { code, disks: 1 }, steps: [{ at: "call:3", ask: "after-return" }] }));
  await withPage([lesson], async (page) => {
    assert.deepEqual((await page.locator("#code span").allTextContents()).map(Number), [31, 32, 33, 34, 35]);
    await answer(page, { lines: [{ fields: ["1", "A", "B", "C", "Return"].map((text) => ({ accepted: [text] })) }] });
    assert.match(await page.textContent("#reveal"), /^Right/);
  });
});

test("markup stays text", async () => {
  const markup = "</script><img onerror=alert(1)>";
  const code = save("markup.py", `# ${markup} <!-- @title@\ndef f(n, a, b, c):\n    if n:\n        f(n - 1, a, c, b)\n        print(a, c)\n        f(n - 1, b, a, c)\n`);
  const lesson = save("markup.yaml", JSON.stringify({ title: markup, steps: [{ say: markup, listing: markup }] }));
  for (const [words, places] of [[[3, "--pegs", `${markup},b,c`], ["h1", "#pegs", "#sentence"]], [[3, "--code", code], ["#code"]], [[lesson], ["h1", "#sentence", "#exhibit"]]]) {
    await withPage(words, async (page) => {
      for (const place of places) assert.ok((await page.textContent(place)).includes(markup), place);
      assert.equal(await page.locator("img").count(), 0);
    });
  }
});

for (const [name, options] of Object.entries({ projector: {}, "dark phone": { ...PHONE, colorScheme: "dark" } })) {
  test(`axe finds nothing serious, and nothing overflows: ${name}`, async () => {
    for (const [words, fragment, keys] of [[[4], "#move:5", "?"], [[64, "--lang", "zh"], "#move:2^40", "p"], [["roles"], "#lesson:2", ""], [["tree"], "", ""]]) {
      await withPage(words, async (page) => {
        for (const key of keys) await page.keyboard.press(key);
        assert.deepEqual(await seriousFindings(page), []);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      }, { ...options, fragment });
    }
  });
}

test("the page for 64 disks is at most 200 kB", () => {
  for (const language of ["en", "zh"]) assert.ok(Buffer.byteLength(hanoi(["page", 64, "--lang", language])) <= 200000);
});
