"""Each documented limit, from just under and from just over. A refusal must take little memory."""
import contextlib
import json
import resource
import subprocess
from pathlib import Path

import pytest

from product import (IS_SANITIZED, attempt, cap_memory, command, draft_sizes, environment, hanoi,
                     on_terminal, records, refusal)

MIB = 1 << 20
SOLVER = """def hanoi(n, a, c, b):
    if n == 0: return
    hanoi(n - 1, a, b, c)
    print(a, "->", c)
    hanoi(n - 1, b, c, a)
hanoi(3, 'A', 'C', 'B')
"""


def saved(name, text):
    Path(name).write_text(text)
    return name


def refused(*words):
    """The message of a refusal that writes no file."""
    before = set(Path().iterdir())
    message = refusal(*words, preexec_fn=cap_memory)
    assert set(Path().iterdir()) == before
    return message


def judged(text, *options):
    result = attempt("check", "-", "--no-run", "--format", "json", *options, input=text,
                     preexec_fn=cap_memory)
    assert result.stdout, result.stderr
    return json.loads(result.stdout)


def why_unreadable(text):
    row = judged(text)
    assert row["verdict"] == "unreadable"
    return row["message"]


def starts(*words):
    """Whether a long job begins to write. It is stopped there."""
    with subprocess.Popen(command(*words), env=environment(), stdout=subprocess.PIPE) as process:
        first = process.stdout.read(1)
        process.kill()
    return first != b""


def starts_a_file(*words):
    with subprocess.Popen(command(*words), env=environment()) as process:
        while process.poll() is None:
            with contextlib.suppress(FileNotFoundError):  # it gave up, and cleared the file away
                if any(draft_sizes(process)):
                    process.terminate()
                    return True
    return False


def lesson_of(steps):
    return saved("l.yaml", "title: x\nrun: {disks: 2}\nsteps:\n" + "- say: x\n" * steps)


# ---- The run

def test_disks():
    assert records("count", 1) and records("count", 64)
    assert "64" in refused("count", 0) and "64" in refused("count", 65)


def test_pegs():
    assert records("count", 3, "--pegs", ",".join("ABCDEFGH"))
    assert "8" in refused("count", 3, "--pegs", ",".join("ABCDEFGHI"))


def test_the_length_of_a_peg_name():
    assert "长" * 32 in hanoi("moves", 1, "--pegs", "A,B," + "长" * 32)
    assert "32 characters" in refused("moves", 1, "--pegs", "A,B," + "长" * 33)


def test_the_steps_that_can_be_counted():
    idle = "    hanoi(n - 1, a, a, a)\n"
    fourfold = SOLVER.replace("    print", 2 * idle + "    if a != c: print")
    row = judged(fourfold)
    assert (row["verdict"], row["disks"]) == ("optimal", 63)
    assert int(records("count", 63, "--code", saved("a.py", fourfold))[0]["steps"]) > 2**127
    assert "128" in refused("count", 64, "--code", "a.py")


def test_the_depth_of_a_run():
    def with_frames(count):  # with 9 disks, the first call starts a chain of idle ones
        return SOLVER.replace("    if n == 0: return\n",
                              f"    if n == 9 or -{count - 1} < n < 0:\n"
                              "        hanoi(-1 if n == 9 else n - 1, a, c, b)\n"
                              "    if n <= 0: return\n")
    assert judged(with_frames(1000), "--disks", 9)["verdict"] == "optimal"
    assert judged(with_frames(1001), "--disks", 9)["verdict"] == "endless"


def test_the_rounds_of_a_loop():
    def with_rounds(count):
        return SOLVER.replace("    print", f"    i = 0\n    while i < {count}: i += 1\n    print")
    assert judged(with_rounds(10000), "--disks", 1)["verdict"] == "optimal"
    assert judged(with_rounds(10001), "--disks", 1)["verdict"] == "endless"


# ---- Programs and move lists

def test_the_size_of_a_program():
    text = (SOLVER + "#").ljust(4 * MIB - 1, "x")
    assert judged(text + "\n")["verdict"] == "optimal"
    assert hanoi("moves", 1, "--code", saved("a.py", text + "\n"))
    assert "4 MiB" in why_unreadable(text + "x\n")
    assert "4 MiB" in refused("moves", 1, "--code", saved("a.py", text + "x\n"))


def test_the_tokens_of_a_program():
    def with_tokens(count):
        return SOLVER + "def unused(): pass" + " a" * count + "\n"
    assert judged(with_tokens(999900))["verdict"] == "optimal"
    assert "too much code" in why_unreadable(with_tokens(1000000))


@pytest.mark.parametrize("start, piece, count", [
    (SOLVER, "a\n", 2000000),
    ("#include <stdio.h>\nint main(void) {", ";", 999000),
    ("function f() { console.log(`", "${a}", 1000000)], ids=range(3))
def test_dense_code_stays_within_memory(start, piece, count):
    row = judged(start + piece * count + ("" if start == SOLVER else "`)}"))
    assert row["verdict"] in ("optimal", "unreadable")


def test_the_syntax_tree_of_a_program():
    assert "too much code" in why_unreadable(SOLVER + ("a<" * 19 + "a\n") * 24900)


def test_a_solver_is_found_after_many_other_functions():
    others = "".join(f"def f{i}(): return {i}\n" for i in range(1000))
    assert judged(others + SOLVER)["verdict"] == "optimal"


def test_nesting_in_code():
    def nested(depth):
        return SOLVER + "x = " + "(" * depth + "0" + ")" * depth + "\n"
    assert judged(nested(200))["verdict"] == "optimal"
    assert "200" in why_unreadable(nested(201))


def test_the_length_of_a_line_of_moves():
    assert "No moves" in why_unreadable("x" * 16 * MIB)
    assert "16 MiB" in why_unreadable("x" * (16 * MIB + 1))


def test_a_list_of_moves_may_be_longer_than_any_of_these():
    moves = hanoi("moves", 20)
    assert len(moves) > 16 * MIB and judged(moves)["verdict"] == "optimal"


# ---- Lessons and worksheets

def test_the_size_of_a_lesson():
    assert hanoi("moves", saved("l.yaml", "title: x\n#".ljust(4 * MIB, "x")))
    assert "4 MiB" in refused("moves", saved("l.yaml", "title: x\n#".ljust(4 * MIB + 1, "x")))
    assert "4 MiB" in refused("moves", "/dev/zero")


def test_nesting_in_a_lesson():
    def complaint(depth):  # no lesson nests so deep, so there is always one
        return refused("moves", saved("l.yaml", "title: " + "[" * (depth - 1) + "]" * (depth - 1)))
    assert "32 deep" not in complaint(32) and "32 deep" in complaint(33)


def test_the_steps_of_a_lesson():
    assert hanoi("moves", lesson_of(10000))
    assert "10000" in refused("moves", lesson_of(10001))


def test_worksheet_versions():
    assert starts("worksheet", "--format", "json", "--versions", 500)
    assert "at most 500" in refused("worksheet", "--versions", 501)


# ---- Pictures

def test_calls_in_a_picture():
    assert hanoi("tree", 12, "--depth", "all").count("hanoi(") == 4095
    assert "4095" in refused("tree", 13, "--depth", "all")
    assert "4095" in refused("tree", 64, "--depth", "all")


def test_disks_in_the_state_graph():
    assert hanoi("states", 6)
    assert "at most 6" in refused("states", 7)


@pytest.mark.parametrize("name", ["tree", "show"])
def test_pictures_in_a_range(name):
    assert "2000" in refused(name, 12, "--range", "move:1..2001", "-o", "t.pdf")
    assert starts_a_file(name, 12, "--range", "move:1..2000", "-o", "t.svg")


def lesson_of_large_runs(steps):
    runs = (f"- {{say: x, run: {{pegs: 'A{step},B,C,D,E,F,G,H'}}}}\n" for step in range(steps))
    return saved("l.yaml", "run: {disks: 64}\nsteps:\n" + "".join(runs))


def test_the_data_of_a_page():
    assert hanoi("page", lesson_of_large_runs(3), preexec_fn=cap_memory)
    words = "steps:\n" + f"- say: {'x' * 1000}\n" * 3000
    lessons = [saved(f"{week}.yaml", words) for week in range(3)]
    assert "8 MiB" in refused("page", *lessons, "-o", "p.html")


@pytest.mark.parametrize("name", ["worksheet", "show", "learn"])
def test_a_lesson_of_many_large_runs(name):
    assert hanoi(name, lesson_of_large_runs(300), input="\n" * 300, preexec_fn=cap_memory)


def test_the_runs_of_a_worksheet():
    assert "128 MiB" in refused("worksheet", lesson_of_large_runs(800), "-o", "w.md")


def cap_memory_by_half():
    if not IS_SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (256 * MIB, 256 * MIB))


@pytest.mark.parametrize("words", [["page"], ["worksheet"], ["worksheet", "--format", "json"],
                                   ["worksheet", "--format", "moodle"]], ids=" ".join)
def test_a_lesson_of_the_most_questions(words):
    saved("l.yaml", "steps:\n" + "- {at: 'call:1', ask: child-roles}\n" * 10000)
    assert hanoi(*words, "l.yaml", preexec_fn=cap_memory_by_half)


def test_slides_of_a_lesson():
    assert "2000" in refused("show", lesson_of(2001), "-o", "s.pdf")
    assert starts_a_file("show", lesson_of(2000), "-o", "s.svg")


def test_the_side_of_a_png():
    assert "32767" in refused("tree", 10, "--depth", "all", "-o", "t.png")


def test_a_mermaid_chart():
    assert hanoi("tree", 7, "--depth", "all", "--format", "mermaid").count("hanoi(") == 127
    assert "500" in refused("tree", 8, "--depth", "all", "--format", "mermaid")
    assert hanoi("tree", 64, "--format", "mermaid").count("hanoi(") == 31


# ---- Floods of text

def test_lines_to_a_terminal():
    assert on_terminal("moves", 14, "--range", "move:1..10000")[1].count("\n") == 10000
    status, sent = on_terminal("moves", 14, "--range", "move:1..10001")
    assert status == 2 and "10001 lines" in sent and "--range" in sent
    assert on_terminal("moves", 14, "--all")[1].count("\n") == 2**14 - 1
    assert f"{2**65 - 2} lines" in on_terminal("trace", 64)[1]


def test_bytes_to_a_file():
    def moves(count):  # of 16 bytes each
        return ["moves", 64, "--range", f"move:1..{count}", "--template", "{from} and then to {to}",
                "-o", "m.txt"]
    assert "1.5 GiB" in refused("moves", 26, "-o", "m.txt")
    assert "GiB" in refused(*moves(2**26 + 2**20))
    assert starts_a_file(*moves(2**26 - 2**20))
    assert starts_a_file(*moves(2**27), "--all")
    assert starts("moves", 64)
