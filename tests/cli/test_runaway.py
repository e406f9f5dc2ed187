"""What is said of a run that stops before its first call has returned."""
import re
from pathlib import Path

import pytest

from product import HAS_SANDBOX, attempt

VERDICTS = ["never shrink", "no argument to shrink", "steps over", "no base case stops it",
            "further from it", "deeper than is allowed", "crashed in", "exited in",
            "Try a smaller input."]


def explanation(program, *words, file="mine.py"):
    """All that follows the trace of the first call, on one line."""
    Path(file).write_text(program)
    sandbox = [] if HAS_SANDBOX else ["--sandbox", "none"]
    result = attempt("trace", "--code", file, "--depth", 1, *sandbox, *words)
    assert result.stdout and result.returncode == 1, result.stderr
    return " ".join(result.stdout.split("\n", 1)[1].split())


def function(parameters, base, then, start):
    return (f"import sys\ndef f({parameters}):\n    if {base}:\n        return 0\n"
            f"    return 1 + {then}\nf({start})\n")


TWO_FUNCTIONS = """
def even(n):
    return n == 0 or odd(n - 1)
def odd(n):
    return n != 0 and even({})
even({})
"""

CASES = {
    "the same": (function("n", "n == 0", "f(n)", 3), "never shrink", "repeat: f(3) → f(3)."),
    "stuck": (function("n", "n == 0", "f((n + 1) // 2)", 8), "never shrink",
              "begin f(8) → f(4) → f(2) → f(1). These frames repeat: f(1) → f(1)."),
    "a cycle": (TWO_FUNCTIONS.format("n + 1", 5), "never shrink", "even(5) → odd(4) → even(5)."),
    "no argument": (function("", "False", "f()", ""), "no argument to shrink", "f() → f()."),
    "growing": (function("n", "n == 0", "f(n + 1)", 3), "never shrink", "f(3) → f(4) → f(5) → …"),
    "the wrong one": (function("n, k", "n == 0", "f(n, k + 1)", "3, 0"), "never shrink",
                      "n stays 3. k never shrinks"),
    "over 0": (function("n", "n == 0", "f(n - 2)", 9), "steps over",
               "5, 3, 1, -1, -3 and on: it steps over 0."),
    "over 1": (function("n", "n == 1", "f(n - 2)", 4), "steps over",
               "4, 2, 0, -2, -4 and on: it steps over 1."),
    "no base": (function("n", "False", "f(n - 1)", 3), "no base case stops it", "2, 1, 0, -1, -2"),
    "below": (function("n", "n == 0", "f(n - 1)", -1), "further from it", "starts at -1"),
    "only deep": (function("n, sum", "n == 0", "f(n - 1, sum - 2)", "9000, 5"),
                  "deeper than is allowed", "n was still shrinking, from 9000"),
    "only deep, upward": (function("i, n", "i == n", "f(i + 1, n)", "0, 9000"),
                          "deeper than is allowed", "n is 9000"),
    "only deep, by turns": (TWO_FUNCTIONS.format("n - 1", 9000), "deeper than is allowed",
                            "even(9000) → odd(8999) → even(8998) → …"),
    "alike when cut": (function("s", "s == ''", "f(s[1:])", "'a' * 9000"),
                       "deeper than is allowed", "does not show whether"),
    "a crash": (function("n", "6 // n == 0", "f(n - 1)", 2), "crashed in",
                "f(0), after 3 calls. The stack held f(2) → f(1) → f(0). The message was: Zero"),
    "an exit": (function("n", "n == 0 and sys.exit()", "f(n - 1)", 2), "exited in",
                "f(0), after 3 calls."),
    "too many": (function("n", "n == 0", "f(n - 1) + f(n - 1)", 40), "Try a smaller input.",
                 "f(40) → f(39) → f(38) → …"),
}


@pytest.mark.parametrize("program, verdict, evidence", CASES.values(), ids=CASES)
def test_each_way_to_run_away_gets_its_own_verdict_and_no_other(program, verdict, evidence):
    said = explanation(program)
    assert [each for each in VERDICTS if each in said] == [verdict]
    assert evidence in said


def test_the_depth_and_the_last_frame_agree():
    said = explanation(function("n", "n == 0", "f(n + 1)", 1))
    depth = re.search(r"overflowed at depth (\d+)", said)[1]
    assert f"→ f({depth})." in said and "RecursionError" in said


def test_our_limit_is_not_called_an_overflow():
    roomy = "import sys\nsys.setrecursionlimit(10**6)\n"
    said = explanation(roomy + function("n", "n == 0", "f(n - 1)", 9000))
    assert "the deepest that can be traced" in said and "overflow" not in said


OTHER_LANGUAGES = {
    "mine.c": "int f(int n) { BODY }\nint main(void) { return f(9); }\n",
    "mine.cpp": "struct A { int f(int n) { BODY } };\nint main() { return A().f(9); }\n",
    "mine.js": "function f(n) { BODY }\nf(9);\n",
    "Mine.java": "class Mine {\nstatic int f(int n) { BODY }\n"
                 "public static void main(String[] words) { f(9); }\n}\n",
}


@pytest.mark.parametrize("file", OTHER_LANGUAGES)
def test_every_language_gets_the_same_verdict_and_the_stated_limit(file):
    program = OTHER_LANGUAGES[file].replace("BODY", "return n == 0 ? 0 : 1 + f(n - 2);")
    said = explanation(program, file=file)
    assert "past depth 5000, the deepest" in said and "it steps over 0." in said


def test_it_is_said_in_chinese():
    said = explanation(function("n", "n == 0", "f(n - 2)", 5), "--lang", "zh").replace(" ", "")
    assert "栈溢出" in said and "跳过了0" in said


def test_an_overflow_is_folded_for_a_reader_and_marked_for_a_script():
    Path("down.py").write_text("def down(n):\n    return down(n - 1)\ndown(3)\n")
    shown = attempt("trace", "--code", "down.py").stdout.splitlines()
    assert len(shown) == 13 and "down(-8)" in shown[11]
    assert attempt("trace", "--code", "down.py", "--depth", "all").stdout.count("\n") > 900
    assert '"cut_short":true' in attempt("count", "--code", "down.py", "--format", "json").stdout
