import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from plain import SOLVERS
from product import LANGUAGES, MARKUP_PEGS, ROOT, attempt, hanoi, records, refusal, tool

SVG = "{http://www.w3.org/2000/svg}"
LESSONS = [path.stem.split("-", 1)[1] for path in sorted((ROOT / "lessons").glob("*.yaml"))]


class Slide:
    def __init__(self, source):
        self.root = ElementTree.fromstring(source)
        self.texts = list(self.root.iter(SVG + "text"))
        self.words = ["".join(text.itertext()).strip() for text in self.texts]
        self.prose = " ".join(self.words)
        self.groups = {group.get("class"): group for group in self.root.iter(SVG + "g")}

    def words_in(self, group):
        return ["".join(text.itertext()).strip() for text in self.groups[group].iter(SVG + "text")]

    def place_of(self, word):
        text = self.texts[self.words.index(word)]
        return text.get("x"), text.get("y")

    def heights_of_code(self, code):
        """Each colour in a line of code is a text of its own."""
        rows = {}
        for text in self.texts:
            rows[text.get("y")] = rows.get(text.get("y"), "") + "".join(text.itertext())
        return [y for y, row in rows.items() if code.replace(" ", "") in row.replace(" ", "")]

    def check_legible(self):
        assert "\ufffd" not in self.prose
        for text in self.texts:
            assert float(text.get("font-size")) >= 12, text.text
            assert 0 < float(text.get("x")) < 960 and 0 < float(text.get("y")) < 540, text.text


def slide(*words):
    return Slide(hanoi("show", *words, "--format", "svg"))


def deck(*words):
    hanoi("show", *words, "-o", "s.svg")
    return [Slide(path.read_bytes()) for path in sorted(Path().glob("s-*.svg"))]


def test_a_pdf_has_a_wide_page_for_each_step():
    hanoi("show", 3, "--range", "step:0..end", "-o", "s.pdf")
    facts = tool("pdfinfo", "s.pdf")
    assert re.search(r"Pages: +22\n", facts) and "960 x 540 pts" in facts
    assert "Step 7 of 21" in tool("pdftotext", "-f", "8", "-l", "8", "s.pdf", "-")


@pytest.mark.parametrize("ending", ["svg", "png"])
def test_each_move_gets_a_file_that_is_the_same_as_that_moment_alone(ending):
    hanoi("show", 4, "--range", "move:9..10", "-o", f"s.{ending}")
    assert sorted(path.name for path in Path().iterdir()) == [f"s-09.{ending}", f"s-10.{ending}"]
    hanoi("show", 4, "--at", "move:10", "-o", f"alone.{ending}")
    assert Path(f"alone.{ending}").read_bytes() == Path(f"s-10.{ending}").read_bytes()


def test_nothing_jumps():
    slides = deck(4, "--range", "step:0..end")
    for word in ("void", "Stack", "line"):
        assert len({each.place_of(word) for each in slides}) == 1


TEXTBOOK = """#include <stdio.h>
int count = 0;
void move(char x, int n, char z)
{
    printf("%d. Move disk %d from %c to %c\\n", ++count, n, x, z);
}
void hanoi(int n, char x, char y, char z)
// Carries the n disks on x to z, by the rules of the puzzle, with y as the spare peg
{
FILLER    if (n == 1)
        move(x, 1, z);
    else {
        hanoi(n-1, x, z, y);    // disks 1 to n-1 go from x to y, with z as the spare peg
        move(x, n, z);          // disk n goes from x to z, which is where it belongs
        hanoi(n-1, y, x, z);    // disks 1 to n-1 go from y to z, with x as the spare peg
    }
}
"""


@pytest.mark.parametrize("filler", [0, 3, 40])
def test_both_recursive_calls_are_always_in_sight_and_stand_still(filler):
    Path("book.c").write_text(TEXTBOOK.replace("FILLER", "    // a remark\n" * filler))
    slides = deck(3, "--code", "book.c", "--range", "step:0..end")
    for start in ("void hanoi(", "hanoi(n-1, x, z, y);", "hanoi(n-1, y, x, z);"):
        places = [y for each in slides for y in each.heights_of_code(start)]
        assert len(places) == len(slides) and len(set(places)) == 1, start


def test_long_parameters_keep_their_headings_and_their_swaps():
    Path("book.py").write_text("""def move_tower(height, from_pole, to_pole, with_pole):
    if height >= 1:
        move_tower(height - 1, from_pole, with_pole, to_pole)
        print("moving disk from", from_pole, "to", to_pole)
        move_tower(height - 1, with_pole, to_pole, from_pole)
""")
    words = slide(3, "--code", "book.py", "--at", "call:2", "--panes", "code,stack").words
    assert {"height", "from_pole", "to_pole", "with_pole", "to_pole ⇄ with_pole"} <= set(words)


def test_folded_calls_are_numbered_by_their_moves():
    Path("l.yaml").write_text("run: {disks: 4}\nsteps:\n- {show: tree, depth: 2, number: moves}\n")
    assert {"[4]", "[8]", "[12]"} <= set(slide("l.yaml").words)


def test_two_runs_are_told_apart():
    Path("l.yaml").write_text("steps:\n- {show: moves, beside: {disks: 2}}\n")
    assert {"hanoi(3, A, C, B)", "hanoi(2, A, C, B)"} <= set(slide("l.yaml").words)


def test_panes_are_picked():
    pegs = slide(3, "--at", "call:4", "--panes", "pegs")
    assert {"from", "to", "aux"} <= set(pegs.words)
    assert {name for name in pegs.groups if not name.startswith("travels ")} == {"pegs"}
    assert '"stack"' in refusal("show", 3, "--panes", "pegs,stak", "-o", "s.png")
    assert ".pdf" in refusal("show", 3, "--panes", "pegs")


@pytest.mark.parametrize("name", ["trace", "moves", "counts", "calls", "backtrace", "states"])
def test_any_pane_can_be_picked(name):
    picked = slide(3, "--at", "call:4", "--panes", f"pegs,{name}")
    picked.check_legible()
    assert picked.words_in("pegs") and picked.words_in(name)


def test_a_pane_that_would_fill_in_the_blanks_is_left_out():
    assert "trace" not in slide(3, "--at", "call:4", "--blank", "--panes", "stack,trace").groups


def test_a_lesson_keeps_its_own_panes_and_both_trees_go_by_one_name():
    Path("l.yaml").write_text("steps:\n- {show: [tree, moves]}\n")
    assert {"tree", "moves"} <= set(slide("l.yaml", "--panes", "tree").groups)
    assert set(slide("l.yaml", "--panes", "pegs").groups) == {"moves"}


def test_the_stack_is_that_of_the_run():
    frames = records("show", 4, "--at", "move:11")[0]["stack"]
    prose = slide(4, "--at", "move:11", "--panes", "stack").prose
    for frame in frames:
        assert "{call} {disks} {from} {to} {aux} {line}".format(**frame) in prose


def test_blanks_give_nothing_away():
    blank = slide(3, "--at", "call:4", "--blank", "--panes", "stack,tree,sentence")
    assert blank.words.count("B") == 2 and "⇄" not in blank.prose  # the first call, twice


@pytest.mark.parametrize("solver", SOLVERS)
def test_every_solver_is_legible_at_64_disks(solver):
    slide(64, "--solver", solver, "--at", "move:1000").check_legible()


def test_what_is_left_out_is_said():
    Path("long.py").write_text("def h(n, a, b, c):\n    if n == 0:\n        return\n"
                               + "    x = 1\n" * 80
                               + "    h(n - 1, a, c, b)\n    print(a, c)\n    h(n - 1, b, a, c)\n")
    prose = slide(64, "--code", "long.py", "--at", "move:1",
                  "--panes", "code,stack,pegs,tree,sentence").prose
    for note in ("more frames", "–86 of 86", "depths ", "print(a, c)"):
        assert note in prose


@pytest.mark.parametrize("call, ending", [("n, a, c, b", "never"), ("n - 1, a, b, c", "illegal")])
def test_a_wrong_run_is_drawn_to_its_end(call, ending):
    Path("wrong.py").write_text(f"def h(n, a, b, c):\n    if n > 0:\n        h({call})\n"
                                "        print(a, c)\n        h(n - 1, b, a, c)\n"
                                "h(3, 'A', 'B', 'C')\n")
    last = Slide(attempt("show", 3, "--code", "wrong.py", "--at", "end", "--format", "svg").stdout)
    last.check_legible()
    assert ending in last.prose


@pytest.mark.parametrize("pegs", MARKUP_PEGS)
def test_markup_stays_text(pegs):
    assert set(pegs) <= set(slide(3, "--pegs", ",".join(pegs), "--panes", "pegs").words)


def test_a_question_comes_before_its_answer():
    Path("l.yaml").write_text("title: <b>T</b>\nsteps:\n- {at: 'call:2', say: Look.}\n"
                              "- {ask: open, say: 'Why?', answer: Because.}\n")
    look, question, answer = deck("l.yaml")
    assert {"<b>T</b> · 1 / 2", "Look.", "Stack"} <= set(look.words)
    assert "Because." not in question.prose and "Because." in answer.prose
    assert question.place_of("Why?") == answer.place_of("Why?")
    assert "Step 3 of 21" in slide("l.yaml", "--at", "step:3").prose


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", LESSONS)
def test_the_course_is_legible(name, language):
    steps = yaml.safe_load(hanoi("lesson", name, "--filled"))["steps"]
    slides = deck(name, "--lang", language)
    assert len(slides) == len(steps) + sum("ask" in step for step in steps)
    for each in slides:
        each.check_legible()


def test_several_pictures_need_files():
    assert "-o" in refusal("show", 3, "--range", "step:0..2", "--format", "svg")
    assert not list(Path().iterdir())


def test_several_lessons_make_one_deck():
    def text_of(*lessons):
        hanoi("show", *lessons, "--code-lang", "java", "-o", "deck.pdf")
        return tool("pdftotext", "deck.pdf", "-")

    assert text_of("rules", "factorial") == text_of("rules") + text_of("factorial")
    assert "only as slides" in refusal("show", "rules", "trust")
    assert "only as slides" in refusal("show", "rules", "trust", "--at", "end", "-o", "deck.pdf")


def test_a_lone_slide_of_the_start_says_how_to_get_the_rest():
    assert "--range step:0..end" in attempt("show", "fib(3)", "-o", "fib.pdf").stderr


def test_a_trace_that_is_too_long_leaves_out_its_empty_calls_first():
    Path("whole.yaml").write_text("run: {disks: 3, solver: base-zero}\n"
                                  "steps: [{show: trace, depth: 9, say: All of it.}]")
    hanoi("show", "whole.yaml", "-o", "whole.pdf")
    text = tool("pdftotext", "whole.pdf", "-")
    assert re.findall(r"move (\d)", text) == list("1234567")
    assert "hanoi(0" not in text and "do nothing are left out" in text
