"""The stepper's line mode and JSON."""
import json
import re
from itertools import permutations
from pathlib import Path

import pytest

from plain import SOLVERS, Run
from product import LANGUAGES, MARKUP_PEGS, attempt, hanoi, records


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
                                   "hanoi(2, 'A', 'B', 'C');", "(2, from=A, aux=C, to=B)",
                                   "n = 2, from = A, to = B, aux = C", "to=B from=A aux=C n=2"])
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
    ("2 A C B", ['"to" and "aux"', "Disk 3 must go to peg C next", "disks 1 and 2 to peg B"]),
    ("2 C B A", ['mixed up "from" and "aux"', "are on peg A, not on peg C"]),
    ("2 A B B", ["Peg B is this call's goal", "spare is peg C"]), ("3 A B C", ["never end"]),
    ("1 A B C", ["n is 2, not 1"]), ("2 A A A", ["more than once"]),
    (f"{2**40} A B C", ["Here n is 2."])])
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
    said = re.sub(r"(?m)^(Line \d+ reads: |第 \d+ 行代码：).*\n", "", said)
    assert all(line[-1] in ".。" for line in said.splitlines())
    assert not re.search("[\x1b\r{}→⇄│█▶]", said)


def test_an_outer_frame_keeps_its_arguments():
    said = hanoi("step", 3, input="goto call:4\nup\nup\npegs\n")
    assert "still hanoi(3, from=A, to=C, aux=B)" in said
    assert "Peg A (from) holds disk 3." in said


@pytest.mark.parametrize("typed", ["b = C, a = A, c = B, n = 2", "c = B n = 2 a = A b = C"])
def test_an_answer_that_starts_like_a_command_is_an_answer(typed):
    assert answers("step", "predict", typed, run=(3, "--solver", "abc"))[2]["correct"]


def test_a_formula_is_neither_a_command_nor_scored():
    found = answers("step", "predict", "n - 1, A, B, C", "2 A B C")
    assert "Give the values" in found[2]["error"] and found[3]["asked"] == 1


def test_json_keeps_the_notices():
    found = answers("break n=99", "c", "goto call:3", "predict")
    assert "never happens" in found[0]["message"] and "No breakpoint" in found[1]["message"]
    assert "message" not in found[2] and {"question", "message"} <= set(found[3])


PROGRAM = """def hanoi(size, src, via, dst):
    if size == 1:
        print(f"Move disk 1 from {{src}} to {{dst}}")
        return
    hanoi(size - 1, {})
    print(f"Move disk {{size}} from {{src}} to {{dst}}")
    hanoi(size - 1, {})
hanoi(3, 'A', 'B', 'C')
"""
PARK, FETCH = "src, dst, via", "via, src, dst"


def in_program(calls, *lines, disks=2, name="hw.py"):
    Path(name).write_text(PROGRAM.format(*calls))
    result = attempt("step", disks, "--code", name, "--format", "json", input="\n".join(lines))
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("calls, before, line, made, planned", [
    ((PARK, "via, dst, src"), "move:2", 7, "BCA", "BAC"),
    ((PARK, "src, via, dst"), "move:2", 7, "ABC", "BAC"),
    (("src, via, dst", FETCH), "call:1", 5, "ABC", "ACB"),
    ((PARK, "via, dst, src"), "call:1", 5, "ACB", "ACB")])
def test_predict_never_defends_a_wrong_program(calls, before, line, made, planned):
    for pegs in map("".join, permutations("ABC")):
        answer = in_program(calls, f"goto {before}", "predict", f"1 {pegs}")[2]
        blame = f"should make. But line {line} makes hanoi(1, {', '.join(made)})"
        assert answer["correct"] == (pegs == made)
        assert (blame in answer["message"]) == (pegs == planned != made)
        assert not re.search("would|mixed up|must|You kept", answer["message"])


def test_a_lesson_on_a_wrong_program_does_not_defend_it():
    Path("hw.py").write_text(PROGRAM.format(PARK, "via, dst, src"))
    Path("one.yaml").write_text("run: {code: hw.py, disks: 2}\n"
                                "steps: [{at: 'call:1', ask: child-roles}]")
    said = " ".join(attempt("learn", "one.yaml", input="1 A C B\n1 B A C\n").stdout.split())
    assert "should be hanoi(1, B, A, C). But line 7 makes hanoi(1, B, C, A)" in said


@pytest.mark.parametrize("second, name, advice", [
    ("via, dst, src", "作业.py", '"hanoi check 作业.py"'), (FETCH, "hw.py", None),
    ("src, via, dst", "my hw.py", "hanoi check 'my hw.py'")])
def test_the_end_of_a_wrong_run_leads_to_check(second, name, advice):
    found = in_program((PARK, second), "end", "why", "back", "why", name=name)
    assert advice in found[1]["message"] if advice else "check" not in found[1]["message"]
    assert "check" not in found[3]["message"]


def test_an_illegal_move_that_names_another_disk_gives_both():
    said = in_program((PARK, "src, via, dst"), "end", "why", disks=3)[1]["message"]
    assert "puts disk 3 on the smaller disk 2" in said
    assert "names disk 1, but the top disk of peg A is disk 3" in said


def test_break_suggests_the_names_in_the_code():
    [answer] = in_program((PARK, FETCH), "break x")
    assert "size=2, depth=3, src=B, dst=A, via=C" in answer["error"]


def test_break_on_a_line():
    run = Run("classic", 3)
    largest = [event["step"] for event in run.events if event.get("disk", 0) > 1]
    second_calls = [after["step"] for event, after in zip(run.events, run.events[1:])
                    if event.get("disk", 0) > 1]
    for line, steps in [(6, largest), (7, second_calls)]:
        found = in_program((PARK, FETCH), f"break line={line}", *"cccc", disks=3)
        assert [answer["step"] for answer in found[1:]] == steps + [str(len(run.events))]
