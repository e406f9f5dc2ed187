"""Lessons, questions and worksheets on recursions without pegs, against plain Python versions."""
import ast
import html
import re
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from plain_calls import calls_asked_for, expected_values, plain_run
from product import LANGUAGES, attempt, hanoi, needs_sandbox, records, refusal, tool


def values_of(question):
    return [ast.literal_eval(field["accepted"][0]) for line in question["lines"]
            for field in line["fields"] if not line["text"].startswith("at line")]


def lesson(call, *steps, **run):
    whole = {"format": 2, "run": {"call": call, **run}, "steps": list(steps)}
    Path("l.yaml").write_text(yaml.safe_dump(whole))
    return "l.yaml"


@pytest.mark.parametrize("call", ["fib(5)", "gcd(1071, 462)", "merge_sort([5, 2, 4, 1, 3])"])
def test_each_version_has_true_answers_of_its_own(call):
    keys = defaultdict(list)
    questions = records("worksheet", call, "--versions", 6, "--seed", 3)
    for question in questions:
        assert values_of(question) == expected_values(question), question["prompt"]
        keys[question["version"]].append(values_of(question))
    assert len({str(key) for key in keys.values()}) == 6
    assert len({question["kind"] for question in questions}) >= 7


@pytest.mark.parametrize("call", ["fib(5)", "merge_sort([5, 2, 4, 1])"])
def test_no_question_asks_for_the_calls_of_the_worked_example(call):
    options = [call, "--versions", 6, "--seed", 5]
    sheets = hanoi("worksheet", *options).replace("\\", "")
    examples = re.findall(r"Worked example.*?the call (\w+\(.*?\))", sheets, re.S)
    assert len(examples) == 6
    for question in records("worksheet", *options):
        example = plain_run(examples[int(question["version"]) - 1])
        callers = [each.caller.arguments for each in calls_asked_for(question) if each.caller]
        assert example.arguments not in callers, question["prompt"]


def test_a_sheet_says_how_a_tree_is_written():
    assert "is the root" in hanoi("worksheet", "inorder([2, 1, 3])")
    assert "is the root" not in hanoi("worksheet", "fib(4)")


@pytest.mark.parametrize("call, marks", [("power(2, 5)", 0), ("power(2, 9)", 1)])
def test_only_a_call_with_an_inside_is_marked_as_folded(call, marks):
    [question] = records("worksheet", lesson(call, {"at": "call:1", "ask": "fill-trace"}))
    assert sum("…" in line["text"] for line in question["lines"]) == marks
    assert question["prompt"].count("…") == marks


SORT = "merge_sort([5, 2, 4, 1])"


@pytest.mark.parametrize("call, kind, right, wrong, unread", [
    ("fib(6)", "return-value", ["8", "８", "fib(6) returns 8", "5+3=8"], ["5", "-8"], ["many"]),
    ("fib(6)", "child-roles", ["5", "fib(5)", "n=5"], ["6"], ["n-1"]),
    ("fib(2)", "fill-tree", ["1\n1 1", "1\nfib(1) returns 1", "1\nfib(1)=1"], ["1\n1 2"], ["1\n1"]),
    ("gcd(48, 18)", "child-roles", ["18 12", "gcd(18,12)", "b=12, a=18"], ["12 18"], ["18"]),
    (SORT, "return-value", ["[1,2,4,5]", "1 2 4 5", "{1，2，4，5}"], ["[12, 45]", "1245"], []),
    (SORT, "child-roles", ["5 2", "merge_sort([5, 2])", "list=[5,2]"], ["[2, 5]", "52"], []),
    ('permutations("abc")', "child-roles", ["bc a", "'bc', \"a\""], ["BC a", "a bc"], ["bc"]),
])
def test_typed_values(call, kind, right, wrong, unread):
    def mark(typed):
        said = hanoi("learn", "l.yaml", input=f"{typed}\n")
        return "unread" if "cannot be marked" in said else "wrong" if "not right" in said else \
            "right" if said.count("Right.") == len(typed.split("\n")) else said

    lesson(call, {"at": "call:1", "ask": kind})
    for expected, answers in {"right": right, "wrong": wrong, "unread": unread}.items():
        assert {typed: mark(typed) for typed in answers} == dict.fromkeys(answers, expected)


def test_a_likely_mistake_gets_its_reason():
    said = hanoi("learn", lesson("fib(6)", {"ask": "return-value"}), input="5\n")
    assert "That is what fib(5) returns" in said


def test_moodle_takes_the_usual_spellings_of_a_list():
    quiz = hanoi("worksheet", SORT, "--questions", "return-value", "--format", "moodle")
    text = ElementTree.fromstring(quiz).findtext("question[@type='cloze']/questiontext/text")
    field = re.search(r"\{\d+:SHORTANSWER:(.*?)\}", text)[1]
    right = {html.unescape(each[1:]) for each in field.split("~") if each.startswith("=")}
    assert {"[1, 2, 4, 5]", "[1,2,4,5]", "{1, 2, 4, 5}", "1 2 4 5"} <= right
    assert all(re.findall(r"\d+", each) in (list("1245"), list("１２４５")) for each in right)


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_the_key_has_the_result(language):
    hanoi("worksheet", "factorial(7)", "--lang", language, "-o", "s.pdf")
    assert "5040" in tool("pdftotext", "s-key.pdf", "-")
    assert "5040" not in tool("pdftotext", "s.pdf", "-")


@pytest.mark.parametrize("step, named", [
    ("frame: {disks: 2}", "frame"), ("swap: [to]", "swap"), ("show: [code, pegs]", "pegs"),
    ("ask: move-at", "move-at"), ("ask: order-lines", "order-lines"), ("number: moves", "moves")])
def test_what_needs_pegs_is_an_error_at_its_line(step, named):
    Path("l.yaml").write_text(f"run: {{call: 'fib(3)'}}\nsteps:\n- at: call:2\n  {step}\n")
    error = refusal("learn", "l.yaml")
    assert "l.yaml:4:" in error and f'"{named}"' in error and "pegs and disks" in error


def test_a_lesson_mixes_runs_and_fills_in_their_figures():
    lesson("fib(6)", {"say": "{call} is {result} after {calls}."},
           {"run": {"memo": True}, "say": "Kept: {calls}."},
           {"run": {"disks": 4}, "say": "Hanoi: {moves}."})
    said = hanoi("learn", "l.yaml", input="\n\n\n")
    assert "fib(6) is 8 after 25." in said and "Kept: 11." in said and "Hanoi: 15." in said


@pytest.mark.parametrize("option", [["--disks", 4], ["--pegs", "L,M,R"], ["--solver", "abc"]])
def test_options_about_pegs_are_refused_beside_it(option):
    assert option[0] in refusal("worksheet", lesson("fib(4)", {"ask": "count"}), *option)


def test_a_generated_lesson_tells_each_result_and_can_be_changed():
    hanoi("lesson", "fib(4)", "-o", "l.yaml")
    steps = yaml.safe_load(hanoi("lesson", "l.yaml", "--filled"))["steps"]
    text = " ".join(step["say"] for step in steps)
    told = re.findall(r"fib\((\d)\) returns (\d)", text)
    calls = plain_run("fib(4)").in_order()
    assert sorted(told) == sorted((str(call.arguments[0]), str(call.result)) for call in calls)
    kept = hanoi("lesson", "l.yaml", "--memo", "--filled")
    assert "just look up its result" in " ".join(kept.split())


@needs_sandbox
def test_a_lesson_runs_its_own_program():
    Path("mine.py").write_text("def flip(s):\n    return s and flip(s[1:]) + s[0]\n")
    lesson("flip('a}#b')", {"at": "call:1", "ask": "return-value"}, code="mine.py")
    assert "Right." in hanoi("learn", "l.yaml", input="b#}a\n")
    assert "only 1 version" in refusal("worksheet", "l.yaml", "--versions", 2)


def test_the_page_takes_a_lesson_on_any_recursion():
    assert attempt("page", lesson("fib(4)", {"ask": "return-value"})).returncode == 0
    Path("mine.py").write_text("def flip(s):\n    return s and flip(s[1:]) + s[0]\n")
    assert refusal("page", lesson("flip('ab')", {"say": "Look."}, code="mine.py"))
