"""Drives the page's engine as a browser's shell does, through tests/front/ask_page.c."""
import base64
import gzip
import json
import re
import subprocess
from html.parser import HTMLParser
from pathlib import Path

from product import HANOI, PATIENCE, ROOT, environment

ASK_PAGE = Path(HANOI).parent.parent / "tests/front/ask_page"
VOID = {"input", "br", "hr"}


def cargo_of(html):
    packed = re.search(r'id="engine-cargo">(.*?)</script>', html, re.S)[1]
    return json.loads(gzip.decompress(base64.b64decode(packed)))


class Elements(HTMLParser):
    """Each element as its attributes, with its "tag" and all its "text"."""

    def __init__(self, html):
        super().__init__()
        self.all, self.open = [], []
        self.feed(html)
        assert self.open == []

    def handle_starttag(self, tag, attrs):
        self.all.append({**dict(attrs), "tag": tag, "text": ""})
        if tag not in VOID:
            self.open.append(self.all[-1])

    def handle_endtag(self, tag):
        assert self.open.pop()["tag"] == tag

    def handle_data(self, data):
        for element in self.open:
            element["text"] += data


class Page:
    """One tab. Tabs that are given the same dict share their storage. Use it in a with."""

    def __init__(self, address="", cargo=None, stored=None, **more):
        self.stored = {} if stored is None else stored
        self.process = subprocess.Popen([ASK_PAGE], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        encoding="utf-8", env=environment())
        print(json.dumps(cargo or {}), file=self.process.stdin)
        self.ask(event="open", address=address, **more)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()
        assert self.process.returncode == 0

    def ask(self, **request):
        print(json.dumps({"stored": self.stored, **request}), file=self.process.stdin, flush=True)
        self.reply = json.loads(self.process.stdout.readline())
        self.address = self.reply["address"]
        self.elements = Elements(self.reply["html"]).all
        for key, text in self.reply["store"].items():
            self.stored[key] = text
            if not text:
                del self.stored[key]

        ids = [element["id"] for element in self.elements if "id" in element]
        assert len(ids) == len(set(ids))
        return self

    def open(self, address):
        return self.ask(event="open", address=address)

    def act(self, action, value="", **fields):
        return self.ask(event="act", action=action, value=value, fields={**self.fields(), **fields})

    def press(self, key):
        assert key in self.reply["keys"]
        return self.ask(event="key", key=key, fields=self.fields())

    def fields(self):
        """What the fields hold as they were written, by name."""
        return {element["name"]: element.get("value", element["text"][1:])
                for element in self.elements if element["tag"] in ("input", "textarea")
                and "name" in element
                and (element.get("type") not in ("radio", "checkbox") or "checked" in element)}

    def find(self, id):
        return next((element for element in self.elements if element.get("id") == id), None)

    def click(self, id, **fields):
        """A button, a form or a link."""
        element = self.find(id)
        if "href" in element:
            return self.open(element["href"])
        return self.act(element["data-act"], element.get("data-value", ""), **fields)

    def text(self, id=None):
        if id is None:
            return next(element["text"] for element in self.elements if element["tag"] == "main")
        return self.find(id)["text"]


class Twin(Page):
    """A page on the native engine, whose requests also go to the engine in page_file.

    It compares the replies when it is closed."""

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
