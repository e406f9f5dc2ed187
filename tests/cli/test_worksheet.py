import base64
import html
import json
import re
from collections import defaultdict
from itertools import permutations
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from answers import Answers
from plain import EVERY_RUN, as_words
from product import LANGUAGES, MARKUP_PEGS, ROOT, attempt, hanoi, records, refusal, tool

KINDS = ("child-roles,fill-tree,fill-trace,list-moves,move-at,pegs-at,stack-at,after-return,count,"
         "order-lines")
FIXTURE = ROOT / "tests/fixtures/format-1.yaml"


def key_of(question, hidden_only=False):
    return [[field["accepted"][0] for field in line["fields"]] for line in question["lines"]
            if line["fields"] and not (hidden_only and line["given"])]


def by_version(questions):
    versions = defaultdict(list)
    for question in questions:
        versions[question["version"]].append(question)
    return versions


def assert_right(question):
    assert key_of(question) == [list(map(str, line)) for line in Answers(question).lines]
    assert all(answer in question["answer"] for line in key_of(question) for answer in line)
    assert question["reason"]
    assert not re.search(r"\{[a-z]+\}", question["prompt"] + question["reason"])
    for field in (field for line in question["lines"] for field in line["fields"]):
        for slip in field["wrong"]:
            assert slip["say"] and slip["answer"] not in field["accepted"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("options", EVERY_RUN, ids=str)
def test_every_answer_equals_plain_recursion(options, language):
    for seed, disks in enumerate([4, 4] if "start" in options else [2, 3, 4, 5]):
        questions = records("worksheet", *as_words(options), "--disks", disks,
                            "--seed", seed + 10 * LANGUAGES.index(language),
                            "--questions", KINDS, "--versions", 4, "--lang", language)
        assert [question["kind"] for question in questions] == KINDS.split(",") * 4
        for question in questions:
            assert_right(question)


@pytest.mark.parametrize("words", [[], ["--pegs", "左,中,右"], [FIXTURE], ["--disks", 64]])
def test_versions_differ_in_their_answers_and_are_equally_hard(words):
    versions = by_version(records("worksheet", *words, "--versions", 30))
    assert list(versions) == list(range(1, 31))
    keys = [[key_of(question, True) for question in sheet] for sheet in versions.values()]
    assert len(set(map(str, keys))) == 30
    assert len({str([sorted(map(len, key)) for key in sheet]) for sheet in keys}) == 1


def test_a_seed_always_gives_the_same_sheets():
    sheets = [hanoi("worksheet", "--versions", 3, "--seed", seed) for seed in (7, 7, 8)]
    assert sheets[0] == sheets[1] != sheets[2]
    first_three = sheets[0].split("--- \n<!-- settings")[0]
    assert hanoi("worksheet", "--versions", 5, "--seed", 7).startswith(first_three)


def test_asking_for_too_many_versions_says_how_many_exist():
    # There are 6 ways to pick a start and a goal.
    options = ["--questions", "list-moves", "--pegs", "x,y,z", "--disks", 3]
    assert "Only 6 distinct" in refusal("worksheet", *options, "--versions", 7)
    assert len(records("worksheet", *options, "--versions", 6)) == 6
    assert "too small" in refusal("worksheet", "--disks", 1, "--questions", "child-roles")


def test_a_sheet_fades():
    sheet = hanoi("worksheet")
    assert re.search(r"^# .+Version 1.+Name:.+void hanoi.+Worked example.+Question 8", sheet, re.S)
    given = [sum(line["given"] for line in question["lines"]) for question in records("worksheet")]
    assert all(given[:3]) and not any(given[4:])
    assert sheet.count("Why:") == 1 and hanoi("worksheet", "--key").count("Why:") == 9


def links(question):
    """Each call's pegs with those of its caller, and whether the sheet prints it or asks for it."""
    if question["kind"] not in ("child-roles", "fill-tree", "fill-trace", "stack-at"):
        return
    own = re.findall(r"=(\w+)", re.search(r"\(\d+,(.*?)\)", question["prompt"])[1])
    callers = {-1: own} if question["kind"] == "child-roles" else {}
    for number, line in enumerate(question["lines"]):
        level = number if question["kind"] == "stack-at" else line["indent"]
        if len(line["fields"]) >= 4:
            callers[level] = [field["accepted"][0] for field in line["fields"][1:4]]
            if level - 1 in callers:
                yield str([callers[level - 1], callers[level]]), line["given"]


def worked_examples(*words):
    for text in re.findall(r"## Worked example(.*?)##", hanoi("worksheet", *words), re.S):
        caller, *calls = (re.findall(r"=(\w+)", pegs) for pegs in re.findall(r"\d,(.*?)\)", text))
        yield {str([caller, call]) for call in calls}


TREES = ["--questions", "fill-tree,fill-trace," * 2 + "fill-tree"]


@pytest.mark.parametrize("words", [
    ["--versions", 5, *TREES], ["--versions", 5, "--pegs", "x,y,z", *TREES],
    ["--from", "B", *TREES], [FIXTURE], [FIXTURE, "--versions", 5],
    ["--versions", 30, "--solver", "abc", "--pegs", "A,B,C"],
    ["--versions", 30, "--disks", 5, "--pegs", "A,B,C"]], ids=str)
def test_no_question_shows_the_pegs_that_another_asks_for(words):
    examples = worked_examples(*words)
    for sheet in by_version(records("worksheet", *words)).values():
        told, asked = ([{link for link, given in links(question) if given == wanted}
                        for question in sheet] for wanted in (True, False))
        assert any(told) and any(asked)
        assert not next(examples, set()) & set().union(*asked)
        assert not any(told[a] & asked[b] for a, b in permutations(range(len(sheet)), 2))


def test_the_usual_sheet_fits_in_one_set_of_names():
    questions = records("worksheet", "--pegs", "x,y,z", "--versions", 500)
    assert {question["run"]["pegs"] for question in questions} == {"x,y,z"}


WRONG = """def hanoi(n, start, goal, spare):
    if n > 0:
        hanoi({})
        print(start, "->", goal)
        hanoi({})
hanoi(3, "A", "C", "B")
"""


def follow(calls, n, start, goal, spare, lines=()):
    """The events of WRONG: each with its n, its pegs, and the next line of each frame."""
    yield "call", n, (start, goal, spare), lines
    names = {"n": n, "start": start, "goal": goal, "spare": spare}
    if n > 0:
        yield from follow(calls, *eval(calls[0], names), (*lines, 4))
        yield "move", n, (start, goal), (*lines, 5)
        yield from follow(calls, *eval(calls[1], names), (*lines, "return"))
    yield "return", n, (), lines


def legal_events(calls):
    piles = {"A": [3, 2, 1], "B": [], "C": []}
    for kind, n, pegs, lines in follow(calls, 3, "A", "C", "B"):
        if kind == "move":
            source, target = (piles[peg] for peg in pegs)
            if not source or (target and target[-1] < source[-1]):
                return
            target.append(source.pop())
        yield kind, n, pegs, lines


@pytest.mark.parametrize("kind", KINDS.split(",")[:-1])
@pytest.mark.parametrize("calls, unasked", [
    (("n - 1, start, goal, spare", "n - 1, spare, goal, start"), "count stack-at"),
    (("n - 1, start, spare, goal", "n - 1, spare, start if n == 3 else goal, start"), "count"),
    (("n - 1, start, spare, goal", "n, spare, goal, start"),
     "count stack-at child-roles fill-tree fill-trace list-moves")])
def test_no_question_reaches_an_illegal_move(calls, unasked, kind):
    Path("wrong.py").write_text(WRONG.format(*calls))
    events = list(legal_events(calls))
    starts = [i for i, event in enumerate(events) if event[0] == "call"]
    moves = [event for event in events if event[0] == "move"]
    by_move = kind in ("move-at", "pegs-at", "stack-at", "count")
    asked = 0
    for number in range(1, 2 + len(moves if by_move else starts)):
        at = f"{'move' if by_move else 'call'}:{number}"
        Path("l.yaml").write_text(json.dumps({"run": {"code": "wrong.py"}, "summary": "-",
                                              "steps": [{"at": at, "ask": kind}]}))
        result = attempt("worksheet", "l.yaml", "--format", "json")
        assert result.returncode in (1, 2)  # a wrong run, or a refusal
        if result.returncode == 2:
            continue
        asked += 1
        if by_move:
            assert number <= len(moves)
        else:
            start = starts[number - 1]
            assert ("return", events[start][1], (), events[start][3]) in events[start:]
        if kind == "stack-at":
            assert [line[-1] for line in key_of(json.loads(result.stdout))] == \
                list(map(str, moves[number - 1][3]))
    assert (asked == 0) == (kind in unasked.split())


@pytest.mark.parametrize("program", ["wrong_no_base.c", "wrong_same_n.c", "wrong_move_last.c"])
def test_a_run_that_stops_early_has_no_totals_to_ask_for(program):
    assert "illegal move or never ends" in refusal(
        "worksheet", "--code", ROOT / "tests/fixtures/programs" / program, "--questions", "count")


@pytest.mark.parametrize("solver, lines",
                         [("classic", ["7", "9"]), ("adjacent", ["10", "12", "14"])])
def test_a_reason_explains_each_call_under_its_line(solver, lines):
    Path("l.yaml").write_text("steps: [{at: 'call:1', ask: child-roles}]")
    [question] = records("worksheet", "l.yaml", "--solver", solver)
    assert re.findall(r"Line (\d+): ", question["reason"]) == lines


@pytest.mark.parametrize("solver", ["classic", "tail-loop"])
def test_only_a_loop_is_said_to_change_its_parameters(solver):
    kinds = "stack-at,after-return"
    for question in records("worksheet", "--solver", solver, "--questions", kinds):
        assert ("parameters" in question["prompt"]) == (solver == "tail-loop")


def test_an_open_question_has_its_why_in_the_key():
    Path("l.yaml").write_text("steps: [{ask: open, say: Explain., answer: MODEL, why: BECAUSE}]")
    assert re.search("MODEL.*BECAUSE", hanoi("worksheet", "l.yaml", "--key"))
    assert "BECAUSE" in hanoi("learn", "l.yaml", input="mine\n")
    assert "BECAUSE" not in hanoi("worksheet", "l.yaml")


def test_later_tables_and_recaps_are_only_in_the_key():
    Path("l.yaml").write_text("""summary: Counting
steps:
- {ask: number, say: How many, answer: '{moves}', run: {disks: 4}}
- {say: SMALL TABLE, show: counts}
- {say: LARGE TABLE, show: counts, run: {disks: 5}}
- {say: OTHER TABLE, show: counts, run: {disks: 5, solver: adjacent}}
- {ask: open, say: Why}
- {say: RECAP, show: code}
- {say: HAND IN}
""")
    sheet, key = (re.findall(r"(?m)^[A-Z ]{5,}$", hanoi("worksheet", "l.yaml", *words))
                  for words in ([], ["--key"]))
    assert sheet == ["SMALL TABLE", "OTHER TABLE", "HAND IN"] and len(key) == 5


def test_a_lesson_is_asked_as_written_and_keeps_its_secrets():
    Path("l.yaml").write_text(hanoi("lesson", 3) + "- {at: 'call:5', ask: child-roles}\n")
    [question] = records("worksheet", "l.yaml")
    assert key_of(question) == [["1", "B", "A", "C"], ["1", "A", "C", "B"]]
    result = attempt("worksheet", "l.yaml")
    assert "**hanoi(2, from=B, to=C, aux=A)**" in result.stdout
    assert "hanoi(1, from=B, to=A, aux=C)" not in result.stdout and "left out" in result.stderr
    assert len(records("worksheet", "l.yaml", "--versions", 30)) == 30


def test_every_question_of_the_fixture_is_right():
    *generated, own = records("worksheet", FIXTURE)
    for question in generated:
        assert_right(question)
    assert own["kind"] == "open" and own["answer"].startswith("The largest disk")


@pytest.mark.parametrize("paper, size", [("a4", "595 x 842"), ("letter", "612 x 792")])
@pytest.mark.parametrize("language, label", [("en", r"Question \d+"), ("zh", r"第\s*\d+\s*题")])
def test_the_pdf_and_its_full_key_have_the_same_questions(paper, size, language, label):
    hanoi("worksheet", "--versions", 2, "--paper", paper, "--lang", language, "-o", "w.pdf",
          "--key-style", "full")
    assert size in tool("pdfinfo", "w.pdf")
    assert len(tool("pdfimages", "-list", "w.pdf").splitlines()) == 2  # only the heading
    sheet, key = (tool("pdftotext", "-layout", name, "-").split("\f")[:-1]
                  for name in ("w.pdf", "w-key.pdf"))
    assert re.findall(label, "".join(sheet)) == re.findall(label, "".join(key))
    assert sum("void hanoi" in page for page in sheet) == 2
    assert all("void hanoi" in page or re.match(label, page.lstrip()) for page in sheet
               if not re.search("blank on purpose|特意留空", page))


def test_markdown_has_its_figures_and_key_beside_it():
    Path("d").mkdir()
    hanoi("worksheet", "-o", "d/week (5).md")
    for name in ["d/week (5).md", "d/week (5)-key.md"]:
        [figure] = re.findall(r'<img src="([^"]+)"', tool("cmark", name))
        assert ("__" in Path("d", unquote(figure)).read_text()) == ("key" not in name)
    hanoi("worksheet")
    assert [file.name for file in Path().iterdir()] == ["d"]


def test_a_failed_key_leaves_the_old_sheet():
    Path("w.pdf").write_text("old")
    Path("w-key.pdf").mkdir()
    assert "w-key.pdf" in refusal("worksheet", "-o", "w.pdf")
    assert Path("w.pdf").read_text() == "old" and len(list(Path().iterdir())) == 2


def cloze_answers(text):
    """Each field's right answer. As in Moodle, a # after a backslash starts no remark."""
    right = []
    for kind, choices in re.findall(r"\{\d+:(MULTICHOICE|SHORTANSWER):(.*?)\}", text):
        choice = next(choice for choice in choices.split("~") if choice.startswith("="))
        answer = html.unescape(re.split(r"(?<!\\)#", choice[1:])[0]).replace("\\#", "#")
        right.append(html.unescape(answer) if kind == "MULTICHOICE" else answer)
    return right


@pytest.mark.parametrize("words", [["--questions", KINDS, "--versions", 2, "--seed", 1], [FIXTURE],
                                   ["--questions", "count", "--disks", 50]] +
                         [["--pegs", ",".join(pegs)] for pegs in MARKUP_PEGS] +
                         [["--pegs", "=a,~},\\"]])
def test_moodle_marks_the_same_answers(words):
    quiz = ElementTree.fromstring(hanoi("worksheet", *words, "--format", "moodle"))
    asked = [question for question in quiz if question.get("type") in ("cloze", "essay")]
    assert [cloze_answers(question.findtext("questiontext/text")) for question in asked] == \
        [sum(key_of(question, True), []) for question in records("worksheet", *words)]
    for question in asked:
        assert question.findtext("name/text")
        for name in re.findall(r"@@PLUGINFILE@@/([\w.]+)", question.findtext("questiontext/text")):
            file = question.find(f"questiontext/file[@name='{name}'][@encoding='base64']")
            assert base64.b64decode(file.text).startswith(b"\x89PNG")


@pytest.mark.parametrize("text", ["<b>x</b> &amp; *y* [z](u) `c` {1:SA:=a} $$", "# 1. --- ]]> \\_",
                                  "1. first", "- <span foreground='red'>"])
def test_markup_stays_text_in_every_format(text):
    pegs = MARKUP_PEGS[0]
    Path("l.yaml").write_text(json.dumps({"title": text, "run": {"pegs": pegs}, "steps": [
        {"say": text}, {"ask": "open", "say": text, "answer": text}, {"ask": "list-moves"}]}))

    def visible(page):
        return html.unescape(re.sub("<[^>]*>", "", page))
    hanoi("worksheet", "l.yaml", "--key", "-o", "key.pdf")
    quiz = ElementTree.fromstring(hanoi("worksheet", "l.yaml", "--format", "moodle"))
    shown = [visible(tool("cmark", "--unsafe", input=hanoi("worksheet", "l.yaml", "--key"))),
             " ".join(tool("pdftotext", "-raw", "key.pdf", "-").split()),
             visible("".join(element.text for element in quiz.iter("text")))]
    assert all(page.count(text) >= 4 and all(peg in page for peg in pegs) for page in shown)
    own = records("worksheet", "l.yaml")[0]
    assert own["title"] == own["prompt"] == own["answer"] == text


@pytest.mark.parametrize("words", [["--start", "A:4,3 C:2,1", "--goal", "A:2,1 C:4,3"],
                                   ["--pegs", "Z,M,A,Q"]])
def test_a_question_names_all_its_pegs_in_order(words):
    for question in records("worksheet", *words):
        *others, last = question["run"]["pegs"].split(",")
        assert f"the pegs are {', '.join(others)} and {last}." in question["prompt"]


@pytest.mark.parametrize("solver", ["classic", "tail-loop", "cyclic", "frame-stewart"])
def test_questions_stay_short_at_64_disks(solver):
    questions = records("worksheet", "--disks", 64, "--solver", solver)
    assert len(questions) == 8 and max(len(question["lines"]) for question in questions) <= 17
