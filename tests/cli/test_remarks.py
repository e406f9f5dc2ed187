"""Each sentence said to a wrong answer is true of that answer, and each key is true of the code."""
import json
import re
from itertools import product
from pathlib import Path

import pytest

from plain import ROLES, Run
from product import hanoi, records

DISKS = r"[Dd]isks? (\d+(?:-\d+| and \d+)?)"
NAME = r'"(\w+)"'
NAMES = r'((?:"\w+"(?:, | and )?)+)'


def disks_in(phrase):
    ends = [int(number) for number in re.findall(r"\d+", phrase)]
    return set(range(ends[0], ends[-1] + 1))


class Case:
    """One call of a plain run, and an answer for it. The answer may be for a single blank."""

    def __init__(self, run, call, given):
        self.right, self.given = call, given
        step = int(call["step"])
        events = run.steps_of(call["call"])
        end = int(events[-1]["step"])
        self.caller = run.moments[step]["stack"][-2]
        self.before, self.after = run.moments[step]["pegs"], run.moments[end]["pegs"]
        self.moved = {event["disk"] for event in events if event["kind"] == "move"}
        self.later = [event for event in run.events
                      if event["kind"] == "move" and int(event["step"]) > end]
        self.roles = [role for role in ROLES if role in given]
        self.wrong = {role for role in self.roles if given[role] != call[role]}

    def is_on(self, pegs, disks, peg):
        return disks_in(disks) == self.moved and self.moved <= set(pegs[peg])

    def gave(self, role, peg):
        return self.given[role] == peg != self.right[role]

    def are_wrong(self, names):
        return set(re.findall(NAME, names)) == self.wrong

    def has_the_right_pegs_in_some_order(self):
        return sorted(map(self.given.get, self.wrong)) == sorted(map(self.right.get, self.wrong))

    def blank_claims(self):
        """What each sentence claims. These may look at no blank but their own."""
        given, right = self.given, self.right
        leaves = r'"to" is where a call leaves its disks\. '
        return {
            rf"This call must move {DISKS}, so n is (\d+), not (\d+)\.": lambda disks, n, typed:
                disks_in(disks) == self.moved and
                int(n) == len(self.moved) == right["disks"] != int(typed) == given["disks"],
            r"With n = (\d+), the job is no smaller than the caller's\. The job must [a-z, ]+\.":
                lambda n: given["disks"] == int(n) >= self.caller["disks"] > right["disks"],
            rf"Line \d+ passes (?:peg )?(\w+) as {NAME}, not (?:peg )?(\w+)\.":
                lambda own, name, typed:
                (str(right[name.replace("n", "disks")]), str(given[name.replace("n", "disks")]))
                == (own, typed),
            r"Line \d+ reads: (.*?\);)": lambda code: code.startswith("hanoi("),
            rf'"from" is where a call finds its disks\. When this call starts, {DISKS} \w+ '
            r"on peg (\w), not on peg (\w)\.": lambda disks, own, typed:
                self.is_on(self.before, disks, own) and self.gave("from", typed),
            rf"{leaves}{DISKS} must go to peg (\w), not to peg (\w)\.": lambda disks, own, typed:
                self.is_on(self.after, disks, own) and self.gave("to", typed),
            rf"{leaves}{DISKS} must follow {DISKS} to peg (\w), not to peg (\w)\.":
                lambda disks, larger, own, typed: self.gave("to", typed) and
                self.is_on(self.after, disks, own) and disks_in(larger) <= set(self.before[own]),
            rf"{leaves}This call finds {DISKS} on peg (\w), and takes \w+ to peg (\w)\.":
                lambda disks, typed, own: self.gave("to", typed) and
                self.is_on(self.before, disks, typed) and self.is_on(self.after, disks, own),
            rf"{leaves}{DISKS} must go to peg (\w) next, and cannot land on a smaller disk\. "
            rf"So this call takes {DISKS} to peg (\w)\.":
                lambda larger, typed, disks, own: self.gave("to", typed) and
                self.is_on(self.after, disks, own) and max(self.moved) < min(disks_in(larger)) and
                next(move["to"] for move in self.later
                     if move["disk"] == max(disks_in(larger))) == typed,
            r'"aux" is the spare, the peg that is left over\. '
            r"Peg (\w) is this call's (start|goal), so the spare is peg (\w)\.":
                lambda typed, role, own: right["aux"] == own and
                given["aux"] == typed == right["from" if role == "start" else "to"],
        }

    def whole_claims(self):
        given = self.given
        return {
            rf"The pegs for {NAMES} are wrong\.": self.are_wrong,
            rf"You mixed up {NAMES}\.": lambda names:
                self.are_wrong(names) and self.has_the_right_pegs_in_some_order(),
            rf"You copied the caller's pegs, but {NAMES} must change\.": lambda names:
                self.are_wrong(names) and all(given[role] == self.caller[role]
                                              for role in self.roles),
            r"You used a peg more than once\. Each role needs a peg of its own\.":
                lambda: len({given[role] for role in self.roles}) < len(self.roles),
        }

    def assert_true(self, remark):
        claims = self.blank_claims()
        if len(self.given) > 1:
            claims.update(self.whole_claims())
        rest = remark.strip()
        assert rest
        while rest:
            found = [match for pattern in claims if (match := re.match(pattern, rest))]
            assert found, f"no claim is known for: {rest}"
            assert claims[found[0].re.pattern](*found[0].groups()), (self.given, remark)
            rest = rest[found[0].end():].strip()


RUNS = [("classic", 3, "ABC"), ("base-zero", 2, "ABC"), ("adjacent", 2, "ABC"),
        ("cyclic", 2, "ABC"), ("tail-loop", 3, "ABC"), ("frame-stewart", 4, "ABCD")]


def lesson_on(solver, disks, pegs, calls):
    run = {"solver": solver, "disks": disks, "pegs": list(pegs)}
    steps = [{"at": f"call:{call['call']}", "ask": "child-roles"} for call in calls]
    Path("l.yaml").write_text(json.dumps({"run": run, "summary": "-", "steps": steps}))
    return "l.yaml"


def blanks_of(call):
    """With more than three pegs, the code has a set of spares, for which there is no blank."""
    return ["disks", "from", "to"] if "spare" in call else ["disks", *ROLES]


def wrong_answers(call, pegs, keys):
    """Every choice of pegs, with the right number of disks and with wrong ones."""
    sizes = range(max(0, call["disks"] - 1), call["disks"] + 3)
    for values in product(sizes, *[pegs] * (len(keys) - 1)):
        if list(values) != [call[key] for key in keys]:
            yield dict(zip(keys, values))


def typed(answer):
    return " ".join(map(str, answer.values()))


def children(run, call):
    return [event for event in run.steps_of(call["call"])
            if event["kind"] == "call" and event["depth"] == call["depth"] + 1]


@pytest.mark.parametrize("solver, disks, pegs", RUNS)
def test_a_prediction(solver, disks, pegs):
    run = Run(solver, disks, list(pegs))
    cases = [Case(run, call, answer) for call in run.calls[1:] for answer in
             wrong_answers(call, pegs, [key for key in ["disks", *ROLES] if call[key] is not None])]
    script = "".join(f"goto step:{int(case.right['step']) - 1}\npredict\n{typed(case.given)}\n"
                     for case in cases)
    replies = records("step", disks, "--solver", solver, "--pegs", ",".join(pegs),
                      input=script)[2::3]
    assert len(replies) == len(cases)
    for case, reply in zip(cases, replies):
        assert not reply["correct"]
        remark = re.search(r"hanoi\(.*?\)\.(.*?)(Score|This call has been|You have)",
                           reply["message"])
        case.assert_true(remark[1])


@pytest.mark.parametrize("solver, disks, pegs", RUNS)
def test_an_answer_in_a_lesson(solver, disks, pegs):
    run = Run(solver, disks, list(pegs))
    calls = children(run, run.calls[0])
    answers = [list(wrong_answers(call, pegs, blanks_of(call))) for call in calls]
    rounds = max(map(len, answers))
    cases = [[Case(run, call, own[turn % len(own)]) for call, own in zip(calls, answers)]
             for turn in range(rounds)]
    lesson = lesson_on(solver, disks, pegs, run.calls[:1] * rounds)
    script = "".join("".join(f"{typed(case.given)}\n" for case in step) + "\n" for step in cases)
    said = " ".join(hanoi("learn", lesson, input=script).split())
    remarks = re.findall(r'" is not right\.(.*?) line \d+: hanoi\(\w+=\d', said)
    assert len(remarks) == rounds * len(calls)
    for case, remark in zip(sum(cases, []), remarks):
        case.assert_true(remark)


def test_one_wrong_peg_is_not_taken_for_a_swap():
    Path("l.yaml").write_text("steps: [{at: 'call:5', ask: child-roles}]")
    said = " ".join(hanoi("learn", "l.yaml", input="1 B A A\n").split())
    assert 'is not right. "aux" is the spare' in said and "mixed up" not in said


@pytest.mark.parametrize("solver, disks, pegs", RUNS)
def test_a_remark_that_moodle_picks_by_one_blank(solver, disks, pegs):
    run = Run(solver, disks, list(pegs))
    callers = [call for call in run.calls if children(run, call)]
    questions = records("worksheet", lesson_on(solver, disks, pegs, callers))
    assert len(questions) == len(callers)
    for caller, question in zip(callers, questions):
        for call, line in zip(children(run, caller), question["lines"], strict=True):
            for key, field in zip(blanks_of(call), line["fields"], strict=True):
                assert key == "disks" or len(field["wrong"]) == len(pegs) - 1
                for slip in field["wrong"]:
                    answer = int(slip["answer"]) if key == "disks" else slip["answer"]
                    Case(run, call, {key: answer}).assert_true(slip["say"])


# ---- Next lines

ENDS_WITH_A_CALL = """def hanoi(n, a, c, b):
    if n == 0:
        return
    hanoi(n - 1, a, b, c)
    print(a, "->", c)
    hanoi(n - 1, b, c, a)
"""
ENDS_IN_ANOTHER_BRANCH = """def hanoi(n, a, c, b):
    if n > 0:
        hanoi(n - 1, a, b, c)
        print(a, "->", c)
        hanoi(n - 1, b, c, a)
    else:
        return
"""
BASE_CASE_FALLS_OUT = """def hanoi(n, a, c, b):
    if n == 1:
        print(a, "->", c)
    else:
        hanoi(n - 1, a, b, c)
        print(a, "->", c)
        hanoi(n - 1, b, c, a)
"""
C_START = """#include <stdio.h>
void hanoi(int n, char a, char c, char b) {
    if (n == 0) return;
    hanoi(n - 1, a, b, c);
    printf("%c -> %c\\n", a, c);
    hanoi(n - 1, b, c, a);"""


# Just after move 3 of 3 disks, the first call waits in its first call, the second in its last, and
# the third has made its move.
@pytest.mark.parametrize("name, code, accepted", [
    ("h.py", ENDS_WITH_A_CALL, [["5"], ["return"], ["6"]]),
    ("h.py", ENDS_WITH_A_CALL + "    return\n", [["5"], ["return", "7"], ["6"]]),
    ("h.py", ENDS_IN_ANOTHER_BRANCH, [["4"], ["return"], ["5"]]),
    ("h.py", BASE_CASE_FALLS_OUT, [["6"], ["return"], ["return"]]),
    ("h.c", C_START + " }\n", [["5"], ["return"], ["6"]]),
    ("h.c", C_START + "\n}\n", [["5"], ["7"], ["6"]])], ids=range(6))
def test_a_call_with_only_its_return_left(name, code, accepted):
    Path(name).write_text(code)
    Path("l.yaml").write_text(json.dumps({"run": {"code": name}, "summary": "-", "steps": [
        {"at": "move:3", "ask": "stack-at"}]}))
    [question] = records("worksheet", "l.yaml")
    assert [line["fields"][-1]["accepted"] for line in question["lines"]] == accepted
    assert ('write "return"' in question["prompt"]) == ("return" in accepted[1])

    frames = ["3 A C B", "2 A B C", "1 C B A"]
    script = "".join(f"{frame} {own[0]}\n" for frame, own in zip(frames, accepted))
    assert "Score: 1 of 1" in hanoi("learn", "l.yaml", input=script + "\n")


def test_the_line_that_a_call_is_in_is_not_its_next():
    Path("h.py").write_text(ENDS_WITH_A_CALL)
    Path("l.yaml").write_text("{run: {code: h.py, disks: 1}, "
                              "steps: [{at: 'call:3', ask: after-return}]}")
    said = " ".join(hanoi("learn", "l.yaml", input="1 A C B 6\n").split())
    assert "is not right. This call has already reached line 6." in said
    assert "has nothing left to do. It will return too." in said
    assert "Right." not in hanoi("learn", "l.yaml", input="1 A C B 5\n")
    assert "答对了" in hanoi("learn", "l.yaml", "--lang", "zh", input="1 A C B 返回\n")

    traced = hanoi("trace", 1, "--code", "h.py", "--returns")
    assert re.findall(r"which (.*)", traced) == ["resumes at line 5", "returns too"]


def test_a_line_with_two_calls_is_not_finished_after_one():
    Path("h.py").write_text("def hanoi(n, a, c, b):\n    if n > 0:\n"
                            "        hanoi(n - 1, a, b, c); print(a, c); hanoi(n - 1, b, c, a)\n")
    reply = records("step", 1, "--code", "h.py", input="goto step:3\nwhy\n")[1]
    assert "Line 3 is not finished yet" in reply["message"]
