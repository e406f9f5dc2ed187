"""Lessons and programs in other encodings. Python's codecs make the files."""
from pathlib import Path

import pytest
import yaml

from product import attempt, refusal

PROGRAM = r"""#include <stdio.h>
void hanoi(int n, char from, char to, char aux)
{
    if (n == 0) return; /* %s */
    hanoi(n - 1, from, aux, to);
    printf("%%c -> %%c\n", from, to);
    hanoi(n - 1, aux, to, from);
}
"""
TITLES = {
    "cp1252": ["Größe", "Türme von Hanoi", "Tours de Hanoï", "Recursão e ação", "“It’s” – €5",
               "Où est la règle ? Déjà vu à Hanoï", "äöü"],
    "gbk": ["塔", "递归", "汉诺塔", "第一课", "汉诺塔入门", "甲,乙,丙", "汉诺塔 誠", "n个盘子",
            "递归的出口是什么？请先想一想再回答。"],
    "big5": ["河內塔", "把盤子從A移到C", "遞迴的出口是什麼？請先想一想再回答。"],
    "cp932": ["ハノイの塔", "ハノイの塔①", "円盤をAからCへ移動 \\ ~"],
    "cp1251": ["Ханойская башня"],
    "cp1250": ["Wieże Hanoi: przenieś wszystkie krążki, żeby ułożyć wieżę na końcu słupków"],
    "euc-kr": ["하노이의 탑을 재귀로 풉니다"],
    "utf-16": ["汉诺塔"], "utf-16-le": ["汉诺塔"], "utf-16-be": ["Größe"],
}


def lesson_titled(title, encoding):
    Path("l.yaml").write_bytes(f"title: '{title}'\nrun: {{disks: 2}}\n".encode(encoding))
    return "l.yaml"


@pytest.mark.parametrize("encoding, title",
                         [(name, title) for name in TITLES for title in TITLES[name]])
def test_the_encoding_is_detected_and_named(encoding, title):
    result = attempt("lesson", lesson_titled(title, encoding))
    assert yaml.safe_load(result.stdout)["title"] == title
    assert '"l.yaml" is not UTF-8' in result.stderr and "--encoding" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_utf_8_gets_no_note(encoding):
    assert attempt("lesson", lesson_titled("Größe 塔", encoding)).stderr == ""


@pytest.mark.parametrize("name, encoding, title", [
    ("Big5", "big5", "遞迴"), ("shift-jis", "cp932", "塔 \\ ~"), ("WINDOWS-1250", "cp1250", "Věž"),
    ("UTF-16", "utf-16", "塔"), ("GBK", "utf-8", "汉诺塔")])
def test_a_named_encoding_is_taken_without_a_note(name, encoding, title):
    result = attempt("lesson", lesson_titled(title, encoding), "--encoding", name)
    assert (yaml.safe_load(result.stdout)["title"], result.stderr) == (title, "")


@pytest.mark.parametrize("source", [[2, "--code", "hw.c"], ["l.yaml"]])
def test_programs_are_decoded_too(source):
    Path("l.yaml").write_text("run: {code: hw.c}")
    Path("hw.c").write_bytes((PROGRAM % "これ以上は円盤がありません").encode("cp932"))
    result = attempt("show", *source)
    assert "これ以上は円盤がありません" in result.stdout and '%c\\n"' in result.stdout
    assert result.stderr.count('"hw.c" is not UTF-8, and was read as Shift-JIS') == 1

    Path("hw.c").write_bytes((PROGRAM % "遞迴").encode("big5"))
    result = attempt("show", *source, "--encoding", "big5")
    assert "遞迴" in result.stdout and result.stderr == ""


def test_an_unknown_name_or_wrong_bytes_are_refused():
    assert 'no encoding "klingon"' in refusal("moves", 3, "--encoding", "klingon")
    Path("l.yaml").write_bytes("run: {disks: 2}\ntitle: café\n".encode("cp1252"))
    for name in "UTF-8", "GBK":
        assert refusal("moves", "l.yaml", "--encoding", name).startswith(
            f"l.yaml:2: This is not text in {name}.")
