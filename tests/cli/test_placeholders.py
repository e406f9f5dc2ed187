"""Format 2 lessons: words that follow the run. And format 1, whose words stay as they are."""
import re
from pathlib import Path

import pytest
import yaml

from plain import Run
from product import MARKUP_PEGS, ROOT, attempt, hanoi, records, refusal

TEXTBOOKS = ROOT / "tests/fixtures/textbooks"
RELEASED = sorted((ROOT / "tests/fixtures/release-0.1.0").glob("*.yaml"))


def write(steps, **keys):
    lesson = {"format": 2, "run": {"disks": 3}, **keys, "steps": steps}
    Path("lesson.yaml").write_text(yaml.safe_dump(lesson, allow_unicode=True, sort_keys=False))
    return "lesson.yaml"


def filled(path, *options):
    return yaml.safe_load(hanoi("lesson", path, "--filled", *options))["steps"]


def english(words):
    return words["en"] if isinstance(words, dict) else words


def said(text, *options, at="start", **keys):
    return english(filled(write([{"at": at, "say": text}], **keys), *options)[0]["say"])


def calls_by_path(run):
    """Each call of a plain run, under the path that leads to it."""
    paths, stack = {}, []
    for call in run.calls:
        del stack[call["depth"] - 1:]
        path = "root"
        if stack:
            path = stack[-1] + (".second" if stack[-1] + ".first" in paths else ".first")
        paths[path] = call
        stack.append(path)
    return paths


@pytest.mark.parametrize("solver", ["classic", "abc", "base-zero"])
def test_a_path_names_the_call_that_plain_recursion_has_there(solver):
    calls = calls_by_path(Run(solver, 4, goal="B"))
    steps = [{"at": path, "say": "{n} {from} {to} {aux} {this.number} {this.level} {%s.to}" % path}
             for path in calls]
    lesson = write(steps, run={"solver": solver, "disks": 4, "to": "B"})
    for step, call in zip(filled(lesson), calls.values(), strict=True):
        assert step["at"] == f"call:{call['call']}"
        assert step["say"] == "{disks} {from} {to} {aux} {call} {depth} {to}".format(**call)


def test_paths_to_moves_returns_and_callers():
    run = Run("base-zero", 3)
    largest = next(move for move in run.moves if move["disk"] == 3)
    steps = filled(write([{"at": "root.move", "say": "{this.move} {first.moves} {last.number}"},
                          {"at": "first.return", "say": "{n} {smallest.to} {bottom.n}"},
                          {"at": "second.first", "say": "{caller} {caller.caller.n}"}],
                         run={"solver": "base-zero"}))
    assert steps[0]["at"] == f"move:{largest['move']}"
    assert steps[0]["say"] == f"{largest['move']} 3 {len(run.calls)}"
    assert steps[1]["say"] == f"3 {run.moves[0]['to']} 0"
    assert steps[2]["say"] == "hanoi(2, B, C, A) 3"


# Read off each file: its names, its base case, and the lines of its test, calls and move.
BOOKS = {"goal_last.py": "move_tower source target helper 1 2 5 6 7",
         "guarded.py": "towers start finish spare 0 6 7 8 9",
         "chinese.py": "hannuota x z y 1 2 5 6 7",
         "Towers.java": "solve fromRod toRod auxRod 0 3 6 7 8",
         "SizeLast.java": "transfer source destination spare 1 3 4 5 6",
         "each_call_guarded.c": "shift a c b 1 5 6 7 9",
         "ends_in_the_middle.c": "towers frompeg topeg auxpeg 1 7 11 12 13",
         "numbered.cpp": "moveDisks needle1 needle3 needle2 0 5 7 8 9",
         "goal_first.cpp": "carry src dest via 1 5 9 10 11",
         "arrow.js": "tower src dst aux 0 2 3 4 5"}


@pytest.mark.parametrize("book", BOOKS)
def test_names_and_lines_are_those_of_the_teachers_code(book):
    text = ("{function} {name.from} {name.to} {name.aux} {base} {line.base} {line.first} "
            "{line.move} {line.second}")
    assert said(text, "--code", TEXTBOOKS / book, when="usual") == BOOKS[book]


@pytest.mark.parametrize("text, right", [
    ("{2^(disks - 1) - 1} {1 + 2 * 3} {7 / 2} {7 % 2}", "3 7 3 1"),
    ("{n ? disk | disks} {bottom.n ? disk | disks}", "disks disk"),
    ("It {python ? surely} ends {java ? here}.", "It ends."),
    ("{python ? a | {c and disks >= 3 ? {n} | b}}", "3"),
    ("{not has(caller) or java ? {first} | {caller}}", "hanoi(2, A, B, C)"),
    ("{n – 1} {n − 1} {peg（to）} {line_with(‘move_disk’，2)}", "2 2 peg C 8"),
    ("{Tower(n - 1)} to {peg(aux)}", "Disks 1 and 2 to peg B"),
    ("{call(name.n + ' - 1', name.aux, name.to, name.from)}", "hanoi(n - 1, aux, to, from)"),
    ("{statement(line.base)} {line_with('move_disk', 2)}", "if (n == 1) 8"),
    ("if (n) { x | y } f'{{n}}' {}", "if (n) { x | y } f'{n}' {}"),
    ("把{tower(2)}移到{to}柱", "把 1、2 号盘移到 C 柱")])
def test_formulas_and_choices(text, right):
    assert said(text) == right


@pytest.mark.parametrize("pegs", MARKUP_PEGS)
def test_a_value_is_not_filled_in_again(pegs):
    assert said("{from} {aux} {to}", "--pegs", ",".join(pegs)) == " ".join(pegs)


@pytest.mark.parametrize("step, cause", [
    ({"say": "{line.frist}"}, '"line.first"'), ({"say": "{java ? {banana} | b}"}, '"banana"'),
    ({"say": "{n"}, "closing brace"), ({"say": "{n +}"}, "cannot be read"),
    ({"say": "{peg(to, to)}"}, "takes 1 value"), ({"say": "{caller}"}, "nothing to put"),
    ({"say": "{1 - 2}"}, "nothing to put"), ({"say": "{" + "(" * 999}, "cannot be read"),
    ({"say": "{c ?" * 999}, "cannot be read"), ({"when": "disks >"}, "before it is complete"),
    ({"at": "first.first.first"}, "no place"), ({"at": "first", "swap": ["from"]}, "to, aux"),
    ({"ask": "choice", "say": "?", "choices": [{"say": "{to}", "right": True}, {"say": "C"}]},
     "says the same")])
def test_a_mistake_is_named_with_its_line(step, cause):
    error = refusal("lesson", write([step]))
    assert re.search(r"lesson\.yaml:[5-9]: ", error) and cause in error


def test_variants_are_chosen_by_the_run_and_all_are_saved():
    lesson = write([{"when": "python", "say": "snake"}, {"when": "not python", "say": "braces"}])
    assert [step["say"] for step in filled(lesson)] == ["braces"]
    hanoi("lesson", lesson, "--code-lang", "python", "-o", "copy.yaml")
    assert [step["say"] for step in filled("copy.yaml")] == ["snake"]
    assert [step["say"] for step in filled("copy.yaml", "--code-lang", "js")] == ["braces"]


def test_a_lesson_that_cannot_take_a_program_keeps_its_solver_in_that_language():
    lesson = write([{"say": "{solver} {language}"}], run={"solver": "cyclic"},
                   when="solver = 'cyclic'")
    result = attempt("lesson", lesson, "--filled", "--code", TEXTBOOKS / "guarded.py")
    assert "cyclic Python" in result.stdout and "without --code" in result.stderr
    assert records("count", lesson, "--solver", "classic")[0]["moves"] == "7"


def test_a_step_that_the_options_leave_no_place_for_is_named():
    lesson = write([{"say": "{n}"}, {"say": "{first.first}"}])
    result = attempt("lesson", lesson, "--disks", 2, "-o", "small.yaml")
    assert 'lesson.yaml:6: This step is left out' in result.stderr
    assert [step["say"] for step in filled("small.yaml")] == ["2"]


def test_editing_the_run_of_a_generated_lesson_rewrites_its_words():
    text = hanoi("lesson", 3)
    own_run = re.search("run: .*", text)[0]
    Path("edited.yaml").write_text(text.replace(
        own_run, "run: {solver: abc, code-lang: python, disks: 2, pegs: [X, Y, Z], to: Y}"))
    words = " ".join(english(step["say"]) for step in filled("edited.yaml"))
    assert "Disk 2 needs peg Y empty, so disk 1 must go to peg Z" in words
    assert "move(1, X, Y, Z)" in words and not re.search(r"peg [ABC]\b|hanoi|isk 3", words)

    Path("edited.yaml").write_text(text.replace("classic", "tail-loop"))
    assert "when: usual" in refusal("learn", "edited.yaml")


@pytest.mark.parametrize("text, is_noted", [
    ("It goes to peg B.", True), ("See line 7.", True), ("Disk 3 is free.", True),
    ("看第 7 行", True), ("移到 B 柱", True), ("So hanoi(2, A, B, C) runs.", True),
    ("Disk 1 goes to {peg(to)} on line {line.move}. A call ends.", False)])
def test_plain_words_that_cannot_follow_the_run_are_noted_and_kept(text, is_noted):
    result = attempt("lesson", write([{"say": text}]), "--pegs", "X,Y,Z")
    assert yaml.safe_load(result.stdout)["steps"][0]["say"] == text
    assert ("plain words" in result.stderr) == is_noted


def test_words_about_one_call_stay_off_a_version_that_asks_about_another():
    lesson = write([{"at": "first", "ask": "child-roles", "say": "Goal: {to}.",
                     "why": "See line {line.first}."}])
    assert "Goal: B." in hanoi("worksheet", lesson)
    key = hanoi("worksheet", lesson, "--versions", 3, "--seed", 1, "--key")
    assert "Goal:" not in key and "See line 7." in key


def test_format_1_keeps_its_braces_as_text():
    text = "{to} {line.first} {{ {moves}"
    assert said(text, format=1) == said(text, format=None) == "{to} {line.first} {{ 7"
    assert "format: 2" in refusal("lesson", write([{"when": "c"}], format=1))


def texts(node):
    if isinstance(node, dict):
        return [text for key in sorted(node) for text in texts(node[key])]
    if isinstance(node, list):
        return [text for child in node for text in texts(child)]
    return [str(node)]


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_a_lesson_of_release_0_1_0_opens_whole(path):
    def words(lesson):
        keys = ("at", "say", "why", "answer", "choices", "listing")
        return [texts([step.get(key) for key in keys]) for step in lesson["steps"]]

    result = attempt("lesson", path)
    assert (result.returncode, result.stderr) == (0, "")
    stored = yaml.safe_load(path.read_text())
    assert words(yaml.safe_load(result.stdout)) == words(stored)
    assert sum("ask" in step for step in stored["steps"]) == len(records("worksheet", path))


def test_format_1_keeps_the_c_listings_that_its_words_are_about():
    Path("book.py").write_text((TEXTBOOKS / "goal_last.py").read_text())
    steps = [{"run": {"solver": "abc"}, "show": "code", "say": "See line 6."},
             {"run": {"code": "programs/third.c"}, "show": "code", "say": "See line 5."}]
    for run, options in [({"code": "book.py"}, []), ({"disks": 3}, ["--code", "book.py"])]:
        shown = hanoi("learn", write(steps, format=1, run=run), *options, input="\n\n")
        assert all(text in shown for text in ["void move(", "printf", "See line 6", "See line 5"])
