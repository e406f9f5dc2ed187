"""A Hanoi solver that the reader cannot follow is traced by running it, with its pegs."""
import re
import subprocess
import sys
from pathlib import Path

import pytest

from product import attempt, hanoi, records, refusal

# The reader cannot know what chance will bring.
SOLVER = """import random


def hanoi(n, source, target, spare):
    if n == 0 or random.random() > 2:
        return
    hanoi(n - 1, source, spare, target)
    print(f"Move disk {n} from {source} to {target}")
    hanoi(n - 1, spare, target, source)


hanoi(3, "A", "C", "B")
"""

ASKS = """import random


def h(a, b, c, k):
    if k > 0 and random.random() < 2:
        h(a, c, b, k - 1)
        print(a + 1, "->", c + 1)
        h(b, a, c, k - 1)


h(0, 1, 2, int(input("How many disks? ")))
"""

FACTORIAL = "def fact(n):\n    return n * fact(n - 1) if n else 1\n\n\nprint(fact(4))\n"


def code(text, *edit):
    if edit:
        assert edit[0] in text
        text = text.replace(*edit)
    Path("hw.py").write_text(text)
    return ["--code", "hw.py"]


def best_moves(disks, start, goal, spare):
    if disks == 0:
        return []
    return [*best_moves(disks - 1, start, spare, goal), (disks, start, goal),
            *best_moves(disks - 1, spare, goal, start)]


def moves(*words):
    return [(step["disk"], step["from"], step["to"]) for step in records("trace", *words)
            if step.get("kind") == "move"]


@pytest.mark.parametrize("operand, expected", [
    ([1], (1, "A", "C", "B")),
    ([5], (5, "A", "C", "B")),
    ([], (3, "A", "C", "B")),
    (['hanoi(1, "z", "x", "y")'], (1, "z", "x", "y")),
    ([2, "--pegs", "左,中,右"], (2, "左", "右", "中")),
])
def test_a_run_gets_its_pegs(operand, expected):
    assert moves(*operand, *code(SOLVER)) == best_moves(*expected)


def test_a_program_that_asks_is_given_the_size():
    assert moves(4, *code(ASKS)) == best_moves(4, "1", "3", "2")
    assert moves(*code(ASKS), "--input", "2") == best_moves(2, "1", "3", "2")


def test_a_note_says_why_it_was_run():
    result = attempt("moves", 2, *code(SOLVER))
    assert result.returncode == 0
    assert "hw.py was run" in result.stderr and "line 5" in result.stderr


def test_a_program_is_run_where_the_reader_loses_it_only_with_more_disks():
    words = code(SOLVER, "random.random() > 2", "(n > 6 and random.random() > 2)")
    assert hanoi("moves", 2, *words, "--no-run")
    assert moves(7, *words) == best_moves(7, "A", "C", "B")


def first_illegal_move(disks):
    """By running the program with Python itself, and playing what it prints."""
    printed = subprocess.run([sys.executable, "hw.py"], capture_output=True, text=True, check=True)
    pegs = {"A": list(range(disks, 0, -1)), "B": [], "C": []}
    found = re.findall(r"disk (\d) from (.) to (.)", printed.stdout)
    for number, (disk, source, target) in enumerate(found, 1):
        if pegs[source][-1:] != [int(disk)] or min(pegs[target], default=disks) < int(disk):
            return number
        pegs[target].append(pegs[source].pop())
    return None


@pytest.mark.parametrize("edit", [
    ("source, spare, target)", "source, target, spare)"),
    ("spare, target, source)", "spare, source, target)"),
    ("{source} to {target}", "{target} to {source}"),
    ("{source} to {target}", "{source} to {spare}"),
])
def test_a_wrong_solver_stops_at_its_true_move(edit):
    result = attempt("trace", 3, *code(SOLVER, *edit))
    assert result.returncode == 1
    assert int(re.findall(r"move (\d+):", result.stdout)[-1]) == first_illegal_move(3)
    assert "illegal" in result.stdout


@pytest.mark.parametrize("text, edit, reason", [
    (FACTORIAL, (), "printed no moves"),
    (ASKS, ('a + 1, "->", c + 1', 'c + 1, "->", a + 1'), "start peg"),
])
def test_what_is_in_doubt_gets_no_pegs(text, edit, reason):
    words = code(text, *edit)
    error = refusal("trace", 3, *words)
    assert reason in error and "hanoi trace --code hw.py" in error
    assert moves(*words, "--input", "3") == []


def test_a_lesson_about_pegs_refuses_another_recursion():
    assert "printed no moves" in refusal("learn", "roles", *code(FACTORIAL), input="")


def test_no_run_keeps_the_readers_error():
    error = refusal("trace", 3, *code(SOLVER), "--no-run")
    assert "hw.py:5:" in error and "leave out --no-run" in error


def test_a_size_that_cannot_be_passed_is_refused():
    words = code(SOLVER.replace("spare):", "spare, log=print):"))
    assert moves(3, *words) == best_moves(3, "A", "C", "B")
    assert "It runs for 3" in refusal("trace", 4, *words)


def test_too_many_disks_are_refused_with_the_most_that_run():
    words = code(SOLVER, "    hanoi(n - 1, spare", '    print("=" * 3000)\n    hanoi(n - 1, spare')
    largest = int(re.search(r"can take is (\d+)", refusal("moves", 30, *words)).group(1))
    assert len(hanoi("moves", largest, *words).splitlines()) == 2 ** largest - 1
    assert "too long" in refusal("moves", largest + 1, *words)


def test_its_lesson_and_its_worksheet_work():
    hanoi("lesson", 2, *code(SOLVER), "-o", "own.yaml")
    assert moves("own.yaml") == best_moves(2, "A", "C", "B")
    assert "```python\n" in hanoi("worksheet", "--code", "hw.py", "--format", "md")
