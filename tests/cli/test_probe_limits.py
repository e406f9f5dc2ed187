"""Runs that pass a probe's limit, and streams that a probe alone would not write."""
from pathlib import Path

import pytest

from product import HAS_SANDBOX, attempt, records, refusal

SANDBOX = [] if HAS_SANDBOX else ["--sandbox", "none"]  # the programs are our own

DOWN = "int down(int n) { return n == 0 ? 0 : down(n - 1); }\n"


def code(name, text):
    Path(name).write_text(text)
    return ["--code", name, *SANDBOX]


def test_a_loop_that_uses_up_the_calls_blames_none_of_them():
    # 250,000 is no multiple of 7, so the limit falls inside one of these.
    main = "int main(void) { for (int i = 0; i < 40000; i++) down(6); return 0; }\n"
    assert "calls down again and again" in refusal("count", *code("loop.c", DOWN + main))


def test_a_call_that_crashes_is_not_said_to_be_the_longest():
    text = "def f(n):\n    return 1 / n if n < 1 else f(n - 1)\nf(5.5)\nf(1)\n"
    errors = attempt("count", *code("second.py", text)).stderr
    assert "This is call 2, in which the run stopped: f(1)." in errors


def test_a_crash_after_the_recursion_is_mentioned():
    text = "def f(n):\n    return n and f(n - 1)\nprint(1 / f(2))\nprint(f(9))\n"
    result = attempt("count", *code("later.py", text))
    assert result.returncode == 0 and "f(2) returns 0" in result.stdout
    assert "crashed later" in result.stderr and "ZeroDivisionError" in result.stderr


def test_a_call_that_is_stopped_is_not_said_to_be_endless():
    main = "int main(void) { return down(6000); }\n"
    assert "down(6000) has not returned" in attempt("count", *code("deep.c", DOWN + main)).stdout


def test_an_exception_of_several_lines_reads_as_one():
    text = ("def f(n):\n    if n == 0: raise ValueError('\\033[31mtoo\\033[0m\\nsmall')\n"
            "    try: f(n - 1)\n    except ValueError: pass\nf(1)\n")
    thrown = [step["exception"] for step in records("trace", *code("lines.py", text))
              if "exception" in step]
    assert thrown == ["ValueError: too small"]


@pytest.mark.parametrize("name, text", [
    ("fork.py", "import os\ndef f(n):\n    if n == 2 and os.fork(): os.wait()\n"
                "    if n > 0: f(n - 1)\nf(3)\n"),
    ("worker.js", "const { Worker, isMainThread } = require('worker_threads');\n"
                  "function f(n) { if (n > 0) f(n - 1); }\n"
                  "if (isMainThread) new Worker(__filename);\nf(3);\n"),
])
def test_a_recursion_in_two_places_at_once_is_refused(name, text):
    assert "f runs in several threads or processes" in refusal("count", *code(name, text))


def writing(stream):
    text = f"import os\nwith os.fdopen(3, 'wb') as file:\n    print(file.write({stream}))\n"
    return code("stream.py", text)


def test_a_huge_name_is_cut():
    stream = (r"b'F\t9\t1\t' + b'x' * 10**6 + b'\tn\n' + b'C\t9\t1\t0\tk\t1\n' * 2"
              r" + b'R\t1\t0\n' * 2")
    [counts] = records("count", *writing(stream))
    assert (counts["function"], counts["args"], counts["depth"]) == ("x" * 1000, {"n": "1"}, 2)


@pytest.mark.parametrize("stream", [
    b"R\t1\t0\n",  # a return with no call
    b"C\t9\t1\t0\tk\n",  # of a function that was not declared
    b"F\t9\t1\tf\nF\t9\t1\tg\n",
    b"F\t9\t1\tf\nC\t9\t-1\t0\tk\n",
    b"F\t9\t1\tf\nC\t9\t1\t0\tk\nT\t1\t0\n",
    b"X\tno such word\tf\t1\n",
    b"\xff\x00\\\n",
])
def test_a_damaged_stream_is_refused(stream):
    assert "damaged" in refusal("count", *writing(stream))
