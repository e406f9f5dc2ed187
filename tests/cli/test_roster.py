"""Class lists as people save them, and the named sheets that are made from them."""
import html
import re
from pathlib import Path

import pytest

from product import attempt, hanoi, records, refusal, tool

QUICK = ["--questions", "move-at", "--exam", "--roster", "class.csv"]
TWO = [("Ada Lovelace", "007"), ("José Núñez", "008")]
UNNUMBERED = [(name, None) for name, _ in TWO]
CHINESE = [("王伟", "2024001"), ("欧阳娜", "2024002")]


def students(text, *words, encoding="utf-8"):
    Path("class.csv").write_bytes(text.encode(encoding))
    return [(each["student"], each["student_id"]) for each in records("worksheet", *QUICK, *words)]


@pytest.mark.parametrize("text, expected", [
    ("ID,Name\n007,Ada Lovelace\n008,José Núñez", TWO),
    ('\ufeff"Student No.";"Full name";\r\n;;\r\n"007";" Ada\u00a0 Lovelace ";\r\n\r\n'
     '008;Jose\u0301 Núñez\u200b;\r\n', TWO),
    ("sep=|\nCS 101, week 5\n\nSurname|First name|ID number\nLovelace|Ada|'007\n"
     'Surname|First name|ID number\nNúñez|José|="008"\nTotal: 2\n', TWO),
    ("Name\tVorname\tMatrikelnummer\rLovelace\tAda\t007\rNúñez\tJosé\t008\r", TWO),
    ("Student,ID,SIS User ID\n  Points Possible,,\nAda Lovelace,51,007\nJosé Núñez,52,008\n", TWO),
    ("1,007,Ada Lovelace,a@example.org\n2,008,José Núñez,j@example.org\n", TWO),
    ("Ada Lovelace\nJosé Núñez\n", UNNUMBERED),
    ('Name,,\n"Ada\nLovelace",,\nJosé Núñez,,\n', UNNUMBERED),
    ('Name\nLovelace, Ada\n"Al ""Prof"" T"\n', [("Lovelace, Ada", None), ('Al "Prof" T', None)]),
    ("点名册\n序号，学号，姓名 Name，班级\n1，2024001，王伟，一班\n2，2024002，欧阳娜，一班\n", CHINESE),
    ("姓,名,学号\n王,伟,2024001\n欧阳,娜,2024002\n合计,2\n", CHINESE),
    ("学号\n007\n008\n", [("007", "007"), ("008", "008")]),
    ("ID,Name\n7,Li\n8,Li\n7,Li\n", [("Li", "7"), ("Li", "8")]),
    ('学号,姓名\n"2,024,001",王伟\n２０２４００２.0,欧阳娜\n', CHINESE),
    ("Ada\nSid\nBo\n", [("Ada", None), ("Sid", None), ("Bo", None)]),
    ("Li\nLi\n", [("Li", None), ("Li", None)])])
def test_a_list_is_read_as_it_was_meant(text, expected):
    assert students(text) == expected


@pytest.mark.parametrize("encoding, words", [("utf-16", []), ("gbk", []),
                                             ("gb18030", ["--encoding", "GBK"])])
def test_any_encoding(encoding, words):
    text = "学号\t姓名\r\n2024001\t王伟\r\n2024002\t欧阳娜\r\n"
    assert students(text, *words, encoding=encoding) == CHINESE


@pytest.mark.parametrize("text, said", [
    ("Lovelace,Ada\nTuring,Alan\n", "class.csv:1: It is not clear"),
    ("007,Ada,91\n008,Alan,85\n", "class.csv:1: It is not clear"),
    ("Nr,Teilnehmer\n007,Ada\n008,Alan\n", "class.csv:1: It is not clear"),
    ("Class list\nAda\nAlan\n", 'class.csv:1: "Class list" may be a title'),
    ("CS 101\nAda\nAlan\n", "may be a title"), ("计算机一班\n王伟\n", "may be a title"),
    ("Name,姓名\nWei,王伟\n", "class.csv:1: Both"),
    ("ID,Name\n007,Lovelace, Ada\n", "class.csv:2: This row has more cells"),
    ('ID,Name\n007,"Ada\n008,Alan\n', "class.csv:2: A quotation mark"),
    ("ID,Name\n007,Ada\n\n008,\n", "class.csv:4: This row has no name"),
    ("ID,Name\n007,Ada\n007,Alan\n", "class.csv:3: The number"),
    ("ID,Name\n2.02401E+11,Ada\n", "class.csv:2: A spreadsheet has rounded"),
    ("Name\nAda\x1b[31m\n", "class.csv:2: "),
    ("ID,Name\n", "no students"), ("\n", "no students"),
    pytest.param("Name\n" + "Li\n" * 501, "more than 500", id="too long")])
def test_an_unclear_list_gets_a_message(text, said):
    Path("class.csv").write_text(text)
    assert said in refusal("worksheet", *QUICK)


ODD_NAMES = ["../../up", "/etc/x", ".hidden", "-rf", "...", "Li", "LI", "Li", "Francis Scott Key",
             "<b>*x*</b> | [a](b) &amp; $y$ \\", "=1+1", "%s {page}", "长" * 100]


def write_odd_names():
    Path("class.csv").write_text("Name\n" + "\n".join(ODD_NAMES))


def test_each_student_gets_a_file_with_no_answer_or_seed():
    write_odd_names()
    said = attempt("worksheet", *QUICK, "--format", "pdf", "-o", "out/").stderr
    seed = re.search(r"--seed (\d+)", said)[1]
    assert {path.name for path in Path().iterdir()} == {"class.csv", "out", "out-key.pdf"}
    assert seed in tool("pdftotext", "out-key.pdf", "-")

    files = sorted(Path("out").iterdir(), key=lambda path: path.stem[-2:])
    assert len({file.name.lower() for file in files}) == len(ODD_NAMES)
    for file, name in zip(files, ODD_NAMES):
        assert re.fullmatch(r"(\w+-)*v\d\d\.pdf", file.name)
        text = "".join(tool("pdftotext", "-raw", file, "-").split())
        assert "".join(name.split()) in text and text.count("Version") == 2  # head and foot
        assert seed not in text and "Why" not in text and seed.encode() not in file.read_bytes()

    assert "--force" in refusal("worksheet", *QUICK, "--format", "pdf", "-o", "out/")
    assert "holds the answers" in refusal("worksheet", *QUICK, "--format", "json", "-o", "new/")
    assert not Path("new").exists()


def test_names_stay_text_in_the_grid():
    write_odd_names()
    key = hanoi("worksheet", *QUICK, "--key", "--seed", 1)
    rows = [re.split(r"(?<!\\)\|", row) for row in key.splitlines() if re.match(r"\| \d", row)]
    page = tool("cmark", "--unsafe", "--smart", input="\n\n".join(row[1] for row in rows))
    assert [html.unescape(text) for text in re.findall(r"<p>\d+ ([^<]*)</p>", page)] == ODD_NAMES
    assert [each["student"] for each in records("worksheet", *QUICK)] == ODD_NAMES


def test_a_new_set_leaves_other_files_and_the_list_alone():
    Path("class.csv").write_text("Ada\nAlan\n")
    hanoi("worksheet", *QUICK, "--seed", 1, "-o", "out/")
    assert Path("out/Alan-v2.md").read_text().startswith("# ")

    Path("out/notes-v1.md").write_text("mine")
    Path("class.csv").write_text("Grace\n")
    hanoi("worksheet", *QUICK, "--seed", 1, "-o", "out")
    assert {path.name for path in Path("out").iterdir()} == {"Grace-v1.md", "notes-v1.md"}

    refusal("worksheet", *QUICK, "--format", "md", "-o", "class.csv", "--force")
    assert Path("class.csv").read_text() == "Grace\n"
