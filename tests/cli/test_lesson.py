import re
from pathlib import Path

import pytest
import yaml

from plain import ROLES, SOLVERS, Run
from product import LANGUAGES, MARKUP_PEGS, hanoi


def frames_of(*words):
    steps = yaml.safe_load(hanoi("lesson", *words, "--filled"))["steps"]
    return [step for step in steps if "frame" in step]


def expected(call):
    return {"at": f"call:{call['call']}", "swap": call["swap"],
            "frame": {key: call[key] for key in ["disks", *ROLES]}}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pegs", MARKUP_PEGS + [["y", "~", "1e3"], ["- a", "0x1F", "k: v #c"]])
def test_a_second_reader_loads_it_whatever_the_pegs_are_called(pegs, language):
    options = [3, "--pegs", ",".join(pegs), "--lang", language]
    assert yaml.safe_load(hanoi("lesson", *options))["run"] == \
        {"solver": "classic", "disks": 3, "pegs": pegs, "from": pegs[0], "to": pegs[2]}
    steps = frames_of(*options)
    assert all(peg in step["say"] for peg in pegs for step in steps)
    assert [{key: step[key] for key in step if key != "say"} for step in steps] == \
        [expected(call) for call in Run("classic", 3, pegs).calls]


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_long_run_explains_each_distinct_call_the_first_time(solver):
    firsts = {}
    for call in Run(solver, 7).calls:
        firsts.setdefault((call["disks"], call["from"], call["to"]), f"call:{call['call']}")
    assert [step["at"] for step in frames_of(7, "--solver", solver)] == list(firsts.values())


def test_where_a_run_becomes_long():
    assert len(frames_of(6)) == 63
    assert len(frames_of(64)) == 189


def disks_in(phrase):
    numbers = list(map(int, re.findall(r"\d+", phrase)))
    return list(range(numbers[-1], numbers[0] - 1, -1))


DISKS = r"([Dd]isks? [\d and-]+?)"


def check_reason(say, pegs, call):
    """Holds each claim of a sentence against the board at that moment."""
    own = pegs[call["from"]][len(pegs[call["from"]]) - call["disks"]:]
    if found := re.match(rf"Disk (\d+) must go from peg (.) to peg (.), but {DISKS} \w+ on top of "
                         rf"it. So {DISKS} must wait on peg (.), the only", say):
        assert pegs[found[2]][-len(own) - 1:] == [int(found[1])] + own
        assert disks_in(found[4]) == own == disks_in(found[5])
        assert (found[2], found[6], found[3]) == (call["from"], call["to"], call["aux"])
    elif found := re.match(rf"Disk (\d+) has reached peg (.). Now {DISKS} must leave peg (.) ",
                           say):
        assert pegs[found[2]][-1] == int(found[1]) and disks_in(found[3]) == own
        assert (found[4], found[2]) == (call["from"], call["to"])
    elif found := re.match(rf"{DISKS} \w+ out of the way on peg (.). Now this call can move "
                           r"disk (\d+) ", say):
        assert pegs[found[2]][-len(disks_in(found[1])):] == disks_in(found[1])
        assert own == [int(found[3])] and found[2] == call["aux"]
    elif found := re.match(r"Nothing is on top of disk 1, .* wait on peg (.).* 0 disks", say):
        assert found[1] == call["to"] and call["disks"] == 0
    elif found := re.match(r"Disk 1 has reached peg (.).* 0 disks", say):
        assert pegs[found[1]][-1] == 1 and call["disks"] == 0
    else:
        assert say.startswith("The first call") and call["call"] == "1"


@pytest.mark.parametrize("solver", SOLVERS)
def test_every_sentence_is_true_of_the_board(solver):
    run = Run(solver, 4, goal="B")
    names = dict(zip(ROLES, "acb" if solver in ("abc", "three-calls") else ROLES))
    Path("l.yaml").write_text(yaml.safe_dump({
        "format": 2, "title": "All", "run": {"solver": solver, "disks": 4, "to": "B"},
        "steps": [{"at": f"call:{call['call']}", "swap": call["swap"], "say": "{explanation}"}
                  for call in run.calls]}))
    for step, call in zip(frames_of("l.yaml"), run.calls, strict=True):
        check_reason(step["say"], run.moments[int(call["step"])]["pegs"], call)
        for role, meaning in zip(ROLES, ["start", "goal", "spare"]):
            name, peg = rf"{meaning} \({names[role]}\)", f"peg {call[role]}"
            claim = f"{name} is {peg}|{peg} as the {name}"
            assert re.search(claim, step["say"])
        assert set(re.findall(r'"(\w+)"', step["say"])) == {names[role] for role in call["swap"]}


@pytest.mark.parametrize("solver", ["classic", "abc"])
def test_the_words_for_the_usual_recursion_are_true_of_the_board(solver):
    run = Run(solver, 4, goal="B")
    steps = frames_of(4, "--solver", solver, "--to", "B")
    for step, call in list(zip(steps, run.calls, strict=True))[1:]:
        pegs, larger = run.moments[int(call["step"])]["pegs"], call["disks"] + 1
        own = list(range(call["disks"], 0, -1))
        if call["swap"] == ["to", "aux"]:
            found = re.match(rf"Disk (\d) needs peg (.) empty, so {DISKS} must go to peg (.) .*"
                             "The goal and the spare", step["say"])
            assert pegs[call["from"]][-larger:] == [int(found[1])] + own
            assert (found[2], disks_in(found[3]), found[4]) == (call["aux"], own, call["to"])
        else:
            found = re.match(rf"Disk (\d) has crossed, so {DISKS} can follow from peg (.)\..*"
                             "The start and the spare", step["say"])
            assert pegs[call["to"]][-1] == int(found[1]) == larger
            assert (disks_in(found[2]), found[3]) == (own, call["from"])


def test_chinese_is_written_plainly():
    def said(*options):
        return " ".join(step["say"] for step in frames_of(3, "--lang", "zh", *options))

    assert "3 号盘要去 C 柱，所以 1、2 号盘得先让到 B 柱" in said()
    assert "从左柱移到右柱" in said("--pegs", "左,中,右")
    assert "从左柱移到右柱" in said("--pegs", "左柱,中柱,右柱")


def test_a_generated_lesson_stays_in_its_language():
    hanoi("lesson", 2, "--lang", "zh", "-o", "l.yaml")
    assert hanoi("lesson", "l.yaml", "--filled") == hanoi("lesson", 2, "--lang", "zh", "--filled")
