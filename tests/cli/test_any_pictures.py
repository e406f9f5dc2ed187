"""Trees and slides of runs without pegs. What they should hold comes from plain recursions here."""
import re
from collections import Counter
from itertools import combinations, permutations
from math import factorial
from pathlib import Path
from textwrap import dedent
from typing import Iterator, NamedTuple
from xml.etree import ElementTree

import pytest

from product import HAS_SANDBOX, attempt, hanoi, refusal, tool

SVG = "{http://www.w3.org/2000/svg}"
SANDBOX = [] if HAS_SANDBOX else ["--sandbox", "none"]  # the programs are our own
EXAMPLES = ["factorial(4)", "fib(5)", "gcd(48, 18)", "power(2, 10)", 'permutations("abc")',
            "binary_search([1, 3, 4, 6, 7, 8, 9], 7)", "merge_sort([5, 2, 4, 1, 8, 3, 7, 6])",
            "inorder([4, 2, 5, 1, 3])"]


class Box(NamedTuple):
    texts: list[str]
    is_dashed: bool
    edges: tuple[float, float, float, float]  # left, top, right, bottom


class Drawing:
    """Each box is a group of the SVG, and they come in the order that they happen."""

    def __init__(self, *words: str) -> None:
        svg = ElementTree.fromstring(hanoi(*words, "--format", "svg"))
        self.size = [float(number) for number in svg.get("viewBox", "").split()[2:]]
        self.text = " ".join((text.text or "").strip() for text in svg.iter(SVG + "text"))
        self.groups = list(svg.iter(SVG + "g"))

    def boxes(self, kind: str = "call") -> list[Box]:
        found = []
        for group in self.groups:
            rects = list(group.iter(SVG + "rect"))
            if rects and re.fullmatch(kind + r"\d*( .*)?", group.get("class", "")):
                x, y, width, height = (float(rects[0].get(key, 0))
                                       for key in ("x", "y", "width", "height"))
                found.append(Box([(text.text or "").strip() for text in group.iter(SVG + "text")],
                                 any(rect.get("stroke-dasharray") for rect in rects),
                                 (x, y, x + width, y + height)))
        return found

    def texts(self) -> list[list[str]]:
        return [box.texts for box in self.boxes()]


def fib(n: int) -> int:
    low, high = 0, 1
    for _ in range(n):
        low, high = high, low + high
    return low


def fib_steps(n: int, known: set[int] | None = None) -> Iterator[tuple[str, int]]:
    """With a set, results are kept in it."""
    yield "call", n
    if n >= 2 and n not in (known or ()):
        yield from fib_steps(n - 1, known)
        yield from fib_steps(n - 2, known)
    if known is not None:
        known.add(n)
    yield "return", n


def fib_calls(n: int, known: set[int] | None = None) -> list[int]:
    return [argument for kind, argument in fib_steps(n, known) if kind == "call"]


def python(text: str) -> list[str]:
    Path("f.py").write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return ["--code", "f.py", *SANDBOX]


@pytest.mark.parametrize("memo", [[], ["--memo"]])
def test_each_call_has_its_result_and_repeats_are_dashed(memo: list[str]) -> None:
    calls = fib_calls(5, set() if memo else None)
    tree = Drawing("tree", "fib(5)", *memo)
    assert tree.texts() == [[f"fib({n})", str(fib(n))] for n in calls]
    assert [box.is_dashed for box in tree.boxes()] == [n in calls[:i] for i, n in enumerate(calls)]
    assert ("looked up" if memo else "done before") in tree.text
    assert re.search(r"9 calls, instead of 15" if memo else r"15 calls .* 9 calls", tree.text)


@pytest.mark.parametrize("command", ["tree", "show"])
@pytest.mark.parametrize("step", [1, 8, 19, 30])
def test_only_results_that_have_come_back_are_shown(command: str, step: int) -> None:
    expected: list[list[str]] = []
    running = []
    for kind, n in list(fib_steps(5))[:step]:
        if kind == "call":
            expected.append([f"fib({n})", "?"])
            running.append(expected[-1])
        else:
            running.pop()[1] = str(fib(n))
    for n in fib_calls(5)[len(expected):]:
        expected.append([f"fib({n})"] if command == "tree" else [])

    assert Drawing(command, "fib(5)", "--at", f"step:{step}").texts() == expected


def test_a_call_is_a_repeat_even_if_the_first_is_folded_away() -> None:
    tree = Drawing("tree", "fib(5)", "--depth", "2")
    assert [box.is_dashed for box in tree.boxes()] == [False, False, True]
    assert tree.texts()[1] == ["fib(4)", "3", f"(+{len(fib_calls(4)) - 1})"]


def test_returns_are_numbered_in_their_order() -> None:
    labels = [texts[0] for texts in Drawing("tree", "fib(4)", "--number", "returns").texts()]
    returns = [n for kind, n in fib_steps(4) if kind == "return"]
    assert sorted(labels) == [f"[{i}] fib({n})" for i, n in enumerate(returns, 1)]


def test_a_merged_tree_counts_each_call() -> None:
    assert sorted(Drawing("tree", "fib(5)", "--merge").texts()) == sorted(
        [f"{times} × fib({n})", str(fib(n))] for n, times in Counter(fib_calls(5)).items())


def test_a_blank_tree_gives_nothing_away() -> None:
    tree = Drawing("tree", "fib(5)", "--blank")
    assert re.findall(r"\d+", tree.text) == ["5"]
    assert not any(box.is_dashed for box in tree.boxes())


@pytest.mark.parametrize("call", EXAMPLES)
@pytest.mark.parametrize("paper, language, size", [("slide", "en", [960, 540]),
                                                   ("a4", "zh", [842, 595])])
def test_every_example_fits_whole(call: str, paper: str, language: str, size: list[int]) -> None:
    tree = Drawing("tree", call, "--fit", paper, "--lang", language)
    assert tree.size == size
    assert not re.search(r"\+\d|…", tree.text)
    for one, other in combinations([box.edges for box in tree.boxes() + tree.boxes("text")], 2):
        assert one[2] < other[0] or other[2] < one[0] or one[3] < other[1] or other[3] < one[1]


def test_output_reads_from_left_to_right() -> None:
    printed = sorted(Drawing("tree", 'permutations("abc")').boxes("text"), key=lambda b: b.edges)
    assert [box.texts for box in printed] == [["".join(order)] for order in permutations("abc")]


def test_a_huge_run_is_folded() -> None:
    tree = Drawing("tree", "fib(90)")
    assert tree.size == [960, 540]
    assert tree.texts()[0] == ["fib(90)", str(fib(90))]


def test_a_long_chain_keeps_both_ends() -> None:
    tree = Drawing("tree", "factorial(20)")
    hidden = re.search(r"(\d+) more calls", tree.text)
    last = re.fullmatch(r"factorial\((\d)\)", tree.texts()[-1][0])
    assert hidden and last and int(last[1]) <= 1
    assert tree.texts()[0] == ["factorial(20)", str(factorial(20))]
    assert len(tree.texts()) + int(hidden[1]) == 21 - int(last[1])


def test_a_runaway_has_no_results() -> None:
    program = python("""
        import sys
        sys.setrecursionlimit(100000)
        def down(n):
            return down(n - 2) if n else 0
        down(5)
        """)
    result = attempt("tree", *program, "--format", "mermaid")
    labels = re.findall(r'n\d+\["(.*)"\]', result.stdout)
    assert len(labels) == 30 and all(label.endswith("has not returned") for label in labels)
    assert "in the middle are left out" in result.stderr


def test_calls_that_differ_are_neither_shaded_nor_merged() -> None:
    program = python("""
        count = 0
        def tick(n):
            global count
            count += 1
            return tick(n - 1) + tick(n - 1) if n else count
        tick(1)
        """)
    tree = Drawing("tree", *program)
    assert tree.texts() == [["tick(1)", "5"], ["tick(0)", "2"], ["tick(0)", "3"]]
    assert not any(box.is_dashed for box in tree.boxes()) and "kept" not in tree.text
    assert "tick(0) did not do the same" in refusal("tree", *program, "--merge")


def test_exceptions_are_marked_and_text_stays_text() -> None:
    program = python("""
        def f(s):
            if len(s) < 3:
                raise ValueError()
            try:
                return f(s[1:])
            except ValueError:
                return s
        f("<b>")
        """)
    first, second = Drawing("tree", *program).texts()
    assert first == ["f('<b>')", "'<b>'"]
    assert second[1].startswith("! ValueError")
    assert "&lt;b&gt;" in tool("dot", "-Tsvg", input=hanoi("tree", *program))


def test_mermaid_says_in_words_what_the_picture_marks() -> None:
    calls = fib_calls(4)
    labels = re.findall(r'n\d+\["(.*)"\]', hanoi("tree", "fib(4)", "--format", "mermaid"))
    assert labels == [f"fib({n})<br/>returns {fib(n)}" + "<br/>done before" * (n in calls[:i])
                      for i, n in enumerate(calls)]


def test_a_slide_of_a_large_run_shows_the_running_call() -> None:
    slide = Drawing("show", "fib(30)", "--at", "call:20")
    assert any(texts[:2] in (["fib(11)", "?"], ["11", "?"]) for texts in slide.texts())


def test_options_that_need_pegs_say_so() -> None:
    assert "--number moves is about pegs" in refusal("tree", "fib(5)", "--number", "moves")
    assert "--panes pegs is about pegs" in refusal("show", "fib(5)", "--panes", "pegs", "-o",
                                                   "s.svg")
