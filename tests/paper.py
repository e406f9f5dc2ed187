"""What the tests of Word, LaTeX and pandoc's PDF share."""
import json
import zipfile
from pathlib import Path
from xml.etree import ElementTree

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

# Each would mean something to Markdown, HTML or TeX. `secret.txt` is a file of the test's own.
MARKUP = [r"\input{secret.txt} $x$ 50% a_b #1 ~ &", "![a](secret.txt) [b](secret.txt) [^1]",
          "<img src='secret.txt'> &amp; <b>c</b>", "::: together", "[d]{.figure number=1}",
          "(a) first", "iv. fourth", "--- a -- b | c", ": term", "% title"]
LISTING = "\\end{verbatim}\n\\end{Highlighting}\n\\input{secret.txt}\n```\n:::"


def write_lesson_of_markup():
    def as_typed(text):
        return text.replace("\\", "\\\\").replace("{", "{{").replace("}", "}}")

    Path("secret.txt").write_text("LEAKED")
    Path("l.yaml").write_text(json.dumps({
        "format": 2, "title": "A & B_1", "summary": "S", "run": {"pegs": ["$a", "%b", "\\c"]},
        "steps": [*({"say": as_typed(text), "show": ["none"]} for text in MARKUP),
                  {"say": "So.", "listing": LISTING.replace("{", "{{").replace("}", "}}")},
                  {"say": "A *frame* of `n_1` takes 2^(n-1).", "show": ["counts"]},
                  {"say": "叫**栈帧**。"},
                  {"ask": "list-moves"}, {"ask": "fill-trace"}]}))
    return "l.yaml"


def word_body(path):
    with zipfile.ZipFile(path) as file:
        return ElementTree.fromstring(file.read("word/document.xml"))[0]


def text_in(element):
    return "".join(piece.text or "" for piece in element.iter(W + "t")).replace("\xa0", " ")
