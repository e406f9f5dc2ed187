"""The engine in the page, which is WebAssembly, replies just as the native one does.

The tests of the course and of the check use a Twin too."""
import random

import pytest

from web import Twin

MOST_PAGE_BYTES = 1_500_000


def wander(page, seed, steps):
    """Presses keys and clicks buttons and links, of those that the screen offers."""
    chance = random.Random(seed)
    for _ in range(steps):
        ids = [element["id"] for element in page.elements if "id" in element
               and (chance.random() < 0.2 or not element["id"].startswith("to-"))
               and ("data-act" in element or element.get("href", "").startswith("#"))]
        if page.reply["keys"] and chance.random() < 0.5:
            page.press(chance.choice(page.reply["keys"]))
        else:
            page.click(chance.choice(ids))


@pytest.mark.parametrize("seed, address", enumerate(
    ["#step", "#step?lang=zh", "#play", "#lesson/roles", "#lesson/divide?lang=zh", "#check"]))
def test_random_commands(page_file, seed, address):
    with Twin(page_file, address) as page:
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
