"""What the Python listings take for granted. They run unchanged, and Python tells their lines."""
import builtins
import sys

start = goal = moves_twice = None


def set_up(*given):
    global start, goal, moves_twice
    start, goal, moves_twice = given


def leftmost(pegs):
    return min(pegs)


def best_split(n, pegs):
    return n - 1 if len(pegs) == 1 else 1  # up to 4 disks


def allowed(src, dst):
    return src + dst in "ABCA"


def third(a, b):
    return "ABC".replace(a, "").replace(b, "")


def twice_is_shorter(_):
    return moves_twice


def largest_off(peg, where, n):
    return n if n == 0 or where[n] != peg else largest_off(peg, where, n - 1)


def merge(left, right):
    return sorted(left + right)


class Tree:
    def __init__(self, inserted):
        self.key, *rest = self.inserted = inserted
        self.left = tree_of([key for key in rest if key < self.key])
        self.right = tree_of([key for key in rest if key >= self.key])

    def __repr__(self):
        return repr(self.inserted)


def tree_of(keys):
    return Tree(keys) if keys else None


# ---- Tracing

def tell(*parts):
    builtins.print(*parts, sep="|")


def move_disk(n, src, dst):
    tell("move", sys._getframe(1).f_lineno, n, src, dst)


def move_top_disk(src, dst):
    tell("move", sys._getframe(1).f_lineno, 0, src, dst)


def print_with_line(text):
    tell("print", sys._getframe(1).f_lineno, text)


def arguments(frame):
    for name in frame.f_code.co_varnames[:frame.f_code.co_argcount]:
        value = frame.f_locals[name]
        yield name + "=" + ("".join(sorted(value)) if isinstance(value, set) else repr(value))


def is_listed(frame):
    return frame.f_code.co_filename == "listing" and frame.f_code.co_name != "<module>"


class Watcher:
    """Sees one call. A line that changes its stack or its n is told of once it has run."""

    def __init__(self, frame):
        self.line, self.push_lines, self.n = 0, [], frame.f_locals.get("n")
        self.has_tasks = "stack" in frame.f_code.co_varnames

    def __call__(self, frame, event, value):
        height = len(frame.f_locals.get("stack", []))
        if height > len(self.push_lines):
            self.push_lines.append(self.line)
        elif height < len(self.push_lines):
            tell("call", self.push_lines.pop(), "task", *arguments(frame))
        elif not self.has_tasks and frame.f_locals.get("n") != self.n:
            tell("rebind", self.line, *arguments(frame))
        self.line, self.n = frame.f_lineno, frame.f_locals.get("n")

        if event == "return" and not self.has_tasks:
            tell("return", frame.f_lineno, "" if value is None else repr(value))
        return self


def watch(frame, *_):
    if not is_listed(frame):
        return None
    watcher = Watcher(frame)
    if not watcher.has_tasks:
        line = frame.f_back.f_lineno if is_listed(frame.f_back) else 0
        tell("call", line, frame.f_code.co_name, *arguments(frame))
    return watcher


def attempt(code, call, is_traced):
    names = globals()
    names["print"] = print_with_line if is_traced else builtins.print
    sys.setrecursionlimit(60)
    sys.settrace(watch if is_traced else None)
    try:
        exec(compile(code, "listing", "exec"), names)
        exec(call, names)
    except RecursionError:
        pass  # what it printed until then is compared
    sys.settrace(None)
    builtins.print("--")
