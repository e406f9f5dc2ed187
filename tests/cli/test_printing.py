"""How things look on paper, and in a code pane that is short of room."""
import re
from pathlib import Path

import pytest

from product import hanoi, pages
from tmux import Terminal

LONG_NAMES = """def move_tower(height, from_pole, to_pole, with_pole):
    if height >= 1:
        move_tower(height - 1, from_pole, with_pole, to_pole)
        print("moving disk from", from_pole, "to", to_pole)
        move_tower(height - 1, with_pole, to_pole, from_pole)
"""


@pytest.mark.parametrize("questions", ["move-at", "move-at," + ",".join(["fill-tree"] * 2)])
def test_each_version_starts_on_an_odd_page(questions):
    hanoi("worksheet", "--versions", 3, "--questions", questions, "-o", "w.pdf",
          "--key-style", "full")
    for name in ("w.pdf", "w-key.pdf"):
        firsts = [index for index, page in enumerate(pages(name)) if "page 1" in page]
        assert len(firsts) == 3 and all(index % 2 == 0 for index in firsts)
        assert all(("Version" in page) != ("blank on purpose" in page) for page in pages(name))
        assert "Version 3" in pages(name)[-1]


@pytest.mark.parametrize("language, blanks", [("en", ["Name", "Student no.", "Class"]),
                                              ("zh", ["姓名", "学号", "班级"])])
def test_what_is_handed_in_says_whose_it_is(language, blanks):
    hanoi("worksheet", "--lang", language, "-o", "w.pdf")
    hanoi("tree", 3, "--blank", "--fit", "a4", "--lang", language, "-o", "t.pdf")
    for text in (pages("w.pdf")[0], pages("t.pdf")[0], hanoi("worksheet", "--lang", language)):
        assert all(blank in text for blank in blanks)
    assert blanks[0] not in hanoi("tree", 3, "--blank", "--lang", language)


def test_a_blank_tree_names_its_moves():
    hanoi("tree", 3, "--blank", "--fit", "a4", "-o", "t.pdf")
    assert re.findall(r"move (\d)", pages("t.pdf")[0]) == list("1234567")


def test_the_key_marks_an_empty_peg():
    Path("l.yaml").write_text("summary: S\nsteps:\n- {ask: pegs-at, at: 'move:3'}\n")
    hanoi("worksheet", "l.yaml", "-o", "w.pdf")  # by then all disks are on A and B
    sheet, key = (re.sub(r"\d|Why:.*", "", pages(name)[0].split("an empty peg.")[1], flags=re.S)
                  for name in ("w.pdf", "w-key.pdf"))
    assert (sheet.count("-"), key.count("-")) == (0, 1)


def test_a_line_with_long_names_stays_whole():
    Path("book.py").write_text(LONG_NAMES)
    hanoi("worksheet", "--code", "book.py", "--questions", "stack-at", "-o", "w.pdf")
    rows = [row for row in "".join(pages("w.pdf")).splitlines() if "next:" in row]
    assert rows and all("move_tower(" in row for row in rows)


def test_a_lesson_draws_its_pegs_and_prints_its_code_once():
    Path("l.yaml").write_text("summary: S\nsteps:\n"
                              "- {at: 'call:1', show: [code, pegs], say: One.}\n"
                              "- {at: 'call:2', show: [code, pegs], say: Two.}\n"
                              "- {at: start, show: code, say: Three.}\n")
    hanoi("worksheet", "l.yaml", "--questions", "count", "-o", "w.pdf")
    text = "".join(pages("w.pdf"))
    assert text.count("if (n == 1)") == 1 and "█" not in text
    assert re.search(r"One\..*▷ +7 +hanoi\(n - 1.*A +B +C\s+from +to +aux\s.*Two\.",
                     text, re.S)


def test_markdown_names_the_language_of_the_code():
    Path("book.py").write_text(LONG_NAMES)
    assert "```python\n 1  def move_tower" in hanoi("worksheet", "--code", "book.py")
    assert "```c\n 1  void hanoi" in hanoi("worksheet")


def test_the_stepper_shows_the_arguments_of_the_marked_lines():
    Path("book.py").write_text("# a remark\n" * 20 + LONG_NAMES + "# a remark\n" * 20)
    with Terminal(80, 24) as terminal:
        terminal.start("step", 3, "--code", Path("book.py").resolve(), "--at", "call:2")
        screen = terminal.wait_for("▶ 21", "q quit")
    code = "".join(screen[:screen.index("─ Roles")].split())
    for line in (0, 2, 4):
        assert "".join(LONG_NAMES.splitlines()[line].split()) in code
