"""Bad input, help, and the choice of language and colour."""
import re
import shlex
import shutil
from pathlib import Path

import pytest

from product import LANGUAGES, ROOT, attempt, hanoi, on_terminal, refusal

HAN = re.compile("[\u4e00-\u9fff]")

BAD_INPUT = [
    ("trace 0", "from 1 to 64, not 0"), ("trace 65", "from 1 to 64, not 65"),
    ("trace -12", '"-12" is not a number'), ("trace three", '"three"'), ("trace", "is missing"),
    ("trace 4294967299", "not 4294967299"), ("trace 3 --code python", "--code-lang python"),
    ("trace 3 4", '"4" is one word too many'),
    ("trace 3 --pegs A,B,A", 'Two pegs are named "A"'), ("trace 3 --pegs A,,C", "empty name"),
    ("trace 3 --pegs A,B", "not 2"), ("trace 3 --pegs A,B,C,D --solver abc", "3 pegs"),
    ("trace 3 --pegs A,B,\x1b[2J", "control character"),
    ("trace 3 --from D", "The pegs are A, B, C"), ("trace 3 --to A", "the same peg"),
    ("trace 3 --solver clasic", '"classic"'), ("trcae 3", '"trace"'),
    ("trace 3 --dpeth 2", "--depth?"), ("trace 3 --dep 2", "--depth?"),
    ("trace 3 --depth", "needs a value"), ("trace 3 --depth 0", "1 or more"),
    ("trace 3 --returns=1", "takes none"), ("trace 3 --merge", "only an option of tree"),
    ("trace 3 --format svg", "text, json"), ("trace 3 --lang fr", "en|zh"),
    ("trace 3 --root move:2", "not a call"), ("trace 3 --root call:8", "7 calls"),
    ("show 3 --at move:8", "7 moves"), ("show 3 --at step:22", "21 steps"),
    ("show 64 --at move:2^64", "past the end"), ("show 3 --at move:2^999", "past the end"),
    ("show 3 --at move:0", "count from 1"), ("show 3 --at 4", "not a position"),
    ("show 3 --at end --range step:1..2", "together"),
    ("moves 3 --range move:5..2", "ends before"), ("moves 3 --range move:5", "not a range"),
    ("moves 3 --every 0", "1 or more"), ("moves 3 --template {form}", "{form}"),
    ("count 3 --rate 0", "above 0"), ("count 3 --rate nan", "above 0"),
    ("tree 3 --fit a3", "slide|a4|letter"), ("list things", "solvers"),
]


@pytest.mark.parametrize("line, cause", BAD_INPUT)
def test_bad_input_names_its_cause_and_spoils_no_file(line, cause):
    Path("kept").write_text("old")
    message = refusal("-o", "kept", *line.split())
    assert cause in message and "\x1b" not in message
    assert HAN.search(refusal(*line.split(), env={"LANG": "zh_CN.UTF-8"}))
    assert [(file.name, file.read_text()) for file in Path().iterdir()] == [("kept", "old")]


def commands():
    return re.findall(r"^  (\w+) ", hanoi().split("\nCommands\n")[1], re.M)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_example_in_the_help_runs(language):
    pages = [hanoi(*words, "--help", "--lang", language) for words in [[], *zip(commands())]]
    examples = re.findall(r"^  hanoi (.+?)(?:  |$)", "".join(pages), re.M)
    assert len(examples) > 2 * len(commands())
    Path("class").mkdir()
    Path("class/right.txt").write_text(hanoi("moves", 4))
    shutil.copy(ROOT / "tests/fixtures/programs/via_order.c", "hw.c")
    Path("answers").mkdir()
    hanoi("learn", "--hand-in", "answers/ann.yaml", "--student", "Ann")
    shutil.make_archive("class", "zip", "class")
    for example in examples:
        assert attempt(*shlex.split(example), "--force", input="").returncode == 0, example
    assert all(bool(HAN.search(page)) == (language == "zh") for page in pages)


def listed_options(command):
    return set(re.findall(r"^  (?:-\w, )?(--[\w-]+)", hanoi(command, "--help"), re.M))


@pytest.mark.parametrize("command, has, lacks", [
    ("trace", "--all --ascii --color --format --code-lang", "--version --at"),
    ("tree", "--format --force --code", "--all --ascii --color"),
    ("play", "--ascii --color --pegs", "--all --format --code-lang"),
    ("check", "--no-run --to", "--code --code-lang --color"),
    ("compare", "--disks", "--pegs --code"),
    ("list", "--lang", "--format --all --pegs")])
def test_help_lists_only_the_options_that_apply(command, has, lacks):
    listed = listed_options(command)
    assert listed >= set(has.split()) and not listed & set(lacks.split())


@pytest.mark.parametrize("words", [["tree", 2], ["lesson", 2], ["worksheet"], ["states", 2],
                                   ["moves", 2], ["count", 2], ["list", "lessons"]])
def test_an_option_for_terminals_that_help_leaves_out_changes_nothing(words):
    unlisted = [option for option in ["--all", "--ascii", "--color=always"]
                if option.split("=")[0] not in listed_options(words[0])]
    assert unlisted and hanoi(*words, *unlisted) == hanoi(*words)


def test_version():
    assert re.fullmatch(r"hanoi \d+\.\d+\.\d+\n", hanoi("--version"))


@pytest.mark.parametrize("variables, is_chinese", [
    ({"LANG": "zh_CN.UTF-8"}, True), ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, False),
    ({"LANG": "en_US", "LC_MESSAGES": "zh_TW"}, True), ({"LC_ALL": "", "LANG": "zh"}, True)])
def test_the_locale_picks_the_language(variables, is_chinese):
    assert bool(HAN.search(hanoi("moves", 1, env=variables))) == is_chinese
    assert hanoi("moves", 1, "--lang", "en", env=variables) == "Move disk 1 from A to C\n"


def test_colour():
    assert "\x1b[" in on_terminal("trace", 2)[1]
    assert "\x1b" not in on_terminal("trace", 2, NO_COLOR="1")[1]
    assert "\x1b" not in on_terminal("trace", 2, "--color", "never")[1]
    assert "\x1b" not in on_terminal("trace", 2, "--format", "json")[1]
    coloured = hanoi("show", 3, "--at", "call:4", "--color", "always")
    assert "\x1b[" in coloured
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured).split() == \
        hanoi("show", 3, "--at", "call:4").split()
