"""What Moodle does with our XML, by the rules of its importer, its short answers and its filter."""
import html
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from product import hanoi, refusal

EMOTICONS = [*r":-) :) :-D ;-) :-/ V-. :-P :-p B-) ^-) 8-) :o) :-( :( 8-. :-I :-X 8-o P-|".split(),
             *r"8-[ (grr) xx-P |-. }-] (h) (heart) (y) (n) (martin)".split(), "( )"]
FIELD = r"\{\d+:(?:SHORTANSWER|MULTICHOICE):(.*?)\}"


def quiz_of(lesson, *words):
    Path("l.yaml").write_text(json.dumps({"summary": "s", **lesson}))
    return ElementTree.fromstring(hanoi("worksheet", "l.yaml", "--format", "moodle", *words))


def alternatives(field):
    """Whether each is right, its answer and its remark, as the importer leaves them."""
    for alternative in field.split("~"):
        mark, answer, remark = re.fullmatch(r"(=|%0%)(.+?)(?:(?<!\\)#(.*))?", alternative).groups()
        yield mark == "=", *(html.unescape(text).replace("\\#", "#")
                             for text in (answer, remark or ""))


def fields_of(quiz):
    return re.findall(FIELD, quiz.findtext("question[@type='cloze']/questiontext/text"))


def marked(field, typed):
    """The first alternative that matches decides. In it, a bare * stands for any text."""
    for is_right, answer, remark in alternatives(field):
        parts = (re.escape(part.replace("\\*", "*")) for part in re.split(r"(?<!\\)\*+", answer))
        if re.fullmatch(".*".join(parts), typed):
            return is_right, remark
    return False, ""


def test_no_text_holds_an_emoticon():
    text = " ".join(EMOTICONS)
    quiz = quiz_of({"run": {"pegs": ["(n)", "8-o", ":)"]}, "steps": [
        {"say": text}, {"ask": "open", "say": text, "answer": text},
        {"ask": "choice", "say": text,
         "choices": [{"say": text, "why": text}, {"say": "(y)", "right": True, "why": text}]},
        {"ask": "child-roles", "why": text}, {"ask": "order-lines"}, {"ask": "find-bug"}]})
    shown = []
    for element in quiz.iterfind(".//*[@format='html']/text"):
        shown.append(re.sub(FIELD, " ", element.text or ""))
        for field in re.findall(FIELD, element.text or ""):
            for _, answer, remark in alternatives(field):
                shown += [answer, remark]
    assert not [sign for sign in EMOTICONS if any(sign in piece for piece in shown)]
    assert sum(text in html.unescape(piece) for piece in shown) >= 7
    assert {"(n)", "8-o", ":)"} <= set(map(html.unescape, shown))


def wide(text):
    return "".join(chr(ord(sign) + 0xFEE0) for sign in text)


@pytest.mark.parametrize("solver, base, disks", [
    ("classic", 2, 3), ("classic", 2, 10), ("classic", 2, 64), ("adjacent", 3, 7)])
def test_a_count_may_be_written_in_the_usual_ways(solver, base, disks):
    moves = fields_of(quiz_of({"run": {"solver": solver, "disks": disks},
                               "steps": [{"ask": "count"}]}))[0]
    total = base**disks - 1
    for typed in [f"{total}", f"{total:,}", f"{base}^{disks}-1"]:
        assert marked(moves, typed)[0] and marked(moves, wide(typed))[0], typed
    assert marked(moves, f"{base}^{disks} - 1")[0]
    for typed in [f"{total + 1}", f"{total + 1:,}", f"{base}^{disks}", wide(f"{total + 1}")]:
        is_right, remark = marked(moves, typed)
        assert not is_right and "one too many" in remark


@pytest.mark.parametrize("answer, number", [("3*2^4", 48), ("1,000", 1000), ("2^10-1", 1023)])
def test_every_spelling_of_a_teachers_number_has_its_value(answer, number):
    [field] = fields_of(quiz_of({"steps": [{"ask": "number", "say": "?", "answer": answer}]}))
    assert marked(field, answer)[0] and marked(field, str(number))[0]
    assert not marked(field, "3+2^4")[0]
    for _, spelling, _ in alternatives(field):
        narrow = "".join(chr(ord(sign) % 0xFEE0) for sign in spelling)
        assert eval(re.sub(r"[\\,]", "", narrow).replace("^", "**")) == number


def test_a_disk_and_a_pile_may_be_in_full_width():
    disk = fields_of(quiz_of({"steps": [{"at": "move:2", "ask": "move-at"}]}))[0]
    assert marked(disk, "２")[0] and not marked(disk, "３")[0]
    pile, empty, _ = fields_of(quiz_of({"steps": [{"at": "move:1", "ask": "pegs-at"}]}))
    assert all(marked(pile, typed)[0] for typed in ["3 2", "３ ２", "３　２", "3，2", "3、2"])
    assert marked(empty, "－")[0] and not marked(pile, "２ ３")[0]


@pytest.mark.parametrize("title", ["long " * 100, "汉诺塔" * 100, "<&>" * 100, "a/" * 200], ids=len)
def test_a_long_title_fits_a_name(title):
    folders = set()
    for ending in "12":
        quiz = quiz_of({"title": title + ending, "steps": [{"ask": "count"}]})
        assert all(len(name.text) <= 255 for name in quiz.iterfind("question/name/text"))
        for path in quiz.iterfind("question/category/text"):
            _, _, folder, _ = path.text.replace("//", "\0").split("/")
            assert len(folder) <= 255
            assert html.unescape(folder).replace("\0", "/").startswith(title[:30])
            folders.add(folder)
    assert len(folders) == 2


def marks_of(*words):
    """Each question's mark and weights. The importer adds up a cloze's, which must be digits."""
    quiz = ElementTree.fromstring(hanoi("worksheet", *words, "--format", "moodle"))
    for question in quiz:
        if question.get("type") == "cloze":
            text = question.findtext("questiontext/text")
            weights = [int(weight) for weight in re.findall(r"\{([0-9]*):[A-Z_]+:", text)]
            assert len(weights) == text.count("{")
            yield sum(weights), weights
        elif question.get("type") in ("multichoice", "essay"):
            yield float(question.findtext("defaultgrade")), []


@pytest.mark.parametrize("words", [["--versions", 2, "--seed", 1], ["merge_sort([5, 2, 4, 1])"]])
def test_questions_of_equal_points_have_equal_marks(words):
    questions = list(marks_of(*words))
    assert {mark for mark, _ in questions} == {100}
    assert len({len(weights) for _, weights in questions}) > 3
    assert all(0 < min(weights) >= max(weights) - 1 for _, weights in questions)


OWN_QUESTIONS = {"summary": "s", "steps": [
    {"ask": "choice", "say": "?", "choices": [{"say": "a", "right": True}, {"say": "b"}]},
    {"ask": "open", "say": "?", "answer": "a"}, {"ask": "number", "say": "?", "answer": "7"}]}


def test_a_point_is_one_mark_where_moodle_allows_it():
    Path("l.yaml").write_text(json.dumps(OWN_QUESTIONS))
    assert list(marks_of("l.yaml")) == [(1, []), (1, []), (1, [1])]


@pytest.mark.parametrize("points, marks", [("0.5,2.25,3", [0.5, 2.25, 3]), ("1,0,0.5", [10, 0, 5]),
                                           ("2,1,0.25", [200, 100, 25])])
def test_only_a_cloze_needs_whole_marks(points, marks):
    Path("l.yaml").write_text(json.dumps(OWN_QUESTIONS))
    assert [mark for mark, _ in marks_of("l.yaml", "--points", points)] == marks


def test_points_that_would_leave_a_blank_worthless_are_refused():
    words = ["worksheet", "--questions", "fill-trace,count", "--format", "moodle", "--points"]
    assert "100 times" in refusal(*words, "0.5,1000")
    assert "{0:" not in hanoi(*words, "10,1000")


@pytest.mark.parametrize("points, marks", [("3,8", [3, 8]), ("1,2.5", [100, 250]),
                                           ("0.1,0.07", [1000, 700])])
def test_blanks_share_the_points(points, marks):
    """A move has three blanks, and a count four."""
    questions = marks_of("--questions", "move-at,count", "--points", points)
    assert [mark for mark, _ in questions] == marks
