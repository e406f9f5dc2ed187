"""No rerun, and no slip of the hand, costs anyone their work; nor can a student print the key."""
import re
import resource
import struct
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from product import ROOT, attempt, hanoi, refusal, tool

QUICK = ["--questions", "list-moves"]


def files():
    return {str(file): file.read_bytes() for file in Path().rglob("*") if file.is_file()}


def edit(name):
    Path(name).write_bytes(Path(name).read_bytes() + b"my own words\n")


def kept(*words, **options):
    """The message of a refusal that changes no file."""
    before = files()
    message = refusal(*words, **options)
    assert files() == before
    return message


def text_of(name):
    return tool("pdftotext", name, "-") if name.endswith(".pdf") else Path(name).read_text()


# ---- Keys


@pytest.mark.parametrize("kind", ["pdf", "md"])
@pytest.mark.parametrize("force", [[], ["--force"]])
def test_a_key_never_takes_the_sheets_place(kind, force):
    hanoi("worksheet", *QUICK, "-o", f"q.{kind}")
    sheet = Path(f"q.{kind}").read_bytes()
    Path(f"q-key.{kind}").unlink()

    said = attempt("worksheet", *QUICK, "--key", "-o", f"q.{kind}", *force).stderr
    assert Path(f"q.{kind}").read_bytes() == sheet
    assert "answer key" in text_of(f"q-key.{kind}") and f"q-key.{kind}" in said


@pytest.mark.parametrize("name", ["q-key.md", "key.md", "Week 5 KEY.md", "q_key"])
def test_a_keys_name_is_for_the_key_alone(name):
    assert "--key" in kept("worksheet", *QUICK, "-o", name)
    hanoi("worksheet", *QUICK, "--key", "-o", name)
    assert list(files()) == [name] and "answer key" in text_of(name)


def test_a_monkey_is_no_key():
    hanoi("worksheet", *QUICK, "-o", "monkey.md")
    assert set(files()) == {"monkey.md", "monkey-key.md"}


# ---- Files that people edit


@pytest.mark.parametrize("first, other", [
    ("worksheet --questions count -o w.md", "--disks 4"),
    ("lesson 2 -o l.yaml", "--pegs X,Y,Z"),
    ("check list -o marks.csv", "--lang zh"),
    ("check list -o marks.txt", "--lang zh"),
    ("check list -o marks", "--lang zh"),
    ("moves 2 -o notes.unheard-of", "--pegs X,Y,Z"),
])
def test_other_content_needs_force_in_a_format_for_editing(first, other):
    Path("list").write_text("A -> B\nA -> C\nB -> C\n")
    words = first.split()
    hanoi(*words)
    fresh = files()
    hanoi(*words)
    assert files() == fresh
    assert "--force" in kept(*words, *other.split())

    edit(words[-1])
    assert "--force" in kept(*words)
    hanoi(*words, "--force")
    assert files() == fresh


PICTURES = ["tree 2 -o t.svg", "tree 2 -o t.png", "tree 2 -o t.pdf", "tree 2 -o t.dot",
            "tree 2 -o t.mmd", "show 2 -o s.svg", "show 2 -o s.png", "states 2 -o s.pdf",
            "page 2 -o p.html", "worksheet --questions list-moves -o w.pdf",
            "worksheet --questions list-moves -o w.xml"]


@pytest.mark.parametrize("line", PICTURES)
def test_our_own_picture_is_replaced_until_someone_edits_it(line):
    words = line.split()
    name = words[-1]
    hanoi(*words)
    first = Path(name).read_bytes()
    hanoi(*words, "--pegs", "X,Y,Z")
    second = Path(name).read_bytes()
    assert second != first

    middle = len(second) // 2
    flipped = second[:middle] + bytes([second[middle] ^ 1]) + second[middle + 1:]
    for changed in [second + b"\n", b" " + second, flipped]:
        Path(name).write_bytes(changed)
        assert "has been changed" in kept(*words)
    hanoi(*words, "--force")
    assert Path(name).read_bytes() != flipped


@pytest.mark.parametrize("line", ["tree 2 -o t.svg", "tree 2 -o t.dot", "page 2 -o p.html",
                                  "tree 2 -o t.png", "show roles -o lecture.pdf"])
def test_a_drawing_or_page_by_someone_else_needs_force(line):
    words = line.split()
    Path(words[-1]).write_text("mine")
    assert "--force" in kept(*words)

    hanoi(*words, "--force")
    assert Path(words[-1]).read_bytes() != b"mine"


@pytest.mark.parametrize("kind", ["svg", "dot"])
def test_what_was_saved_from_stdout_is_replaced_by_the_same(kind):
    file = Path(f"t.{kind}")
    file.write_text(hanoi("tree", 2, "--format", kind))
    hanoi("tree", 2, "-o", file)
    assert "Made by hanoi" in file.read_text()


@pytest.mark.parametrize("line", ["moves 2 -o m.txt", "trace 2 -o t.json", "count 2 -o run.log"])
def test_a_named_file_that_is_only_output_is_replaced(line):
    words = line.split()
    Path(words[-1]).write_text("old")
    hanoi(*words)
    assert Path(words[-1]).read_bytes() != b"old"


def test_a_game_is_refused_before_it_is_played():
    Path("notes.mine").write_text("mine")
    assert "--force" in kept("play", 2, "-o", "notes.mine", input="A B\n")


def test_sealed_files_are_still_valid():
    for name in ["t.png", "t.pdf", "t.svg", "t.dot"]:
        hanoi("tree", 2, "-o", name)
    assert "Pages:" in tool("pdfinfo", "t.pdf") and Path("t.pdf").read_bytes().endswith(b"%%EOF\n")
    assert ElementTree.parse("t.svg").getroot().tag.endswith("svg")
    assert "<svg" in tool("dot", "-Tsvg", "t.dot")

    rest, chunks = Path("t.png").read_bytes()[8:], []
    while rest:
        end = 8 + struct.unpack(">I", rest[:4])[0]
        assert struct.pack(">I", zlib.crc32(rest[4:end])) == rest[end:end + 4]
        chunks.append(rest[4:end])
        rest = rest[end + 4:]
    assert chunks[-1] == b"IEND" and chunks[-2].startswith(b"tEXtComment\0Made by hanoi")


# ---- Files that the user did not name


@pytest.mark.parametrize("line, other", [
    ("worksheet -o exam.md", "exam-key.md"),
    ("worksheet -o exam.md", "exam-v1-q3.svg"),
    ("worksheet --questions count -o exam.pdf", "exam-key.pdf"),
    ("worksheet --questions count --key -o exam.pdf", "exam-key.pdf"),
    ("show 4 --range move:1..10 --panes pegs -o m.svg", "m-01.svg"),
    ("tree 2 --range move:1..3 -o t.png", "t-3.png"),
    ("tree 2 --range move:1..3 -o t.mmd", "t-2.mmd"),
])
def test_a_file_beside_the_named_one_is_replaced_only_if_it_is_ours(line, other):
    words = line.split()
    Path(other).write_text("mine")
    assert other in kept(*words) and other in kept(*words, "--force")

    Path(other).unlink()
    hanoi(*words)
    hanoi(*words)
    edit(other)
    assert other in kept(*words)
    hanoi(*words, "--force")
    assert b"my own words" not in Path(other).read_bytes()


def test_pictures_of_a_larger_run_are_cleared_away_unless_someone_wants_them():
    hanoi("show", 4, "--range", "move:1..15", "--panes", "pegs", "-o", "m.svg")
    hanoi("show", 4, "--panes", "pegs", "-o", "m-40.svg")
    edit("m-07.svg")
    Path("m-08.svg").rename("m-80.svg")
    Path("m-99.svg").write_text("mine")
    Path("m-09.svg").rename("other-09.svg")

    said = attempt("show", 2, "--range", "move:1..3", "--panes", "pegs", "-o", "m.svg").stderr
    wanted = {"m-07.svg", "m-40.svg", "m-80.svg", "m-99.svg"}
    assert set(files()) == {"m-1.svg", "m-2.svg", "m-3.svg", "other-09.svg"} | wanted
    assert "Removed 12 " in said and set(re.findall(r'"(.*)" is not part', said)) == wanted


def test_figures_of_more_versions_are_cleared_away():
    words = ["worksheet", "--questions", "fill-tree", "--seed", 1, "-o", "w.md"]
    hanoi(*words, "--versions", 3)
    hanoi(*words, "--force")
    assert set(files()) == {"w.md", "w-key.md", "w-v1-q1.svg", "w-key-v1-q1.svg"}


def test_more_pictures_than_descriptors_are_all_written():
    hanoi("tree", 7, "--depth", 1, "--range", "move:1..127", "-o", "t.mmd",
          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (100, 100)))
    assert set(files()) == {f"t-{move:03}.mmd" for move in range(1, 128)}


# ---- Names that belong to something else


@pytest.mark.parametrize("line", [
    "check -o class/a.c class/b.c", "check --format json -o class/a.c class/b.c",
    "moves 3 -o class/a.c --force", "tree 3 -o t.tex", "trace 3 -o Main.JAVA", "count 3 -o c.docx",
    "tree 3 --format svg -o t.png", "tree 3 --format pdf -o t.txt", "lesson 3 -o l.py",
])
def test_an_extension_of_something_else_is_refused(line):
    Path("class").mkdir()
    for name in ["class/a.c", "class/b.c"]:
        Path(name).write_bytes((ROOT / "tests/fixtures/programs/via_order.c").read_bytes())
    assert "another kind of file" in kept(*line.split())


def test_a_list_of_moves_is_not_lost_to_a_forgotten_name():
    for name in ["a.txt", "b.txt"]:
        Path(name).write_text("A -> B\nA -> C\nB -> C\n")
    assert "--force" in kept("check", "-o", "a.txt", "b.txt")


def test_a_template_may_still_write_a_table():
    hanoi("moves", 1, "--format", "text", "--template", "{from},{to}", "-o", "m.csv")
    assert files() == {"m.csv": b"A,C\n"}


# ---- Seeds


def drawn_seed(*words):
    result = attempt("worksheet", "--versions", 3, *words)
    assert result.returncode == 0, result.stderr
    return re.search(r"--seed (\d+)", result.stderr)[1], result.stdout


@pytest.mark.parametrize("kind", ["pdf", "md"])
def test_a_drawn_seed_is_on_the_key_alone_and_makes_the_set_again(kind):
    seed, _ = drawn_seed("-o", f"w.{kind}")
    assert seed in text_of(f"w-key.{kind}") and seed not in text_of(f"w.{kind}")
    assert not any(seed.encode() in content for name, content in files().items()
                   if "key" not in name)

    Path("again").mkdir()
    hanoi("worksheet", "--versions", 3, "--seed", seed, "--key", "-o", f"again/w.{kind}")
    assert text_of(f"again/w-key.{kind}").split("<!--")[0] == (
        text_of(f"w-key.{kind}").split("<!--")[0])


@pytest.mark.parametrize("kind", ["md", "json", "moodle"])
def test_each_set_has_another_seed_which_it_does_not_show(kind):
    sets = dict(drawn_seed("--format", kind) for _ in range(3))
    assert len(sets) == len(set(sets.values())) == 3
    assert all(len(seed) > 6 and seed not in text for seed, text in sets.items())


def test_the_key_of_a_set_needs_its_seed():
    assert "--seed" in refusal("worksheet", "--versions", 7, "--key")


@pytest.mark.parametrize("kind", ["pdf", "md", "xml", "json"])
def test_a_drawn_set_is_replaced_only_with_force(kind):
    words = ["worksheet", *QUICK, "-o", f"w.{kind}"]
    hanoi(*words, "--versions", 20)
    assert "--force" in kept(*words, "--versions", 20)
    if kind != "json":
        assert "handed out" in kept(*words)
    hanoi(*words, "--force")
