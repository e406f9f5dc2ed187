"""The messages, the demo, and the shape of the source."""
import graphlib
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from product import BUILD, HANOI, IS_SANITIZED, ROOT, attempt, environment, tool

SOURCE = "".join(file.read_text() for file in ROOT.glob("src/**/*.[ch]"))
MESSAGES = {key: texts for file in ROOT.glob("lessons/messages/*.yaml")
            for key, texts in yaml.safe_load(file.read_text()).items()}


def placeholders(text):
    return {name.lower() for name in re.findall(r"\{(\w+)\}", text)}


def test_both_languages_say_the_same_things():
    for key, texts in MESSAGES.items():
        assert sorted(texts) == ["en", "zh"] and all(texts.values()), key
        assert placeholders(texts["en"]) == placeholders(texts["zh"]), key


def test_every_message_is_used():
    used = {name.lower() for name in re.findall(r"\bMSG_(\w+)", SOURCE)}
    assert set(MESSAGES) - used == set()


def test_the_demo_says_what_it_wrote():
    for _ in range(2):
        said = tool("sh", str(ROOT / "lessons/demo.sh"), HANOI, "demo", env=environment())
    for language in ["en", "zh"]:
        written = list(Path("demo", language).iterdir())
        assert len(written) >= 5
        assert all(file.name in said and file.stat().st_size > 0 for file in written)

    first = [line.split()[0] for line in said.splitlines()[-3:]]
    assert "demo/en/course.html" in first and all(Path(name).is_file() for name in first)


def test_the_demo_keeps_what_was_edited():
    demo = ["sh", str(ROOT / "lessons/demo.sh"), HANOI, "demo"]
    tool(*demo, env=environment())
    edited = {file: file.read_bytes() + b"my own words\n" for file in Path("demo/en").iterdir()}
    edited[Path("demo/en/tree-3.png")] = b"saved by a paint program, which drops our signature"
    for file, content in edited.items():
        file.write_bytes(content)

    said = tool(*demo, env=environment())
    assert {file: file.read_bytes() for file in edited} == edited
    assert "en/trace-3.txt" in said and "zh/trace-3.txt" not in said and "zh/tree" not in said


@pytest.mark.skipif(not IS_SANITIZED, reason="only make sanitize looks for leaks")
def test_a_planted_leak_fails_even_where_status_1_is_expected(sanitizer_reports):
    wrong = ROOT / "tests/fixtures/moves/first_call.txt"
    assert attempt("check", wrong).returncode == 1
    with pytest.raises(AssertionError, match="A sanitizer found a fault"):
        attempt("check", wrong, env={"HANOI_PLANT_LEAK": "1"})

    [report] = sanitizer_reports.iterdir()
    assert "detected memory leaks" in report.read_text()
    report.unlink()


# A folder may include those before it. Its subfolders count as part of it.
LAYERS = re.findall(r"^\| `([\w/]+)` \|", (ROOT / "docs/architecture.md").read_text(), re.M)
FILES = {str(file.relative_to(ROOT / "src")): file.read_text()
         for file in ROOT.glob("src/**/*.[ch]")}
INCLUDES = {path: [name for name in re.findall(r'#include "(.*)"', text) if name in FILES]
            for path, text in FILES.items()}


def layer_of(path):
    return max((layer for layer in LAYERS if path.startswith(layer + "/")), key=len)


def test_includes_point_one_way():
    for path, headers in INCLUDES.items():
        place = LAYERS.index(layer_of(path))
        assert [header for header in headers if LAYERS.index(layer_of(header)) > place] == [], path


def test_programs_are_read_behind_one_header():
    assert {header for path, headers in INCLUDES.items() for header in headers
            if layer_of(header) == "hanoi/reader" != layer_of(path)} == {"hanoi/reader/reader.h"}


def test_only_the_library_and_the_commands_know_several_fronts():
    back_ends = {"front/text", "front/canvas"}
    for path, headers in INCLUDES.items():
        if layer_of(path) not in {"front/library", "front/cli", "tools"}:
            fronts = {layer_of(header) for header in headers if header.startswith("front/")}
            assert fronts <= back_ends | {layer_of(path)}, path


def test_no_circle_between_files():
    """A .c and its .h count as one file."""
    uses = {}
    for path, headers in INCLUDES.items():
        name = path[:-2]
        uses.setdefault(name, set()).update({header[:-2] for header in headers} - {name})
    graphlib.TopologicalSorter(uses).prepare()  # raises CycleError, which names the circle


def test_every_file_says_what_it_is_for():
    assert [path for path, text in FILES.items() if not text.startswith("/*")] == []


def test_no_text_holds_colour_codes_before_it_is_printed():
    writers = [path for path, text in FILES.items() if '"\\033[' in text]
    assert writers == ["front/text/print.c"]


def test_no_two_files_define_one_name():
    """From an archive, the linker would take whichever came first, without a word."""
    listed = tool("nm", "--extern-only", "--defined-only", BUILD / "obj/internal.a")
    names = Counter(re.findall(r"^\w+ [TDRB] (\w+)$", listed, re.M))
    assert len(names) > 1000 and [name for name in names if names[name] > 1] == []
