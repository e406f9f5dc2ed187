"""Work as it is handed in: folders, archives, notebooks, reports and gradebooks."""
import csv
import html
import io
import json
import os
import random
import struct
import tarfile
import zipfile
from pathlib import Path

import pytest

from product import HANOI, IS_SANITIZED, attempt, refusal, tool

SOLVER = """def hanoi(n, a, c, b):
    if n == 0:
        return
    hanoi(n - 1, a, b, c)
    print("move disk", n, "from", a, "to", c)
    hanoi(n - 1, b, c, a)
"""
CALL = 'hanoi(3, "A", "C", "B")\n'
RIGHT = SOLVER + CALL
WRONG = RIGHT.replace("n - 1, a, b, c", "n - 1, a, c, b")

C_SOLVER = """#include <stdio.h>
void hanoi(int n, char a, char c, char b)
{
    if (n == 0)
        return;
    hanoi(n - 1, a, b, c);
    printf("%d: %c -> %c\\n", n, a, c);
    hanoi(n - 1, b, c, a);
}
"""
C_MAIN = "int main(void)\n{\n    hanoi(3, 'A', 'C', 'B');\n    return 0;\n}\n"
PROTOTYPE = "void hanoi(int n, char a, char c, char b);\n"
JS_SOLVER = """function hanoi(n, a, c, b) {
  if (n < 1) return
  hanoi(n - 1, a, b, c)
  console.log(a + " -> " + c)
  hanoi(n - 1, b, c, a)
}
"""
JAVA_SOLVER = """public class Tower {
    public static void hanoi(int n, char a, char c, char b) {
        if (n == 0) return;
        hanoi(n - 1, a, b, c);
        System.out.println(a + " -> " + c);
        hanoi(n - 1, b, c, a);
    }
}
"""
JAVA_MAIN = """public class Main {
    public static void main(String[] args) { Tower.hanoi(3, 'A', 'C', 'B'); }
}
"""
PICTURE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
RUN = ["--sandbox", "none"]


def moves(n, a="A", c="C", b="B"):
    return moves(n - 1, a, b, c) + [(n, a, c)] + moves(n - 1, b, c, a) if n else []


def listed(disks, wording="Move disk {} from {} to {}"):
    return "".join(wording.format(*move) + "\n" for move in moves(disks))


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def write(files, folder="."):
    for name, content in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_bytes(as_bytes(content))


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def check(*words):
    how = [] if "--sandbox" in words else ["--no-run"]
    result = attempt("check", *words, *how, "--format", "json")
    assert result.stderr == ""
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    statuses = {"optimal": 0, "solved": 0, "skipped": 0, "unreadable": 2, "untested": 2}
    assert result.returncode == max(statuses.get(row["verdict"], 1) for row in rows)
    return rows


def verdicts(*words, key="file"):
    return {row[key]: row["verdict"] for row in check(*words)}


def one(name, content, *words):
    write({name: content})
    [row] = check(name, *words)
    return row


# ---- What is skipped

NOTES = [
    "Notes\n\nThe aim is to move the tower from A to C.\nFirst move the smaller disks from A to B."
    "\nThen move the biggest disk from A to C.\nLast, move the smaller disks from B to C.\n",
    "1. Move n-1 disks from A to B\n2. Move disk n from A to C\n3. Move n-1 disks from B to C\n",
    "# Lab 3\n\nThis program moves all disks from A to C.\n\nBuild it with `make`.\n",
    "实验思路\n先把 n-1 个盘子从 A 移到 B\n再把最大的盘子从 A 移到 C\n最后把 n-1 个盘子从 B 移到 C\n",
    "课堂笔记：\n目标是把所有盘子从A移到C。\n先把上面的小盘从A移到B。\n然后把大盘从A移到C。\n"
    "最后把小盘从B移到C。\n",
    "# Usage\n\n```\nfrom hanoi import solve\nprint(solve(3))\n```\n\nIt took me two hours.\n",
    "TODO\n- ask about the base case\n",
    "I was ill, sorry.\nI could only get the disk to go from A to C.\nI will try again.\n",
]


@pytest.mark.parametrize("notes", NOTES, ids=range(len(NOTES)))
def test_notes_are_never_judged_as_moves(notes):
    write({"hw.py": RIGHT, "notes.txt": notes, "README.md": notes}, "lab")
    assert verdicts("lab") == {
        "lab/hw.py": "optimal", "lab/notes.txt": "skipped", "lab/README.md": "skipped"}
    assert verdicts("lab/notes.txt") == {"lab/notes.txt": "unreadable"}


LISTS = [
    "My answer\nHere is what it printed.\n" + listed(3) + "That took me an hour.\n",
    "The aim is to move the tower from A to C.\n\n" + listed(3) + "All the disks are now on C.\n",
    "目标是把所有盘子从A移到C。\n运行结果：\n" + listed(3, "把第{}个盘子从{}移到{}"),
    listed(2, "Move one of the disks from {1} to {2}"),
    "First move disk 1 from A to B.\nThen move disk 2 from A to C.\n"
    "Last, move disk 1 from B to C.\n",
]


@pytest.mark.parametrize("text", LISTS, ids=range(len(LISTS)))
def test_a_list_among_prose_is_judged(text):
    write({"lab/README.md": text})
    assert verdicts("lab") == {"lab/README.md": "optimal"}


def test_a_projects_other_files_are_skipped_quietly():
    others = {"a.out": b"\x7fELF\2\1\0\0\xff", "hw.o": b"\0", "Makefile": "all:\n",
              "img/run.png": PICTURE, "report.pdf": "%PDF-1.4", "run.sh": "#!/bin/sh\n./a.out\n",
              "unused.h": "#define N 3\n", "test_hw.py": "import unittest\nimport hw\n"}
    write({"hw.py": RIGHT, "node_modules/x/index.js": JS_SOLVER, **others}, "lab")
    assert verdicts("lab") == {"lab/hw.py": "optimal", "lab/node_modules": "skipped",
                               **{f"lab/{name}": "skipped" for name in others}}
    assert attempt("check", "lab", "--no-run").stdout == \
        attempt("check", "lab/hw.py", "--no-run").stdout


def test_a_submission_with_nothing_else_is_unreadable():
    write({"ann/hw.py": RIGHT, "ann/week 5/run.png": PICTURE, "bob/photo.png": PICTURE,
           "cy.zip": zipped({"notes.txt": NOTES[0]}), "di.py": RIGHT}, "class")
    rows = {row["file"]: row for row in check("class")}
    assert rows["class/ann/week 5/run.png"]["verdict"] == "skipped"
    assert rows["class/bob"]["verdict"] == rows["class/cy.zip"]["verdict"] == "unreadable"
    assert "photo.png" in rows["class/bob"]["message"]
    assert verdicts("class/bob") == {"class/bob": "unreadable"}


def test_other_languages_are_not_skipped():
    write({"a.py": RIGHT, "b.cs": JAVA_SOLVER, "c.go": "package main\n", "d.py": ""}, "class")
    assert list(verdicts("class").values()) == ["optimal"] + ["unreadable"] * 3


def test_earlier_reports_are_skipped():
    write({"ann.py": RIGHT, "bob.py": WRONG}, "class")
    for name, words in {"a.txt": [], "b.csv": [], "c.json": [], "d.txt": ["--lang", "zh"],
                        "e.csv": ["--by-student"], "f.json": ["--format", "gradescope"]}.items():
        assert attempt("check", "class", "--no-run", "-o", f"class/{name}", *words).returncode == 1
    assert sorted(verdicts("class").values()) == ["illegal", "optimal"] + ["skipped"] * 6


def test_a_list_under_a_programs_name():
    row = one("hw.py", listed(3))
    assert (row["verdict"], row["moves"], row["function"]) == ("optimal", "7", None)


def test_an_extension_makes_a_program():
    assert one("hw.py", 'x = (3 +\n', *RUN)["verdict"] == "broken"


def test_links_are_not_followed():
    write({"secret/tower.py": SOLVER + 'print("secret")\n', "class/ann/main.py":
           "from tower import hanoi\n" + CALL})
    os.symlink("../../secret/tower.py", "class/ann/tower.py")
    os.symlink("../secret", "class/bob")
    rows = check("class", *RUN)
    assert [row["file"] for row in rows] == ["class/ann/main.py", "class/ann/tower.py", "class/bob"]
    assert not any(row["verdict"] == "optimal" or "secret" in str(row) for row in rows)


# ---- Several files

PROGRAMS = {
    "header": {"main.c": '#include "tower.h"\n' + C_MAIN, "tower.h": PROTOTYPE,
               "tower.c": C_SOLVER},
    "prototype": {"main.c": PROTOTYPE + C_MAIN, "moves.c": C_SOLVER},
    "include": {"src/main.c": '#include "Tower.h"\n' + C_MAIN, "include/tower.h": PROTOTYPE,
                "src/tower.c": C_SOLVER},
    "import": {"main.py": "from lib.tower import hanoi\n" + CALL, "lib/__init__.py": "",
               "lib/tower.py": SOLVER},
    "require": {"main.js": 'const hanoi = require("./lib/tower")\n' + CALL,
                "lib/tower.js": JS_SOLVER + "module.exports = hanoi\n"},
    "package": {"src/app/Main.java": "package app;\nimport util.*;\n" + JAVA_MAIN,
                "src/util/Tower.java": "package util;\n" + JAVA_SOLVER},
}


@pytest.mark.parametrize("kind", PROGRAMS)
def test_the_files_of_a_program_are_one_row(kind):
    files = PROGRAMS[kind]
    write(files, "lab")
    write({"lab.zip": zipped(files)})
    start = next(iter(files))
    assert verdicts("lab", *RUN) == {f"lab/{start}": "optimal"}
    assert list(verdicts("lab.zip")) == [f"lab.zip/{start}"]


def test_files_named_together_are_one_program():
    write(PROGRAMS["header"])
    assert list(verdicts("tower.c", "tower.h", "main.c")) == ["main.c"]
    [alone] = check("main.c", *RUN)
    assert alone["verdict"] == "untested" and "tower.h" in alone["message"]


def test_an_older_version_is_not_linked_in():
    write({**PROGRAMS["header"], "old.c": '#include "tower.h"\n' + C_SOLVER}, "class/ann")
    write({"class/bob.py": RIGHT})
    rows = {row["file"]: row["reading"] for row in check("class")}
    assert list(rows) == ["class/ann/main.c", "class/ann/old.c", "class/bob.py"]
    assert "tower.c" in rows["class/ann/main.c"] and "old.c" not in rows["class/ann/main.c"]
    assert "tower.c" not in rows["class/ann/old.c"]


def test_students_are_never_linked_together():
    flat = {"ann.py": "from bob import hanoi\n" + CALL, "bob.py": SOLVER,
            "cy.c": PROTOTYPE + C_MAIN, "di.c": C_SOLVER}
    write(flat, "class")
    write({"class.zip": zipped({f"class/{name}": text for name, text in flat.items()})})
    for words in [["class"], ["class.zip"], ["class", "--by-student"],
                  [f"class/{name}" for name in flat]]:
        rows = check(*words)
        assert [Path(row["file"]).name for row in rows] == list(flat)
        assert [row["verdict"] == "optimal" for row in rows] == [False, True, False, True]
        assert not any("together" in row["reading"] for row in rows)


# ---- Archives

def test_a_zip_of_zips():
    write({"all.zip": zipped({
        "bob_2/hw.zip": zipped({"hw.py": WRONG}),
        "ann_1/hw.zip": zipped({"lab/hw.py": RIGHT, "__MACOSX/lab/._hw.py": b"\0\5\x16\7"}),
        "../../cy.py": RIGHT, "/tmp/di.py": RIGHT, "ed\\hw.py": RIGHT, "张三.py": RIGHT})})
    assert verdicts("all.zip") == {
        "all.zip/ann_1/hw.zip/lab/hw.py": "optimal", "all.zip/bob_2/hw.zip/hw.py": "illegal",
        "all.zip/cy.py": "optimal", "all.zip/tmp/di.py": "optimal", "all.zip/ed/hw.py": "optimal",
        "all.zip/张三.py": "optimal"}
    assert os.listdir() == ["all.zip"]


def test_names_in_gbk():
    name = "张三的作业".encode("gbk")
    stand_in = b"x" * len(name)
    data = zipped({stand_in.decode() + ".py": RIGHT}).replace(stand_in, name)
    assert one("a.zip", data)["file"] == "a.zip/张三的作业.py"


def test_a_tar_and_its_links():
    write({"hw.py": RIGHT})
    os.symlink("hw.py", "link.py")
    with tarfile.open("a.tar.gz", "w:gz") as archive:
        archive.add("hw.py")
        archive.add("link.py")
    assert verdicts("a.tar.gz") == {"a.tar.gz/hw.py": "optimal", "a.tar.gz/link.py": "unreadable"}


def patched(data, local_offset, central_offset, value):
    """A zip of one file, with a field changed in both of its headers."""
    data = bytearray(data)
    for offset in [local_offset, data.rindex(b"PK\1\2") + central_offset]:
        data[offset:offset + len(value)] = value
    return bytes(data)


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)} if depth > 1 else {"hw.py": RIGHT})


BAD_ARCHIVES = {
    "cut short": (nested(1)[:-30], "damaged"),
    "empty": (b"", "damaged"),
    "altered": (zipped({"hw.py": RIGHT}, zipfile.ZIP_STORED).replace(b"disk", b"disc"), "damaged"),
    "false size": (patched(nested(1), 22, 24, struct.pack("<I", 10)), "damaged"),
    "locked": (patched(nested(1), 6, 8, b"\1"), "password"),
    "large": (patched(nested(1), 22, 24, struct.pack("<I", 200 << 20)), "128 MiB"),
    "too large": (zipped({"a.zip": patched(nested(1), 22, 24, struct.pack("<I", 2 << 30))}),
                  "1024 MiB"),
    "deep": (nested(5), "limit of 4"),
}


@pytest.mark.parametrize("kind", BAD_ARCHIVES)
def test_a_bad_archive_gets_a_row(kind):
    data, said = BAD_ARCHIVES[kind]
    write({"ann.zip": data, "bob.zip": nested(4)}, "class")
    bad, good = check("class")
    assert (bad["verdict"], good["verdict"]) == ("unreadable", "optimal")
    assert said in bad["message"]


# ---- Notebooks

def notebook(*cells, saved="", language="python"):
    def cell(source):
        outputs = [{"output_type": "stream", "name": "stdout", "text": saved}]
        return {"cell_type": "code", "source": source.splitlines(True), "outputs": outputs}
    title = {"cell_type": "markdown", "source": "# 汉诺塔 🗼"}
    return json.dumps({"cells": [title, *map(cell, cells)], "nbformat": 4,
                       "metadata": {"language_info": {"name": language}}})


def test_a_notebooks_saved_output_is_not_trusted():
    assert one("a.ipynb", notebook(SOLVER, CALL, saved="A -> A"))["verdict"] == "optimal"
    row = one("a.ipynb", notebook("import sys", WRONG, saved=listed(3)))
    assert row["verdict"] == "illegal" and "line 4 of cell 3" in row["message"]


def test_jupyters_own_lines():
    cells = ["%matplotlib inline\n!pip install x\nlen?", "%%bash\necho (", SOLVER,
             'if True:\n    !ls\nx = ("%d"\n     % 3)\nassert x == "3"', "%time " + CALL]
    row = one("a.ipynb", notebook(*cells), *RUN)
    assert (row["verdict"], row["ran"]) == ("optimal", True)


@pytest.mark.parametrize("content", [
    notebook(RIGHT)[:-9], "[]", '{"cells": [1, {"cell_type": "code", "source": 2}]}', "",
    notebook(saved=listed(3)), notebook(RIGHT, language="R")], ids=range(6))
def test_a_notebook_without_a_program(content):
    assert one("a.ipynb", content)["verdict"] == "unreadable"


# ---- Reports

def paragraphs(text):
    return "".join(f'<w:p><w:r><w:t xml:space="preserve">{html.escape(line)}</w:t></w:r></w:p>'
                   for line in text.splitlines())


def word(body):
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    return zipped({"word/document.xml":
                   f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'})


BEFORE = "Lab report (week 5)\nCode (mine)\nHere's my program; it's short.\n一、实验代码：\n"
AFTER = "Output:\n" + listed(3) + "So hanoi(n) takes 2^n - 1 moves (as we saw).\n实验总结：很有趣。\n"
REPORTS = {
    "a.docx": lambda code: word(paragraphs(BEFORE + code + AFTER)),
    "a.html": lambda code: "<p>" + BEFORE.replace("\n", "<br>") + "</p><pre>" +
    html.escape(code) + "</pre><script>MathJax = {}</script>" + AFTER.replace("\n", "<p>"),
    "a.md": lambda code: f"{BEFORE}```\n{code}```\n{AFTER}",
}


@pytest.mark.parametrize("name", REPORTS)
@pytest.mark.parametrize("code, verdict", [
    (RIGHT, "optimal"), (WRONG, "illegal"), (C_SOLVER + C_MAIN, "optimal"),
    (JS_SOLVER + CALL, "optimal"), (C_SOLVER + C_MAIN.replace("0;", "0"), "broken"),
    (SOLVER + "Then I call it like this:\n" + CALL, "optimal"),
    (C_SOLVER + "The whole program is below.\n" + C_SOLVER + C_MAIN, "optimal")], ids=range(7))
def test_the_code_in_a_report_is_judged(name, code, verdict):
    row = one(name, REPORTS[name](code), *RUN)
    assert row["verdict"] == verdict, row["message"]


def test_words_own_quotes_and_indents():
    body = ""
    for line in RIGHT.replace('("', "(“").replace(' "', " “").replace('"', "”").splitlines():
        indent = f'<w:pPr><w:ind w:left="{105 * (len(line) - len(line.lstrip()))}"/></w:pPr>'
        body += paragraphs(line.strip()).replace("<w:p>", "<w:p>" + indent)
    assert one("a.docx", word(body), *RUN)["verdict"] == "optimal"


def test_tables_in_reports():
    rows = [("disk", "from", "to"), *moves(3)]
    in_word = "".join("<w:tr>" + "".join(f"<w:tc>{paragraphs(str(cell))}</w:tc>" for cell in row) +
                      "</w:tr>" for row in rows)
    in_html = "".join("<tr>\n" + "".join(f" <td><p>{cell}</p></td>\n" for cell in row)
                      for row in rows)
    for row in [one("a.docx", word(f"<w:tbl>{in_word}</w:tbl>")),
                one("a.html", f"<table>{in_html}</table>")]:
        assert (row["verdict"], row["moves"]) == ("optimal", "7")


def test_a_pages_script_is_its_program():
    wrong = JS_SOLVER.replace("n - 1, a, b, c", "n - 1, a, c, b")
    page = f"<html>\n<pre>{listed(1)}</pre>\n<script>\n{wrong}{CALL}</script>"
    row = one("a.html", page)
    assert row["verdict"] == "illegal"
    assert page.splitlines()[row["mistake_line"] - 1].strip() == "hanoi(n - 1, a, c, b)"


def test_a_damaged_word_file():
    assert "Word" in one("a.docx", word("<w:p>"))["message"]


# ---- Gradebooks

def test_a_row_for_each_student():
    work = {"007/hw.py": RIGHT, "007/notes.txt": NOTES[0],
            "ann.zip": zipped({"hw.py": WRONG, "output.txt": listed(3)}),
            "bob/hw.py": RIGHT, "bob/output.txt": listed(3)[:-24] + "Move disk 3 from A to B\n",
            "cy/hw.go": "package main", "cy/output.txt": listed(3),
            "di.pdf": "%PDF", "ed/new.py": RIGHT, "ed/old.py": WRONG, "fay.txt": listed(3)}
    write(work, "class")
    write({"flat.zip": zipped(work), "wrapped.zip": zipped({f"x/{k}": work[k] for k in work})})
    for given in ["class", "flat.zip", "wrapped.zip"]:
        rows = check(given, "--by-student")
        assert [(row["student"], row["verdict"], row["flagged"]) for row in rows] == [
            ("007", "optimal", False), ("ann", "illegal", True), ("bob", "optimal", True),
            ("cy", "unreadable", True), ("di", "unreadable", False), ("ed", "illegal", True),
            ("fay", "optimal", False)]


def test_a_student_number_stays_text():
    write({name: listed(2) for name in ["007.txt", "1e5.txt", "20261234567890123/a", "ann.txt"]})
    sheet = attempt("check", ".", "--by-student", "--format", "csv", encoding="utf-8-sig").stdout
    assert [row["student"] for row in csv.DictReader(io.StringIO(sheet))] == [
        "'007", "'1e5", "'20261234567890123", "ann"]


@pytest.mark.parametrize("files, score, is_marked", [
    ({"hw.py": RIGHT, "notes.txt": NOTES[0]}, 1, True),
    ({"hw.py": WRONG, "out.txt": listed(3)}, 0, True),
    ({"photo.png": PICTURE}, 0, False), ({}, 0, False)])
def test_gradescope(files, score, is_marked):
    Path("submission").mkdir()
    write(files, "submission")
    attempt("check", "submission", "--no-run", "--format", "gradescope", "-o", "results.json")
    results = json.loads(Path("results.json").read_text())
    [test] = results["tests"]
    assert results["score"] == test["score"] == score and "submission" in test["output"]
    assert test["status"] == ("passed" if score else "failed")
    assert ("NOT MARKED" in test["name"]) == ("output" in results) == (not is_marked)


def test_options_that_clash():
    assert "--by-student" in refusal("check", ".", "--by-student", "--format", "gradescope")
    assert "--sandbox" in refusal("check", ".", "--no-run", *RUN)
    assert "--jobs" in refusal("check", ".", "--jobs", "0")


def test_the_rows_do_not_depend_on_the_jobs():
    kinds = [("py", RIGHT), ("py", WRONG), ("txt", listed(9)), ("zip", nested(2)),
             ("ipynb", notebook(RIGHT)), ("docx", word(paragraphs(listed(3))))]
    work = {f"{n:02}.{kinds[n % 6][0]}": kinds[n % 6][1] for n in range(36)}
    write({"class.zip": zipped(dict(reversed(work.items())))})
    rows = check("class.zip", "--jobs", "1")
    assert [row["file"].split("/")[1] for row in rows] == list(work)
    assert check("class.zip", "--jobs", "7") == rows


@pytest.mark.skipif(IS_SANITIZED, reason="a sanitizer holds on to freed memory")
def test_a_class_is_not_held_in_memory():
    student = zipped({"moves.txt": listed(3), "a.png": random.Random(1).randbytes(1 << 19)})
    peaks = []
    for size in [20, 200]:
        write({"class.zip": zipped({f"{n}.zip": student for n in range(size)}, zipfile.ZIP_STORED)})
        tool("time", "-f", "%M", "-o", "peak", HANOI, "check", "class.zip", "--jobs", "2")
        peaks.append(int(Path("peak").read_text()))
    assert peaks[1] < peaks[0] + (20 << 10)  # KiB. The larger class is 90 MiB more
