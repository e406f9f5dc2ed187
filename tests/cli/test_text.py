"""moves, trace, show and count."""
import random
import re

import pytest

from plain import SOLVERS, Run, without_args
from product import LANGUAGES, MARKUP_PEGS, hanoi, records

each_solver = pytest.mark.parametrize("solver", SOLVERS)


@each_solver
def test_json_matches_plain_recursion(solver):
    run = Run(solver, 4, "xyz", start="z", goal="y")
    options = [4, "--solver", solver, "--pegs", "x,y,z", "--from", "z", "--to", "y"]
    assert records("moves", *options) == run.moves
    assert without_args(records("trace", *options)) == run.events
    moments = records("show", *options, "--range", "step:0..end")
    assert [moment.pop("kind") for moment in moments] == ["start"] + [e["kind"] for e in run.events]
    assert [moment.pop("step") for moment in moments] == list(map(str, range(len(run.moments))))
    frames = without_args([frame for moment in moments for frame in moment["stack"]])
    assert all(frame.pop("line") > 0 for frame in frames)
    assert moments == run.moments


def test_the_trace_of_two_disks():
    assert hanoi("trace", 2) == """\
hanoi(2, from=A, to=C, aux=B)
├─ hanoi(1, from=A, to=B, aux=C)      to ⇄ aux
│  └─ move 1: disk 1 A → B
├─ move 2: disk 2 A → C
└─ hanoi(1, from=B, to=C, aux=A)      from ⇄ aux
   └─ move 3: disk 1 B → C
"""


def test_roles_show_as_the_code_spells_them():
    assert "move(1, a=A, b=C, c=B)      b ⇄ c" in hanoi("trace", 2, "--solver", "abc")


def test_a_return_says_where_the_caller_resumes():
    lines = hanoi("trace", 2, "--returns").splitlines()
    assert lines[3] == "│  └─ return to hanoi(2, A, C, B), which resumes at line 8"
    assert [frame["line"] for frame in records("show", 3, "--at", "step:6")[0]["stack"]] == [7, 8]


@pytest.mark.parametrize("template", ["{from}{to}", "{move}) {disk} #{move}", '{"n": {move}}'])
@pytest.mark.parametrize("solver", ["classic", "three-calls"])
def test_long_lists_are_right_where_text_is_reused(solver, template):
    moves = Run(solver, 14).moves
    expected = [re.sub(r"\{(\w+)\}", lambda m: str(move[m[1]]), template) for move in moves]
    options = [14, "--solver", solver, "--template", template]
    assert hanoi("moves", *options).splitlines() == expected
    assert hanoi("moves", *options, "--range", "move:999..12,000").splitlines() == \
        expected[998:12000]


@each_solver
def test_a_range_is_that_slice_of_the_whole(solver):
    choose = random.Random(solver)
    run = Run(solver, 5)
    options = [5, "--solver", solver]
    lines = hanoi("trace", *options, "--returns").splitlines()
    for _ in range(8):
        first, last = sorted(choose.randint(1, len(run.events)) for _ in "ab")
        every = choose.randint(1, 4)
        part = ["--range", f"step:{first}..{last}"]
        events = run.events[first - 1:last]
        assert without_args(records("trace", *options, *part)) == events
        assert hanoi("trace", *options, "--returns", *part).splitlines() == lines[first - 1:last]
        assert [move["move"] for move in records("moves", *options, *part, "--every", every)] == \
            [e["move"] for e in events if e["kind"] == "move" and int(e["move"]) % every == 0]


@each_solver
def test_root_and_depth(solver):
    run = Run(solver, 4)
    options = [4, "--solver", solver, "--root", "call:2"]
    assert without_args(records("trace", *options)) == run.steps_of(2)
    expected = []
    for event in run.steps_of(2):
        if event["depth"] == 2:
            expected.append(event)
        elif event["depth"] == 3 and event["kind"] == "call":
            moves = sum(inner["kind"] == "move" for inner in run.steps_of(event["call"]))
            expected.append({**event, "folded": True, "moves": str(moves)})
    assert without_args(records("trace", *options, "--depth", 2)) == expected


def test_64_disks_cost_only_what_is_printed():
    assert records("moves", 64, "--every", "2^63") == \
        [{"move": str(2**63), "disk": 64, "from": "A", "to": "C"}]
    assert hanoi("moves", 64, "--range", "move:2^64-2..end", "--template", "{move}").split() == \
        [str(2**64 - 2), str(2**64 - 1)]
    folded = hanoi("trace", 64, "--depth", 2).splitlines()
    assert f"disks 1-63 A → B in {2**63 - 1} moves" in folded[1]
    assert f"move {2**63}: disk 64 A → C" in folded[2]
    assert records("show", 64, "--at", "end")[0]["step"] == str(3 * (2**64 - 1))


@pytest.mark.parametrize("solver, calls", [
    ("classic", lambda n: 2**n - 1), ("abc", lambda n: 2**n - 1),
    ("base-zero", lambda n: 2**(n + 1) - 1), ("three-calls", lambda n: 3 * 2**(n - 1) - 2)])
def test_counts_follow_their_formulas(solver, calls):
    rows = records("count", 64, "--table", "--solver", solver)
    assert [row["disks"] for row in rows] == list(range(1, 65))
    for n, row in enumerate(rows, 1):
        assert (row["moves"], row["calls"]) == (str(2**n - 1), str(calls(n)))
        assert row["steps"] == str(2**n - 1 + 2 * calls(n))
        assert row["moves_by_disk"] == [str(2**(n - k)) for k in range(1, n + 1)]
    run = Run(solver, 6)
    assert rows[5]["depth"] == max(call["depth"] for call in run.calls)
    assert rows[5]["distinct_calls"] == len({(c["disks"], c["from"], c["to"]) for c in run.calls})


def test_count_shows_the_recurrence_and_the_time():
    assert "T(n) = 2T(n-1) + 1" in hanoi("count", 3)
    assert "T(3) = 3 + 1 + 3 = 7" in hanoi("count", 3)
    assert "about 585 billion years" in hanoi("count", 64, "--rate", 1)
    assert "about 585 years" in hanoi("count", 64, "--rate", "1e9")
    assert "5845 亿年" in hanoi("count", 64, "--rate", 1, "--lang", "zh")
    assert records("count", 3, "--rate", 0.5)[0]["seconds"] == 14


def test_blank_frames_give_nothing_away():
    stack = hanoi("show", 3, "--at", "call:4", "--blank")
    assert len(re.findall(r"__( +__){4}\n", stack)) == 2
    assert "⇄" not in stack and "spare" not in stack and "▷" not in stack
    frames = records("show", 3, "--at", "call:4", "--blank-from", 3)[0]["stack"]
    assert [frame["from"] for frame in frames] == ["A", "A", None]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pegs", MARKUP_PEGS)
def test_peg_names_stay_text(pegs, language):
    options = [3, "--pegs", ",".join(pegs), "--lang", language]
    run = Run("classic", 3, pegs)
    assert without_args(records("trace", *options)) == run.events
    assert hanoi("moves", *options, "--template", "{from}\t{to}").splitlines() == \
        [f"{move['from']}\t{move['to']}" for move in run.moves]
    for command in ["moves", "trace", "show"]:
        assert all(peg in hanoi(command, *options) for peg in pegs)


def test_pegs_may_be_typed_on_a_chinese_keyboard():
    assert records("moves", "２", "--pegs", "左，中、 右", "--to", "中") == \
        Run("classic", 2, "左中右", goal="中").moves


@pytest.mark.parametrize("words", [["trace", "--returns"], ["trace", "--depth", 2],
                                   ["show", "--range", "step:0..end"], ["count"]])
def test_ascii_means_ascii(words):
    assert hanoi(*words, 3, "--ascii").isascii()
