"""A real terminal to run the program in."""
import shlex
import subprocess
import tempfile
import time
import unicodedata

from product import command, environment


def cells(text):
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def is_at_prompt(screen):
    return screen.rstrip().endswith("ready>")


class Terminal:
    """A shell in tmux, so that we can also see what the program leaves behind."""

    def __init__(self, columns=80, rows=24):
        self.folder = tempfile.TemporaryDirectory()
        self.tmux("-f", "/dev/null", "new-session", "-d", "exec env PS1='ready> ' sh -i", ";",
                  "set", "status", "off")
        self.resize(columns, rows)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.tmux("kill-server")
        self.folder.cleanup()

    def tmux(self, *words):
        return subprocess.run(["tmux", "-u", "-S", f"{self.folder.name}/socket", *map(str, words)],
                              env=environment(LANG="C.UTF-8", SHELL="/bin/sh"), check=True,
                              capture_output=True, encoding="utf-8").stdout

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", columns, "-y", rows)

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def type(self, text):
        self.tmux("send-keys", "-l", text)
        self.press("Enter")

    def run(self, line):
        """Gives the shell a command. Typed before the prompt, its echo would land anywhere."""
        self.wait_for_prompt()
        self.tmux("send-keys", "-l", line)
        self.wait_until(lambda screen: not is_at_prompt(screen))
        self.press("Enter")

    def start(self, *words, variables=""):
        self.run(f"{variables} {shlex.join(command(*words))}")

    def screen(self, *options):
        return self.tmux("capture-pane", "-p", *options)

    def wait_until(self, condition):
        deadline = time.monotonic() + 30
        while not condition(screen := self.screen()):
            assert time.monotonic() < deadline, screen
        return screen

    def wait_for(self, *texts):
        return self.wait_until(lambda screen: all(text in screen for text in texts))

    def wait_for_prompt(self):
        return self.wait_until(is_at_prompt)

    def program_id(self):
        shell = self.tmux("display", "-p", "#{pane_pid}").strip()
        with open(f"/proc/{shell}/task/{shell}/children") as children:
            return int(children.read().split()[0])
