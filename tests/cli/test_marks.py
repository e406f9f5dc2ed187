"""Emphasis, code and powers in a lesson's text, and the titles of its steps, in each front."""
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from product import attempt, hanoi, records, tool
from web import Page, cargo_of

# As typed, as plain text, and as HTML. The first peg is named *x*.
CASES = [
    ("A *call stack*.", "A call stack.", "A <em>call stack</em>."),
    ("So **not** that", "So not that", "So <strong>not</strong> that"),
    ("叫*栈帧*。", "叫栈帧。", "叫<strong>栈帧</strong>。"),
    ("Its `{name.to}`", "Its `to`", "Its <code>to</code>"),
    ("`*p* ^ 2^n \\n`", "`*p* ^ 2^n \\n`", "<code>*p* ^ 2^n \\n</code>"),
    ("`a{'`'}b`", "`a`b`", "<code>a`b</code>"),
    ("*see `f` at 2^n*", "see `f` at 2^n", "<em>see <code>f</code> at 2<sup>n</sup></em>"),
    ("2^n-1, 2^(n - 1)", "2^n-1, 2^(n - 1)", "2<sup>n</sup>-1, 2<sup>n - 1</sup>"),
    ("2^{disks}. 2^1.5 2^2^n", "2^3. 2^1.5 2^2^n",
     "2<sup>3</sup>. 2<sup>1.5</sup> 2<sup>2^n</sup>"),
    ("*{disks > 1 ? many *| one}", "*many *", "*many *"),
    ("{disks > 1 ? *many* | one}", "many", "<em>many</em>"),
    ("2 * n * 3, 2*n*3, a ^ b, x^(", *["2 * n * 3, 2*n*3, a ^ b, x^("] * 2),
    ("char *a, *b; one `", *["char *a, *b; one `"] * 2),
    (r"\*a\* \`b\` 2\^n \\ C:\x", *[r"*a* `b` 2^n \ C:\x"] * 2),
    ("On {peg1} {'2^n `a`'} {{b}}", *["On *x* 2^n `a` {b}"] * 2),
]


def write(steps, **keys):
    lesson = {"format": 2, "summary": "All.", "run": {"disks": 3, "pegs": ["*x*", "B", "C"]},
              **keys, "steps": steps}
    Path("lesson.yaml").write_text(yaml.safe_dump(lesson, allow_unicode=True))
    return "lesson.yaml"


def questions(**keys):
    return write([{"ask": "number", "say": typed, "answer": "1"} for typed, _, _ in CASES], **keys)


def moodle_prompts(path):
    quiz = ElementTree.fromstring(hanoi("worksheet", path, "--format", "moodle"))
    texts = [text.text for text in quiz.findall("question[@type='cloze']/questiontext/text")]
    prompts = [re.match("<p>(.*?)</p>", text)[1] for text in texts]
    return [re.sub(r"&#(\d+);", lambda code: chr(int(code[1])), prompt) for prompt in prompts]


def test_plain_text_keeps_the_signs_that_a_reader_needs():
    prompts = [question["prompt"] for question in records("worksheet", questions())]
    assert prompts == [plain for _, plain, _ in CASES]


def test_moodle_has_them_as_html():
    assert moodle_prompts(questions()) == [html for _, _, html in CASES]


def test_markdown_has_them_as_pandoc_reads_them():
    markdown = hanoi("worksheet", questions(), "--format", "md")
    for expected in ["A *call stack*.", "叫**栈帧**。", "`*p* ^ 2^n \\n`", "`` a`b ``",
                     "*see `f` at 2^n^*", r"2^n^-1, 2^n\ -\ 1^", r"On \*x\* 2\^n \`a\`"]:
        assert expected in markdown


def test_a_filled_lesson_loses_nothing():
    Path("filled.yaml").write_text(hanoi("lesson", questions(), "--filled"))
    assert moodle_prompts("filled.yaml") == [html for _, _, html in CASES]


def test_format_1_and_listings_have_no_marks():
    text = r"*a* `b` 2^n \* {x}"
    old = write([{"ask": "number", "say": text, "answer": "1"}], format=1)
    assert moodle_prompts(old) == [text]
    assert yaml.safe_load(hanoi("lesson", old, "--filled"))["format"] == 1

    new = write([{"listing": r"*a* `b` 2^n \* {{x}}", "say": "*So*."}])
    Path("filled.yaml").write_text(hanoi("lesson", new, "--filled"))
    for path in new, "filled.yaml":
        assert text in hanoi("learn", path, input="")


def test_chinese_spaces_go_around_a_marked_value():
    path = write([{"ask": "number", "say": "第*{disks}*个`中{disks}`", "answer": "1"}])
    assert moodle_prompts(path) == ["第 <strong>3</strong> 个<code>中3</code>"]


CHOICE = {"title": "Pick *one*", "ask": "choice", "say": "Which is `to`?", "choices": [
    {"say": "the *goal* `to`", "right": True, "why": "It is *so*."},
    {"say": "2^n of `aux`", "why": "Not `aux`."}]}
NOTE = {"title": "Why `to` matters", "show": ["none"], "say": "A *frame* of `n` takes 2^(n-1)."}


@pytest.mark.parametrize("typed", ["the goal to", "the goal `to`", "goal"])
def test_a_choice_is_quoted_with_its_signs_or_without(typed):
    assert "Right." in hanoi("learn", write([CHOICE]), input=typed + "\n")


def test_colours_take_the_place_of_backticks():
    path = write([{"say": "On {peg2}, a *frame*."}, CHOICE])
    shown = hanoi("learn", path, "--color", "always", input="\n2\n")
    assert "`" not in shown
    assert "\033[3mframe" in shown and "\033[3mgoal" in shown and "\033[3mso" in shown
    assert re.search(r"On \S*48;5;25mB", shown)
    assert re.search(r"Not\S* \S*38;5;6maux", shown)


def test_a_slide_sets_them_in_type():
    hanoi("show", write([NOTE]), "-o", "slide.svg")
    svg = ElementTree.parse(next(Path().glob("slide*.svg")))
    spans = {span.text: span.attrib for span in svg.findall(".//{*}tspan")}
    line, = [text for text in svg.findall(".//{*}text")
             if "".join(text.itertext()) == "A frame of n takes 2n-1."]
    assert spans["frame"]["font-style"] == "italic"
    assert "Mono" in spans["n"]["font-family"]
    assert float(spans["n-1"]["font-size"]) < float(line.get("font-size"))
    up, down = [float(span.get("dy")) for span in line if span.get("dy")]
    assert up == -down < 0


def test_marked_text_wraps_within_the_page_and_keeps_every_word():
    hanoi("worksheet", write([{**NOTE, "say": "`iiii` *llll* " * 40}, CHOICE]), "-o", "sheet.pdf")
    page = tool("pdftotext", "-bbox", "sheet.pdf", "-")
    words = re.findall(r'xMax="([\d.]+)"[^>]*>(iiii|llll)<', page)
    assert [word for _, word in words] == ["iiii", "llll"] * 40
    assert max(float(right) for right, _ in words) < 595 - 40
    assert re.search("Oblique|Italic", tool("pdffonts", "sheet.pdf"))


def test_a_steps_title_heads_it():
    path = write([NOTE, CHOICE])
    assert "Step 1 of 2\nWhy `to` matters\n" in hanoi("learn", path, input="")
    assert records("worksheet", path)[0]["step_title"] == "Pick one"
    with Page(cargo=cargo_of(hanoi("page", path))) as page:
        texts = [(element["tag"], element["text"]) for element in page.elements]
        assert texts[texts.index(("h1", "Why to matters")) + 2] == ("code", "to")
        assert page.text("said").startswith("A frame")

    markdown = hanoi("worksheet", path, "--format", "md")
    assert "# Why `to` matters\n" in markdown and "Pick *one*\n" in markdown

    hanoi("worksheet", path, "-o", "sheet.pdf")
    printed = tool("pdftotext", "sheet.pdf", "-")
    assert "Why to matters" in printed and "Question 1: Pick one" in printed


@pytest.mark.parametrize("code, titles", [
    ("c", ["Backtrace", "栈回溯"]), ("python", ["Traceback", "回溯信息"]),
    ("java", ["Stack trace", "堆栈跟踪"]), ("js", ["Stack trace", "堆栈跟踪"])])
def test_a_backtrace_has_its_languages_name(code, titles):
    path = write([{"at": "first", "show": ["backtrace"]}], run={"disks": 3, "code-lang": code})
    for language, title in zip(["en", "zh"], titles):
        assert f"─ {title} ─" in attempt("learn", path, "--lang", language, input="").stdout
