"""What a page's file holds. test_page_stepper.py and tests/browser have what it does."""
import json
import re
from pathlib import Path

import pytest

from product import ROOT, hanoi, refusal
from web import cargo_of

SOLVER = """def hanoi(n, a, c, b):
    if n > 0:
        hanoi(n - 1, a, b, c)
        print(a, "->", c)
        hanoi(n - 1, b, c, a)
"""
LONG_FILE = ("# SECRET\n" * 30 + SOLVER + "def marks():\n    return 'SECRET'\n"
             "hanoi(3, 'X', 'Z', 'Y')\n")


def cargo(*words):
    return cargo_of(hanoi("page", *words))


@pytest.mark.parametrize("disks", [2, 64])
def test_a_long_file_gives_only_its_solver(disks):
    Path("h.py").write_text(LONG_FILE)
    held = cargo(disks, "--code", Path("h.py").resolve())
    assert [(line, text) for line, text in enumerate(held["trace"]["listing"], 1) if text] == \
        list(enumerate(SOLVER.splitlines(), 31))
    assert "SECRET" not in json.dumps(held) and str(Path.cwd()) not in json.dumps(held)


@pytest.mark.parametrize("words", [["l.yaml"], ["roles", "--code", "h.py"]], ids=" ".join)
def test_a_lesson_keeps_the_solver_and_its_first_call(words):
    Path("h.py").write_text(LONG_FILE)
    Path("l.yaml").write_text("{run: {code: h.py}, steps: [{say: x}, {ask: stack-at}]}")
    held = cargo(*words)
    text = held.get("program") or held["lessons"][0]["programs"]["h.py"]
    assert text.splitlines()[30:35] == SOLVER.splitlines()
    assert "'X', 'Z', 'Y'" in text and "SECRET" not in json.dumps(held)


def test_lessons_make_a_course():
    Path("week").mkdir()
    Path("week/l.yaml").write_text("steps: [{say: Look.}]")
    held = cargo("roles", "week/l.yaml", "--title", "</script>", "--no-fix")
    assert [(lesson["name"], lesson.get("text")) for lesson in held["lessons"]] == \
        [("roles", None), ("l.yaml", "steps: [{say: Look.}]")]
    assert held["title"] == "</script>" and held["no_fix"]
    assert "Two lessons" in refusal("page", "roles", "roles")


def test_the_size_of_a_run_is_not_forced_on_the_course():
    held = cargo(64, "--code-lang", "python")
    assert held["first_run"]["disks"] == "64" and held["run"] == {"code-lang": "python"}


def test_a_page_has_no_script_but_its_own():
    page = hanoi("page", 2, "--title", "<script>alert(1)</script>")
    assert "require(" not in page and "process.stdout" not in page and "<script>alert" not in page


def test_the_dark_theme_knows_every_colour_that_a_picture_can_have():
    def colours(text):
        return set(re.findall(r'"(#[0-9A-F]{6})"', text))

    view = ROOT / "src/view"
    drawn = colours("".join(file.read_text() for file in view.rglob("*.[ch]")))
    palette = (view / "palette.c").read_text()
    of_pegs = colours("".join(re.findall(r'\{"#\w+", "#\w+", "#\w+"', palette)))
    middle_greys = {"#777777", "#999999"}
    assert drawn - of_pegs - middle_greys <= colours((ROOT / "src/front/web/page.css").read_text())
