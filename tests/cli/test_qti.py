"""QTI packages, played by the rules of the standard. `make test-platforms` tries real importers."""
import json
import re
import subprocess
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from product import LANGUAGES, attempt, hanoi, records, refusal
from qti_checks import (AWKWARD, SHEETS, awkward_lesson, check_a_teachers_own_questions,
                        check_answers, check_points, plain_answers, unpacked, visible)


def parsed(path):
    root = ElementTree.parse(path).getroot()
    for element in root.iter():
        element.tag = element.tag.split("}")[1]
    return root


def field(item, label):
    return item.findtext(f".//qtimetadatafield[fieldlabel='{label}']/fieldentry")


def labels_of(response):
    return {label.get("ident"): label.findtext(".//mattext")
            for label in response.iter("response_label")}


def played(item, responses):
    """The score in percent, and the feedback that is shown."""
    score, shown = 0, []
    for rule in item.iter("respcondition"):
        [test] = rule.find("conditionvar")
        if test.tag != "other" and responses.get(test.get("respident")) != test.text:
            continue
        for change in rule.iter("setvar"):
            score = float(change.text) + (score if change.get("action") == "Add" else 0)
        shown += [item.findtext(f"itemfeedback[@ident='{link.get('linkrefid')}']//mattext")
                  for link in rule.iter("displayfeedback")]
        if rule.get("continue") == "No":
            break
    return score, shown


def read_item(item):
    right = [[text for label, text in labels_of(response).items()
              if played(item, {response.get("ident"): label})[0] > 0]
             for response in item.iter("response_lid")]
    if field(item, "question_type") == "short_answer_question":
        right = [[test.text for test in item.iter("varequal")
                  if played(item, {"response1": test.text})[0] == 100]]
    return {"title": item.get("title"), "type": field(item, "question_type"),
            "points": float(field(item, "points_possible")), "right": right,
            "html": item.findtext("presentation/material/mattext"),
            "feedback": [text.text for text in item.iterfind("itemfeedback//mattext")]}


def read(folder):
    return [list(map(read_item, place.iter("item")))
            for place in parsed(folder / "quiz.xml").find("assessment/section")]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("words", SHEETS, ids=str)
def test_the_answers_equal_plain_recursion(words, language):
    check_answers(read, words, language)


def test_each_question_has_its_points():
    check_points(read)


def test_a_teachers_text_stays_text():
    check_a_teachers_own_questions(read)
    assert parsed("quiz/quiz.xml").find("assessment").get("title") == AWKWARD


def test_each_menu_has_its_share_of_the_score_and_its_remarks():
    words = ["--questions", "move-at,child-roles"]
    item = list(parsed(unpacked(*words) / "quiz.xml").iter("item"))[-1]
    question = records("worksheet", *words)[-1]
    assert field(item, "question_type") == "multiple_dropdowns_question"

    menus = {menu.get("ident"): {text: label for label, text in labels_of(menu).items()}
             for menu in item.iter("response_lid")}
    right = {name: menus[name][answer] for name, answer in zip(menus, plain_answers(question))}
    assert played(item, right)[0] == pytest.approx(100)

    blanks = [blank for line in question["lines"] if not line["given"] for blank in line["fields"]]
    slips = [(name, slip) for name, blank in zip(menus, blanks) for slip in blank["wrong"]]
    assert len(slips) > len(menus)
    for name, slip in slips:
        score, shown = played(item, {**right, name: menus[name][slip["answer"]]})
        assert score == pytest.approx(100 - 100 / len(menus))
        assert list(map(visible, shown)) == [question["reason"], slip["say"]]


def test_a_wrong_short_answer_is_shown_the_likely_mistakes():
    [item] = list(parsed(unpacked("fib(6)", "--questions", "return-value") / "quiz.xml")
                  .iter("item"))[-1:]
    score, shown = played(item, {"response1": "8"})
    assert (score, len(shown)) == (100, 1)
    score, shown = played(item, {"response1": "5"})
    assert score == 0 and "That is what fib(5) returns" in visible(shown[1])


def test_versions_are_groups_to_draw_from():
    quiz = parsed(unpacked("--versions", 3, "--seed", 2) / "quiz.xml")
    groups = quiz.findall("assessment/section/section")
    assert [group.get("title") for group in groups] == [f"Question {n}" for n in range(1, 9)]
    for group in groups:
        assert group.findtext(".//selection_number") == group.findtext(".//points_per_item") == "1"
        assert len(group.findall("item")) == 3
    assert [item.get("title") for item in quiz.findall("assessment/section/item")] == [
        "Worked example"]


def test_a_question_that_is_the_same_in_every_version_comes_once():
    places = read(unpacked(awkward_lesson(), "--versions", 2, "--seed", 1))
    assert [len(place) for place in places] == [1, 1, 1, 1, 2]


def test_the_manifest_lists_every_file():
    folder = unpacked("--versions", 2, "--seed", 1)
    listed = [file.get("href") for file in parsed(folder / "imsmanifest.xml").iter("file")]
    with zipfile.ZipFile("quiz.zip") as package:
        assert sorted(package.namelist()) == sorted([*listed, "imsmanifest.xml"])
    assert len(listed) == 3


def test_two_quizzes_share_no_name():
    """Canvas would take the one for a new edition of the other."""
    names = []
    for disks in (3, 4):
        folder = unpacked("--disks", disks, "--questions", "count,move-at", "--versions", 2)
        names += re.findall(r'ident="((?:quiz|group|item)_\w+)"', (folder / "quiz.xml").read_text())
    assert len(names) == len(set(names)) >= 14


def test_the_same_sheets_give_the_same_bytes_anywhere():
    words = ["worksheet", "--questions", "count"]
    hanoi(*words, "-o", "a.zip", env={"TZ": "Asia/Shanghai"})
    piped = attempt(*words, "--format", "qti", env={"TZ": "America/Chicago"}, encoding=None,
                    stdout=subprocess.PIPE).stdout
    assert piped == Path("a.zip").read_bytes()
    hanoi(*words, "-o", "a.zip")


def test_another_zip_is_kept():
    with zipfile.ZipFile("class.zip", "w") as homework:
        homework.writestr("ann.py", "print(1)")
    assert "--force" in refusal("worksheet", "--questions", "count", "-o", "class.zip")
    assert zipfile.ZipFile("class.zip").namelist() == ["ann.py"]
    assert "tree.zip" in refusal("tree", 3, "-o", "tree.zip")


def test_emphasis_code_and_powers_are_html():
    Path("l.yaml").write_text(json.dumps({"format": 2, "summary": "s", "steps": [
        {"ask": "choice", "say": "Is `a[i]` 2^n?",
         "choices": [{"say": "`yes`", "right": True}, {"say": "no", "why": "See `f`."}]}]}))
    [choice] = read(unpacked("l.yaml"))[-1]
    assert "<code>a<span>[</span>i]</code> 2<sup>n</sup>" in choice["html"]
    assert choice["right"] == [["<code>yes</code>"]]
    assert "<p>See <code>f</code>.</p>" in choice["feedback"]
