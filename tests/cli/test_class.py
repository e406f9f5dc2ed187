"""A class as a platform exports it, and the passes that a marker should look at."""
import json
import zipfile
from pathlib import Path

import pytest

from product import attempt, refusal

SOLVER = """def hanoi(n, a, c, b):
    if n == 0:
        return
    hanoi(n - 1, a, b, c)
    print(a, "->", c)
    hanoi(n - 1, b, c, a)
"""
ASK = 'n = int(input("Disks: "))\n'
CALL = 'hanoi(n, "A", "C", "B")\n'
RIGHT = SOLVER + ASK + CALL
WRONG = RIGHT.replace("n - 1, a, b, c", "n - 1, a, c, b")
FIXED = SOLVER + 'hanoi(3, "A", "C", "B")\n'
MAIN = "from solver import hanoi\n" + ASK + CALL
MOVES = ["A -> C", "A -> B", "C -> B", "A -> C", "B -> A", "B -> C", "A -> C"]


def pack(files):
    with zipfile.ZipFile("class.zip", "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)


def check(*words):
    result = attempt("check", *words, "--format", "json")
    assert result.stderr == ""
    return [json.loads(line) for line in result.stdout.splitlines()]


def gradebook(files):
    pack(files)
    return check("--by-student", "class.zip")


def verdicts(files):
    return [(row["student"], row["verdict"]) for row in gradebook(files)]


def judged(text, *words, name="hw.py"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    [row] = check(name, *words)
    return row


# ---- Exports


@pytest.mark.parametrize("folder", ["", "submissions/"])
def test_canvas(folder):
    files = {"leeann_111_501_main.py": MAIN, "leeann_111_502_solver-1.py": SOLVER,
             "leeann_112_503_hanoi.py": WRONG, "leeann_112_504_output.txt": "\n".join(MOVES),
             "wubo_LATE_113_505_hw-1.py": WRONG, "wubo_LATE_113_506_hw.py": RIGHT,
             "xucy_114_507_shot.png": "", "zoe.py": RIGHT}
    rows = gradebook({folder + name: text for name, text in files.items()})
    assert [(row["student"], row["verdict"], row["flagged"]) for row in rows] == [
        ("leeann_111", "optimal", False), ("leeann_112", "illegal", True),
        ("wubo_113", "illegal", True), ("xucy_114", "unreadable", False),
        ("zoe", "optimal", False)]
    assert rows[0]["file"] == f"class.zip/{folder}leeann_111_501_main.py"


@pytest.mark.parametrize("names", [
    ["hw_5_2024001_ann", "hw_5_2024002_bo", "lab_1_2024003_cy"],
    ["cs_101_2024001_ann", "cs_101_2024002_bo"],
    ["cs_101_2024001_ann", "cs_102_2024002_bo", "ee_101_2024003_cy"],
    ["cs_101_2024001_ann", "cs_101_2024002_bo", "cs_102_2024003_cy"],
])
def test_names_that_only_look_like_those_of_canvas(names):
    assert verdicts({name + ".py": RIGHT for name in names}) == [(n, "optimal") for n in names]


def test_blackboard():
    first, second = "attempt_2025-01-31-02-51-33", "attempt_2025-02-01-09-00-00"
    receipt = "Name: Ann Lee (a_lee)\nAssignment: Week_5\n\nFiles:\n\tOriginal filename: main.py\n"
    assert verdicts({
        f"Week_5_a_lee_{first}.txt": receipt,
        f"Week_5_a_lee_{first}_main.py": MAIN, f"Week_5_a_lee_{first}_solver.py": SOLVER,
        f"Week_5_b_lee_{first}_hw.py": WRONG, f"Week_5_b_lee_{second}_hw.py": RIGHT,
    }) == [("a_lee", "optimal"), ("b_lee", "illegal")]


def test_moodle():
    ann = {"Ann Lee_1_assignsubmission_file/main.py": MAIN,
           "Ann Lee_1_assignsubmission_file/solver.py": SOLVER}
    assert verdicts(ann) == [("Ann Lee_1", "optimal")]
    assert verdicts({
        **ann, "Ann Lee_1_assignsubmission_onlinetext/onlinetext.html": "<p>Here it is.</p>",
        "Ann Lee_2_assignsubmission_file_/hw.py": WRONG,
        "Bo Wu Jr._3_assignsubmission_file_main.py": MAIN,
        "Bo Wu Jr._3_assignsubmission_file_solver.py": SOLVER,
    }) == [("Ann Lee_1", "optimal"), ("Ann Lee_2", "illegal"), ("Bo Wu Jr._3", "optimal")]


# ---- Passes to look at

COLLECTS = "moves = []\n" + SOLVER.replace('print(a, "->", c)', "moves.append((a, c))")


@pytest.mark.parametrize("rest, is_flagged", [
    (ASK + CALL, True),
    (ASK + CALL + 'print("Done in", len(moves))\n', True),
    (ASK + CALL + "print(moves)\n", False),
    (ASK + CALL + 'for move in moves:\n    print("  |  ===  |")\n', False),
    ("", False),
])
def test_moves_that_are_never_shown(rest, is_flagged):
    row = judged(COLLECTS + rest)
    assert (row["verdict"], row["flagged"]) == ("optimal", is_flagged)
    assert ("not found in what the program prints" in row["message"]) == is_flagged


@pytest.mark.parametrize("name, whole, line", [
    ("hw.py", "%s", 'print("%s")\n'),
    ("hw.c", "#include <stdio.h>\nint main(void) {\n%s}\n", 'puts("%s");\n'),
])
def test_moves_that_are_only_recited(name, whole, line):
    row = judged(whole % "".join(line % move for move in MOVES), name=name)
    assert (row["verdict"], row["flagged"]) == ("optimal", True)
    assert "typed into it" in row["message"]


@pytest.mark.parametrize("programs, flags", [
    ([RIGHT, RIGHT, FIXED, SOLVER], [False, False, True, False]),
    ([RIGHT, FIXED, FIXED, SOLVER], [False, False, False, False]),
])
def test_a_size_of_its_own_where_most_ask(programs, flags):
    rows = gradebook({f"{number}.py": text for number, text in enumerate(programs)})
    assert [row["flagged"] for row in rows] == flags


def test_input_that_is_never_read():
    assert "never reads" in judged(FIXED, "--input", "{n}")["message"]
    assert [judged(text, "--input", "{n}")["flagged"] for text in (FIXED, RIGHT, SOLVER)] == [
        True, False, False]


def test_a_size_of_its_own_is_not_taken_for_the_one_required():
    row = judged(FIXED, "--disks", "4")
    assert row["flagged"] and row["message"].startswith("As written, it solves 3 disks, and not")
    assert not judged(FIXED, "--disks", "3")["flagged"]


# ---- Running, and what is said of it


def test_a_script_that_asks_and_never_solves():
    assert judged(SOLVER + ASK)["verdict"] == "no-moves"


def test_a_quoted_error_ends_its_sentence():
    row = judged(SOLVER.replace("    if n == 0", "    input()\n    if n == 0"))
    assert 'reading a line". Reading' in row["message"]


@pytest.mark.parametrize("start, verdict", [
    ("import turtle\n", "optimal"),
    ("import tkinter as tk  # for later\n", "optimal"),
    ("import turtle as t\nt.speed(0)\n", "untested"),
])
def test_a_window_that_is_never_used(start, verdict):
    assert judged(start + RIGHT)["verdict"] == verdict


def test_reading_says_what_was_put_right():
    chinese = RIGHT.replace("Disks: ", "请输入盘子的个数：")
    assert "would refuse" in judged(chinese.encode("gbk"))["reading"]
    assert "would refuse" not in judged(("# coding: gbk\n" + chinese).encode("gbk"))["reading"]

    report = "This is my “own” program for the lab.\n" + RIGHT
    assert "Curly" not in judged(report, name="a.txt")["reading"]
    assert "Curly" in judged(report.replace('"->"', "“->”"), name="a.txt")["reading"]


def test_marking_into_a_file_ends_with_a_count():
    pack({"a.py": RIGHT, "b.py": RIGHT, "c.py": FIXED, "d.py": WRONG, "e.png": ""})
    result = attempt("check", "--by-student", "class.zip", "-o", "marks.csv")
    assert (result.returncode, result.stderr) == (
        2, "hanoi: 3 passed, 1 failed and 1 got no verdict. Of them all, 1 is flagged.\n")


def test_mark_sends_programs_to_check():
    pack({"a.py": RIGHT, "b.py": RIGHT})
    assert refusal("mark", "class.zip").count("hanoi check") == 1
