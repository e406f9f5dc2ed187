"""The expected values: plain recursions on lists of disks, which keep every step."""
SOLVERS = ["classic", "abc", "three-calls", "base-zero"]
ROLES = ["from", "to", "aux"]


class Run:
    """events are as `trace --format json` should give them; moments has the pegs and the stack."""

    def __init__(self, solver, disks, pegs="ABC", start=None, goal=None):
        start, goal = start or pegs[0], goal or pegs[-1]
        self.solver = solver
        self.pegs = {peg: list(range(disks, 0, -1)) if peg == start else [] for peg in pegs}
        self.stack, self.events, self.moves, self.calls, self.moments = [], [], [], [], []
        self.remember()
        self.call(disks, start, goal, next(peg for peg in pegs if peg not in (start, goal)))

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

    def call(self, n, *pegs):
        frame = {"call": str(len(self.calls) + 1), "disks": n, **dict(zip(ROLES, pegs)),
                 "function": "move" if self.solver == "abc" else "hanoi"}
        swap = [role for role in ROLES if self.stack and self.stack[-1][role] != frame[role]]
        self.stack.append(frame)
        self.calls.append(None)
        self.add("call", **frame, swap=swap)
        self.calls[-1] = self.events[-1]
        self.body(n, *pegs)
        self.add("return")

    def body(self, n, source, target, spare):
        if n == 1 and self.solver != "base-zero":
            self.move(source, target)
        elif n > 0:
            self.call(n - 1, source, spare, target)
            if self.solver == "three-calls":
                self.call(1, source, target, spare)
            else:
                self.move(source, target)
            self.call(n - 1, spare, target, source)

    def steps_of(self, call):
        """The events of one call, from its start through its return."""
        own = [i for i, event in enumerate(self.events) if event["call"] == str(call)]
        return self.events[own[0]:own[-1] + 1]
