"""What must hold of a QTI package, whoever reads it back.

A reader takes the unpacked folder, and gives the quiz as a list of places. A place is a list of
items, of which a student gets one. An item is a dict of `title`, `type`, `points`, `html`,
`right` (for each blank, the texts that score) and `feedback` (a list of HTML).
"""
import ast
import html
import json
import re
import shutil
import zipfile
from pathlib import Path

from answers import Answers
from plain_calls import expected_values
from product import hanoi, records

KINDS = ("child-roles,fill-tree,fill-trace,list-moves,move-at,pegs-at,stack-at,after-return,count,"
         "order-lines")
SHEETS = [["--questions", KINDS, "--versions", 2, "--seed", 1],
          ["--questions", "count", "--disks", 10],
          ["--solver", "frame-stewart", "--pegs", "<b>,[x],甲&,$$", "--disks", 4,
           "--questions", "child-roles,move-at,stack-at"],
          ["fib(5)", "--versions", 2, "--seed", 3],
          ["merge_sort([5, 2, 4, 1])"]]
AWKWARD = r"<b>x</b> &amp; [blank01] a[i] {{q}} \(x\) $$y$$ ]]> <!-- 'é'"


def unpacked(*words):
    hanoi("worksheet", *words, "-o", "quiz.zip", "--force")
    shutil.rmtree("quiz", ignore_errors=True)
    with zipfile.ZipFile("quiz.zip") as package:
        package.extractall("quiz")
    return Path("quiz").resolve()


def visible(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup))


def asked(places):
    return [place for place in places if place[0]["type"] != "text_only_question"]


def plain_answers(question):
    """For each blank, by plain recursion. None for a line number in a run without pegs."""
    lines = [line for line in question["lines"] if line["fields"]]
    if "call" in question["run"]:
        values = iter(expected_values(question))
        answers = [[None if line["text"].startswith("at line") else next(values)
                    for _ in line["fields"]] for line in lines]
    else:
        answers = [list(map(str, line)) for line in Answers(question).lines]
    return [answer for line, row in zip(lines, answers, strict=True) if not line["given"]
            for answer in row]


def check_answers(read, words, language):
    places = asked(read(unpacked(*words, "--lang", language)))
    questions = records("worksheet", *words)
    assert len(places) == len({question["number"] for question in questions})

    for question in questions:
        place = places[int(question["number"]) - 1]
        # A version that repeats an earlier one is left out.
        item = place[min(int(question["version"]), len(place)) - 1]
        assert item["points"] == 1 and item["feedback"]

        expected = plain_answers(question)
        for right, answer in zip(item["right"], expected, strict=True):
            if answer is not None:
                first = ast.literal_eval(right[0]) if "call" in question["run"] else right[0]
                assert first == answer, item["title"]
        if item["type"] != "short_answer_question":
            assert len(set(re.findall(r"\[[^\]<]*\]", item["html"]))) == len(expected)
        for picture in re.findall('<img src="(.*?)"', item["html"]):
            assert Path("quiz", picture).read_bytes().startswith(b"\x89PNG")
        assert ("<img" in item["html"]) == (question["kind"] == "fill-tree")


def check_points(read):
    for versions in (1, 2):
        words = ["--questions", "move-at,count,pegs-at", "--versions", versions, "--seed", 1]
        places = asked(read(unpacked(*words, "--points", "2,0.25,10")))
        assert [{item["points"] for item in place} for place in places] == [{2}, {0.25}, {10}]


def awkward_lesson():
    choices = [{"say": AWKWARD, "why": f"No: {AWKWARD}"}, {"say": "yes", "right": True},
               {"say": "also", "right": True}]
    Path("l.yaml").write_text(json.dumps({"title": AWKWARD, "summary": AWKWARD, "steps": [
        {"ask": "choice", "say": AWKWARD, "choices": choices},
        {"ask": "open", "say": AWKWARD, "answer": AWKWARD},
        {"ask": "number", "say": AWKWARD, "answer": "2^10-1", "why": AWKWARD},
        {"ask": "count", "say": AWKWARD}]}))
    return "l.yaml"


def check_a_teachers_own_questions(read):
    items = [item for [item] in read(unpacked(awkward_lesson()))]
    summary, choice, essay, number, count = items
    assert [item["type"].removesuffix("_question") for item in items] == [
        "text_only", "multiple_choice", "essay", "short_answer", "fill_in_multiple_blanks"]

    for item in items:
        assert AWKWARD in visible(item["html"])
        # Canvas looks for its own syntax after it has decoded the entities.
        syntax = re.findall(r"\[\w+\]|\{\{|\\\(|\$\$", html.unescape(item["html"]))
        assert syntax == [f"[blank0{n}]" for n in (1, 2, 3, 4) if item is count]

    assert choice["right"] == [["yes", "also"]]
    assert any(f"No: {AWKWARD}" in visible(text) for text in choice["feedback"])
    assert essay["right"] == [] and AWKWARD in visible(essay["feedback"][0])
    assert {"1023", "1,023", "2^10-1", "１０２３"} <= set(number["right"][0])
    assert count["right"][0][0] == str(2**3 - 1)
    assert any(re.search("Blank 1: .*<b>8</b>.*one too many", text) for text in count["feedback"])
