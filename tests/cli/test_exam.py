"""Exams, points, the grid key, and what keeps answers from being copied."""
import ast
import re
from collections import defaultdict
from itertools import pairwise, permutations
from pathlib import Path

import pytest

from answers import Answers
from plain_calls import calls_asked_for, plain_run
from product import LANGUAGES, attempt, hanoi, pages, records, refusal, tool


def sheets_of(*words):
    sheets = defaultdict(list)
    for question in records("worksheet", *words):
        sheets[question["version"]].append(question)
    return list(sheets.values())


def blanks(question):
    """By plain recursion: the answers on each line that the student fills in."""
    if "blanks" not in question:
        lines = [line for line in question["lines"] if line["fields"]]
        question["blanks"] = [list(map(str, answers)) for line, answers in
                              zip(lines, Answers(question).lines, strict=True) if not line["given"]]
    return question["blanks"]


def test_an_exam_gives_no_help_and_shows_its_points():
    words = ["--exam", "--seed", 2, "--title", "Mid <term>", "--points", "1,2,3,4,0.5,1.25,0,10"]
    questions = records("worksheet", *words)
    assert [each["points"] for each in questions] == [1, 2, 3, 4, 0.5, 1.25, 0, 10]
    for question in questions:
        assert not any(line["given"] for line in question["lines"][1:])
        assert question["title"] == "Mid <term>" and question["student"] is None

    hanoi("worksheet", *words, "-o", "e.pdf")
    text = "".join(pages("e.pdf"))
    assert re.match(r"\s*Mid <term>\s+Name:.*21\.75 points in all +Score:", text, re.S)
    assert "Question 1 (1 point)" in text and "Question 5 (0.5 points)" in text
    assert "Worked example" not in text and "Why" not in text


def test_points():
    assert {each["points"] for each in records("worksheet")} == {1}
    assert {each["points"] for each in records("worksheet", "--points", "２")} == {2}
    assert "has 8 questions" in refusal("worksheet", "--points", "2,3")
    for typed in ("-1", "nan", "1e3", "2,,3", "1001"):
        assert "not a number of points" in refusal("worksheet", f"--points={typed}")


def test_a_student_cannot_print_the_key_of_an_exam():
    assert "--seed" in refusal("worksheet", "--exam", "--key")


def test_the_usual_sheet_fits_on_two_leaves():
    hanoi("worksheet", "-o", "w.pdf")
    assert len(pages("w.pdf")) <= 4 and " reads: " not in "".join(pages("w.pdf"))


@pytest.mark.parametrize("language, words", zip(LANGUAGES, [["--exam"], []]))
def test_the_grid_equals_plain_recursion_in_a_few_pages(language, words):
    words = [*words, "--versions", 30, "--seed", 9, "--lang", language]
    key = hanoi("worksheet", *words, "--key").replace("\\", "")
    cells = defaultdict(list)
    for version, row in re.findall(r"(?m)^\| (\d+) \| (.*) \|$", key):
        cells[int(version)] += row.split(" | ")

    for sheet, row in zip(sheets_of(*words), cells.values(), strict=True):
        for question, cell in zip(sheet, row, strict=True):
            lines = [re.split("[:：]", line)[-1].split() for line in cell.split(";")]
            assert lines == [" ".join(line).split() for line in blanks(question)]
    assert len(re.findall(r"(?m)^(Why: |解析：)", key)) == 8

    hanoi("worksheet", *words, "--key", "-o", "key.pdf")
    assert len(pages("key.pdf")) <= 5
    printed = "".join(tool("pdftotext", "-raw", "key.pdf", "-").split())
    for version, row in cells.items():
        assert "".join(f"{version}{''.join(row)}".split()) in printed


def is_a_renaming(first, second):
    """Whether some change of letters turns one's answers into the other's."""
    ours, theirs = blanks(first), blanks(second)
    if first["kind"] == "pegs-at":
        return sorted(ours) == sorted(theirs)
    for letters in permutations(second["run"]["pegs"].split(",")):
        renamed = dict(zip(first["run"]["pegs"].split(","), letters))
        if [[renamed.get(answer, answer) for answer in line] for line in ours] == theirs:
            return True
    return False


@pytest.mark.parametrize("words", [["--seed", 1], ["--seed", 2, "--exam"]], ids=str)
def test_neighbours_cannot_copy_by_changing_letters(words):
    for first, second in pairwise(sheets_of("--versions", 17, *words)):
        for ours, theirs in zip(first, second, strict=True):
            assert not is_a_renaming(ours, theirs), ours["prompt"]
            assert sorted(map(len, blanks(ours))) == sorted(map(len, blanks(theirs)))


def test_a_set_has_no_more_disks_than_were_asked_for():
    assert {each["run"]["disks"] for each in records("worksheet", 4, "--versions", 3)} == {4}


def test_no_two_questions_of_a_long_sheet_share_their_pegs():
    questions = records("worksheet", "--questions", ",".join(["child-roles"] * 40))
    assert len({frozenset(each["run"]["pegs"]) for each in questions}) == 40


def calls_printed(text, name):
    """The arguments of each call that is written out whole, as tuples."""
    for written in re.findall(rf"{name}\(([^()_]*)\)", text):
        values = re.sub(r"[a-z]+=", "", written)
        if not re.search("[a-z]", values):  # else it is a quoted line of the code
            yield ast.literal_eval(f"({values},)")


@pytest.mark.parametrize("call", ["gcd(1071, 462)", "power(2, 10)", "merge_sort([5, 2, 4, 1, 3])",
                                  "merge_sort([8, 3, 5, 2, 4, 1, 7, 6])"])
def test_no_call_that_is_asked_for_is_printed_elsewhere(call):
    words = [call, "--versions", 8, "--seed", 4]
    texts = hanoi("worksheet", *words).replace("\\", "").split("\n---\n")
    for sheet, text in zip(sheets_of(*words), texts, strict=True):
        example, *parts = re.split(r"## Question \d+", text.rsplit("\n```\n", 1)[-1])
        for question, own in zip(sheet, parts, strict=True):
            name = call.split("(")[0]
            elsewhere = list(calls_printed("".join([example, *parts]).replace(own, ""), name))
            in_prompt = list(calls_printed(question["prompt"], name))
            for asked in (tuple(each.arguments) for each in calls_asked_for(question)):
                assert asked in in_prompt or asked not in elsewhere, question["prompt"]


@pytest.mark.parametrize("call", ["fib(5)", "factorial(5)"])
def test_the_worked_example_tells_no_call_or_result_that_is_asked_for(call):
    words = [call, "--versions", 4, "--seed", 4]
    texts = hanoi("worksheet", *words).replace("\\", "").split("\n---\n")
    for sheet, text in zip(sheets_of(*words), texts, strict=True):
        assert not re.search(r"returns \d", text)
        examples = [plain_run(each).arguments for each in
                    re.findall(r"Worked example.*?the call (\w+\(.*?\))", text, re.S)]
        assert not any(each.caller and each.caller.arguments in examples
                       for question in sheet for each in calls_asked_for(question))


def test_a_giveaway_that_cannot_be_avoided_is_owned_up_to():
    Path("l.yaml").write_text("run: {call: 'gcd(1071, 462)'}\nsteps:\n"
                              "- {at: 'call:1', ask: child-roles}\n"
                              "- {at: 'call:2', ask: return-value}\n")
    assert "part of another's answer" in attempt("worksheet", "l.yaml").stderr


def test_a_step_that_moves_to_the_key_is_named():
    Path("l.yaml").write_text("summary: S\nsteps:\n- {say: Look}\n- {ask: move-at, at: 'move:4'}\n"
                              "- {at: 'move:5', show: pegs, say: REVEAL}\n")
    result = attempt("worksheet", "l.yaml")
    assert "Step 3 of the lesson" in result.stderr and "REVEAL" not in result.stdout
    assert "REVEAL" in hanoi("worksheet", "l.yaml", "--key", "--key-style", "grid")


@pytest.mark.parametrize("words, counted", [
    ([], "calls of hanoi."), (["merge_sort([2, 1])"], "calls of merge_sort."),
    (["--solver", "explicit-stack"], "each task")])
def test_count_says_what_counts(words, counted):
    [question] = records("worksheet", *words, "--questions", "count")
    assert counted in question["prompt"] and "helper functions do not" in question["prompt"]


def test_an_exam_has_no_text_that_builds_on_its_answers():
    Path("week.yaml").write_text("""format: 2
steps:
- say: Read this first.
- {ask: number, say: 'How many moves do three disks take?', answer: 7}
- {say: So there are seven., show: none}
- {ask: number, say: 'And four disks?', answer: 15}
""")
    assert "So there are seven" in hanoi("worksheet", "week.yaml")

    exam = hanoi("worksheet", "week.yaml", "--exam")
    assert "Read this first" in exam and "And four disks" in exam and "seven" not in exam
    assert "So there are seven" in hanoi("worksheet", "week.yaml", "--exam", "--key")


def test_questions_that_cannot_vary_are_owned_up_to():
    Path("f.py").write_text("def f(n):\n    return n + f(n - 1) if n else 0\n")
    words = ["f(7)", "--code", "f.py", "--questions", "child-roles,count", "--versions", 2]
    first, second = sheets_of(*words, "--seed", 1)
    assert first[0]["answer"] != second[0]["answer"] and first[1]["answer"] == second[1]["answer"]
    assert "Question 2 is the same in every version" in attempt("worksheet", *words).stderr
