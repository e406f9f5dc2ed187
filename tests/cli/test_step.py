"""The stepper's line mode and JSON."""
import re
from itertools import permutations

import pytest

from plain import SOLVERS, Run
from product import LANGUAGES, MARKUP_PEGS, hanoi, records


def answers(*lines, run=(3,)):
    return records("step", *run, input="".join(f"{line}\n" for line in lines))


def test_json_is_one_show_object_for_each_command():
    assert answers() == []
    assert answers("s", "", "goto move:4", "bt", "quit", "step") == \
        [records("show", 3, "--at", at)[0] for at in ["step:1", "move:4", "move:4"]]
    assert answers("back", run=(3, "--at", "call:4"))[0]["step"] == "6"


def test_a_script_may_come_from_windows_or_a_chinese_keyboard():
    script = "\ufeffGOTO　move：４\r\n  step   2  \r\nback"
    assert [answer["step"] for answer in records("step", 3, input=script)] == ["11", "13", "12"]


@pytest.mark.parametrize("line, cause", [
    ("stpe", '"step"'), ("step x", '"x"'), ("goto", "position"), ("goto move:8", "7 moves"),
    ("next 2", "nothing after"), ("break disk=4", "1 to 3"), ("break from=Q", "A, B, C"),
    ("break colour=red", "not a condition"), ("break n=1 n=2", "cannot all hold"),
    ("delete 1", "no breakpoint"), ("down", "running call"), ("play", "full screen"),
    ("\x1b[2J", "no command")])
def test_a_bad_command_gets_a_message_and_changes_nothing(line, cause):
    before, after = answers("goto call:4", line)
    assert cause in after["error"] and "\x1b" not in after.pop("error")
    assert after == before


def test_finish_needs_a_frame_and_motion_stops_at_the_ends():
    found = answers("finish", "back", "step 2^100", "step", "reverse-finish")
    assert [(each["step"], "error" in each) for each in found] == \
        [("0", True), ("0", False), ("21", False), ("21", False), ("21", True)]


def test_breakpoints_reach_across_64_disks():
    found = answers("break disk=64", "c", "c", "reverse-continue", "delete", "start",
                    "break n=1 depth=63", "c", "b n=63, from=b", "reverse-continue", run=(64,))
    assert [found[i]["move"] for i in (1, 2, 3, 7, 9)] == \
        list(map(str, [2**63, 2**64 - 1, 2**63, 2**64 - 1, 2**63]))


@pytest.mark.parametrize("typed", ["2 A B C", "2,a,b,c", "hanoi(2, A, B, C)", "2 abc", "２，Ａ，Ｂ，Ｃ",
                                   "hanoi(2, 'A', 'B', 'C');", "(2, from=A, aux=C, to=B)"])
def test_predict_takes_the_answer_in_any_form(typed):
    _, question, answer = answers("step", "predict", typed)
    assert question["step"] == "1" and "question" in question
    assert (answer["step"], answer["correct"], answer["score"]) == ("2", True, 1)


@pytest.mark.parametrize("pegs", MARKUP_PEGS + [["T1", "T10", "big peg"], ["a", "A", "2"]])
def test_predict_and_break_take_any_peg_name(pegs):
    found = answers("step", "predict", "2 {} {} {}".format(*pegs), f"break from={pegs[1]} n=2", "c",
                    run=(3, "--pegs", ",".join(pegs)))
    assert found[2]["correct"] and found[4]["stack"][-1]["call"] == "5"


@pytest.mark.parametrize("solver", SOLVERS)
def test_only_the_true_arguments_are_right(solver):
    order = ["from", "aux", "to"] if solver in ("abc", "three-calls") else ["from", "to", "aux"]
    name = "move" if solver == "abc" else "hanoi"
    script, expected = [], []
    for call in Run(solver, 3).calls:
        for pegs in permutations("ABC"):
            script += [f"goto step:{int(call['step']) - 1}", "predict",
                       f"{name} ({call['disks']}, {', '.join(pegs)})"]
            expected.append(list(pegs) == [call[role] for role in order])
    found = answers(*script, run=(3, "--solver", solver))[2::3]
    assert [answer["correct"] for answer in found] == expected
    assert (found[-1]["score"], found[-1]["asked"]) == (sum(expected[::6]), len(expected) // 6)


@pytest.mark.parametrize("typed, told", [
    ("2 A C B", ['"to" and "aux"', "disks 1 and 2 on peg C", "disk 3 could not land"]),
    ("2 C B A", ['mixed up "from" and "aux"', "take from peg C", "are on peg A"]),
    ("2 A B B", ['"aux" is wrong', "Here it is peg C"]), ("3 A B C", ["never end"]),
    ("1 A B C", ["n is 2, not 1"]), ("2 A A A", ["three different pegs"])])
def test_a_wrong_answer_is_told_why(typed, told):
    message = answers("step", "predict", typed)[2]["message"]
    assert all(part in message for part in told)


def test_an_unreadable_answer_leaves_the_question_open():
    found = answers("predict", "3 A C", "3 A C B", "goto call:7", "predict")
    assert ["error" in answer for answer in found] == [False, True, False, False, True]
    assert found[2]["asked"] == 1


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("solver", SOLVERS)
def test_the_line_mode_speaks_in_sentences(solver, language):
    script = "step\nup\nbt\npegs\nwhy\n" * 30 + "start\nbreak base\nc\npredict\n1 A A A\nhelp\n"
    said = hanoi("step", 3, "--solver", solver, "--lang", language, "--color", "always",
                 input=script)
    assert all(line[-1] in ".。" for line in said.splitlines())
    assert not re.search("[\x1b\r{}→⇄│█▶]", said)


def test_an_outer_frame_keeps_its_arguments():
    said = hanoi("step", 3, input="goto call:4\nup\nup\npegs\n")
    assert "still hanoi(3, from=A, to=C, aux=B)" in said
    assert "Peg A (from) holds disk 3." in said
