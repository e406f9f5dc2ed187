"""Titles, steady panes, drawn questions, and cropped figures."""
import re
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from product import hanoi, refusal, tool
from test_slides import SVG, Slide, deck, slide


def moves(n, start="A", goal="C", spare="B"):
    if n == 0:
        return []
    return moves(n - 1, start, spare, goal) + [(n, start, goal)] + moves(n - 1, spare, goal, start)


def calls(n, start="A", goal="C", spare="B"):
    below = calls(n - 1, start, spare, goal) + calls(n - 1, spare, goal, start) if n > 1 else []
    return [(n, start, goal, spare)] + below


def asked(step):
    Path("l.yaml").write_text(f"run: {{disks: 3}}\nsteps:\n- {step}\n")
    return deck("l.yaml")


def markup(element):
    return ElementTree.tostring(element)


@pytest.mark.parametrize("words, title", [
    ((3, "--at", "call:2"), "The first call swaps the goal and the spare"),
    ((3, "--at", "call:5"), "The second call swaps the start and the spare"),
    ((3, "--at", "call:2", "--solver", "abc"), "The first call swaps the goal and the spare"),
    ((3, "--at", "move:4"), "Disk 3 crosses from A to C"),
    (("fib(3)", "--at", "call:2"), "fib(3) calls fib(2)"),
    (("fib(3)", "--at", "end"), "fib(3) returns 2"),
    ((3, "--title", "<i>Mine</i> & *yours*"), "<i>Mine</i> & *yours*"),
])
def test_a_title_makes_the_point(words, title):
    assert slide(*words).words[0] == title


def test_a_tree_and_a_page_take_a_title():
    for more in ([], ["--merge"]):
        tree = Slide(hanoi("tree", 3, *more, "--title", "a < b", "--format", "svg"))
        assert tree.words_in("title") == ["a < b"] and tree.root.get("height") == "540pt"
    assert "<title>a &lt; b</title>" in hanoi("page", 2, "--title", "a < b")


def test_a_lesson_has_titles_and_its_code_stands_still():
    slides = deck("roles", "--code-lang", "python")
    assert slides[3].words[0] == "The first call swaps the goal and the spare"
    assert slides[3].words[1].startswith("Lesson 3 · 3 / ")

    first_words = [next(text for text in each.texts if text.text == "def") for each in slides[:10]]
    assert len({markup(text) for text in first_words}) == 1


@pytest.mark.parametrize("step", [
    "{ask: child-roles, at: 'call:2'}", "{ask: fill-tree, at: 'call:1'}",
    "{ask: pegs-at, at: 'move:3'}", "{ask: stack-at, at: 'move:3'}",
    "{ask: fill-trace, at: 'call:1'}", "{ask: list-moves, at: 'call:1'}",
    "{ask: choice, say: Which, choices: [{say: Yes sir}, {say: No sir, right: true}]}",
])
def test_an_answer_moves_nothing_of_its_question(step):
    question, answer = asked(step)
    before = {markup(text) for text in question.texts if "_" not in text.text}
    assert before <= {markup(text) for text in answer.texts}
    assert markup(question.groups["answer"]) != markup(answer.groups["answer"])


def test_a_tree_to_fill_in_has_only_its_first_call():
    question, answer = asked("{ask: fill-tree, at: 'call:1'}")
    fields = [[word for word in each.words_in("answer") if len(word) == 1 and word.isalnum()]
              for each in (question, answer)]
    assert fields == [list("3ACB"), [str(value) for call in calls(3) for value in call]]


def test_wires_are_drawn_only_in_the_answer():
    pair = asked("{ask: child-roles, at: 'call:1'}")
    calls_made, wires, strokes = 2, 3, 2
    counts = [len(list(each.groups["answer"].iter(SVG + "path"))) for each in pair]
    assert counts == [0, calls_made * wires * strokes]


def test_the_stack_is_asked_as_a_table():
    _, answer = asked("{ask: stack-at, at: 'move:1'}")
    words = answer.words_in("answer")
    assert words[:5] == ["n", "from", "to", "aux", "next line"]
    assert [words[row:row + 4] for row in (5, 10, 15)] == [
        [str(value) for value in call] for call in calls(3)[:3]]


def test_the_table_and_the_tree_show_the_moves():
    table = "".join(slide(3, "--panes", "moves").words_in("moves"))
    assert table.endswith("".join(f"{i}{d}{a}→{b}" for i, (d, a, b) in enumerate(moves(3), 1)))

    tree = "".join(slide(3, "--at", "move:5", "--panes", "tree").words_in("calls"))
    assert re.findall(r"(\d)(\w)→(\w)", tree) == [
        (str(i), a, b) for i, (_, a, b) in enumerate(moves(3)[:5], 1)]


FIGURES = [("show", 3, "--at", "call:2", "--panes", "swap"), ("tree", 2), ("states", 2)]


@pytest.mark.parametrize("words", FIGURES, ids=lambda words: words[0])
def test_a_cropped_figure_is_tight_and_clear(words):
    figure = Slide(hanoi(*words, "--crop", "--format", "svg"))
    width, height = map(float, figure.root.get("viewBox").split()[2:])
    assert not {"legend", "notes"} & set(figure.groups) and "Step" not in figure.prose

    boxes = [[float(box.get(key)) for key in ("x", "y", "width", "height")]
             for box in figure.root.iter(SVG + "rect")]
    assert 0 < min(x for x, _, _, _ in boxes) < 12 and 0 < min(y for _, y, _, _ in boxes) < 12
    assert 0 < width - max(x + w for x, _, w, _ in boxes) < 12
    assert 0 < height - max(y + h for _, y, _, h in boxes) < 40

    hanoi(*words, "--crop", "-o", "f.pdf")
    assert f"{width:.0f} x {height:.0f} pts" in tool("pdfinfo", "f.pdf")

    hanoi(*words, "--crop", "-o", "f.png")
    png = Path("f.png").read_bytes()
    with_alpha = 6
    first_pixel = zlib.decompressobj().decompress(png[png.index(b"IDAT") + 4:], 5)[1:]
    assert png[25] == with_alpha and first_pixel == bytes(4)


def test_crop_says_what_it_needs():
    assert "--panes" in refusal("show", 3, "--crop", "-o", "f.svg")
    assert "--panes" in refusal("show", 3, "--crop", "--panes", "pegs,sentence", "-o", "f.svg")
    assert "--title" in refusal("tree", 3, "--crop", "--title", "T", "-o", "f.svg")
    for command in ("show", "tree", "states"):
        assert ".svg" in refusal(command, 3, "--crop")
