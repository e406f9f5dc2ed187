"""A call in place of N: text, JSON, totals, --memo and the stepper, against plain recursions."""
import json
from collections import Counter

import pytest

from product import LANGUAGES, attempt, hanoi, records, refusal


def plain_fib(n, steps, kept=None, depth=1):
    """Appends (kind, depth, n, value) for each step."""
    steps.append(("call", depth, n, None))
    if kept is not None and n in kept:
        value = kept[n]
    elif n < 2:
        value = n
    else:
        value = plain_fib(n - 1, steps, kept, depth + 1) + plain_fib(n - 2, steps, kept, depth + 1)
    if kept is not None:
        kept[n] = value
    steps.append(("return", depth, n, value))
    return value


def steps_of_fib(n, kept=None):
    steps = []
    plain_fib(n, steps, kept)
    return steps


def fibonacci(n):
    current, following = 0, 1
    for _ in range(n):
        current, following = following, current + following
    return current


def stepped(call, *lines):
    printed = hanoi("step", call, "--format", "json", input="\n".join(lines) + "\n")
    return [json.loads(line) for line in printed.splitlines()]


@pytest.mark.parametrize("memo", [False, True])
def test_the_steps_are_those_of_a_plain_fib(memo):
    expected = steps_of_fib(7, {} if memo else None)
    found = records("trace", "fib(7)", *(["--memo"] if memo else []))
    assert len(found) == len(expected)
    for step, (kind, depth, n, value) in zip(found, expected):
        assert (step["kind"], step["depth"]) == (kind, depth)
        assert step["args"] == {"n": str(n)} if kind == "call" else step["value"] == str(value)


def test_the_totals_of_fib_90():
    [totals] = records("count", "fib(90)")
    calls = 2 * fibonacci(91) - 1
    assert (totals["calls"], totals["steps"]) == (str(calls), str(2 * calls))
    assert (totals["depth"], totals["distinct_calls"]) == (90, 91)
    assert totals["value"] == str(fibonacci(90))

    [kept] = records("count", "fib(90)", "--memo")
    assert (kept["calls"], kept["calls_without_memo"]) == (str(2 * 90 - 1), str(calls))


def test_count_lists_the_repeated_calls():
    times = Counter(n for kind, _, n, _ in steps_of_fib(6) if kind == "call")
    rows = [line.split() for line in hanoi("count", "fib(6)").splitlines() if line[:6] == "  fib("]
    assert dict(rows) == {f"fib({n})": str(count) for n, count in times.items() if count > 1}


def test_a_result_flows_back_up():
    step = steps_of_fib(4).index(("return", 2, 3, 2)) + 1
    shown = hanoi("show", "fib(4)", "--at", f"step:{step}")
    assert "fib(3) returns 2 to line 5 of fib(4). That line now needs fib(2)." in shown


def test_a_breakpoint_takes_any_argument():
    hits = [number for number, (kind, _, n, _) in enumerate(steps_of_fib(6), 1)
            if kind == "call" and n == 2]
    replies = stepped("fib(6)", "break n = 2", *["continue"] * len(hits))
    assert [int(reply["step"]) for reply in replies[1:]] == hits

    [_, stop] = stepped("merge_sort([5, 2, 4, 1])", "break list=[4,1]", "continue")
    assert json.loads(stop["stack"][-1]["args"]["list"].translate({123: "[", 125: "]"})) == [4, 1]


def test_predict_asks_for_each_call_and_each_result():
    answers = [n if kind == "call" else value for kind, _, n, value in steps_of_fib(4)[1:]]
    lines = [line for answer in answers for line in ["predict", str(answer)]]
    replies = stepped("fib(4)", *lines, "predict")
    assert replies[-2]["score"] == replies[-2]["asked"] == len(answers)
    assert "error" in replies[-1]


def test_a_wrong_prediction_gets_its_reason():
    replies = stepped("gcd(48, 18)", "predict", "18", "48, 18", "predict", "gcd(a=12, b=7)")
    assert "one value for each" in replies[1]["error"]
    assert not replies[2]["correct"] and "caller's own" in replies[2]["message"]
    assert not replies[4]["correct"] and "b is 6, not 7" in replies[4]["message"]


@pytest.mark.parametrize("words", [
    ["moves"], ["states"], ["play"], ["trace", "--pegs", "A,B,C"], ["count", "--table"],
    ["trace", "--solver", "abc"], ["count", "--rate", "1"], ["trace", "--disks", "3"]],
    ids=" ".join)
def test_what_needs_pegs_says_so(words):
    assert "pegs" in refusal(words[0], "fib(3)", *words[1:])


def test_memo_is_refused_where_it_would_change_the_run():
    assert "prints" in refusal("trace", 'permutations("ab")', "--memo")
    assert "every move" in refusal("trace", 3, "--memo")


def test_a_hanoi_run_has_args_too():
    assert records("trace", 2)[1]["args"] == {"n": "1", "from": "A", "to": "B", "aux": "C"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_of_the_stepper_on_every_example(language):
    commands = ["step 3", "bt", "list", "why", "up", "down", "pegs", "move", "break", "break base",
                "continue", "finish", "next", "predict", "1", "help", "end", "reverse-continue"]
    for row in hanoi("list", "examples").splitlines():
        call = row[:row.index(")") + 1]
        result = attempt("step", call, "--lang", language, input="\n".join(commands))
        assert (result.returncode, result.stderr) == (0, ""), call
        assert call[:call.index("(")] in result.stdout
