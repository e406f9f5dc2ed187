"""Awkward and long peg names in pictures: they stay text, and never read as another peg."""
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from product import attempt, hanoi, tool

SIGNS = list("!\"#$%&'()*+-./:;<=>?@[\\]^_`{|}~")
PIECES = SIGNS + ["]]>", "<![CDATA[", "<!--", "-->", "<b>", "</td>", "<br/>", "<?x", "&amp;",
                  "&#93;", "&#0;", "&nbsp;", "&x", "\\N", "\\G", "\\n", "\\l", "\\\\", "%s", "%n",
                  "A", "x y", "é", "甲"]
WORDS = ["Peg", "peg", "pole", "A", "B", "C", "a", "b", "c", "1", "2", "3", "left", "last",
         "middle", "source", "spare", "West"]


def awkward_names(seed):
    chance = random.Random(seed)
    names = set()
    while len(names) < 3:
        names.add("".join(chance.choices(PIECES, k=chance.randint(1, 3))))
    return sorted(names)


def svg_texts(svg):
    elements = ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")
    return [element.text.replace("\u00a0", " ") for element in elements]


def assert_named(names, svg):
    """Each name is drawn as it was typed: alone, or in the note on its stand-in."""
    drawn = {re.sub(r"^. = ", "", text) for line in svg_texts(svg) for text in line.split(", ")}
    assert set(names) <= drawn


AWKWARD = [["[A]", "[B]", "[C]"]] + [SIGNS[at:at + 3] for at in (*range(0, 28, 3), 28)] + \
    [awkward_names(seed) for seed in range(12)]


@pytest.mark.parametrize("names", AWKWARD, ids=" ".join)
def test_awkward_names_are_drawn_as_typed(names):
    pegs = "--pegs=" + ",".join(names)
    for words in (["tree", 2], ["tree", 4], ["tree", 2, "--merge"], ["states", 2]):
        result = attempt(*words, pegs, "--format", "svg")
        assert (result.returncode, result.stderr) == (0, "")
        assert_named(names, result.stdout)
        assert_named(names, tool("dot", "-Tsvg", input=hanoi(*words, pegs)))

    for name in ("w.md", "w.pdf"):
        result = attempt("worksheet", "--questions", "fill-tree", pegs, "-o", name)
        assert result.returncode == 0 and not re.search("Error|Warning", result.stderr)
    trees = list(Path().glob("*.svg"))
    assert trees
    for tree in trees:
        assert_named(names, tree.read_text())


def wordy_names(seed):
    chance = random.Random(seed)
    shape = chance.choice(["{}", "({})", "{} {}", "Peg {}", "{}-{}", "the {} one"])
    names = {}
    while len(names) < 3:
        name = chance.choice([shape, shape, "{}"]).format(*chance.sample(WORDS, 2))
        names[name.lower()] = name
    return list(names.values())


def initials(name):
    return {word[0] for word in re.findall(r"\w+", name.lower())}


@pytest.mark.parametrize("disks", [2, 4])  # with 4, a stand-in must be narrow too
def test_a_stand_in_tells_its_peg_from_the_others(disks):
    for names in map(wordy_names, range(40)):
        dot = hanoi("states", disks, "--pegs", ",".join(names))
        notes = re.findall(r"(.) = ([^<,]*)", dot)
        short = {name: name for name in names} | {name: letter for letter, name in notes}
        letters = [short[name].lower() for name in names]
        assert len(set(letters)) == 3 and len("".join(letters)) == 3, names

        own = [initials(name).difference(*(initials(other) for other in names if other != name))
               for name in names]
        for name, letter in zip(names, letters):
            others = [other for other in names if other != name]
            if short[name] != name:
                assert not any(letter in initials(other) for other in others), names
        if disks == 2 and all(own):
            assert all(letter in choices for letter, choices in zip(letters, own)), names


def test_a_name_of_one_character_needs_no_note():
    assert " = " not in hanoi("states", 2, "--pegs", "左,中,右")


ALIKE_AT_BOTH_ENDS = ",".join(f"the peg at the {place} of the board" for place in "XYZ")


def test_names_cut_to_fit_a_pane_stay_apart():
    words = ["show", 3, "--at", "call:1", "--pegs", ALIKE_AT_BOTH_ENDS]
    text = hanoi(*words)
    assert re.search(r"X from +Y aux +Z to", text)

    hanoi(*words, "-o", "s.svg")
    drawn = svg_texts(Path("s.svg").read_text())
    assert not any(re.fullmatch(r"the[^XYZ]*…[^XYZ]*", text) for text in drawn)


def test_a_lesson_shortens_names_in_its_state_graph_too():
    Path("l.yaml").write_text("summary: S\nrun: {disks: 2, pegs: 'Peg 3,Peg 2,Peg 1'}\n"
                              "steps:\n- {at: start, show: states, say: Look.}\n")
    text = hanoi("worksheet", "l.yaml", "--questions", "count")
    assert "▶33◀" in text and "3 = Peg 3, 2 = Peg 2, 1 = Peg 1" in text
