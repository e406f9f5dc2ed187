"""What a lesson's steps show, as a worksheet prints it."""
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from product import LANGUAGES, attempt, hanoi, records

EXHIBITS = "code stack pegs calls trace tree moves counts splits states backtrace".split()
ENDLESS = """#include <stdio.h>
void hanoi(int n, char from, char to, char aux) {
    hanoi(n - 1, from, aux, to);
    printf("%c -> %c\\n", from, to);
    hanoi(n - 1, aux, to, from);
}
int main(void) { hanoi(3, 'A', 'C', 'B'); }
"""
CHOICE = {"ask": "choice", "say": "Which of {moves}?", "why": "Because so.", "choices": [
    {"say": "This <one>", "right": True}, {"say": "That", "why": "Not that."}]}


def lesson(*steps):
    Path("own.yaml").write_text(json.dumps({"summary": "In short.", "steps": steps}))
    return "own.yaml"


def shown(**step):
    path = lesson({"ask": "open", "say": "Why?", "answer": "So.", **step})
    return "\n".join(records("worksheet", path)[0]["exhibit"])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("run", [
    {"disks": 1}, {"disks": 64}, {"code": "endless.c"}, {"solver": "tail-loop"},
    {"solver": "explicit-stack"}, {"pegs": "left,middle,right"},
    {"solver": "frame-stewart", "pegs": "A,B,C,D", "disks": 9}], ids=str)
def test_every_exhibit_of_any_run_fits_the_paper(run, language):
    Path("endless.c").write_text(ENDLESS)
    steps = [{"ask": "open", "say": "Why?", "answer": "So.", "show": name, "at": at, "run": run,
              **more}
             for name in EXHIBITS for at in ("start", "step:2", "end")
             for more in ({}, {"beside": {"disks": 2}})]
    for question in records("worksheet", lesson(*steps), "--lang", language):
        if question["exhibit"]:
            assert 2 <= len(question["exhibit"]) <= 40
            assert max(map(len, question["exhibit"])) <= 78


@pytest.mark.parametrize("number, by_level", [
    ("calls", "1253467"), ("moves", "4261357"), ("returns", "7361245")])
def test_a_tree_is_numbered_in_each_order(number, by_level):
    assert "".join(re.findall(r"\[(\d)\] hanoi", shown(show="tree", number=number))) == by_level


def test_the_position_is_marked():
    assert re.search(r"▶.*move 4: disk 3", shown(show="trace", at="move:4"))
    assert re.search(r"▶ +4\. disk 3", shown(show="moves", at="move:4"))
    assert "▶hanoi(2, B, C, A)" in shown(show="tree", at="call:5")
    assert "[AAA]===[AAC]===▶ABC◀" in shown(show="states", at="move:2")


def test_the_triangle_has_every_position_once():
    positions = re.findall("[ABC]{3}", shown(show="states"))
    assert len(positions) == len(set(positions)) == 27


def test_a_long_table_keeps_its_ends():
    table = shown(show="counts", run={"disks": 64})
    assert "…" in table and str(2 ** 64 - 1) in table and re.search(r"3 +7 +7 +3", table)


def test_a_backtrace_starts_at_the_innermost_call():
    assert "#0  hanoi (n=2, from=65 'A', to=66 'B', aux=67 'C')" in shown(
        show="backtrace", at="call:2")


def test_a_listing_comes_first_and_a_second_run_stands_beside():
    lines = shown(listing="a\tb", show="moves", beside={"disks": 2}).splitlines()
    assert lines[1] == "  a   b"
    assert re.search(r"hanoi\(3, A, C, B\).*hanoi\(2, A, C, B\)", lines[2])


def test_reasons_and_reveals_are_only_in_the_key():
    path = lesson(CHOICE, {"at": "move:4", "show": "pegs", "say": "Now you see."})
    sheet, key = attempt("worksheet", path), hanoi("worksheet", path, "--key")
    assert "Step 2 of the lesson" in sheet.stderr
    assert "In short." in sheet.stdout and "Which of 7?" in sheet.stdout
    for text in ("Because so.", "Now you see."):
        assert text in key and text not in sheet.stdout
    assert "void hanoi" not in key and "Worked example" not in key


def test_a_choice_is_a_multiple_choice_in_moodle():
    quiz = ElementTree.fromstring(hanoi("worksheet", lesson(CHOICE), "--format", "moodle"))
    answers = quiz.findall("question[@type='multichoice']/answer")
    assert [(answer.get("fraction"), answer.findtext("feedback/text")) for answer in answers] == [
        ("100", ""), ("0", "Not that.")]


def test_own_questions_keep_their_pegs_in_every_version():
    questions = records("worksheet", lesson(CHOICE, {"ask": "child-roles"}), "--versions", "4")
    assert len({json.dumps(each["run"]) for each in questions if each["kind"] == "choice"}) == 1


def test_a_count_that_the_lesson_speaks_of_keeps_its_run():
    path = lesson({"ask": "list-moves"}, {"ask": "count", "say": "Take {disks} disks."})
    assert records("worksheet", path)[1]["prompt"].startswith("Take 3 disks.")


def test_long_code_beside_other_code_is_broken_and_not_cut():
    text = shown(show="code", beside={"solver": "abc"}, listing="\n".join("x" * 25))
    assert "char aux)" in text and "char c)" in text and "…" not in text


def test_a_chinese_move_list_does_not_read_as_decimals():
    path = lesson({"ask": "open", "say": "Why?", "answer": "So.", "show": "moves"})
    assert "第 4 次：3 号盘 A → C" in "".join(records("worksheet", path, "--lang", "zh")[0]["exhibit"])


@pytest.mark.parametrize("disks", [3, 4, 5])
def test_each_disk_is_wider_than_the_last_in_a_narrow_pane(disks):
    text = shown(show=["code", "pegs"], run={"solver": "tail-loop", "disks": disks})
    bars = re.findall(r"[▐█]+\d[█▌]+", text)
    widths = [2 * bar.count("█") + bar.count("▐") + bar.count("▌") for bar in bars]
    assert len(widths) == disks and widths == sorted(set(widths))


def test_a_parameter_that_looks_like_a_peg_is_in_brackets():
    text = shown(show=["stack", "pegs"], at="call:2", run={"solver": "abc"})
    assert re.search(r"A \(a\) +B \(c\) +C \(b\)", text)
