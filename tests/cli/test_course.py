"""The built-in lessons, played and printed."""
import re
from itertools import product
from pathlib import Path

import pytest
import yaml

from answers import Answers
from plain import Run, best_split, distance, neighbours, run_of
from plain_calls import calls_with_results_kept, expected_values, plain_run
from product import LANGUAGES, ROOT, hanoi, records, refusal

FILES = {file.stem[3:]: file for file in sorted(ROOT.glob("lessons/??-*.yaml"))}
LESSONS = {name: yaml.safe_load(file.read_text()) for name, file in FILES.items()}
SCORE = {"en": "Score: {0} of {1} ", "zh": "共 {1} 题，答对 {0} 题"}
BELIEFS = ["Pegs have fixed roles", "The smaller disks go to the goal first",
           "Calls share one set of variables; recursion is a loop",
           "Code after the call never runs, or runs first", "One return ends everything",
           "The stack is the history of calls", "The base case is optional, or always reached",
           "Some cleverer way is shorter"]


def learn(lesson, lines, *words):
    return hanoi("learn", lesson, *words, input="".join(f"{line}\n" for line in lines))


def marked(lesson):
    return [step for step in lesson["steps"] if step.get("ask", "open") != "open"]


def right_answers(step, question):
    """From the file or from plain recursion where those can say, and otherwise from the key."""
    if step["ask"] == "choice":
        return [[next(n for n, each in enumerate(step["choices"], 1) if each.get("right"))]]
    run = question["run"]
    is_plain_hanoi = "code" not in run and "call" not in run and run["disks"] <= 10
    if step["ask"] in ("number", "find-bug") or not is_plain_hanoi:
        return [[field["accepted"][0] for field in line["fields"]]
                for line in question["lines"] if line["fields"] and not line["given"]]
    asked = [not line["given"] for line in question["lines"] if line["fields"]]
    return [line for line, is_asked in zip(Answers(question).lines, asked) if is_asked]


def spoilt(step, answer, pegs):
    first = str(answer[0])
    if step["ask"] == "choice":
        return [next(n for n, each in enumerate(step["choices"], 1) if not each.get("right"))]
    if first in pegs:
        return [next(peg for peg in pegs if peg != first), *answer[1:]]
    return ["99" + first.strip("-"), *answer[1:]]


def script(name, is_right):
    questions = iter(records("worksheet", name))
    for step in LESSONS[name]["steps"]:
        question = next(questions) if "ask" in step else None
        if step.get("ask") == "open":
            yield "my own words"
        elif question:
            pegs = question["run"].get("pegs", "").split(",")
            for answer in right_answers(step, question):
                yield " ".join(map(str, answer if is_right else spoilt(step, answer, pegs)))
        yield ""


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", LESSONS)
def test_each_lesson_plays_and_prints(name, language):
    lesson = LESSONS[name]
    count = len(marked(lesson))
    right = learn(name, script(name, True), "--lang", language)
    wrong = learn(name, script(name, False), "--lang", language)
    assert SCORE[language].format(count, count) in right
    assert SCORE[language].format(0, count) in wrong
    assert not re.search(r"\{(disks|moves|calls|steps|depth|distinct|time\w*)\}", right + wrong)
    for step in (step for step in marked(lesson) if step["ask"] == "choice"):
        why = next(each for each in step["choices"] if not each.get("right"))["why"][language]
        assert "".join(why.split("{")[0].split()) in "".join(wrong.split())
    for key in [[], ["--key"]]:
        assert lesson["title"][language] in hanoi("worksheet", name, "--lang", language, *key)


def texts(node):
    if isinstance(node, dict) and ("en" in node or "zh" in node):
        yield node
    elif isinstance(node, (dict, list)):
        for child in node.values() if isinstance(node, dict) else node:
            yield from texts(child)


@pytest.mark.parametrize("name", LESSONS)
def test_each_lesson_is_whole(name):
    lesson = LESSONS[name]
    assert len(lesson["steps"]) >= 8 and len(marked(lesson)) >= 3
    assert all(sorted(text) == ["en", "zh"] for text in texts(lesson))
    assert all(isinstance(step["say"], dict) for step in lesson["steps"] if "say" in step)
    assert max(len(step["say"]["en"]) for step in lesson["steps"] if "say" in step) <= 320


def figures_of_plain_runs():
    figures = {round((2**64 - 1) / (365.25 * 86400) / 1e9)}  # billions of years
    for n in range(1, 65):
        figures |= {2**n - 1, 2**n, 2**(n + 1) - 1, 3 * 2**(n - 1) - 2, 3**n - 1, 3**n}
        figures |= {3 * (3**n - 1) // 2, best_split(n, 4)[0], best_split(n, 5)[0]}
    for n in range(1, 7):
        figures |= {len(Run("cyclic", n, goal=goal).moves) for goal in "BC"}
        figures.add(len(Run("restricted", n, forbid="A>C").moves))
    return figures | {len(plain_run("fib(10)").in_order()), plain_run("factorial(5)").result}


@pytest.mark.parametrize("name", LESSONS)
def test_a_stated_figure_is_that_of_a_run_or_has_a_source(name):
    """Numbers up to 64 are mostly sizes and lines. Wrong choices state wrong figures on purpose."""
    cited = " ".join(re.findall(r"#.*", FILES[name].read_text()))
    steps = [{**step, "listing": None, "choices": [each for each in step.get("choices", [])
                                                   if each.get("right")]}
             for step in LESSONS[name]["steps"]]
    for text in texts(steps):
        for figure in re.findall(r"\d+(?:,\d{3})*", text["en"]):
            number = int(figure.replace(",", ""))
            assert number <= 64 or number in figures_of_plain_runs() or figure in cited, text["en"]


def size_for(moves):
    return next(n for n in range(1, 65) if 2**n >= moves)


def calls_of_f1(n):
    return 1 if n == 1 else sum(calls_of_f1(k) for k in range(1, n))


def counted_answers():
    """The answers that are no total of their run, by lesson and in order."""
    returns = [event["call"] for event in Run("classic", 3).events if event["kind"] == "return"]
    tasks = Run("explicit-stack", 3)
    positions = list(product("ABC", repeat=3))
    return {
        "mistakes": [Run("base-zero", 2).calls[0]["disks"]],  # it prints n as the first call starts
        "factorial": [plain_run("factorial(6)").result],
        "fibonacci": [sum(call.arguments == (2,) for call in plain_run("fib(5)").in_order())],
        "divide": [max(len(plain_run(f"binary_search({list(range(31))}, {x})").in_order())
                       for x in range(-1, 32))],
        "counting": [size_for(2 * 2**40)],
        "tree": [1 + returns.index("2")],
        "loops": [tasks.steps_of(6)[1]["disk"], size_for(8 * 2**30)],
        "four-pegs": [calls_of_f1(4)],
        "states": [len(positions), len(list(neighbours(tuple("CBA"), "ABC"))),
                   sum(state[2] == "A" and (*state[:2], "C") in neighbours(state, "ABC")
                       for state in positions),
                   sum(distance(tuple("AA"), state, "ABC") == 2
                       for state in product("ABC", repeat=2)),
                   len({str(moment["pegs"]) for moment in Run("adjacent", 3).moments})]}


def plain_total_of_call(figure, options):
    first = plain_run(options["call"])
    if figure == "{depth}":
        return max(len(call.stack()) for call in first.in_order())
    return calls_with_results_kept(first) if options.get("memo") else len(first.in_order())


def plain_total(figure, options):
    """The one Python sample has the shape of base-zero."""
    if "call" in options:
        return plain_total_of_call(figure, options)
    run = run_of({**options, "solver": options.get("solver") or "base-zero"})
    return {"{moves}": len(run.moves), "{calls}": len(run.calls),
            "{depth}": max(call["depth"] for call in run.calls)}[figure]


@pytest.mark.parametrize("name", LESSONS)
def test_each_number_asked_for_is_right(name):
    counted = counted_answers().get(name, [])
    asking = [step for step in LESSONS[name]["steps"] if "ask" in step]
    for step, question in zip(asking, records("worksheet", name), strict=True):
        if step["ask"] == "number":
            is_total = step["answer"] in ("{moves}", "{calls}", "{depth}")
            right = plain_total(step["answer"], question["run"]) if is_total else counted.pop(0)
            assert right_answers(step, question) == [[str(right)]], question["prompt"]
        elif "call" in question["run"] and step["ask"] not in ("choice", "open"):
            in_order = map(str, expected_values(question))  # of which some are given
            assert all(value in in_order for value in sum(right_answers(step, question), []))
    assert not counted


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_sum_in_the_course_adds_up(language):
    keys = "".join(hanoi("worksheet", name, "--key", "--lang", language) for name in LESSONS)
    keys = keys.replace("\\", "")
    sums = re.findall(r"(?<![\d^)-] )(?<![\d^-])(\d+(?: [+×] \d+)+) = (\d+)", keys)
    assert len(sums) >= 14
    for terms, total in sums:
        assert eval(terms.replace("×", "*")) == int(total), terms


def moves_of(*run, **options):
    return len(Run(*run, **options).moves)


def four(n):
    return best_split(n, 4)[0]


STATED = [
    ("trust", r"for 4 disks takes (\d+) moves", [moves_of("classic", 4)]),
    ("counting", r"9 disks take (\d+) moves", [moves_of("classic", 9)]),
    ("counting", r"moves 2 disks in (\d+) moves", [moves_of("classic", 2)]),
    ("counting", r"3 disks in fewer than (\d+)", [distance(tuple("AAA"), tuple("CCC"), "ABC")]),
    ("counting", r"T\(n\)   1([ \d]+)\?", [moves_of("classic", n) for n in range(2, 7)]),
    ("counting", r"take about (\d+) minutes", [round(moves_of("classic", 10) / 60)]),
    ("tree", r"tree hold (.*?) nodes",
     [sum(call["depth"] == depth for call in Run("classic", 3).calls) for depth in (1, 2, 3)]),
    ("tree", r"move (\d+) is the root",
     [move["move"] for move in Run("classic", 4).moves if move["disk"] == 4]),
    ("four-pegs", r"F\(n\)   ([ \d]+)\?", [four(n) for n in range(1, 7)]),
    ("four-pegs", r"Parking took (.*?) more", [four(2), moves_of("classic", 3)]),
    ("four-pegs", r"It costs (.*?)\. Park too few", [2 * four(3), moves_of("classic", 3), four(6)]),
    ("four-pegs", r"k = 3 costs (.*?)\.",
     [2 * four(3), moves_of("classic", 4), 4, 2 * four(4), moves_of("classic", 3)]),
    ("restrictions", r"two disks take (\d+) moves", [moves_of("adjacent", 2)]),
    ("restrictions", r"The moves go (.*?)\{", [moves_of("adjacent", n) for n in (1, 2)]),
    ("states", r"moves, against (\d+)", [2 * moves_of("classic", 2) + 1]),
]


@pytest.mark.parametrize("name, pattern, right", STATED, ids=range(len(STATED)))
def test_a_small_figure_is_that_of_plain_recursion(name, pattern, right):
    stated = re.search(pattern, FILES[name].read_text())[1]
    assert re.findall(r"\d+", stated) == list(map(str, right))


def test_each_misconception_has_a_question():
    course = "".join(file.read_text() for file in FILES.values())
    for belief in BELIEFS:
        question = rf"# exposes: {belief}\n(\s*#.*\n)*  - (.*\n(    .*\n)*?    )?ask:"
        assert re.search(question, course), belief


def test_the_course_is_listed_and_offered():
    assert [line.split()[0] for line in hanoi("list", "lessons").splitlines()] == list(LESSONS)
    assert len(LESSONS) == 16
    said = hanoi("learn", input="3\nquit\nquit\n")
    assert all(lesson["title"]["en"] in said for lesson in LESSONS.values())
    assert learn("roles", ["quit"]) in said and learn(3, []) == learn("roles", [])
    assert '"roles"' in refusal("learn", "rolse") and '"roles"' in refusal("trace", "rolse")
    assert "16" in refusal("learn", 17)


def test_a_lesson_is_written_out_with_its_programs():
    Path("mine").mkdir()
    hanoi("lesson", "mistakes", "-o", "mine/week.yaml")
    programs = set(re.findall(r"programs/[\w.]+", FILES["mistakes"].read_text()))
    assert programs and all(Path("mine", each).read_text() == (ROOT / "lessons" / each).read_text()
                            for each in programs)
    assert learn("mine/week.yaml", script("mistakes", True)) == \
        learn("mistakes", script("mistakes", True))
    edited = Path("mine", min(programs))
    edited.write_text(edited.read_text() + "/* mine */\n")
    hanoi("lesson", "mistakes", "-o", "mine/again.yaml")
    assert edited.read_text().endswith("/* mine */\n")
    Path("alone.yaml").write_text(hanoi("lesson", "mistakes"))
    assert learn("alone.yaml", ["skip"] * 9) == learn("mistakes", ["skip"] * 9)


@pytest.mark.parametrize("name", LESSONS)
def test_our_own_layout_loses_nothing(name):
    Path("copy.yaml").write_text(FILES[name].read_text())
    hanoi("lesson", "copy.yaml", "-o", "again.yaml")
    assert learn("again.yaml", ["next"] * 60) == learn(name, ["next"] * 60)


SMALL = """title: Small
run: {disks: 3}
steps:
  - {at: 'call:2', ask: child-roles}
  - {say: '{disks} {moves} {calls} {steps} {depth} {distinct} {other}', run: {solver: base-zero}}
  - {ask: number, say: How many, answer: '{moves}', run: {disks: 64}}
"""


@pytest.mark.parametrize("typed", [
    "1 A C B", "1,a,c,b", "1ACB", "hanoi(1, A, C, B)", "hanoi(n=1, from=A, to=C, aux=B)",
    "１，Ａ，Ｃ，Ｂ"])
def test_an_answer_may_be_typed_in_many_ways(typed):
    Path("small.yaml").write_text(SMALL)
    said = learn("small.yaml", ["1 A", "1 A C D", typed, "1 C B A", "", "", "2^64-1", ""])
    assert "Score: 2 of 2" in said


def test_figures_come_from_the_run():
    Path("small.yaml").write_text(SMALL)
    run = Run("base-zero", 3)
    distinct = {(call["disks"], call["from"], call["to"]) for call in run.calls}
    assert f"3 7 {len(run.calls)} {len(run.events)} 4 {len(distinct)} {{other}}" in \
        learn("small.yaml", ["skip", ""])


def test_an_answer_is_hidden_until_given_and_counts_once():
    Path("small.yaml").write_text(SMALL)
    assert "to=C, aux=B)\n" not in learn("small.yaml", ["step", "again", ""]).split("____", 1)[1]
    said = learn("small.yaml", ["1 A B C", "1 C B A", "", "back", "1 A C B", "step", "next", "quit",
                                "quit"])
    assert '"1 A B C" is not right' in said and "Score: 0 of 2" in said and "step 1." in said
    assert "come back to the lesson" in said
