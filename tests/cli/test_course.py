"""The built-in lessons, played and printed in each language and with each textbook's solver."""
import re
from functools import cache
from pathlib import Path

import pytest
import yaml

from course_answers import EXTENSIONS, TEXTBOOKS, own_solver
from course_script import (FILES, LESSONS, SCORE, english, filled, full_marks, in_c, marked,
                           quietly, script)
from plain import Run, best_split, distance
from plain_calls import plain_run
from product import LANGUAGES, ROOT, attempt, hanoi, refusal

ABOUT_OTHER_CODE = ["four-pegs", "restrictions", "factorial", "fibonacci", "divide"]
SHOWING_NO_CODE = ["rules", "states"]
SIGNS_OF_C = re.compile(r"printf|scanf|gdb|gcc|g\+\+|#include|std::|\bcout\b|int main|INT_MAX|"
                        r"\bNULL\b|nullptr|Segmentation|(?<!static )\bvoid \w+\(|\.(c|cpp)\b")
SIGNS_OF_BRACES = re.compile(r"\b(void|char|int) \w+[,(]|\) \{|\);|\breturn;")
BELIEFS = ["Pegs have fixed roles", "The smaller disks go to the goal first",
           "Calls share one set of variables; recursion is a loop",
           "Code after the call never runs, or runs first", "One return ends everything",
           "The stack is the history of calls", "The base case is optional, or always reached",
           "Some cleverer way is shorter"]


def learn(lesson, lines, *words):
    return quietly("learn", lesson, *words, input="".join(f"{line}\n" for line in lines))


def check_language(shown, code_language):
    if code_language not in ("c", "cpp"):
        assert not SIGNS_OF_C.search(shown)
    if code_language == "python":
        assert not SIGNS_OF_BRACES.search(shown)


@pytest.mark.parametrize("code_language", EXTENSIONS)
@pytest.mark.parametrize("name", LESSONS)
def test_each_lesson_gives_full_marks_in_each_language(name, code_language):
    options = ("--code-lang", code_language)
    typed = script(name, own_solver(name, code_language), options)
    for language in LANGUAGES:
        played = learn(name, typed, *options, "--lang", language)
        assert full_marks(name, language) in played, played
        check_language(played, code_language)

    # The reasons for wrong choices are only here.
    for text in texts(filled(name, *options)):
        check_language(text["en"] + text["zh"], code_language)


@pytest.mark.parametrize("code_language, language",
                         [("python", "en"), ("java", "zh"), ("js", "en")])
@pytest.mark.parametrize("name", LESSONS)
def test_each_worksheet_is_in_the_language_of_the_class(name, code_language, language):
    printed = quietly("worksheet", name, "--key", "--code-lang", code_language, "--lang", language)
    assert LESSONS[name]["title"][language] in printed
    check_language(printed.replace("\\", ""), code_language)


def test_the_signs_of_c_are_seen_where_there_is_c():
    for name in ["trust", "stack", "mistakes"]:
        played = learn(name, ["next"] * 60)
        assert SIGNS_OF_C.search(played) and SIGNS_OF_BRACES.search(played)


@pytest.mark.parametrize("name", LESSONS)
def test_wrong_answers_get_no_marks_and_a_reason(name):
    options = ("--code-lang", "python")
    lesson = filled(name, *options)
    played = learn(name, script(name, own_solver(name, "python"), options, False), *options)
    assert SCORE["en"].format(0, len(marked(lesson))) in played, played
    for step in (step for step in marked(lesson) if step["ask"] == "choice"):
        why = next(each["why"] for each in step["choices"] if "why" in each)
        assert re.sub(r"\W", "", why["en"]) in re.sub(r"\W", "", played)


def textbook(file):
    return ("--code", str(ROOT / "tests" / "fixtures" / "textbooks" / file))


@pytest.mark.parametrize("file", TEXTBOOKS)
@pytest.mark.parametrize("name", [name for name in LESSONS if name not in ABOUT_OTHER_CODE])
def test_each_lesson_gives_full_marks_with_a_textbooks_solver(name, file):
    solver = TEXTBOOKS[file]
    language = "zh" if file in ("chinese.py", "Towers.java", "numbered.cpp") else "en"
    played = learn(name, script(name, solver, textbook(file)), *textbook(file), "--lang", language)
    assert full_marks(name, language) in played, played
    assert name in SHOWING_NO_CODE or f"{solver.function}(" in played
    if solver.language == "python":
        check_language(played, solver.language)


@pytest.mark.parametrize("file", TEXTBOOKS)
def test_the_words_describe_the_textbooks_solver(file):
    solver = TEXTBOOKS[file]
    names = solver.names
    order = ", ".join(role for role in names if role != "n")
    words = " ".join(english(text) for name in ["trust", "roles", "base-case"]
                     for text in texts(filled(name, *textbook(file))))
    for sentence in [
            f"Lines {solver.first}, {solver.move} and {solver.second} are the three parts",
            f"moves {names['n']} disks from the start, {names['start']}, to the goal, "
            f"{names['goal']}. Its spare is {names['spare']}.",
            f"Our {solver.call(names.values())} takes its pegs in the order {order}.",
            f"Line {solver.first} swaps the goal and the spare. Line {solver.second} swaps",
            f"Our own solver stops at {solver.base}. With 10 disks it makes "
            f"{len(solver.run(10).calls)} calls."]:
        assert sentence in words


@pytest.mark.parametrize("file", TEXTBOOKS)
@pytest.mark.parametrize("name", ABOUT_OTHER_CODE)
def test_a_lesson_about_other_code_keeps_it_in_the_textbooks_language(name, file):
    result = attempt("lesson", name, "--filled", *textbook(file))
    assert "--code" in result.stderr
    assert yaml.load(result.stdout, yaml.CSafeLoader) == \
        filled(name, "--code-lang", TEXTBOOKS[file].language)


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
    assert all(isinstance(step[key], dict) for step in lesson["steps"] for key in ("title", "say"))
    for code_language in EXTENSIONS:
        steps = filled(name, "--code-lang", code_language)["steps"]
        assert len(steps) == len(in_c(name)["steps"])
        assert max(len(english(step["say"])) for step in steps) <= 320


@cache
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_sum_in_the_course_adds_up(language):
    words = "\n".join(text[language] for name in LESSONS for text in texts(in_c(name)))
    sums = re.findall(r"(?<![\d^)-] )(?<![\d^-])(\d+(?: [+×] \d+)+) = (\d+)", words)
    assert len(sums) >= 20
    for terms, total in sums:
        assert eval(terms.replace("×", "*")) == int(total), terms


def moves_of(*run, **options):
    return len(Run(*run, **options).moves)


def four(n):
    return best_split(n, 4)[0]


STATED = [
    ("trust", r"for 4 disks takes (\d+) moves", [moves_of("classic", 4)]),
    ("counting", r"9 disks take (\d+) moves", [moves_of("classic", 9)]),
    ("counting", r"disks 1 and 2 away in (\d+) moves", [moves_of("classic", 2)]),
    ("counting", r"3 disks in fewer than (\d+)", [distance(tuple("AAA"), tuple("CCC"), "ABC")]),
    ("counting", r"T\(n\)   1([ \d]+)\?", [moves_of("classic", n) for n in range(2, 7)]),
    ("counting", r"take about (\d+) minutes", [round(moves_of("classic", 10) / 60)]),
    ("tree", r"they hold (.*?) nodes",
     [sum(call["depth"] == depth for call in Run("classic", 3).calls) for depth in (1, 2, 3)]),
    ("tree", r"move (\d+) is the root",
     [move["move"] for move in Run("classic", 4).moves if move["disk"] == 4]),
    ("four-pegs", r"F\(n\)   ([ \d]+)\?", [four(n) for n in range(1, 7)]),
    ("four-pegs", r"Parking took (.*?) more", [four(2), moves_of("classic", 3)]),
    ("four-pegs", r"It costs (.*?)\. Park too few", [2 * four(3), moves_of("classic", 3), four(6)]),
    ("four-pegs", r"k = 3 costs (.*?)\.",
     [2 * four(3), moves_of("classic", 4), 4, 2 * four(4), moves_of("classic", 3)]),
    ("restrictions", r"two disks take (\d+) moves", [moves_of("adjacent", 2)]),
    ("restrictions", r"The moves go (.*?)\.", [moves_of("adjacent", n) for n in (1, 2, 3)]),
    ("states", r"moves, against (\d+)", [2 * moves_of("classic", 2) + 1]),
]


@pytest.mark.parametrize("name, pattern, right", STATED, ids=range(len(STATED)))
def test_a_small_figure_is_that_of_plain_recursion(name, pattern, right):
    steps = in_c(name)["steps"]
    words = [*map(english, texts(steps)), *(english(step.get("listing", "")) for step in steps)]
    stated = re.search(pattern, "\n".join(words))[1]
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
    typed = script("mistakes", own_solver("mistakes", "c"), ("--code-lang", "c"))
    assert learn("mine/week.yaml", typed) == learn("mistakes", typed)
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
    assert '"1 A B C" is not right' in said and "step 1." in said
    assert "Score: 0 of 1 question right. You have 1 question still" in said
    assert "come back to the lesson" in said
