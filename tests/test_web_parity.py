"""The engine in the page, which is WebAssembly, replies just as the native one does.

To add a sequence, drive a Twin as any Page is driven. It compares the replies when it is closed."""
import json
import random
import subprocess

import pytest

from product import HANOI, PATIENCE, ROOT, environment
from web import Page

MOST_PAGE_BYTES = 1_500_000


@pytest.fixture(scope="module", name="page_file")
def written_page(tmp_path_factory):
    path = tmp_path_factory.mktemp("parity") / "hanoi.html"
    subprocess.run([HANOI, "page", "-o", path], check=True, capture_output=True, env=environment())
    return path


class Twin(Page):
    """A page on the native engine, whose requests also go to the engine in page_file."""

    def __init__(self, page_file, address="", cargo=None, **more):
        self.page_file = page_file
        self.sent = [json.dumps(cargo or {})]
        self.replies = []
        super().__init__(address, cargo, **more)

    def ask(self, **request):
        self.sent.append(json.dumps({"stored": self.stored, **request}))
        super().ask(**request)
        self.replies.append(self.reply)
        return self

    def __exit__(self, *failure):
        super().__exit__(*failure)
        done = subprocess.run(["node", ROOT / "tests/front/ask_wasm.js", self.page_file],
                              input="\n".join(self.sent), capture_output=True, encoding="utf-8",
                              timeout=PATIENCE, check=False)
        assert (done.returncode, done.stderr) == (0, "")

        lines = done.stdout.split("\n")[:-1]
        for request, native, line in zip(self.sent[1:], self.replies, lines, strict=True):
            assert json.loads(line) == native, request


def wander(page, seed, steps):
    """Presses keys and clicks buttons and links, of those that the screen offers."""
    chance = random.Random(seed)
    for _ in range(steps):
        ids = [element["id"] for element in page.elements if "id" in element
               and ("data-act" in element or element.get("href", "").startswith("#"))]
        if page.reply["keys"] and chance.random() < 0.5:
            page.press(chance.choice(page.reply["keys"]))
        else:
            page.click(chance.choice(ids))


@pytest.mark.parametrize("seed, language", enumerate(["en", "zh"]))
def test_random_commands(page_file, seed, language):
    with Twin(page_file, "#step", {"language": language}) as page:
        wander(page, seed, 100)


def test_addresses_and_odd_text(page_file):
    with Twin(page_file) as page:
        for address in ["#move:4", "#end", "#step/move:2^63", "#no%20such", "#汉诺塔😀\ud800\0"]:
            page.open(address)
        page.ask(event="show", width=360, height=600)


def test_the_page_is_small_enough(page_file):
    assert page_file.stat().st_size <= MOST_PAGE_BYTES


def test_the_page_carries_the_notices(page_file):
    html = page_file.read_text()
    for words in ["GNU LESSER GENERAL PUBLIC LICENSE", "snapshot.debian.org/package/glib2.0/",
                  "University of Cambridge", "Kirill Simonov", "Rich Felker"]:
        assert words in html
