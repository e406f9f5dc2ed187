"""Worksheets through pandoc. tests/check_paper.py goes on to make PDFs of them."""
import json
import re
import zipfile
from pathlib import Path

import pytest

from answers import Answers
from paper import LISTING, MARKUP, W, text_in, word_body, write_lesson_of_markup
from product import LANGUAGES, attempt, hanoi, on_terminal, records, refusal, tool

IN_WORDS = "child-roles,fill-trace,list-moves,move-at,stack-at,after-return,count,order-lines"
QUICK = ["worksheet", "--questions", "move-at"]


def asked_for(*words):
    """What a key must add to its sheet, by plain recursion."""
    answers = []
    for question in records(*words):
        lines = [line for line in question["lines"] if line["fields"]]
        for line, right in zip(lines, Answers(question).lines, strict=True):
            answers += [] if line["given"] else map(str, right)
    return answers


def answers_in_word(path):
    """Boxes, and the bold or empty cells of tables, but for their headings and labels."""
    found = []
    for block in word_body(path):
        if block.tag == W + "tbl":
            for row in block.iter(W + "tr"):
                if text_in(row.find(W + "tc")).strip():
                    found += [cell for cell in row.findall(W + "tc")
                              if cell.find(f".//{W}b") is not None or not text_in(cell).strip()]
        else:
            found += [run for run in block.iter(W + "r")
                      if run.find(f".//{W}rStyle[@{W}val='AnswerBox']") is not None]
    return [text_in(place).strip() for place in found]


@pytest.mark.parametrize("language", LANGUAGES)
def test_keys_equal_plain_recursion_and_sheets_have_a_box_for_each_answer(language):
    words = ["worksheet", "--questions", IN_WORDS, "--seed", 5, "--lang", language]
    right = asked_for(*words)
    hanoi(*words, "-o", "w.docx")
    assert answers_in_word("w-key.docx") == right
    assert answers_in_word("w.docx") == [""] * len(right)

    hanoi(*words, "-o", "w.tex")
    bold = r"(?:\\answerbox\{\d+\}\{|& )\\textbf\{(.*?)\}"
    assert re.findall(bold, Path("w-key.tex").read_text()) == right
    assert re.findall(bold, Path("w.tex").read_text()) == []


@pytest.mark.parametrize("kind", ["docx", "tex", "md"])
def test_each_student_gets_an_exam_with_name_and_points(kind):
    cell_end = "&" if kind == "tex" else "|"
    names = [r"\input{x} *A_B*", f"<b>李</b> [c](d) {cell_end} e"]
    Path("class.csv").write_text(f"ID,Name\n007,{names[0]}\n008,{names[1]}\n")
    words = [*QUICK, "--exam", "--points", 2.5, "--roster", "class.csv", "--seed", 1]
    hanoi(*words, "--format", "latex" if kind == "tex" else kind, "-o", "d/")

    def read_back(path):
        if kind == "docx":
            text = " ".join(text_in(paragraph) for paragraph in word_body(path).iter(W + "p"))
        else:
            text = tool("pandoc", path, "--to=plain", "--columns=900")
        return " ".join(text.split())
    sheet = read_back(sorted(Path("d").glob(f"*.{kind}"))[0])
    assert f"Name: {names[0]} Student no.: 007" in sheet and names[1] not in sheet
    assert "Question 1 (2.5 points)" in sheet and "Score:" in sheet

    key = read_back(f"d-key.{kind}")
    for name, question in zip(names, records(*words), strict=True):
        [move] = Answers(question).lines
        assert re.search(re.escape(name) + r" 00\d\W+" + r"\W+".join(map(str, move)), key)


def test_word_has_pictures_and_a_page_for_each_version():
    hanoi("worksheet", "--questions", "child-roles,fill-tree,pegs-at", "--versions", 2, "--seed", 1,
          "--paper", "letter", "-o", "w.docx")
    assert {file.name for file in Path().iterdir()} == {"w.docx", "w-key.docx"}

    body = word_body("w.docx")
    assert [mark.get(W + "type") for mark in body.iter(W + "br")].count("page") == 1
    assert body.find(f"{W}sectPr/{W}pgSz").get(W + "w") == str(int(8.5 * 72 * 20))
    assert len(list(body.iter(W + "drawing"))) == 2 * (1 + 3)  # with the worked example
    assert "draw a wire" in text_in(body)
    with zipfile.ZipFile("w.docx") as file:
        assert file.testzip() is None
        pictures = [file.read(name) for name in file.namelist() if "/media/" in name]
    assert pictures and all(picture.startswith(b"\x89PNG") for picture in pictures)


def test_latex_has_its_figures_beside_it_under_names_that_are_safe():
    words = ["worksheet", "--questions", "fill-tree", "--seed", 1, "-o", "50%}.tex"]
    hanoi(*words, "--versions", 2)
    assert Path("50%}.tex").read_text().count("\n\\nextversion") == 1

    hanoi(*words, "--force")
    figures = []
    for name in ["50%}.tex", "50%}-key.tex"]:
        figures += re.findall(r"\\includegraphics\[.*?\]\{(.*)\}", Path(name).read_text())
        assert ("__" in tool("pdftotext", figures[-1], "-")) == ("key" not in name)
    assert sorted(figures) == sorted(file.name for file in Path().glob("*.pdf"))
    assert not re.search("[%}]", "".join(figures))


def test_latex_on_stdout_asks_for_a_tree_as_a_list():
    sheet = hanoi("worksheet", "--questions", "fill-tree", "--format", "latex")
    assert "\\questionline{3}" in sheet and "\\includegraphics[width=\\linewidth" not in sheet
    assert list(Path().iterdir()) == []


def test_a_lessons_words_stay_text_in_word():
    hanoi("worksheet", write_lesson_of_markup(), "--key", "-o", "key.docx")
    body = word_body("key.docx")
    paragraphs = [text_in(paragraph) for paragraph in body.iter(W + "p")]
    assert [text for text in paragraphs if text in MARKUP] == MARKUP
    assert all(line in text_in(body) for line in LISTING.splitlines())
    assert not any(list(body.iter(W + tag)) for tag in ["drawing", "hyperlink", "numPr"])

    def marked(tag):
        return [text_in(run) for run in body.iter(W + "r") if run.find(f".//{W}{tag}") is not None]
    assert marked("i") == ["frame"] and marked("vertAlign") == ["n-1"] and "栈帧" in marked("b")

    counts = body.find(W + "tbl")
    assert [[text_in(cell) for cell in row.iter(W + "tc")] for row in counts.iter(W + "tr")][1:] \
        == [[str(n), str(2**n - 1), str(2**n - 1), str(n)] for n in (1, 2, 3)]


def test_a_lessons_words_stay_text_in_latex():
    document = hanoi("worksheet", write_lesson_of_markup(), "--key", "--format", "latex")
    body = document.split("\n\\begin{document}")[1]
    assert not re.search(r"\\(input|href|url|includegraphics|footnote|item)\b|verbatim\}", body)
    assert body.count("\\begin{Highlighting}") == body.count("\\end{Highlighting}")
    assert r"A \emph{frame} of \texttt{n\_1} takes 2\textsuperscript{n-1}" in body


def kinds_in(tree):
    if isinstance(tree, dict):
        return {tree.get("t")} | kinds_in(list(tree.values()))
    return set().union(*map(kinds_in, tree)) if isinstance(tree, list) else set()


def test_pandoc_finds_only_text_in_our_markdown():
    sheet = hanoi("worksheet", write_lesson_of_markup(), "--key")
    document = json.loads(tool("pandoc", "--to=json", input=sheet))
    assert not kinds_in(document["blocks"]) & {
        "RawInline", "RawBlock", "Link", "Image", "Note", "Math", "Div", "Span", "OrderedList",
        "DefinitionList", "HorizontalRule"}
    assert kinds_in(document["meta"]["header-includes"]) == {"MetaBlocks", "RawBlock"}

    shown = tool("pandoc", "--from=markdown-smart", "--to=plain", "--wrap=none", input=sheet)
    assert [line for line in shown.splitlines() if line in MARKUP] == MARKUP
    assert "\\input" not in tool("pandoc", "--to=latex", input=sheet)


def test_choices_keep_their_numbers():
    sheet = hanoi("worksheet", "trust")
    choices = [line["text"] for question in records("worksheet", "trust")
               if question["kind"] == "choice" for line in question["lines"][:-1]]
    for reader in (["pandoc", "--wrap=none"], ["cmark"]):
        numbers = re.findall(r"<li>(\(\d\)) ", tool(*reader, input=sheet))
        assert numbers and numbers == [choice[:3] for choice in choices]


def test_only_pandoc_sees_its_settings():
    page = tool("cmark", "--unsafe", input=hanoi(*QUICK))
    assert re.sub("<!--.*?-->", "", page, flags=re.S).split("</ul>")[-1].split() == \
        ["<hr", "/>", "<hr", "/>"]
    assert "header-includes" not in on_terminal(*QUICK)[1]


@pytest.mark.parametrize("name", ["w.docx", "w.tex"])
def test_a_missing_or_failing_pandoc_writes_nothing(name, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bin")
    path = {"PATH": str(folder)}
    assert "apt install pandoc" in refusal(*QUICK, "-o", name, env=path)
    assert "Question 1" in hanoi(*QUICK, env=path)

    (folder / "pandoc").write_text("#!/bin/sh\necho half; echo out of order >&2; exit 1\n")
    (folder / "pandoc").chmod(0o755)
    assert "out of order" in refusal(*QUICK, "-o", name, env=path)
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("kind", ["docx", "tex"])
def test_nobodys_work_is_overwritten(kind):
    sheet, key = Path(f"w.{kind}"), Path(f"w-key.{kind}")
    hanoi(*QUICK, "-o", sheet)
    hanoi(*QUICK, "-o", sheet)
    assert "--force" in refusal(*QUICK, "--seed", 2, "-o", sheet)
    hanoi(*QUICK, "--seed", 2, "-o", sheet, "--force")

    key.write_text("mine")
    assert key.name in refusal(*QUICK, "-o", sheet, "--force")
    assert key.read_text() == "mine"


@pytest.mark.parametrize("kind, name", [("md", "w.tex"), ("latex", "w.docx"), ("docx", "w.md")])
def test_no_other_format_takes_these_names(kind, name):
    result = attempt(*QUICK, "--format", kind, "-o", name)
    assert "another kind of file" in result.stderr and not Path(name).exists()
