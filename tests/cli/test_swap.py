"""The swap picture, coloured code, and the tower that moves as one piece."""
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from product import attempt, hanoi, on_terminal, refusal, tool

SVG = "{http://www.w3.org/2000/svg}"
DOWN, LEFT, RIGHT = (1, 0), (0, -1), (0, 1)
TURNS = {("╰", DOWN): RIGHT, ("╯", DOWN): LEFT, ("╮", RIGHT): DOWN, ("╭", LEFT): DOWN}


def panes(*words):
    """The lines of the swap pane, at each moment."""
    return [pane.split("\n") for pane in
            re.findall(r"^Roles\n(.*?)\n\n(?:Stack|Tasks)\n", hanoi("show", *words), re.M | re.S)]


def pegs_in(line):
    return {found.start(): found[0] for found in re.finditer(r"\b[A-H]\b", line)}


def row(line):
    return "".join(pegs_in(line).values())


def follow(wires, column):
    """The column at which a wire comes out below, or None if it ends on the way."""
    line, way = 0, DOWN
    while line < len(wires):
        sign = wires[line][column]
        if sign == "×":
            return None
        if sign not in ("┼", "│" if way == DOWN else "─"):
            way = TURNS[sign, way]
        line, column = line + way[0], column + way[1]
    return column


def classic_calls(n, pegs, caller=""):
    yield caller, pegs
    if n > 1:
        source, target, spare = pegs
        yield from classic_calls(n - 1, source + spare + target, pegs)
        yield from classic_calls(n - 1, spare + target + source, pegs)


def test_each_call_stands_under_its_caller():
    shown = [(row(pane[1]), row(pane[-2])) for pane in panes(4, "--range", "call:1..15")]
    assert shown == list(classic_calls(4, "ACB"))


@pytest.mark.parametrize("run", [
    "3", "3 --solver tail-loop", "3 --solver explicit-stack", "3 --solver abc",
    "2 --solver three-calls", "3 --solver cyclic", "3 --solver shortest", "6 --pegs A,B,C,D",
    "12 --pegs A,B,C,D,E,F,G,H"])
def test_each_wire_leads_to_its_own_peg(run):
    followed = 0
    for pane in panes(*run.split(), "--range", "step:1..end"):
        below = pegs_in(pane[-2])
        for column, peg in pegs_in(pane[1]).items():
            end = follow(pane[2:-2], column)
            assert below[end] == peg if end else peg not in below.values(), "\n".join(pane)
            followed += 1
    assert followed > 20


def test_captions_say_which_calls_these_are():
    def captions(*words):
        pane, = panes(*words)
        return [re.split(r" +from", line)[0] for line in (pane[0], pane[-1])]

    assert captions(2, "--at", "step:2") == ["caller", "new call"]
    assert captions(2, "--at", "step:3") == ["caller", "running"]
    assert captions(2, "--at", "step:4") == ["running", "returned"]
    assert captions(1, "--solver", "tail-loop", "--at", "step:5") == ["last round", "this round"]
    assert captions(2, "--at", "step:1")[0].startswith("The outermost call")


def test_names_are_in_the_order_of_the_code_and_a_computed_spare_is_last():
    Path("six.py").write_text("def h(goal, start, k):\n    if k > 0:\n"
                              "        h(6 - start - goal, start, k - 1)\n"
                              "        print(start, '->', goal)\n"
                              "        h(goal, 6 - start - goal, k - 1)\nh(3, 1, 3)\n")
    pane, = panes(3, "--code", "six.py", "--at", "call:2")
    assert pane[0].split() == ["caller", "goal", "start", "(aux)"]
    assert pane[1].split() == "k = 3 3 1 2".split()
    assert pane[-2].split() == "k = 2 2 1 3".split()


def test_a_function_with_one_peg_keeps_the_usual_order():
    shown = panes(3, "--start", "A:3,1 C:2", "--range", "step:1..end")
    orders = {re.search(r"\S+ +\S+ +\S+$", pane[-1])[0].replace(" ", "") for pane in shown}
    assert "(from)to(aux)" in orders
    assert {re.sub(r"[()]", "", order) for order in orders} == {"fromtoaux"}


def test_a_peg_that_is_handed_down_twice_forks():
    Path("twice.py").write_text("def h(n, a, b, c):\n    if n > 0:\n        h(n - 1, a, c, c)\n"
                                "        print(a, '->', b)\n        h(n - 1, c, b, a)\n"
                                "h(3, 'A', 'C', 'B')\n")
    shown = attempt("show", 3, "--code", "twice.py", "--at", "call:2").stdout
    assert re.search(r"^n = 2 +A +B +B$", shown, re.M)
    assert "×" in shown and "┤" in shown


def test_ascii_and_blanks():
    pane, = panes(3, "--at", "call:2", "--ascii")
    assert "".join(pane).isascii() and "--|--" in pane[3]

    pane, = panes(3, "--at", "call:2", "--blank-from", 2)
    assert row(pane[1]) == "ACB"
    assert "".join(pane[2:-1]).split() == "n = __ ___ ___ ___".split()


def shapes(tag, *words):
    return list(ElementTree.fromstring(hanoi("show", *words, "--format", "svg")).iter(SVG + tag))


def test_a_slide_has_wires_that_cross():
    ends = []
    for path in shapes("path", 3, "--at", "call:2", "--panes", "swap"):
        if path.get("stroke") in ("#E69F00", "#0072B2", "#F0E442"):
            numbers = [float(number) for number in re.findall(r"[\d.]+", path.get("d"))]
            ends.append((numbers[0], numbers[-2]))
    left, middle, right = sorted(start for start, _ in ends)
    assert sorted(ends) == [(left, left), (middle, right), (right, middle)]


def test_a_run_without_pegs_has_no_swap():
    assert "swap" in refusal("show", "fib(4)", "--panes", "swap", "--format", "svg")


@pytest.mark.parametrize("place, outlines", [
    ("--at call:1", 4), ("--at call:2", 3), ("--at move:1", 0), ("--at step:22", 0),
    ("--at call:2 --blank", 0)])
def test_a_new_call_outlines_where_its_tower_will_be(place, outlines):
    boxes = shapes("rect", 4, *place.split(), "--panes", "pegs")
    assert sum("stroke-dasharray" in box.attrib for box in boxes) == outlines


def test_only_the_key_has_the_wires():
    hanoi("worksheet", "--questions", "child-roles", "-o", "s.pdf")

    def wires(name):
        drawing = tool("pdftocairo", "-svg", name, "-")
        strokes = re.findall(r'stroke(?::|=")rgb\(([^%]*)%, ?[^%]*%, ?([^%]*)%', drawing)
        return sum(red != blue for red, blue in strokes)  # nothing else is drawn in colour

    assert "draw a wire" in tool("pdftotext", "s.pdf", "-")
    assert wires("s-key.pdf") - wires("s.pdf") in (3, 6)


PROGRAMS = {
    "h.py": ("def", "# if 9", "def h(n, a, b, c):  # if 9\n    if n > 0:\n"
             "        h(n - 1, a, c, b)\n        print(a, '->', b)\n        h(n - 1, c, b, a)\n"
             "h(3, 'A', 'C', 'B')\n"),
    "h.js": ("function", "// if 9", "function h(n, a, b, c) { // if 9\n  if (n == 0) return;\n"
             "  h(n - 1, a, c, b);\n  console.log(a, '->', b);\n  h(n - 1, c, b, a);\n}\n"
             "h(3, 'A', 'C', 'B');\n"),
}
for name, first, last, say in [
        ("h.c", "#include <stdio.h>\n", "int main() { h(3, 'A', 'C', 'B'); }",
         'printf("%c->%c\\n", a, b)'),
        ("h.cpp", "#include <iostream>\n", "int main() { h(3, 'A', 'C', 'B'); }",
         'std::cout << a << "->" << b << "\\n"'),
        ("H.java", "public class H {\n",
         "public static void main(String[] s) { h(3, 'A', 'C', 'B'); } }",
         'System.out.println(a + "->" + b)')]:
    PROGRAMS[name] = ("void", "/* if 9 */",
                      f"{first}static void h(int n, char a, char b, char c) {{"
                      f" /* if 9 */\n  if (n == 0) return;\n  h(n - 1, a, c, b);\n  {say};\n"
                      f"  h(n - 1, c, b, a);\n}}\n{last}\n")


@pytest.mark.parametrize("name", PROGRAMS)
def test_code_is_coloured(name):
    keyword, comment, program = PROGRAMS[name]
    Path(name).write_text(program)
    _, sent = on_terminal("show", 3, "--code", name, "--at", "step:0", TERM="xterm-256color")
    inks = {text: ink for ink, text in re.findall(r"\033\[38;5;(\d+)m([^\033]*)", sent)}

    string = next(text for text in inks if "->" in text)
    assert inks["if"] == inks[keyword] and inks["0"] == inks["1"] and inks["'A'"] == inks[string]
    assert len({inks["if"], inks["1"], inks[string], inks[comment]}) == 4
    assert "n" not in inks and sent.count("\033[1mh\033[0m(") == 4


def test_a_broken_line_keeps_its_colours_on_a_slide():
    Path("h.py").write_text(PROGRAMS["h.py"][2].replace("'->', b", f"{' ' * 70}'->', b"))
    fills = {text.text.strip(): text.get("fill") for text in shapes("text", 3, "--code", "h.py")}
    assert fills["'->'"] == fills["'A'"] != fills["def"] != fills["h"]
