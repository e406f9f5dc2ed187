"""Booleans and nulls, which mean in a lesson what they mean to PyYAML."""
from pathlib import Path

import pytest
import yaml

from product import hanoi, records, refusal

QUESTION = "steps:\n- {ask: choice, say: Q, choices: [{say: a, right: true}, {say: b, right: %s}]}"
NULLS = ["null", "Null", "NULL", "~", "", "!!null ''"]
FULL = """format: @
title: @
summary: {en: @, zh: x}
run: {solver: @, code: @, function: @, disks: @, pegs: @, from: @, to: @, forbid: @, start: @,
      goal: @, <<: @}
steps:
- {run: @, at: @, frame: @, swap: @, say: @, ask: @, answer: @, why: @, choices: @, show: @,
   depth: @, number: @, beside: @, listing: @}
- {at: 'call:2', frame: {disks: @, from: @, to: B, aux: @}}
- @
"""


def rewritten(text):
    Path("l.yaml").write_text(text)
    return yaml.safe_load(hanoi("lesson", "l.yaml"))


@pytest.mark.parametrize("word", [case(word) for case in (str.lower, str.title, str.upper)
                                  for word in ("true", "false", "yes", "no", "on", "off")])
def test_every_spelling_of_a_boolean(word):
    choice = rewritten(QUESTION % word)["steps"][0]["choices"][1]
    assert choice.get("right", False) is yaml.safe_load(word)


def test_another_word_is_no_boolean():
    Path("l.yaml").write_text(QUESTION % "maybe")
    assert 'l.yaml:2: Expected true or false for "right"' in refusal("lesson", "l.yaml")


@pytest.mark.parametrize("null", NULLS)
def test_null_means_absent_for_every_key(null):
    assert rewritten(FULL.replace("@", null)) == {
        "format": 1, "summary": {"zh": "x"},
        "steps": [{}, {"at": "call:2", "frame": {"to": "B"}}, {}]}


@pytest.mark.parametrize("text", ['"null"', "'~'", "!!str null", "nULL", "null hypothesis"])
def test_other_nulls_are_text(text):
    assert rewritten(f"title: {text}")["title"] == yaml.safe_load(text)


def test_a_peg_may_be_named_null():
    lesson = rewritten("run: {disks: 1, pegs: [no, null, 1], to: null}\n"
                       "steps:\n- {at: 'call:1', frame: {to: null}, beside: {from: null, to: 1}}")
    assert lesson["run"] == {"disks": 1, "pegs": ["no", "null", "1"], "to": "null"}
    assert lesson["steps"][0]["frame"] == {"to": "null"}
    assert lesson["steps"][0]["beside"] == {"from": "null", "to": "1"}
    assert [(move["from"], move["to"]) for move in records("moves", "l.yaml")] == [("no", "null")]
