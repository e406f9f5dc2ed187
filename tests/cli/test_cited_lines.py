"""An explanation that cites a line shows that line, wherever the code is not beside it."""
import json
import re
from pathlib import Path

import pytest

from product import hanoi

SOLVER = '''\
def move(count, here, via, there):
    if count == 0:
        return
    move(count - 1, here, there, via)
    print(here, "->", there)
    move(count - 1, via, here, there)
    return


move(2, "A", "B", "C")
'''
LINES = [line.strip() for line in SOLVER.splitlines()]
OWN_CODE = ["--code", "own.py", "--no-run"]
CITES = {"en": r"[Ll]ine (\d+)", "zh": r"第 (\d+) 行"}
QUOTES = {"en": r"(?m)^Line (\d+) reads: (.*)$", "zh": r"(?m)^第 (\d+) 行代码：(.*)$"}


@pytest.fixture(autouse=True)
def own_solver():
    Path("own.py").write_text(SOLVER)


def quoted_lines(text, language="en", lines=LINES):
    """Checks that the text quotes just the lines that it cites, and rightly. Returns them."""
    quotes = {int(number): code.strip() for number, code in re.findall(QUOTES[language], text)}
    prose = re.sub(QUOTES[language], "", text)
    assert quotes == {int(number): lines[int(number) - 1]
                      for number in re.findall(CITES[language], prose)}
    return set(quotes)


@pytest.mark.parametrize("language", CITES)
def test_each_reply_of_the_line_mode(language):
    said = hanoi("step", 2, *OWN_CODE, "--lang", language, input="step\n" * 17)
    replies = re.split(r"(?m)^(?=Step \d|第 \d+ 步)", said)
    assert set().union(*(quoted_lines(reply, language) for reply in replies)) >= {1, 4, 5, 6}


@pytest.mark.parametrize("commands", ["predict", "predict\n0 C C C", "up", "backtrace", "why"])
def test_the_other_commands_of_the_line_mode(commands):
    before = hanoi("step", 2, *OWN_CODE, input="step 4\n")
    said = hanoi("step", 2, *OWN_CODE, input=f"step 4\n{commands}\n")
    assert quoted_lines(said[len(before):])


def test_a_run_without_pegs():
    listed = hanoi("step", "fib(3)", input="list\n")
    lines = [code.strip() for code in re.findall(r"(?m)^ ?\d+(?:  (.*))?$", listed)]
    said = hanoi("step", "fib(3)", input="step\n" + "predict\n99\n" * 6)
    assert "Work out line" in said and quoted_lines(said, lines=lines)


def test_nothing_is_quoted_beside_the_code():
    assert " reads: " not in hanoi("show", 2, *OWN_CODE, "--at", "step:4")
    before = hanoi("step", 2, *OWN_CODE, input="step 4\n")
    assert " reads: " not in hanoi("step", 2, *OWN_CODE, input="step 4\nlist\n")[len(before):]


def test_a_key():
    key = hanoi("worksheet", *OWN_CODE, "--format", "md", "--key").replace("\\", "")
    reasons = [part for part in key.split("\n\n") if part.startswith("Why: ")]
    assert set().union(*map(quoted_lines, reasons)) >= {4, 6}


@pytest.mark.parametrize("panes, quotes", [(["pegs"], 2), (["code"], 0)])
def test_the_reason_of_a_lesson(panes, quotes):
    steps = [{"at": "call:1", "ask": "child-roles", "show": panes}]
    Path("l.yaml").write_text(json.dumps({"run": {"disks": 3}, "steps": steps}))
    assert hanoi("learn", "l.yaml", input="skip\nquit\n").count(" reads: ") == quotes
