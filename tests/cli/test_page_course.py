"""The page's course, through its engine: answering, keeping answers, and handing them in."""
import json
import re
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


def lessons_in(hand_in):
    return re.findall(r"lesson: (\S+)", hand_in.replace('"', ""))


@pytest.mark.parametrize("words, changes", [
    (["--title", "Another class"], {}), (["rules"], {}), ([], {"title": "Week 6"}),
    ([], {"steps": [{"say": "Other words."}, *OWN_LESSON["steps"][1:]]})],
    ids=["page's title", "added lesson", "lesson's title", "edited step"])
def test_all_progress_outlasts_a_change_to_the_page(words, changes):
    stored = {}
    with Page("#lesson:2", own_cargo(), stored) as page:
        answer(page.act("code-lang", "java"), "8").open("#lesson:6").click("do-restart")
        answer(page.click("do-next"), "9").open("#lesson/own.yaml/retry")
        answer(page, "7").open("#lesson:5").act("draft", reply="so")
        page.open("#hand-in").act("sign", student="Ann").open("#lesson:3")
        status = page.open("#course").text("lesson-1")

    with Page("#course", own_cargo(*words, **changes), stored) as page:
        assert page.text("lesson-1") == status.replace("Week 5", changes.get("title", "Week 5"))
        assert page.find("missed") is None and "Ann" in page.text("opening")
        assert page.click("go-on").address == "#lesson/own.yaml/3?code-lang=java"
        assert page.open("#lesson:5").fields()["reply"] == "so"

        grade = handed_in(page, "--lessons", "own.yaml")
        assert (grade["right"], grade["answered"], grade["message"]) == (0, 1, "")


def test_a_new_version_in_another_programming_language_has_the_answers():
    stored = {}
    with Page("#lesson:4?code-lang=python", own_cargo(), stored) as page:
        page.click("do-skip")
    with Page("#lesson:4?code-lang=java", own_cargo(title="Week 6"), stored) as page:
        assert page.find("do-answer") is None


def test_an_answer_outlasts_a_version_that_does_not_ask_for_it():
    stored, steps = {}, OWN_LESSON["steps"]
    with Page("#lesson:2", own_cargo(), stored) as page:
        answer(answer(page, "7").click("do-next"), "2").open("#lesson:5").act("draft", reply="so")

    with Page("#lesson:3", own_cargo(steps=[*steps[:2], steps[4]]), stored) as page:
        assert page.fields()["reply"] == "so"
        grade = handed_in(page, "--lessons", "own.yaml")
        assert (grade["right"], grade["message"]) == (1, "")
        assert page.open("#student").find("other-lessons") is not None

    with Page(cargo=own_cargo(title="Week 7"), stored=stored) as page:
        assert handed_in(page, "--lessons", "own.yaml")["right"] == 2
        assert page.open("#student").find("other-lessons") is None


def test_two_teachers_lessons_of_one_name_keep_apart():
    stored, first = {}, own_cargo()
    with Page("#lesson:2", first, stored) as page:
        answer(page, "7").click("do-next").open("#lesson:5").act("draft", reply="mine")
        home = page.open("#course").text("lesson-1")

    others = [{"say": "Hello."}, {"ask": "number", "say": "How many pegs?", "answer": 3},
              {"say": "So."}, {"say": "Well."}, {"ask": "open", "say": "How?", "answer": "So."}]
    with Page(cargo=own_cargo(steps=others), stored=stored) as page:
        assert page.address == "#lesson/own.yaml/1"
        assert page.open("#lesson:5").fields()["reply"] == ""
        answer(page.open("#lesson:2"), "3").open("#lesson:6").click("do-restart")
        grade = handed_in(page, "--lessons", "own.yaml")
        assert (grade["right"], grade["message"]) == (1, "")
        assert lessons_in(page.reply["save"]["text"]) == ["own.yaml"]

    with Page("#course", first, stored) as page:
        assert page.text("lesson-1") == home
        assert page.open("#lesson:5").fields()["reply"] == "mine"


def test_a_hand_in_has_only_this_page_s_lessons_and_the_others_stay():
    stored = {}
    with Page("#lesson/roles/2", stored=stored) as page:
        page.click("do-skip")
    with Page("#lesson:2", own_cargo(), stored) as page:
        handed_in(answer(page, "7"), "--lessons", "own.yaml")
        assert lessons_in(page.reply["save"]["text"]) == ["own.yaml"]
        assert "roles" in page.open("#student").text("other-lessons")
    with Page(stored=stored) as page:
        handed_in(page)
        assert lessons_in(page.reply["save"]["text"]) == ["roles"]


def remove_everything(page):
    return page.open("#student").click("do-remove").click("do-confirm")


def test_the_next_student_is_told_whose_work_it_is_and_can_remove_it():
    cargo, stored = own_cargo(), {}
    with Page("#lesson:2", cargo, stored) as page:
        answer(page, "7").open("#lesson:5").act("draft", reply="so")
        page.open("#check").act("type", "A->C").open("#call:1").press("p").act("draft", "2 A")
        page.open("#hand-in").act("sign", student="<Ann>")

    with Page("", cargo, stored) as page, Page("#check", cargo, stored) as left_open:
        assert page.text("to-student") == "My work · <Ann>"
        assert "<Ann>" in page.click("to-student").text("whose")
        assert "hand in first" in page.text()

        before = dict(stored)
        page.act("confirm").click("do-remove").click("do-keep").act("confirm")
        assert stored == before

        assert "nobody" in remove_everything(page).text("whose")
        assert stored == {"times-cleared": "1"}

        left_open.act("type", "A->C A->B")
        assert stored == {"times-cleared": "1"}
        for tab in page, left_open:
            assert "Ann" not in tab.reply["html"]
            assert tab.open("#check").fields()["pasted"] == ""
            assert tab.open("#lesson:2").find("do-answer") is not None
            assert "nothing to hand in" in tab.open("#hand-in").text()


def test_a_tab_that_slept_does_not_mix_two_students():
    cargo, stored = own_cargo(), {}
    with Page("#lesson:2", cargo, stored) as asleep, Page("", cargo, stored) as page:
        answer(asleep, "7")
        answer(remove_everything(page).open("#lesson:3"), "2")
        asleep.click("do-next")
        assert handed_in(asleep, "--lessons", "own.yaml")["answered"] == 1


def bring_back(page, text):
    page.open("#student").ask(event="act", action="bring-back", file="a.yaml", value=text)
    return page.text("outcome")


def test_a_hand_in_brings_answers_back_but_not_into_another_student_s():
    cargo = own_cargo()
    with Page("#lesson:2?code-lang=java", cargo) as page:
        handed_in(answer(answer(page, "7").click("do-next"), "1"), "--lessons", "own.yaml")
        text = page.reply["save"]["text"]

    with Page("#lesson:2", own_cargo(title="Week 6")) as page:
        assert "cannot read" in bring_back(page, text[:-12])
        answer(page.open("#lesson:2"), "8")
        assert "someone else's" in bring_back(page, text)

        assert "are back" in bring_back(remove_everything(page).open("#lesson:5"), text)
        assert page.text("to-student") == "My work · Li Lei/李雷"
        assert "step 3/5" in page.open("#course").text("lesson-1")
        grade = handed_in(page, "--lessons", "own.yaml")
        assert (grade["right"], grade["answered"], grade["message"]) == (1, 2, "")


def test_a_file_never_replaces_a_first_answer():
    cargo = own_cargo()
    with Page("#lesson:2", cargo) as right, Page("#lesson:2", cargo) as wrong:
        handed_in(answer(right, "7"), "--lessons", "own.yaml")
        handed_in(answer(wrong, "8"), "--lessons", "own.yaml")
        assert "are back" in bring_back(wrong, right.reply["save"]["text"])
        assert handed_in(wrong, "--lessons", "own.yaml")["right"] == 0


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_card_reads_the_same_before_and_after_its_lesson_is_begun(language):
    def words_on_cards(page):
        return re.findall(r"<h2>.*?</p>", page.open("#course").reply["html"])

    with Page(f"#course?lang={language}") as page:
        before = words_on_cards(page)
        assert len(before) == len(LESSONS) and "2<sup>n</sup>" in "".join(before)
        for name in LESSONS:
            page.open(f"#lesson/{name}/2")
        assert words_on_cards(page) == before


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
    stored = {"progress": "hanoi-answers: 1\nlessons: ["}
    with Page("#lesson/rules", stored=stored) as page:
        assert "put aside" in page.text("warnings")
        page.click("do-next")
    assert "hanoi-answers: 1\nlessons: [" in stored.values()

    stored = {"progress": "hanoi-answers: 99\n"}
    with Page("#lesson/rules", stored=stored) as page:
        assert "newer version" in page.click("do-next").text("warnings")
    assert stored == {"progress": "hanoi-answers: 99\n"}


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
        assert page.fields()["reply"] == "1" and "2 of 2" in page.text("place")
        assert page.act("lang", "zh").address == address + "?lang=zh"
        assert page.act("lang", "en").open("#course").click("retry-1").address == address
        score = page.press("Enter").click("do-next").text("score")
        assert "2 of 2" in score

    with Page(page.address, cargo, stored) as page:
        assert page.text("score") == score


def test_a_retry_keeps_its_values_and_a_shown_answer_until_it_is_over():
    cargo, stored = own_cargo(), {}
    with Page("#lesson:4", cargo, stored) as page:
        question = page.click("do-skip").open("#lesson/own.yaml/retry").text("teaching")
        shown = page.click("do-skip").text()

    with Page(page.address, cargo, stored) as page:
        assert page.text() == shown
        page.open("#course").click("retry-1")
        assert page.find("do-answer") is not None and page.text("teaching") != question


def test_a_link_to_a_question_leads_into_its_first_blank():
    with Page("#lesson:4", own_cargo()) as page:
        assert page.find(page.reply["focus"])["name"] == list(page.fields())[1]
        assert "nothing empty" in answer(page, "2", "A").text("feedback")
        assert page.act("lang", "zh").reply["focus"] == ""


def test_the_stepper_of_a_course_starts_with_the_teachers_code():
    Path("book.py").write_text("def tower(h, a, b, c):\n    if h > 0:\n"
                               "        tower(h - 1, a, c, b)\n        print(a, '->', c)\n"
                               "        tower(h - 1, b, a, c)\n")
    cargo = cargo_of(hanoi("page", "trust", "roles", "--code", "book.py"))
    with Page(cargo=cargo) as page:
        assert page.reply["address"].startswith("#course")
        assert "def tower(h, a, b, c)" in page.open("#step").text()
        assert "def " in page.open("#step?call=fib(3)").text()
