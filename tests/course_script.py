"""What a student types to get through a built-in lesson, from course_answers.py."""
import re
from functools import cache

import yaml

from course_answers import ANSWERS
from product import ROOT, attempt, records

FILES = {file.stem[3:]: file for file in sorted(ROOT.glob("lessons/??-*.yaml"))}
LESSONS = {name: yaml.load(file.read_text(), yaml.CSafeLoader) for name, file in FILES.items()}
SCORE = {"en": "Score: {0} of {1} ", "zh": "共 {1} 题，答对 {0} 题"}
MOVED_TO_KEY = "would give an answer away|会泄露答案"


def quietly(*words, **options):
    """Its output. A note would mean that a step was left out, or cannot follow the run."""
    result = attempt(*words, **options)
    notes = [line for line in result.stderr.splitlines() if not re.search(MOVED_TO_KEY, line)]
    assert (result.returncode, notes) == (0, [])
    return result.stdout


@cache
def filled(name, *options):
    return yaml.load(quietly("lesson", name, "--filled", *options), yaml.CSafeLoader)


def in_c(name):
    return filled(name, "--code-lang", "c")


def marked(lesson):
    return [step for step in lesson["steps"] if step.get("ask", "open") != "open"]


def questions_of(lesson):
    """Their titles, once for all the variants of a step."""
    return list(dict.fromkeys(step["title"]["en"] for step in lesson["steps"] if "ask" in step))


def english(text):
    words = text["en"] if isinstance(text, dict) else str(text)
    return re.sub('[`"]', "", words).replace("{{", "{").replace("}}", "}")


def right_lines(step, answer, listed):
    """What to type. Of the step, this reads only the words that a student sees."""
    if callable(answer):
        answer = answer([english(step["say"]), *listed])
    if isinstance(answer, str):
        offered = [english(choice["say"]) for choice in step["choices"]]
        matching = [number for number, text in enumerate(offered, 1) if re.search(answer, text)]
        assert len(matching) == 1, (answer, offered)
        return [matching]
    return [[answer]] if isinstance(answer, int) else answer


def spoilt(step, line):
    first = line[0]
    if step["ask"] == "choice":
        return [1 if first > 1 else 2]
    if isinstance(first, list):
        return [[99]]
    return [1 if first != 1 else 2, *line[1:]]


def script(name, solver, options, is_right=True):
    lesson = filled(name, *options)
    assert questions_of(lesson) == questions_of(LESSONS[name])
    answers = ANSWERS[name](solver)
    assert list(answers) == [step["title"]["en"] for step in marked(lesson)]

    # Only a worksheet gives the program that these two kinds make up.
    asking = [step for step in lesson["steps"] if "ask" in step]
    listed = {}
    if any(step["ask"] in ("find-bug", "order-lines") for step in asking):
        for step, question in zip(asking, records("worksheet", name, *options), strict=True):
            listed[step["title"]["en"]] = [line["text"] for line in question["lines"]]

    typed = []
    for step in lesson["steps"]:
        title = step["title"]["en"]
        if step.get("ask") == "open":
            typed.append("my own words")
        elif "ask" in step:
            for line in right_lines(step, answers[title], listed.get(title, [])):
                typed.append(" ".join(map(str, line if is_right else spoilt(step, line))))
        typed.append("")
    return typed


def full_marks(name, language):
    count = len(marked(in_c(name)))
    return SCORE[language].format(count, count)
