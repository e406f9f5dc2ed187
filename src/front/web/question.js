// A question as a form. What is right, and what to say to each slip, came with the page.

/** The answers in the order of the blanks. An empty list means that the student gave up.
 * @typedef {string[]} Answers */

/** @param {Question} question */
function blanksOf(question) {
  return question.lines.flatMap((line) => (line.isGiven ? [] : line.fields));
}

/** @param {Field} field @param {string} typed @param {string} expected */
function isSameAnswer(field, typed, expected) {
  if (field.kind === "next" && expected === "return") return /^(return|返回)$/i.test(typed.normalize("NFKC").trim());
  if (field.kind === "number" || field.kind === "next") return (parseCount(typed) ?? typed) === (parseCount(expected) ?? expected);
  return field.kind === "peg" ? typed === expected : typed.normalize("NFKC").trim().replace(/[\s,]+/g, " ") === expected;
}

/** @param {Field} field @param {string | undefined} typed */
function isAccepted(field, typed) {
  return typed !== undefined && field.accepted.some((each) => isSameAnswer(field, typed, each));
}

/** @param {Question} question @param {Answers} answers */
function isAllRight(question, answers) {
  return blanksOf(question).every((field, index) => isAccepted(field, answers[index]));
}

/** The remark on the whole answer, or else on its first wrong blank that has one. @param {Line} line @param {Answers} typed */
function remarkOn(line, typed) {
  const isTyped = (/** @type {string} */ answer, /** @type {number} */ index) => isSameAnswer(line.fields[index], typed[index] ?? "", answer);
  const mixUp = line.mixUps.find(({ answers }) => answers.every(isTyped));
  const slips = line.fields.flatMap((field, index) => field.slips.filter((slip) => isTyped(slip.answer, index)));
  return (mixUp ?? slips[0])?.remark ?? "";
}

/** A wrong blank is marked and explained on its own line; a wrong choice is named here. @param {Question} question @param {Answers} answers */
function verdictOn(question, answers) {
  if (answers.length === 0) return "";
  if (isAllRight(question, answers)) return say("right");
  if (question.choices === 0) return "";
  const line = question.lines[question.choices];
  return `${say("wrongChoice", { chosen: answers[0], right: line.fields[0].accepted[0] })} ${remarkOn(line, answers)}`;
}

/** @param {Run} run @param {Field} field @param {string} label */
function blankFor(run, field, label) {
  const attributes = { name: "blank", required: "", "aria-label": label };
  if (field.kind === "peg")
    return make("select", attributes, make("option"), ...run.pegs.map((name) => make("option", { value: name }, name)));
  const isLong = field.kind === "pile" || field.kind === "next" || field.accepted[0].length > 4;
  return make("input", { ...attributes, class: isLong ? "long" : "", ...(field.kind === "pile" && { title: say("pileHint") }) });
}

/** @param {Line} line @param {(field: Field, index: number) => Node | string} fill */
function lineElement(line, fill) {
  const parts = line.fields.flatMap((field, index) => [line.texts[index], fill(field, index)]);
  return make("div", { class: line.isCode ? "line code" : "line", style: `padding-left: ${1.5 * line.indent}em` },
    ...parts, line.texts[line.fields.length] || (parts.length > 0 ? "" : " "));
}

/** @param {Question} question @param {Answers | undefined} answers */
function choiceElements(question, answers) {
  const [field] = blanksOf(question);
  return question.lines.slice(0, question.choices).map((line, index) => {
    const value = `${index + 1}`;
    const radio = make("input", { type: "radio", name: "blank", value, required: "" });
    radio.checked = answers?.[0] === value;
    radio.disabled = Boolean(answers);
    const mark = answers && isAccepted(field, value) ? make("span", { class: "mark" }, say("markRight")) : "";
    return make("label", { class: "choice" }, radio, ` ${line.texts[0]}`, mark);
  });
}

/** @param {Run} run @param {Question} question @param {Answers | undefined} answers */
function lineElements(run, question, answers) {
  let blank = 0;
  return question.lines.map((line) => {
    if (line.isGiven || line.fields.length === 0) return lineElement(line, (field) => field.accepted[0]);
    if (!answers)
      return lineElement(line, (field, index) => blankFor(run, field, `${line.texts[index].trim()} ${say("blank", { number: ++blank })}`));
    const typed = answers.slice(blank, (blank += line.fields.length));
    const isRight = line.fields.every((field, index) => isAccepted(field, typed[index]));
    const element = lineElement(line, (field) => make("b", {}, field.accepted[0]));
    if (answers.length > 0)
      element.append(make("span", { class: "mark" }, isRight ? say("markRight") : `${say("markWrong")} ${say("wrong", { typed: typed.join(" ") })}`));
    if (answers.length > 0 && !isRight) element.append(make("div", { class: "remark" }, remarkOn(line, typed)));
    return element;
  });
}

/** Shows the question, open or as answered; or no question.
 * @param {Run} run @param {Question | undefined} question @param {Answers | undefined} answers
 * @param {(answers: Answers) => void} [take] */
function drawQuestion(run, question, answers, take) {
  const form = /** @type {HTMLFormElement} */ (byId("question"));
  form.hidden = !question;
  form.replaceChildren();
  if (!question) return;
  form.append(...(question.choices > 0 ? choiceElements(question, answers) : lineElements(run, question, answers)));
  if (answers) return;
  const skip = make("button", { type: "button", id: "skip" }, say("skip"));
  const isOpen = blanksOf(question).length === 0;
  form.append(make("div", { class: "buttons" }, make("button", { class: "chief" }, say(isOpen ? "reveal" : "check")), isOpen ? "" : skip));
  skip.onclick = () => take?.([]);
  form.onsubmit = (event) => {
    event.preventDefault();
    take?.(new FormData(form).getAll("blank").map(String));
  };
}

function focusQuestion() {
  /** @type {HTMLElement | null} */ (byId("question").querySelector("input, select, button"))?.focus();
}
