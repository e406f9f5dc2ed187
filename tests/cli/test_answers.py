"""What a student types in a lesson: a right answer scores, and an unclear one is asked again."""
from pathlib import Path

import pytest
import yaml

from plain import Run
from product import LANGUAGES, ROOT, hanoi

RIGHT, WRONG, UNREAD = "right", "wrong", "unread"
SIGNS = {"en": {RIGHT: "Right.", UNREAD: '"skip"'}, "zh": {RIGHT: "答对了", UNREAD: "也可以输入skip"}}


def reply(step, typed, *words, run=None):
    """What is said to one answer, on one line."""
    Path("one.yaml").write_text(yaml.safe_dump({"run": run or {"disks": 3}, "steps": [step]}))
    before = hanoi("learn", "one.yaml", *words, input="").splitlines()[:-2]
    after = hanoi("learn", "one.yaml", *words, input=f"{typed}\n").splitlines()
    return " ".join(after[len(before):])


def mark(step, typed, *words, language="en", **options):
    said = reply(step, typed, *words, "--lang", language, **options).replace(" ", "")
    return next((mark for mark, sign in SIGNS[language].items() if sign in said), WRONG)


CHILD = {"at": "call:1", "ask": "child-roles"}  # first hanoi(2, from=A, to=B, aux=C), on line 7
MOVE = {"at": "move:2", "ask": "move-at"}  # disk 2 from A to B
COUNT = {"at": "move:1", "ask": "count"}
PILE = {"at": "move:1", "ask": "pegs-at"}  # first A, with 3 and 2


@pytest.mark.parametrize("step, typed, expected", [
    (CHILD, "from=A to=B aux=C n=2", RIGHT), (CHILD, "n = 2, aux = C, to = B, from = A", RIGHT),
    (CHILD, "2 to B from A aux C", RIGHT), (CHILD, "line 7: hanoi(2, A, B, C)", RIGHT),
    (CHILD, "2-A-B-C", RIGHT), (CHILD, "2 from=A aux=B to=C", WRONG),
    (CHILD, "n-1, A, B, C", UNREAD), (CHILD, "n=n-1 A B C", UNREAD), (CHILD, "-2 A B C", UNREAD),
    (CHILD, "2n A B C", UNREAD), (CHILD, "3-1 A B C", UNREAD), (CHILD, "2 A B C A", UNREAD),
    (CHILD, "2 from aux to", UNREAD), (CHILD, "2 from=A from=B aux=C", UNREAD),
    (CHILD, f"{2**32 + 2} A B C", WRONG),
    (MOVE, "move 2: disk 2 from A to B", RIGHT), (MOVE, "Move disk 2 to B from A", RIGHT),
    (MOVE, "2: A->B", RIGHT), (MOVE, "2 B A", WRONG),
    (COUNT, "7 moves", RIGHT), (COUNT, "3+1+3=7", RIGHT), (COUNT, "moves: 2^3 - 1", RIGHT),
    (COUNT, "1 move", WRONG), (COUNT, "3+1+3=8", WRONG), (COUNT, "2^n-1", UNREAD),
    (COUNT, "n-7", UNREAD), (COUNT, "7 million", UNREAD), (COUNT, "7万", UNREAD),
    (COUNT, "7 or 8", UNREAD),
    (PILE, "Peg A: 3, 2", RIGHT), (PILE, "[3, 2]", RIGHT), (PILE, "empty", WRONG),
    (PILE, "no idea", UNREAD)])
def test_blanks(step, typed, expected):
    assert mark(step, typed) == expected


@pytest.mark.parametrize("step, typed", [
    (CHILD, "第7行：hanoi（2，A，B，C）"), (MOVE, "第 2 次移动：2 号盘从 A 到 B"),
    (MOVE, "把2号盘从A柱移到B柱"), (COUNT, "共 7 次"), (PILE, "A柱：3、2")])
def test_a_chinese_line_may_be_written_out(step, typed):
    assert mark(step, typed, language="zh") == RIGHT


@pytest.mark.parametrize("pegs", ["src,aux,dst", "from,aux,to", "to,from,n", "a,t,f", "2,1,3"])
def test_a_peg_may_have_the_name_of_a_parameter(pegs):
    run = Run("classic", 3, pegs.split(","))
    for step, forms, truth in [
            (CHILD, ["2 {from} {to} {aux}", "hanoi(n=2, from={from}, to={to}, aux={aux})",
                     "aux={aux} to={to} from={from} n=2"], run.calls[1]),
            (MOVE, ["2 {from} {to}", "disk 2 from {from} to {to}"], run.moves[1])]:
        for form in forms:
            assert mark(step, form.format(**truth), "--pegs", pegs) == RIGHT, form
            swapped = {**truth, "from": truth["to"], "to": truth["from"]}
            assert mark(step, form.format(**swapped), "--pegs", pegs) == WRONG, form


@pytest.mark.parametrize("disks", [1, 40, 64])
def test_a_count_with_its_unit(disks):
    typed = f"{2**disks - 1} move{'s' * (disks > 1)}"
    assert mark(COUNT, typed, run={"disks": disks}) == RIGHT
    assert mark(COUNT, f"{2**disks} moves", run={"disks": disks}) == WRONG


def choice(*texts):
    """The second is the right one."""
    return {"ask": "choice", "say": "Which?",
            "choices": [{"say": text, **({"right": True} if index == 1 else {})}
                        for index, text in enumerate(texts)]}


PEGS = choice("Peg C", "Peg A", "Peg B")
CALLS = choice("move(2, A, B, C)", "move(2, A, C, B)", "move(2, B, A, C)")


@pytest.mark.parametrize("step, typed, expected", [
    (PEGS, "a", RIGHT), (PEGS, "peg a", RIGHT), (PEGS, "②", RIGHT), (PEGS, "(2) Peg A", RIGHT),
    (PEGS, "b", WRONG), (PEGS, "peg", UNREAD), (PEGS, "4", UNREAD), (PEGS, "?!", UNREAD),
    (choice("A 柱", "B 柱"), "B柱", RIGHT),
    (CALLS, "move(2,A,C,B)", RIGHT), (CALLS, "2 a c b", RIGHT), (CALLS, "2 A", UNREAD),
    (choice("On B or C", "On B"), "on b", RIGHT), (choice("Days", "A year"), "a", UNREAD),
    (choice("2", "7", "1"), "7", RIGHT), (choice("2", "7", "1"), "1", WRONG),
    (choice("step (Step Into)", "next (Step Over)"), "next", RIGHT)])
def test_a_choice_by_its_number_or_its_text(step, typed, expected):
    assert mark(step, typed) == expected


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_choice_of_the_course_is_picked_by_its_own_text(language):
    steps = [step for file in sorted(ROOT.glob("lessons/*.yaml"))
             for step in yaml.safe_load(hanoi("lesson", file.stem[3:], "--filled"))["steps"]
             if step.get("ask") == "choice"]
    asked, script = [], []
    for step in steps:
        texts = [each["say"] for each in step["choices"]]
        texts = [text[language] if isinstance(text, dict) else text for text in texts]
        texts = [text.replace("{", "").replace("}", "") for text in texts]
        for turn in range(len(texts)):
            turned = texts[turn:] + texts[:turn]
            asked.append(choice(*turned))
            script += [turned[1], ""]
    Path("all.yaml").write_text(yaml.safe_dump({"steps": asked}))
    assert f"Score: {len(asked)} of {len(asked)}" in \
        hanoi("learn", "all.yaml", input="\n".join(script) + "\n")


@pytest.mark.parametrize("step, typed, language, told", [
    (PEGS, "peg", "en", "number of your choice, 1 to 3"), (COUNT, "many", "en", "in digits"),
    (CHILD, "n-1 A B C", "en", "4 values, in the order"), (CHILD, "2 X", "zh", "4 个值"),
    (PEGS, "b", "en", "You chose 3. The answer is 2."), (PEGS, "3", "zh", "你选了 3，正确答案是 2。"),
    (CHILD, "1 B A C", "zh", "“1 B A C”不对。")])
def test_the_reply_says_what_is_wanted(step, typed, language, told):
    assert told in reply(step, typed, "--lang", language)


@pytest.mark.parametrize("language, listed", [("en", "steps 1, 2 and 3"), ("zh", "第 1、2、3 步")])
def test_the_steps_to_look_at_again(language, listed):
    Path("three.yaml").write_text(yaml.safe_dump({"steps": [choice("x", "y") for _ in range(3)]}))
    assert listed in hanoi("learn", "three.yaml", "--lang", language, input="1\n\n" * 3)


def test_a_call_is_answered_in_the_order_of_its_code():
    code = ["--code", ROOT / "tests/fixtures/textbooks/SizeLast.java"]
    Path("l.yaml").write_text("steps: [{at: 'call:1', ask: child-roles}]")
    right = hanoi("learn", "l.yaml", *code, input="transfer(X, Z, Y, 2)\nY X Z 2\n\n")
    assert "Score: 1 of 1" in right
    assert "Score: 0 of 1" in hanoi("learn", "l.yaml", *code, input="X Y Z 2\nY X Z 2\n\n")
    said = hanoi("step", 3, *code, input="step\npredict\ntransfer(X, Z, Y, 2)\n")
    assert "Right" in said
