"""Placeholders that must agree with an exhibit: a position's name, and lines of the code."""
import pytest
import yaml

from product import attempt


def filled(tmp_path, words, *options):
    """The words as an English and as a Chinese reader gets them."""
    step = {"at": "start", "listing": {"en": words, "zh": words}, "say": "Look."}
    path = tmp_path / "lesson.yaml"
    path.write_text(yaml.safe_dump({"format": 2, "run": {"disks": 3}, "steps": [step]}))
    result = attempt("lesson", path, "--filled", *options)
    assert (result.returncode, result.stderr) == (0, "")

    listing = yaml.safe_load(result.stdout)["steps"][0]["listing"]
    return {listing} if isinstance(listing, str) else set(listing.values())


@pytest.mark.parametrize("pegs, names", [
    ("A,B,C", "ABC, CA"), ("left,middle,right", "lmr, rl"), ("1,2,3", "123, 31")])
def test_a_state_has_one_character_for_each_disk(tmp_path, pegs, names):
    assert filled(tmp_path, "{state(from, aux, to)}, {state(to, from)}", "--pegs", pegs) == {names}


def test_lines_are_numbered_and_keep_their_own_indentation(tmp_path):
    assert filled(tmp_path, "{lines(2, 3)}", "--code-lang", "python") == {
        " 2  if n == 1:\n 3      move_disk(1, src, dst)\n"}


def test_chinese_adds_no_spaces_inside_code(tmp_path):
    assert filled(tmp_path, "`{from}>{to}`", "--pegs", "左,中,右") == {"`左>右`"}
