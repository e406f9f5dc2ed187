"""The expected values: plain recursions on lists of disks, which keep every step."""
import re
from collections import deque
from functools import cache

SOLVERS = ["classic", "abc", "three-calls", "base-zero"]  # the same puzzle, in four shapes
ROLES = ["from", "to", "aux"]

# The options of a telling run of every solver. POSITIONS is for 4 disks.
POSITIONS = {"start": "A:4,1 C:3,2", "goal": "A:3 B:2 C:4,1"}
EVERY_RUN = [{"solver": name} for name in SOLVERS + [
    "tail-loop", "explicit-stack", "frame-stewart", "adjacent", "cyclic", "alternating"]] + [
    {"solver": "restricted", "forbid": "A>C"}, {"solver": "frame-stewart", "pegs": "A,B,C,D,E"},
    {"solver": "shortest", **POSITIONS}, {"solver": "shortest", "start": "A:2 B:4,3 C:1"}]


def as_words(options):
    return [word for key, value in options.items() for word in (f"--{key}", value)]


def without_args(found):
    """Steps or frames with only their roles, which the code's own arguments must agree with."""
    for each in found:
        if "function" in each:
            args = each.pop("args")
            assert args and all(args[role] == each[role] for role in ROLES if role in args)
    return found


def run_of(options):
    usual = "A,B,C,D" if options["solver"] == "frame-stewart" else "A,B,C"
    return Run(options["solver"], options["disks"], options.get("pegs", usual).split(","),
               options.get("start") or options.get("from"),
               options.get("goal") or options.get("to"), options.get("forbid", ""))


@cache
def best_split(n, pegs):
    """The fewest moves, and the fewest disks to park for that."""
    if n == 1 or pegs == 3:
        return 2**n - 1, n - 1
    return min((2 * best_split(k, pegs)[0] + best_split(n - k, pegs - 1)[0], k)
               for k in range(1, n))


def neighbours(state, pegs):
    """A state is a tuple of each disk's peg, the smallest disk first."""
    for disk, source in enumerate(state):
        for target in pegs:
            if source not in state[:disk] and target not in state[:disk + 1]:
                yield state[:disk] + (target,) + state[disk + 1:]


def distance(start, goal, pegs):
    queue, reached = deque([start]), {start: 0}
    while goal not in reached:
        state = queue.popleft()
        for other in set(neighbours(state, pegs)) - set(reached):
            reached[other] = reached[state] + 1
            queue.append(other)
    return reached[goal]


class Run:
    """events are as `trace --format json` should give them; moments has the pegs and the stack."""

    def __init__(self, solver, disks, pegs="ABC", start=None, goal=None, forbid=""):
        self.solver, self.names = solver, list(pegs)
        self.start = self.state(start or pegs[0], disks)
        self.goal = self.state(goal or pegs[-1], disks)
        by_place = {"adjacent": [(0, 2), (2, 0)], "cyclic": [(1, 0), (2, 1), (0, 2)]}
        self.forbidden = [f"{pegs[a]}>{pegs[b]}" for a, b in by_place.get(solver, [])]
        self.forbidden += forbid.split(",")
        self.pegs = {peg: [disk for disk in range(disks, 0, -1) if self.start[disk - 1] == peg]
                     for peg in pegs}
        self.stack, self.events, self.moves, self.calls, self.moments = [], [], [], [], []
        self.remember()
        n = max(disk + 1 for disk in range(disks) if self.start[disk] != self.goal[disk])
        source, target = self.start[n - 1], self.goal[n - 1]
        self.call(n, source, target, *self.others(source, target),
                  function="solve" if solver == "shortest" else None)

    def state(self, text, disks):
        if text in self.names:
            return (text,) * disks
        places = {int(disk): peg for peg, pile in re.findall(r"(\S+):(\S+)", text)
                  for disk in pile.split(",")}
        return tuple(places[disk] for disk in sorted(places))

    def others(self, *used):
        return [peg for peg in self.names if peg not in used]

    def remember(self):
        self.moments.append({"pegs": {peg: list(pile) for peg, pile in self.pegs.items()},
                             "stack": [dict(frame) for frame in self.stack],
                             "move": str(len(self.moves))})

    def add(self, kind, **keys):
        self.events.append({"step": str(len(self.events) + 1), "kind": kind,
                            "call": self.stack[-1]["call"], "depth": len(self.stack), **keys})
        if kind == "return":
            self.stack.pop()
        self.remember()

    def move(self, source, target):
        disk = self.pegs[source].pop()
        assert all(disk < below for below in self.pegs[target])
        self.pegs[target].append(disk)
        self.moves.append({"move": str(len(self.moves) + 1), "disk": disk,
                           "from": source, "to": target})
        self.add("move", **self.moves[-1])

    def enter(self, kind, frame):
        swap = [role for role in ROLES if self.stack and self.stack[-1][role] != frame[role]]
        self.stack[len(self.stack) - (kind == "rebind"):] = [frame]
        self.add(kind, **frame, swap=swap)

    def call(self, n, source, target, *free, function=None):
        free = sorted(free, key=self.names.index)
        function = function or {"abc": "move", "explicit-stack": "task"}.get(self.solver, "hanoi")
        frame = {"call": str(len(self.calls) + 1), "function": function, "disks": n,
                 "from": source, "to": target, "aux": free[0] if free else None}
        self.enter("call", {**frame, "spare": free[1:]} if len(self.names) > 3 else frame)
        self.calls.append(self.events[-1])
        shape = {"base-zero": "restricted", "adjacent": "restricted", "cyclic": "restricted",
                 "explicit-stack": "frame-stewart", "three-calls": "frame-stewart"}
        body = function if self.solver == "shortest" else shape.get(self.solver, self.solver)
        getattr(self, body.replace("-", "_"), self.classic)(n, source, target, *free)
        self.add("return")

    def classic(self, n, source, target, spare):
        if n > 1:
            self.call(n - 1, source, spare, target)
        self.move(source, target)
        if n > 1:
            self.call(n - 1, spare, target, source)

    def frame_stewart(self, n, source, target, spare=None, *rest):
        if n == 1:
            self.move(source, target)
            return
        k = best_split(n, 3 + len(rest))[1]
        self.call(k, source, spare, target, *rest)
        self.call(n - k, source, target, *rest if len(self.names) > 3 else [spare])
        self.call(k, spare, target, source, *rest)

    def restricted(self, n, source, target, spare):
        if n > 0 and f"{source}>{target}" not in self.forbidden:
            self.call(n - 1, source, spare, target)
            self.move(source, target)
            self.call(n - 1, spare, target, source)
        elif n > 0:
            self.call(n - 1, source, target, spare)
            self.move(source, spare)
            self.call(n - 1, target, source, spare)
            self.move(spare, target)
            self.call(n - 1, source, target, spare)

    def tail_loop(self, n, source, target, spare):
        while n > 0:
            self.call(n - 1, source, spare, target)
            self.move(source, target)
            n, source, spare = n - 1, spare, source
            self.enter("rebind", {**self.stack[-1], "disks": n, "from": source, "aux": spare})

    def between(self, function, n, pile):
        """Calls gather or scatter for the largest of disks 1 to n that is off the pile's peg."""
        state = self.start if function == "gather" else self.goal
        off = [disk for disk in range(1, n + 1) if state[disk - 1] != pile]
        if off:
            ends = [state[off[-1] - 1], pile][::1 if function == "gather" else -1]
            self.call(off[-1], *ends, *self.others(*ends), function=function)

    def gather(self, n, source, target, spare):
        self.between("gather", n - 1, spare)
        self.move(source, target)
        if n > 1:
            self.call(n - 1, spare, target, source)

    def scatter(self, n, source, target, spare):
        if n > 1:
            self.call(n - 1, source, spare, target)
        self.move(source, target)
        self.between("scatter", n - 1, spare)

    def solve(self, n, source, target, spare):
        start, goal, pile = self.start[:n], self.goal[:n], (spare,) * (n - 1)
        once = distance(start[:-1], pile, self.names) + 1 + distance(pile, goal[:-1], self.names)
        twice = distance(start, goal, self.names) < once
        self.between("gather", n - 1, target if twice else spare)
        self.move(source, spare if twice else target)
        if twice:
            self.call(n - 1, target, source, spare)
            self.move(spare, target)
        self.between("scatter", n - 1, source if twice else spare)

    def steps_of(self, call):
        """The events of one call, from its start through its return."""
        own = [i for i, event in enumerate(self.events) if event["call"] == str(call)]
        return self.events[own[0]:own[-1] + 1]
