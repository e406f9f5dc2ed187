"""The page's stepper, through its engine. The terminal's stepper is the witness."""
import json
import random
import re
from pathlib import Path

import pytest

from product import ROOT, attempt, needs_sandbox
from web import Page, cargo_of

PROGRAMS = ROOT / "tests/fixtures/programs"
MOTIONS = ["step", "step", "step 5", "back", "next", "finish", "move", "reverse-move", "up",
           "reverse-next", "end", "start"]
RUNS = [[3], [64], [6, "--solver", "explicit-stack"], [9, "--pegs", "甲,乙,丙,丁", "--lang", "zh"],
        [3, "--start", "A:3 C:2,1", "--goal", "A:2,1 C:3"], ["fib(6)", "--memo"],
        ["merge_sort([3, 1, 2])", "--code-lang", "java"], [64, "--code", PROGRAMS / "via_order.c"],
        [3, "--code", PROGRAMS / "computed_spare.c"],
        *([3, "--code", program] for program in sorted(PROGRAMS.glob("wrong_*.c")))]


def agree_with_the_terminal(words):
    commands = [*random.Random(1).choices(MOTIONS, k=12), "end", "back"]
    said = attempt("step", *words, "--format", "json",
                   input="".join(f"{command}\nwhy\n" for command in commands)).stdout
    is_wrong = "wrong_" in str(words[-1])  # then the page goes on to name the mistake
    with Page(cargo=cargo_of(attempt("page", *words).stdout)) as page:
        for command, line in zip(commands, said.splitlines()[1::2], strict=True):
            expected = json.loads(line)["message"].split(" To find the line at fault")[0]
            sentence = page.act("command", command).text("sentence")
            assert sentence == expected or (is_wrong and sentence.startswith(expected))


@pytest.mark.parametrize("words", RUNS, ids=lambda words: Path(str(words[-1])).name)
def test_it_says_what_the_terminal_says(words):
    agree_with_the_terminal(words)


@needs_sandbox
def test_a_program_that_was_run_is_carried_as_its_trace():
    Path("f.py").write_text("def f(s):\n    print(s)\n    return s and f(s[1:]) + s[0]\n")
    agree_with_the_terminal(["f('a<b')", "--code", "f.py"])


@needs_sandbox
def test_long_arguments_that_are_shown_alike_stay_different_calls():
    Path("f.py").write_text("def f(s):\n    if len(s) > 200:\n        return 1\n"
                            "    return f(s + 'a') + f(s + 'b')\nf('x' * 199)\n")
    agree_with_the_terminal(["--code", "f.py"])
    with Page("#end", cargo_of(attempt("page", "--code", "f.py").stdout)) as page:
        assert not any("stroke-dasharray" in element for element in page.elements)


@pytest.mark.parametrize("seed", range(4))
def test_the_address_names_what_is_on_screen(seed):
    choose = random.Random(seed).choice
    actions = [*(("command", motion) for motion in MOTIONS), ("command", "break depth=2"),
               ("command", "predict"), ("command", "faster"), ("command", "backtrace"),
               ("recursion", "fib"), ("recursion", "cyclic"), ("lang", "zh"), ("theme", "dark"),
               ("code-lang", "python"), ("slide", "9")]

    def seen(page):
        parts = ["header", "chooser", "panes", "report", "heading", "answer-form"]
        return page.address, page.reply["theme"], [page.find(part) for part in parts]

    with Page("#step") as page:
        for _ in range(15):
            page.act(*choose(actions))
            with Page(page.address) as reloaded:
                assert seen(reloaded) == seen(page)


@pytest.mark.parametrize("link, address", [
    ("#move:4", "#step/move:4"), ("#call:2%5E2", "#step/call:4"), ("#end", "#step/step:21"),
    ("#move:%204", "#step/move:4"), ("#step/move:1?break=n%3D2%20to%3DB",
                                     "#step/move:1?break=n%3D2%20to%3DB")])
def test_links(link, address):
    with Page(link) as page:
        assert (page.address, page.text("warnings")) == (address, "")


@pytest.mark.parametrize("link", ["#move:99", "#mvoe:4", "#stpe", "#step/end?disk=4", "#%ff%",
                                  "#step?disks=65", "#step?solver=clasic", "#step?frame=9",
                                  "#step?lang=fr", "#step/end/end", "#step?break=x",
                                  "#step?call=("])
def test_a_mistyped_link_says_so(link):
    with Page(link) as page:
        assert page.text("warnings").startswith("This link does not work.")
        assert page.ask(event="show", width=340, height=600).text("warnings") != ""
        assert page.act("theme", "dark").text("warnings") == ""


def test_every_choice_opens():
    with Page("#step") as page:
        chooser = page.elements[page.elements.index(page.find("recursion")):]
        names = [element["value"] for element in chooser if element["tag"] == "option"]
        assert {"classic", "frame-stewart", "fib", "inorder"} <= set(names)
        for name in names:
            assert page.act("recursion", name).act("command", "step 3").text("warnings") == ""
            chosen = [element["value"] for element in page.elements if "selected" in element]
            assert chosen == ["c", name]


def test_a_bad_size_changes_nothing():
    with Page("#step/move:2?disks=4") as page:
        assert "64" in page.click("chooser", disks="65").text("warnings")
        assert page.address == "#step/move:2?disks=4"
        assert page.click("chooser", disks="５").address == "#step/start?disks=5"


@pytest.mark.parametrize("address, answer, telling", [
    ("#step/start", "3 A C B", "(3, A, C, B)"), ("#step/call:1", "2 A B C", "(2, A, B, C)"),
    ("#step/call:1?call=gcd(91,35)", "35, 21", "35, 21")])
def test_predict_gives_nothing_away(address, answer, telling):
    with Page(address) as page:
        page.press("p")
        assert page.reply["focus"] == "answer" and telling not in json.dumps(page.reply)
        page.click("answer-form", answer=answer)
        assert page.text("score") == "Score: 1 of 1." and telling in page.reply["html"]


def test_an_answer_that_was_shown_scores_nothing():
    with Page("#call:1") as page:
        page.press("p").press("Escape").press("Right").press("Left").press("p")
        assert "not scored" in page.click("answer-form", answer="2 A B C").text("words")
        assert page.find("score") is None


def test_a_reload_keeps_the_score_and_a_half_typed_prediction():
    stored = {}
    with Page("#call:1", stored=stored) as page:
        page.press("p").click("answer-form", answer="2 A B C").press("p").act("draft", '1 <A"')

    with Page(page.address, stored=stored) as page:
        assert (page.text("score"), page.fields()["answer"]) == ("Score: 1 of 1.", '1 <A"')
        assert page.click("answer-form", answer="1 A B C").text("score") == "Score: 1 of 2."
        assert page.open("#step?disks=4").find("score") is None

    with Page("#call:2", stored=stored) as page:
        assert page.press("p").fields()["answer"] == ""
        assert "not scored" in page.click("answer-form", answer="1 A C B").text("words")

        page.open("#call:1").press("p").click("do-reset-score")
        assert page.click("answer-form", answer="2 A B C").text("score") == "Score: 1 of 1."


def test_every_run_keeps_its_score_in_every_programming_language():
    with Page("#step") as page:
        names = re.findall(r'<option value="([^"]+)"', page.reply["html"].split("<main")[1])
        assert len(names) > 10
        for name in names:
            page.act("code-lang", "c").act("recursion", name).act("reset-score").press("p")
            assert page.find("do-reset-score") is None, name

            page.press("Escape").act("command", "end")
            for language in ["cpp", "java", "python", "js"]:
                page.act("code-lang", language).act("command", "start").press("p")
                assert page.find("do-reset-score") is not None, (name, language)


def test_breakpoints_are_listed_and_stop_play():
    with Page("#step") as page:
        page.click("condition-form", condition="disk=3")
        assert "disk=3" in page.text("breakpoints")
        page.press(" ")
        while page.reply["tick"]:
            page.act("tick")
        assert page.address == "#step/move:4?break=disk%3D3"
        assert page.click("do-command-delete-1").address == "#step/move:4"


@pytest.mark.parametrize("run", ["disks=3", "call=fib(3)"])
def test_a_click_on_the_tree_or_the_stack(run):
    def groups(page):
        return [element["class"] for element in page.elements if element["tag"] == "g"]

    with Page(f"#step/call:3?{run}") as page:
        assert page.act("pick", "frame-2").address == f"#step/call:3?{run}&frame=2"
        calls = [name for name in groups(page) if name.startswith("call")]
        assert [page.act("pick", name).address for name in calls] == \
            [f"#step/call:{number}?{run}" for number in range(1, len(calls) + 1)]
        assert len(calls) == (7 if "disks" in run else 5)


@pytest.mark.parametrize("run", ["disks=40", "call=fib(40)"])
def test_the_selected_frame_of_a_deep_stack_is_in_view(run):
    with Page(f"#step/call:30?{run}&frame=2") as page:
        assert "frame-2" in [element.get("class") for element in page.elements]


def test_only_a_leap_is_kept_for_back():
    with Page("#step") as page:
        assert not page.press("Right").reply["is_new"]
        assert page.click("line-form", line="move:4").reply["is_new"]


@pytest.mark.parametrize("address", ["#step/call:3?frame=2", "#step/call:3?call=fib(4)&frame=2"])
def test_help_names_only_keys_that_work(address):
    names = {"→": "Right", "←": "Left", "↑": "Up", "↓": "Down", "space": " "}
    with Page(address) as page:
        keys = [element["text"] for element in page.press("?").elements if element["tag"] == "kbd"]
        assert len(keys) > 20
        for key in keys:
            page.open(address).press(names.get(key, key))
            assert "bad" not in [element.get("class") for element in page.elements], key


def test_settings_keep_the_place_and_outlast_the_tab():
    stored = {}
    with Page("#step/move:5?disks=4&break=n%3D1", stored=stored) as page:
        page.click("lang").act("code-lang", "python").click("theme")
        assert page.address == \
            "#step/move:5?disks=4&break=n%3D1&lang=zh&code-lang=python&theme=dark"
    with Page("#step", stored=stored, can_store=False) as page:
        assert page.reply["theme"] == "dark" and "def hanoi" in page.text("code")
        assert "不允许" in page.text("warnings")


def test_typed_text_stays_text():
    with Page("#step?pegs=<b>,a%22%26,</svg>") as page:
        page.act("command", "step 4").click("line-form", line="<img src=x>\0\ud800\x85😀")
        assert "<b>" in page.text("pegs") and "<img" in page.text("words")
        assert not {"b", "img"} & {element["tag"] for element in page.elements}
