"""screenshot.py PICTURE.png WORD...: runs hanoi in a real terminal, and draws what it shows."""
import html
import re
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests"))
from tmux import Terminal, cells  # noqa: E402

INK, PAPER = "#1c1c1c", "#ffffff"
COLUMNS = 80
THEME = {"32": "#1a7f37", "35": "#8250df", "36": "#1b7c83"}  # green, magenta and cyan


def colour(index):
    """Of the 6 x 6 x 6 cube in a terminal's 256 colours."""
    levels = [0, 95, 135, 175, 215, 255]
    return "#" + "".join(f"{levels[(index - 16) // unit % 6]:02x}" for unit in (36, 6, 1))


def obey(style, codes):
    for code in re.findall(r"[34]8;5;\d+|\d+", codes):
        if code == "0":
            style.clear()
        elif code[:3] in ("38;", "48;"):
            style[code[0]] = colour(int(code[5:]))
        elif code in THEME:
            style["3"] = THEME[code]
        elif code in ("39", "49"):
            style.pop(code[0], None)
        else:
            style[code] = True


def markup(screen):
    style, spans = {}, []
    for codes, text in re.findall(r"\x1b\[([\d;]*)m|(█+|[^\x1b█]+)", screen):
        obey(style, codes)
        ink, paper = style.get("3", INK), style.get("4", PAPER)
        if "7" in style or "█" in text:  # a terminal fills a block's cell exactly; a font does not
            ink, paper, text = paper, ink, text.replace("█", " ")
        weight = "bold" if "1" in style else "normal"
        if text:
            spans.append(f'<span color="{ink}" bgcolor="{paper}" weight="{weight}">'
                         f"{html.escape(text)}</span>")
    return "".join(spans)


with Terminal(COLUMNS, 24) as terminal:
    terminal.start(*sys.argv[2:])
    terminal.wait_until(lambda screen: cells(screen.splitlines()[1]) == COLUMNS)
    shown = terminal.screen("-e", "-N").rstrip("\n")
subprocess.run(["pango-view", "--no-display", "--markup", "--font=DejaVu Sans Mono 14",
                "--margin=16", f"--output={sys.argv[1]}", f"--text={markup(shown)}"], check=True)
