"""Java programs, traced by running them. Each run starts a compiler, so each test asks a lot."""
import json
import math
from pathlib import Path

from product import ROOT, attempt, needs_sandbox, records, refusal

pytestmark = needs_sandbox

LIBRARY = """\
import java.util.List;

public class Library {
    static int 选(double n, int k, List<Character> marks) {
        return -1;
    }

    long 选(int n, long k, List<Character> marks) {
        return k == 0 || k == n ? 1 : 选(n - 1, k - 1, marks) + 选(n - 1, k, marks);
    }

    static int skip(int n) {
        try {
            return n == 0 ? 0 : skip(n - 2);
        } catch (StackOverflowError caught) {
            return -1;
        }
    }

    static void spread(int n) throws InterruptedException {
        Thread other = new Thread(() -> {
            try {
                spread(n - 1);
            } catch (InterruptedException ignored) {
            }
        });
        if (n > 0) {
            other.start();
            other.join();
        }
    }
}
"""


def library():
    Path("library.java").write_text(LIBRARY, encoding="utf-8")
    return "library.java"


def as_relay_says(step):
    if step["kind"] == "call":
        arguments = [f"{name}={value}" for name, value in step["args"].items()]
        return " ".join(["call", step["function"], *arguments])
    if "exception" in step:
        return f"throw {step['exception']}"
    return f"return {step['value'] or 'null'}"


def test_the_trace_agrees_with_what_the_program_says_of_itself():
    result = attempt("trace", "--code", ROOT / "tests/fixtures/probes/Relay.java", "--input", 1,
                     "--format", "json")
    *steps, last = map(json.loads, result.stdout.splitlines())
    assert (last["text"], last["depth"]) == ("dividing by zero", 1)
    assert "ArithmeticException: / by zero" in result.stderr

    # Each call is followed by its own words, and each end comes just after its own.
    assert len(steps) % 2 == 0
    for first, second in zip(steps[::2], steps[1::2]):
        event, words = (first, second) if first["kind"] == "call" else (second, first)
        assert (as_relay_says(event), event["call"]) == (words["text"], words["call"])

    called = {step["function"] for step in steps if step["kind"] == "call"}
    assert called == {"start", "area", "Node", "length", "pick", "fail", "twice"}


def test_a_call_picks_its_overload_and_needs_no_main():
    [count] = records("count", "选(16, 8, ['é'])", "--code", library())
    assert count["args"] == {"n": "16", "k": "8", "marks": "['é']"}

    leaves = math.comb(16, 8)
    assert (int(count["value"]), int(count["calls"])) == (leaves, 2 * leaves - 1)
    assert count["depth"] == 16


def test_endless_recursion_is_traced_until_it_is_stopped():
    result = attempt("trace", "skip(3)", "--code", library(), "--format", "json")
    assert result.returncode == 1

    steps = [json.loads(line) for line in result.stdout.splitlines()]
    assert [int(step["args"]["n"]) for step in steps] == [3 - 2 * i for i in range(5000)]


def test_recursion_across_threads_is_refused():
    assert "spread runs in several threads" in refusal("trace", "spread(2)", "--code", library())
