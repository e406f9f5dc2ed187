"""What a page's file holds. tests/browser has what it does."""
import base64
import json
import re
import zlib
from pathlib import Path

import pytest

from product import hanoi

SOLVER = """def hanoi(n, a, c, b):
    if n > 0:
        hanoi(n - 1, a, b, c)
        print(a, "->", c)
        hanoi(n - 1, b, c, a)
"""


def data_in(page):
    text = re.search(r'id="data"[^>]*>(.*?)</script>', page, re.S)[1]
    return text if text.startswith("{") else zlib.decompress(base64.b64decode(text)).decode()


@pytest.mark.parametrize("disks", [2, 64])  # plain data, and packed
@pytest.mark.parametrize("in_lesson", [False, True])
def test_a_long_file_gives_only_its_solver(disks, in_lesson):
    Path("h.py").write_text("# SECRET\n" * 30 + SOLVER + "def marks():\n    return 'SECRET'\n")
    Path("l.yaml").write_text("{run: {code: h.py}, steps: [{say: x}, {ask: stack-at}]}")
    page = hanoi("page", "--disks", disks, *(["l.yaml"] if in_lesson else ["--code", "h.py"]))
    data = json.loads(data_in(page))
    run = data["lesson"]["runs"][0] if in_lesson else data["run"]
    assert [(row["line"], row["text"]) for row in run["listing"]] == \
        list(enumerate(SOLVER.splitlines(), 31))
    assert not re.findall("SECRET", page + data_in(page))


def test_a_page_has_no_script_but_its_own():
    page = hanoi("page", 2)
    assert "require(" not in page and "process.stdout" not in page
