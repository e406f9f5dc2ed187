"""The answer to each kind of question, as a list of fields for each line, by plain recursion."""
from plain import Run

# From the listings: the line that a frame runs next, after its first, second and third action.
# A base case has a line of its own.
NEXT_LINES = {"classic": ([8, 9, 10], 5), "abc": ([7, 8, 10], 10), "three-calls": ([7, 8, 10], 10),
              "base-zero": ([5, 6, 8], None)}


class Answers:
    def __init__(self, question):
        options = question["run"]
        self.question = question
        self.solver = options["solver"]
        self.run = Run(self.solver, options["disks"], options["pegs"].split(","),
                       options["from"], options["to"])
        self.number = int((question["at"] or "none:0").split(":")[1])
        self.lines = getattr(self, question["kind"].replace("-", "_"))()

    def frame(self, call):
        goal_last = self.solver in ("abc", "three-calls")
        order = ["aux", "to"] if goal_last else ["to", "aux"]
        return [call[key] for key in ["disks", "from", *order]]

    def row(self, event):
        if event["kind"] == "move":
            return [event["disk"], event["from"], event["to"]]
        return self.frame(event)

    def inside(self, kinds, levels=99):
        events = self.run.steps_of(self.number)
        return [self.row(event) for event in events if event["kind"] in kinds and
                event["depth"] - events[0]["depth"] + (event["kind"] != "call") < levels]

    def levels_shown(self):
        return 1 + max(line["indent"] for line in self.question["lines"])

    def moment(self):
        step = next(e["step"] for e in self.run.events if e.get("move") == str(self.number))
        return int(step), self.run.moments[int(step)]

    def resuming(self, frame, step):
        events = self.run.steps_of(frame["call"])
        actions = [e for e in events[1:] if int(e["step"]) <= step and e["kind"] != "return" and
                   e["depth"] - (e["kind"] == "call") == events[0]["depth"]]
        lines, base_line = NEXT_LINES[self.solver]
        is_base = base_line and all(e["kind"] != "call" for e in events[1:])
        return self.frame(frame) + [base_line if is_base else lines[len(actions) - 1]]

    def child_roles(self):
        return self.inside(["call"], 2)[1:]

    def fill_tree(self):
        return self.inside(["call"], self.levels_shown())

    def fill_trace(self):
        return self.inside(["call", "move", "rebind"], self.levels_shown())

    def list_moves(self):
        return self.inside(["move"])[:15]

    def move_at(self):
        return [self.row({"kind": "move", **self.run.moves[self.number - 1]})]

    def pegs_at(self):
        return [[" ".join(map(str, pile)) or "-"] for pile in self.moment()[1]["pegs"].values()]

    def stack_at(self):
        step, moment = self.moment()
        return [self.resuming(frame, step) for frame in moment["stack"][-6:]]

    def after_return(self):
        step = int(self.run.steps_of(self.number)[-1]["step"])
        return [self.resuming(self.run.moments[step]["stack"][-1], step)]

    def count(self):
        disk = self.run.moves[self.number - 1]["disk"]
        return [[len(self.run.moves)], [len(self.run.calls)],
                [max(call["depth"] for call in self.run.calls)],
                [sum(move["disk"] == disk for move in self.run.moves)]]

    def order_lines(self):
        listed = [line["text"][4:] for line in self.question["lines"] if line["text"][:1] == "("]
        right = ["if (n > 0) {", "hanoi(n - 1, from, aux, to);", "move_disk(n, from, to);",
                 "hanoi(n - 1, aux, to, from);"] if self.solver in ("abc", "three-calls") else \
            ["if (n == 1) {", "move_top_disk(a, c);", "hanoi(n - 1, a, c, b);",
             "hanoi(1, a, b, c);", "hanoi(n - 1, b, a, c);"]
        assert listed != right
        return [[listed.index(line) + 1] for line in right]
