"""The manual is true: its commands run, they print what it shows, and its links lead somewhere."""
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from product import BUILD, HAS_SANDBOX, PATIENCE, ROOT, environment

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
every_page = pytest.mark.parametrize("page", PAGES,
                                     ids=lambda page: str(page.relative_to(ROOT)))

# The files that a command may name, and the fixtures that stand for them.
INPUTS = {
    "hw.c": "programs/wrong_first_call.c",
    "book.py": "textbooks/goal_last.py",
    "power.py": "power.py",
    "answers/ann.yaml": "progress/hand-in-1.yaml",
    "class.csv": "class.csv",
    "class/right.java": "programs/Counted.java",
    "class/wrong.c": "programs/wrong_second_call.c",
}
WRONG_INPUTS = {"hw.c", "class.zip"}

BLOCK = r"^```(\w*)\n(.*?)^```$"
CALL = r"(?:^|\| )hanoi (.*)"


def examples(page):
    """Each line that runs hanoi, in order, with what it is shown to print, or None."""
    found = []
    for match in re.finditer(BLOCK + r"|^\|[^\n]*", page.read_text(), re.M | re.S):
        if match[1] == "sh":
            found += [(line, None) for line in match[2].replace("\\\n", "").splitlines()]
        elif match[1] == "console":
            found += re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", match[2], re.M)
        elif match[1] is None:
            spans = re.findall(r"`([^`]+)`", match[0])
            found += [(span.replace("\\|", "|"), None) for span in spans]
    return [(line, shown) for line, shown in found if re.search(CALL, line)]


def lay_out_inputs():
    Path("class").mkdir()
    Path("answers").mkdir()
    for name, fixture in INPUTS.items():
        shutil.copy(ROOT / "tests/fixtures" / fixture, name)
    shutil.make_archive("class", "zip", "class")
    Path("my_hanoi").write_text("#!/bin/sh\nprintf '%s\\n' 'A -> B' 'A -> C' 'B -> C'\n")
    Path("my_hanoi").chmod(0o755)


@every_page
def test_commands_run_and_print_what_is_shown(page):
    lay_out_inputs()
    path = f"{BUILD / 'bin'}{os.pathsep}{os.environ['PATH']}"
    for line, shown in examples(page):
        words = shlex.split(re.search(CALL, line)[1], comments=True)
        env = environment(PATH=path)
        if not HAS_SANDBOX and ("check" in words or "--code" in words):  # the programs are our own
            line = line.replace(f"hanoi {words[0]}", f"hanoi {words[0]} --sandbox none")
        result = subprocess.run(line, shell=True, env=env, input="", capture_output=True,
                                encoding="utf-8", timeout=PATIENCE, check=False)
        status = 1 if WRONG_INPUTS & set(words) else 0
        assert result.returncode == status, f"{line}\n{result.stderr}"

        printed = result.stdout + result.stderr
        if shown is not None and shown.endswith("...\n"):
            assert printed.startswith(shown.removesuffix("...\n")), line
        elif shown is not None:
            assert printed == shown, line


def test_examples_are_found_in_blocks_and_tables():
    found = dict(examples(ROOT / "docs/learn.md"))
    assert found["hanoi check hw.c"].startswith("hw.c: illegal")
    assert {"./my_hanoi | hanoi check -", "hanoi play 3"} <= set(found)


@pytest.mark.parametrize("guide", ["teach.md", "learn.md", "mark.md"])
def test_a_guide_uses_the_same_commands_in_chinese(guide):
    def commands(page):
        return [re.search(CALL, line)[1].split()[0] for line, _ in examples(page)
                if "--solver abc" not in line]  # the form in Chinese textbooks

    assert commands(ROOT / "docs/zh" / guide) == commands(ROOT / "docs" / guide)


def prose(page):
    return re.sub(BLOCK, "", page.read_text(), flags=re.M | re.S)


def links(page):
    """The file and the anchor of each relative link."""
    found = re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / name).resolve() if name else page, anchor) for name, anchor in found]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@every_page
def test_links_lead_somewhere(page):
    for file, anchor in links(page):
        assert file.exists(), file
        assert not anchor or anchor in anchors(file), f"{file}#{anchor}"


def test_the_readme_links_every_page():
    assert set(PAGES[1:]) <= {file for file, _ in links(ROOT / "README.md")}
