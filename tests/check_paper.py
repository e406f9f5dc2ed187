"""`make test-paper`: Word files open in LibreOffice, and LaTeX and Markdown build with TeX Live."""
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from paper import LISTING, MARKUP, write_lesson_of_markup
from product import LANGUAGES, PATIENCE, hanoi, records, tool

KINDS = ["docx", "tex", "md"]
WITH_EVERY_PANE = """summary: S
steps:
- {at: 'move:3', show: [code, stack, pegs, swap], say: One.}
- {at: 'move:3', show: [trace, tree, calls, moves], say: Two.}
- {at: 'move:3', show: [backtrace, states, counts], say: Three.}
- {ask: open, say: Why?, answer: Because.}
"""


def run(*words, **options):
    result = subprocess.run(words, capture_output=True, encoding="utf-8", errors="replace",
                            stdin=subprocess.DEVNULL, timeout=PATIENCE, check=False, **options)
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr


def pages_of(name, engine="pdflatex"):
    """The text of each page, without spaces, since each program has its own."""
    pdf = str(Path(name).with_suffix(".pdf"))
    if name.endswith(".docx"):
        profile = Path("../office").resolve().as_uri()
        run("soffice", f"-env:UserInstallation={profile}", "--convert-to", "pdf", name)
    elif name.endswith(".tex"):
        run(engine, "-interaction=nonstopmode", "-halt-on-error", name)
    else:
        run("pandoc", name, "-o", pdf, *([] if engine == "pdflatex" else ["--pdf-engine", engine]))
    return [squeezed(page) for page in tool("pdftotext", "-layout", pdf, "-").split("\f")[:-1]]


def squeezed(text):
    return re.sub(r"\s", "", text).translate(str.maketrans("‘’“”ˆ", "''\"\"^"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", KINDS)
def test_each_version_starts_a_page_and_the_key_builds(kind, language):
    words = ["worksheet", "--versions", 2, "--seed", 1, "--points", 2, "--lang", language]
    hanoi(*words, "-o", f"week 5.{kind}")
    questions = records(*words)
    title = squeezed(questions[0]["title"])

    pages = pages_of(f"week 5.{kind}")
    assert sum(page.startswith(title) for page in pages) == "".join(pages).count(title) == 2
    assert all(squeezed(question["prompt"]) in "".join(pages) for question in questions)
    assert ("Why:" if language == "en" else "解析") in "".join(pages_of(f"week 5-key.{kind}"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("source", ["trust", "fib(5)", "l.yaml"])
@pytest.mark.parametrize("kind", KINDS)
def test_lessons_and_other_recursions_build(kind, source, language):
    Path("l.yaml").write_text(WITH_EVERY_PANE)
    hanoi("worksheet", source, "--lang", language, "--key", "-o", f"key.{kind}")
    text = "".join(pages_of(f"key.{kind}"))
    for question in records("worksheet", source, "--lang", language):
        number = question["number"]
        assert (f"Question{number}" if language == "en" else f"第{number}题") in text


@pytest.mark.parametrize("kind", KINDS)
def test_markup_is_printed_as_typed(kind):
    hanoi("worksheet", write_lesson_of_markup(), "--key", "-o", f"key.{kind}")
    text = "".join(pages_of(f"key.{kind}"))
    assert "LEAKED" not in text
    assert [typed for typed in MARKUP + LISTING.splitlines() if squeezed(typed) not in text] == []


def test_markdown_builds_without_rsvg_convert():
    Path("bin").mkdir()
    for program in ["pandoc", "pdflatex"]:
        Path("bin", program).symlink_to(shutil.which(program))
    hanoi("worksheet", "--questions", "fill-tree", "-o", "w.md")
    run("pandoc", "w.md", "-o", "w.pdf", env={"PATH": str(Path("bin").resolve())})
    assert "Complete the call tree" in tool("pdftotext", "w.pdf", "-")


@pytest.mark.parametrize("kind", ["tex", "md"])
def test_a_rare_character_stops_pdflatex_and_is_printed_by_xelatex(kind):
    hanoi("worksheet", "trust", "--pegs", "喆,玥,堃", "--lang", "zh", "-o", f"w.{kind}")
    with pytest.raises(AssertionError, match="Missing character"):
        pages_of(f"w.{kind}")

    has_fonts = subprocess.run(["kpsewhich", "pzdr.tfm"], check=False).returncode == 0
    if shutil.which("xelatex") is None or not has_fonts:
        pytest.skip("needs texlive-xetex and texlive-fonts-recommended")
    assert "喆柱" in "".join(pages_of(f"w.{kind}", "xelatex"))
