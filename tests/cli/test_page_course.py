"""The page's course, through its engine: answering, keeping answers, and handing them in."""
import json
from pathlib import Path

import pytest

from course_answers import EXTENSIONS, own_solver
from course_script import LESSONS, full_marks, in_c, marked, script
from product import hanoi, records
from web import Page, Twin, cargo_of

OWN_LESSON = {"format": 2, "title": "Week 5", "run": {"disks": 3}, "steps": [
    {"say": "Some **bold** words, `code`, 2^n and <b>text</b>."},
    {"ask": "number", "title": "Moves", "say": "How many moves?", "answer": 7, "why": "Seven."},
    {"ask": "choice", "say": "Which?", "choices": [
        {"say": "This", "why": "Not this."}, {"say": "That", "right": True}]},
    {"ask": "child-roles", "at": "call:1"},
    {"ask": "open", "say": "Why?", "answer": "Because."}]}


def own_cargo(*words, **changes):
    Path("own.yaml").write_text(json.dumps({**OWN_LESSON, **changes}))
    return cargo_of(hanoi("page", "own.yaml", *words))


def answer(page, *typed):
    names = [element["name"] for element in page.elements if element.get("data-act") == "draft"]
    return page.click("question", **dict(zip(names, typed)))


def play(page, lines):
    for line in lines:
        if line:
            answer(page, line)
        else:
            page.click("do-next")


def lines_for(name, code_language, is_right=True):
    return script(name, own_solver(name, code_language), ("--code-lang", code_language), is_right)


def handed_in(page, *words):
    page.open("#hand-in").click("signing", student="Li Lei/李雷")
    assert page.reply["save"]["name"] == "Li-Lei-李雷-answers.yaml"
    Path("in.yaml").write_text(page.reply["save"]["text"])
    [grade] = records("mark", "in.yaml", *words)
    assert grade["student"] == "Li Lei/李雷"
    return grade


@pytest.mark.parametrize("number, name", enumerate(LESSONS))
def test_each_lesson_gives_full_marks_on_both_engines(page_file, number, name):
    code_language = list(EXTENSIONS)[number % 5]
    language = ["en", "zh"][number % 2]
    with Twin(page_file, f"#lesson/{name}?code-lang={code_language}&lang={language}") as page:
        play(page, lines_for(name, code_language))
        assert full_marks(name, language) in page.text("score")

        grade = handed_in(page)
        assert grade["right"] == grade["questions"] == len(marked(in_c(name)))


@pytest.mark.parametrize("is_right", [True, False])
@pytest.mark.parametrize("name", ["stack", "mistakes", "interview", "divide"])
def test_another_programming_language_keeps_the_place_and_every_mark(name, is_right):
    total = len(marked(in_c(name)))
    with Page(f"#lesson/{name}?code-lang=python") as page:
        play(page, lines_for(name, "python", is_right))
        score = page.text("score")
        assert f"{total if is_right else 0} of {total} " in score

        for language in ["java", "c", "python", "js"]:
            assert page.act("code-lang", language).text("score") == score
            assert page.address.startswith(f"#lesson/{name}/end")

        grade = handed_in(page)
        assert (grade["right"], grade["message"]) == (total if is_right else 0, "")


def test_a_lesson_begun_in_one_language_is_finished_in_another():
    first, second = lines_for("roles", "c"), lines_for("roles", "java")
    middle = first.index("", len(first) // 2) + 1
    with Page("#lesson/roles") as page:
        play(page, first[:middle])
        address = page.address
        assert page.act("code-lang", "java").address == address + "?code-lang=java"
        play(page, second[middle:])

        grade = handed_in(page)
        assert (grade["right"], grade["message"]) == (grade["questions"], "")


def test_a_reload_at_every_step_loses_nothing():
    stored, address = {}, "#lesson/rules"
    for line in lines_for("rules", "c"):
        with Page(address, stored=stored) as page:
            play(page, [line])
            address, text = page.address, page.text()
        with Page(address, stored=stored) as page:
            assert page.text() == text
    assert full_marks("rules", "en") in text

    with Page(stored=stored) as page:
        assert "1 lesson finished" in page.text("opening")
        assert page.click("go-on").address == "#lesson/trust/1"


def test_half_filled_answers_survive_a_reload_and_both_switches():
    cargo, stored = own_cargo(), {}
    with Page("#lesson:4", cargo, stored) as page:
        first, second = list(page.fields())[1:3]
        page.act("draft", **{first: "2", second: "<A\""})
        page.open("#lesson:3").press("2")
        page.open("#lesson:5").act("draft", reply="</textarea>\nso")

    with Page("#lesson:4", cargo, stored) as page:
        page.act("lang", "zh").act("code-lang", "java")
        assert list(page.fields().values())[1:] == ["2", "<A\"", "", ""]
        assert page.open("#lesson:5").fields()["reply"] == "</textarea>\nso"
        assert page.open("#lesson:3").press("Enter").text("feedback").startswith("答对")


def test_an_answer_that_was_shown_cannot_be_entered_in_any_tab():
    cargo, stored = own_cargo(), {}
    with Page("#lesson:2", cargo, stored) as one, Page("#lesson:2", cargo, stored) as other:
        assert "Seven." not in one.text()
        assert "Seven." in one.click("do-skip").text("feedback")
        assert "another window" in answer(other, "7").text("feedback")

        other.open("#lesson:6").click("do-restart").click("do-next")
        assert answer(other, "7").text("feedback").startswith("Right.")
        assert handed_in(one, "--lessons", "own.yaml")["right"] == 0


def test_showing_stores_nothing_so_two_tabs_come_to_rest():
    stored = {}
    with Page("#lesson/rules/2", stored=stored) as one, Page("#lesson/rules", stored=stored) as two:
        two.click("do-next")
        assert one.ask(event="show").reply["store"] == {}
        assert one.address == "#lesson/rules/2"


def test_questions_never_seen_are_not_wrong():
    with Page("#lesson:2", own_cargo()) as page:
        answer(page, "7 moves")
        assert page.open("#lesson:6").text("score") == \
            "Score: 1 of 1 question right. You have 2 questions still to do."
        assert page.click("do-unanswered").address == "#lesson/own.yaml/3"
        assert page.open("#course").find("missed") is None


def test_what_cannot_be_read_costs_nothing_and_a_late_click_does_nothing():
    with Page("#lesson:2", own_cargo()) as page:
        assert "cannot be marked" in answer(page, "many").text("feedback")
        late = page.fields()
        assert answer(page, "7").text("feedback").startswith("Right.")

        page.click("do-next")
        page.act("next", "1").ask(event="act", action="skip", value="1", fields=late)
        assert page.address == "#lesson/own.yaml/3" and page.find("do-answer") is not None


def test_a_missed_question_is_listed_until_it_is_made_up_for():
    cargo, stored = own_cargo(), {}
    with Page("#lesson:2", cargo, stored) as page:
        answer(page, "8").open("#course")
        assert "Step 2 Moves" in page.text("missed")
        answer(page.click("retry-1"), "7")

    with Page("#course", cargo, stored) as page:
        assert page.find("missed") is None
        assert handed_in(page, "--lessons", "own.yaml")["right"] == 0


def test_a_lesson_s_marks_are_styles_and_its_text_stays_text():
    with Page(cargo=own_cargo()) as page:
        tags = {element["tag"]: element["text"] for element in page.elements}
        assert page.text("said") == "Some bold words, code, 2n and <b>text</b>."
        assert (tags["strong"], tags["sup"]) == ("bold", "n")


def test_two_courses_keep_apart_but_an_edit_keeps_progress():
    stored = {}
    with Page("#lesson:2", own_cargo(), stored) as page:
        answer(page, "7")

    edited = own_cargo(steps=[{"say": "Other words."}, *OWN_LESSON["steps"][1:]])
    for cargo, is_kept in [(edited, True), (own_cargo(title="Week 6"), False),
                           (own_cargo("--title", "Another class"), False)]:
        with Page("#lesson:2", cargo, stored) as page:
            assert (page.find("do-answer") is None) == is_kept


def test_the_stepper_and_the_game_open_from_a_step_but_not_from_a_question():
    with Page("#lesson:1/move:4", own_cargo()) as page:
        assert "move 4 of 7" in page.text("heading")
        page.press("q").click("do-game").press("1").press("3")
        assert page.address == "#lesson/own.yaml/1/play?moves=13"

        assert "Answer first" in page.open("#lesson:4/call:2").text("warnings")
        assert page.find("stepper") is None


@pytest.mark.parametrize("address, said", [
    ("#lesson/role", '"role"'), ("#lesson/roles/99", '"99"'), ("#lesson/roles?stpe=2", "stpe"),
    ("#course/3", "“3”")])
def test_a_mistyped_link_says_so(address, said):
    with Page(address) as page:
        assert said in page.text("warnings")


def test_progress_that_cannot_be_read_is_never_lost():
    stored = {"course/progress": "hanoi-answers: 1\nlessons: ["}
    with Page("#lesson/rules", stored=stored) as page:
        assert "put aside" in page.text("warnings")
        page.click("do-next")
    assert "hanoi-answers: 1\nlessons: [" in stored.values()

    stored = {"course/progress": "hanoi-answers: 99\n"}
    with Page("#lesson/rules", stored=stored) as page:
        assert "newer version" in page.click("do-next").text("warnings")
    assert stored == {"course/progress": "hanoi-answers: 99\n"}


def test_a_teacher_s_program_stays_whatever_language_is_chosen():
    Path("book.py").write_text(
        "def tower(k, a, b, c):\n    if k > 0:\n        tower(k - 1, a, c, b)\n"
        "        print(a, '->', c)\n        tower(k - 1, b, a, c)\ntower(3, 'A', 'B', 'C')\n")
    cargo = cargo_of(hanoi("page", "roles", "stack", "--code", "book.py"))
    with Page("#lesson/stack/2?code-lang=java", cargo) as page:
        assert "def tower" in page.text() and page.text("warnings") == ""


def test_a_short_link_is_to_the_lesson_s_own_run():
    with Page("#move:20", own_cargo(run={"disks": 5})) as page:
        assert "move 20 of 31" in page.text("heading")


def test_a_tab_in_another_programming_language_sees_a_shown_answer():
    stored = {}
    with (Page("#lesson/roles/2?code-lang=java", stored=stored) as java,
          Page("#lesson/roles/2?code-lang=python", stored=stored) as python):
        java.click("do-skip")
        assert "another window" in answer(python, "2").text("feedback")
        assert handed_in(python)["right"] == 0


def test_a_half_answered_retry_outlasts_a_reload():
    cargo, stored = own_cargo(), {}
    with Page("#lesson:2", cargo, stored) as page:
        page.click("do-skip").click("do-next").click("do-skip").open("#lesson/own.yaml/retry")
        address = answer(page, "7").click("do-next").press("1").address

    with Page(address, cargo, stored) as page:
        assert page.fields()["reply"] == "1" and "of 1" in page.text("place")


def test_a_link_to_a_question_leads_into_its_first_blank():
    with Page("#lesson:4", own_cargo()) as page:
        assert page.find(page.reply["focus"])["name"] == list(page.fields())[1]
        assert "nothing empty" in answer(page, "2", "A").text("feedback")
        assert page.act("lang", "zh").reply["focus"] == ""
