"""Where the rule is about the disks' own colours, they show those, whichever peg they are on."""
import re
from pathlib import Path
from xml.etree import ElementTree

from product import hanoi, tool

# Disks 1 and 3 are on different pegs, and so are 2 and 4.
MOMENT = ["4", "--solver", "alternating", "--at", "move:4"]
IS_DARK = {"1": True, "2": False, "3": True, "4": False}


def write_lesson():
    Path("l.yaml").write_text("summary: S\nrun: {solver: alternating, disks: 4}\nsteps:\n"
                              "- {at: 'move:4', show: pegs, ask: number, say: Look., answer: 7}\n")


def dark_disks(name):
    """Whether the paper is dark just left of each disk's number, on the first page of a PDF."""
    tool("pdftoppm", "-gray", "-r", "72", "-singlefile", name, "page")
    _, size, _, pixels = Path("page.pgm").read_bytes().split(b"\n", 3)
    width = int(size.split()[0])

    page = ElementTree.fromstring(tool("pdftotext", "-bbox", "-l", "1", name, "-"))
    words = list(page.iter("{http://www.w3.org/1999/xhtml}word"))
    peg_a = next(word for word in words if word.text == "A")
    above = [word for word in words if float(word.get("yMax")) < float(peg_a.get("yMax"))]
    dark = {}
    for word in sorted(above, key=lambda word: float(word.get("yMax"))):  # the lowest wins
        if word.text in IS_DARK:
            y = round((float(word.get("yMin")) + float(word.get("yMax"))) / 2)
            dark[word.text] = pixels[y * width + round(float(word.get("xMin"))) - 3] < 128
    return dark


def test_in_text():
    write_lesson()
    for text in (hanoi("show", *MOMENT), hanoi("worksheet", "l.yaml")):
        assert {disk: sign == "█" for sign, disk in re.findall(r"([█░])(\d)", text)} == IS_DARK


def test_on_a_slide():
    hanoi("show", *MOMENT, "--panes", "pegs", "--title", "Shades", "-o", "s.pdf")
    assert dark_disks("s.pdf") == IS_DARK


def test_on_a_worksheet():
    write_lesson()
    hanoi("worksheet", "l.yaml", "-o", "w.pdf")
    assert dark_disks("w.pdf") == IS_DARK
