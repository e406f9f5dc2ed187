"""Each kind of answer, in the many ways that students type it."""
import re
from pathlib import Path

import pytest
import yaml

from product import LANGUAGES, hanoi

SEVEN = {"ask": "number", "say": "How many?", "answer": "7"}
PILE = {"ask": "pegs-at", "at": "move:0"}
CHOICE = {"ask": "choice", "say": "Which?",
          "choices": [{"say": "Never"}, {"say": "15"}, {"say": "7 moves", "right": True}]}

# A step, and answers to its first line that are right, wrong, and to be asked again.
CASES = {
    "number": (SEVEN, [
        "7 moves", "7 MOVES.", "7次", "7.", "7。", "７", "７次！", "⑦", "3+1+3=7", "3 + 1 + 3 = 7 moves",
        "３＋１＋３＝７", "7=3+1+3", "disk 7", "Line 7", "L7", "#7", "(7)", "（7）", "[7]", "【7】", "“7”",
        "7)", "7?", "7.0", "7th", "第7行", "7号盘", "一共需要移动7次", "答：7", "答案是 7", "3+4等于7",
        "It takes 7 moves in total.", "the answer is 7", "It's 7", "7 (moves)", "seven",
        "Seven moves", "七次",
        "2**3-1", "2³-1", "(2^3)-1", "2*(2*1+1)+1", "2x3+1", "2×3+1", "T(3) = 2*T(2)+1 = 7",
    ], ["8 moves", "3+1+3=8", "十七", "两次", "(8)", "2³", "70", "7,000"], [
        "n-1", "2^n-1", "not 7", "不是7", "7 or 8", "7 8", "7万", "七百", "7 million", "-7", "7.5",
        "7(3+4)", "7!", "!= 7", ">7", "moves", "()", "(7", "seventy", "7 moves, 15 calls"]),
    "captioned number": ({"ask": "count", "at": "move:1"}, ["moves: 7", "移动次数：7"], ["6次"], []),
    "pile": ({**PILE, "run": {"disks": 4}, "at": "move:1"}, [
        "4、3、2", "4 3 2.", "４，３，２。", "(4, 3, 2)", "{4,3,2}", "【4 3 2】", "4;3;2", "432", "4.3.2",
        "Disks 4, 3 and 2", "4号盘、3号盘和2号盘", "4 > 3 > 2", "4->3->2", "A: 4 3 2",
    ], ["2、3、4", "Empty"], ["4-2", "some", "not 4"]),
    "no disks": ({**PILE, "at": "move:4"}, [
        "Empty", "EMPTY.", "(empty)", "it is empty", "None", "nothing", "no disks", "[]", "-", "—",
        "－", "0", "空", "空的", "无", "没有", "没有盘子。",
    ], ["1"], ["?", "...", "not empty"]),
    "move": ({"ask": "move-at", "at": "move:2"}, [
        "disk 2 from A to B", "Move Disk 2 from peg A to peg B.", "2 a to b", "(2, A, B)", "2、A、B",
        "２号盘从Ａ柱移到Ｂ柱。", "2: A → B",
    ], ["disk 2 from B to A"], ["2 A", "disk 2"]),
    "choice": (CHOICE, [
        "(3)", "（３）", "3.", "3、", "[3]", "【3】", "③", "#3", "option 3", "Choice 3.", "选3", "我选3",
        "第三个", "7", "7次", "7 Moves.",
    ], ["(1)", "never!", "15 moves"], ["4", "option 4", "1 or 3", "3 moves"]),
    "result": ({"ask": "return-value", "at": "call:1", "run": {"call": "factorial(4)"}}, [
        "24.", "(24)", "２４。", "Returns 24", "返回值是24", "4*6=24", "the result is 24",
    ], ["6."], ["n*6", "24 or 6"]),
    "list": ({"ask": "return-value", "at": "call:1", "run": {"call": "merge_sort([2, 3, 1])"}}, [
        "[1, 2, 3].", "【1，2，3】", "1、2、3。", "(1, 2, 3)",
    ], ["[3, 2, 1]."], []),
}
SIGNS = {"en": {"right": "Right.", "unread": '"skip"'},
         "zh": {"right": "答对了", "unread": "也可以输入skip"}}
STEP = {"en": r"Step\d+of\d+", "zh": r"第\d+步，共\d+步"}


def marks(step, answers, language):
    """One lesson asks the same question again for each answer."""
    Path("l.yaml").write_text(yaml.safe_dump({"steps": [dict(step) for _ in answers]}))
    lines = 1 if step["ask"] not in ("count", "pegs-at") else 2
    script = "".join(f"{typed}\n" + "skip\n" * lines for typed in answers)
    said = "".join(hanoi("learn", "l.yaml", "--lang", language, input=script).split())
    return [next((mark for mark, sign in SIGNS[language].items() if sign in reply), "wrong")
            for reply in re.split(STEP[language], said)[1:]]


def unread(step, answers, language):
    """How many of them are asked again, when all are given to the one question."""
    Path("l.yaml").write_text(yaml.safe_dump({"steps": [step]}))
    said = hanoi("learn", "l.yaml", "--lang", language, input="\n".join(answers) + "\n")
    return "".join(said.split()).count(SIGNS[language]["unread"])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", CASES)
def test_an_answer_is_read_as_it_was_meant(kind, language):
    step, right, wrong, unclear = CASES[kind]
    expected = {**dict.fromkeys(right, "right"), **dict.fromkeys(wrong, "wrong")}
    assert dict(zip(expected, marks(step, expected, language))) == expected
    if unclear:
        assert unread(step, unclear, language) == len(unclear)
