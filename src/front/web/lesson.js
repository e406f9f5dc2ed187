// Plays a lesson: its steps in order, each question before its answer, and the score.

const PANES = ["pegs", "stack", "code", "calls"];

/** Sets the page up for a lesson's step, or with none for the stepper. @param {Pick<LessonStep, "panes" | "exhibit">} [step] */
function arrange(step) {
  document.body.classList.toggle("scripted", Boolean(step));
  for (const pane of PANES) byId(`${pane}-pane`).hidden = Boolean(step && !step.panes.includes(pane));
  byId("panes").hidden = step?.panes.length === 0;
  byId("exhibit").replaceChildren(...inCells(step?.exhibit ?? []));
  byId("exhibit").hidden = !step?.exhibit.length;
  byId("controls").hidden = byId("more").hidden = Boolean(step);
  byId("previous").hidden = byId("onward").hidden = !step;
  byId("explore").textContent = say(step ? "explore" : "resume");
  byId("explore").classList.toggle("chief", !step);
  byId("reveal").textContent = "";
}

class Student {
  /** @param {Lesson} lesson @param {() => void} onMove */
  constructor(lesson, onMove) {
    this.lesson = lesson;
    this.onMove = onMove;
    this.index = 0;
    /** @type {Map<number, Answers>} */
    this.answers = new Map();
    for (const { question } of lesson.steps)
      if (question?.linesOfStep !== undefined) question.lines = lesson.steps[question.linesOfStep].question?.lines ?? [];
  }

  /** None at the score. @returns {LessonStep | undefined} */
  get step() {
    return this.lesson.steps[this.index];
  }

  get isAsked() {
    return Boolean(this.step?.question) && !this.answers.has(this.index);
  }

  /** @param {number} index */
  go(index) {
    this.index = Math.max(0, Math.min(index, this.lesson.steps.length));
    this.draw();
    this.onMove();
    if (this.isAsked) focusQuestion();
  }

  scoreText() {
    const marks = this.lesson.steps.flatMap(({ question }, index) =>
      question && blanksOf(question).length > 0 ? [isAllRight(question, this.answers.get(index) ?? [])] : []);
    return marks.length > 0 ? say("score", { right: marks.filter(Boolean).length, questions: marks.length }) : "";
  }

  /** @param {LessonStep} step */
  drawPanes(step) {
    const cursor = new Cursor(this.lesson.runs[step.run], "step", BigInt(step.step));
    const isInCall = cursor.depth > 0;
    drawPegs(cursor, isInCall && step.marksPegs ? cursor.frame(cursor.depth) : undefined, 0);
    drawStack(cursor, cursor.depth, true);
    drawCode(cursor, isInCall && step.marksCode ? cursor.line(cursor.depth) : 0);
    drawTree(cursor, cursor.depth, this.isAsked);
  }

  /** @param {Question} question @param {Answers} answers */
  drawReveal(question, answers) {
    byId("reveal").append(make("strong", {}, verdictOn(question, answers)), ` ${question.reason}`);
  }

  draw() {
    const { step, lesson } = this;
    const answers = this.answers.get(this.index);
    arrange(step ?? { panes: [], exhibit: [] });
    byId("heading").textContent = step ? say("stepOf", { step: this.index + 1, steps: lesson.steps.length }) : "";
    byId("notice").textContent = step ? (this.index === 0 && lesson.summary ? `${lesson.summary}\n` : "") : this.scoreText();
    byId("sentence").textContent = step ? step.question?.prompt ?? step.say : say("lessonOver");
    byId("previous").toggleAttribute("disabled", this.index === 0);
    byId("onward").toggleAttribute("disabled", !step || this.isAsked);
    byId("explore").toggleAttribute("disabled", !step || this.isAsked);
    if (step) this.drawPanes(step);
    drawQuestion(lesson.runs[step?.run ?? 0], step?.question, answers, (given) => {
      this.answers.set(this.index, given);
      this.draw();
      byId("onward").focus();
    });
    if (step?.question && answers) this.drawReveal(step.question, answers);
  }
}
