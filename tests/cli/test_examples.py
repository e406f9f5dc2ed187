"""The built-in examples, against their own listings as gcc runs them."""
import math
import re
import subprocess

import pytest

from product import ROOT, hanoi, records, refusal, tool

CALLS = [
    "factorial(0)", "factorial(4)", "factorial(20)", "fib(0)", "fib(1)", "fib(7)",
    "gcd(48, 18)", "gcd(18, 48)", "gcd(0, 0)", "gcd(9223372036854775807, 4900)",
    "power(2, 10)", "power(0, 0)", "power(-2, 63)", "power(3, 39)", "power(-1, 2147483647)",
    "binary_search([], 1)", "binary_search([1, 3, 4, 6, 7, 8, 9], 7)",
    "binary_search([-4, 2, 2, 5], -4)", "binary_search([1, 3, 5, 7, 9, 11], 4)",
    "merge_sort([])", "merge_sort([5, 2, 4, 1])", "merge_sort([2, 1, 2, 1, -7, 2, 1, 2, 1])",
    'permutations("")', 'permutations("abc")', 'permutations("abab")',
    "inorder([])", "inorder([4, 2, 5, 1, 3])", "inorder([2, 2, 9, -1, 2, 5, 9])"]
A_CALL_OF = {call.split("(")[0]: call for call in CALLS}


def listing(call):
    shown = hanoi("show", call, "--at", "start").split("\nCode\n")[1]
    return [line[1:] for line in re.findall(r"(?m)^[ ▶▷]+\d+(| .*)$", shown)]


def instrumented(name, lines):
    """See tests/runners/examples.c. The lines keep their numbers."""
    text = "\n".join(["#line 1", lines[0].replace(f"{name}(", f"{name}_body("), *lines[1:]])
    text = re.sub(r"return (.*);", r"RETURN(\1);", text).replace("return;", "RETURN_VOID;")
    return text[:-1] + "RETURN_VOID; }\n" if lines[0].startswith("void") else text + "\n"


def in_c(call):
    def as_list(found):
        return f"((List){{{{{found[1]}}}, {len(found[1].split())}}})"

    def as_texts(found):
        return f"((Text){{{found[0]}, {len(found[0]) - 2}}}), ((Text){{0}})"

    call = re.sub(r"inorder(.*)", r"inorder(tree_of\1)", call)
    return re.sub(r'".*"', as_texts, re.sub(r"\[(.*)\]", as_list, call))


@pytest.fixture(scope="module")
def real_runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    (folder / "listings.h").write_text(
        "".join(instrumented(name, listing(call)) for name, call in A_CALL_OF.items()))
    (folder / "calls.h").write_text("".join(f'{in_c(call)};\nputs("--");\n' for call in CALLS))
    tool("gcc", "-ftrapv", "-I", folder, ROOT / "tests/runners/examples.c", "-o", folder / "run")
    runs = subprocess.check_output(folder / "run", text=True).split("--\n")
    return {call: [line.split("\t") for line in run.splitlines()] for call, run in zip(CALLS, runs)}


def test_every_example_is_tested():
    assert re.findall(r"(?m)^\w+", hanoi("list", "examples")) == list(A_CALL_OF)


@pytest.mark.parametrize("call", CALLS)
def test_an_example_does_what_its_listing_does(call, real_runs):
    steps = records("trace", call)
    moments = records("step", call, input="step\n" * len(steps))
    lines = listing(call)

    ours = []
    for step, moment in zip(steps, moments, strict=True):
        stack = moment["stack"]
        if step["kind"] == "call":
            ours.append(["call", *step["args"].values()])
            assert all(step["function"] + "(" in lines[frame["line"] - 1] for frame in stack)
        elif step["kind"] == "return":
            ours.append(["return", *filter(None, [step["value"]])])
        else:
            ours.append([step["text"]])
            assert "print" in lines[stack[-1]["line"] - 1]
    assert ours == [[row[0], *row[2:]] for row in real_runs[call]]

    callers = [moment["stack"][-2]["line"] for moment in moments[1:] if moment["kind"] == "call"]
    assert callers == [int(row[1]) for row in real_runs[call][1:] if row[0] == "call"]


def test_shared_calls_reach_the_largest_fibonacci_number():
    numbers = [0, 1]
    while len(numbers) < 94:
        numbers.append(numbers[-1] + numbers[-2])
    [count] = records("count", "fib(92)")
    assert (int(count["calls"]), int(count["distinct_calls"])) == (2 * numbers[93] - 1, 93)
    assert records("trace", "fib(92)", "--range", "end..end")[-1]["value"] == str(numbers[92])
    assert numbers[92] < 2**63 <= numbers[93] and math.factorial(21) >= 2**63


def test_the_longest_list_is_followed_to_its_end():
    [count] = records("count", f"inorder({list(range(256))})")
    assert (int(count["calls"]), int(count["depth"])) == (2 * 256 + 1, 257)


def test_a_call_can_be_typed_as_the_trace_shows_it():
    assert records("trace", "gcd(b=18, a=48)") == records("trace", "gcd(48, 18)")
    steps = records("trace", 'permutations(text="甲乙", chosen="x")')
    assert [step["text"] for step in steps if step["kind"] == "print"] == ["x甲乙", "x乙甲"]


@pytest.mark.parametrize("call, cause", [
    ("factorial(21)", "overflow"), ("fib(93)", "at most 92"), ("power(2, 63)", "overflow"),
    ("power(-3, 41)", "overflow"), ("power(2, -1)", "n must be"), ("fib(-1)", "from 0 to 92"),
    ("fib(2.5)", "whole number"), ("fib(18446744073709551621)", "from 0 to 92"),
    ("gcd(4, -2)", "b must be"), ("gcd(4)", "gcd(a, b)"), ("fib(1, 2)", "fib(n)"),
    ("fib(m=1)", "fib(n)"), ("gcd(1, a=2)", "gcd(a, b)"), ("merge_sort(5)", "a list"),
    ("merge_sort([1, [2]])", "a list"), ("inorder([2147483648])", "32-bit"),
    (f"merge_sort([{'1,' * 257}])", "at most 256"),
    ("binary_search([1, 5, 3], 3)", "5 comes before 3"),
    ("binary_search([1], 4294967297)", "x must be"), ("permutations(12)", "in quotes"),
    ('permutations("abcdefghi")', "at most 8"), ('permutations("a\\nb")', "letters"),
    ("fibo(3)", "Did you mean fib?")], ids=lambda value: value[:24])
def test_a_bad_call_is_refused_with_its_cause(call, cause):
    assert cause in refusal("trace", call)
