"""The answer to each kind of question, as a list of fields for each line, by plain recursion."""
from plain import run_of

# From the listings: the lines of a frame's actions in order, and last that of its return. There
# is a list for each way through the code, and they differ in length.
LINES = {"classic": [[4, 5], [7, 8, 9, 10]], "abc": [[4, 10], [6, 7, 8, 10]],
         "base-zero": [[4, 5, 6, 8]], "frame-stewart": [[4, 5], [10, 11, 12, 13]],
         "restricted": [[6, 7, 8, 16], [10, 11, 12, 13, 14, 16]],
         "tail-loop": [[4, 5, 6] * rounds + [8] for rounds in range(8)]}
SAME_CODE = {"three-calls": "abc", "alternating": "classic", "adjacent": "restricted",
             "cyclic": "restricted"}
SHORTEST = {"hanoi": ([3, 4, 5], 6), "gather": ([12, 13, 14], 15), "scatter": ([21, 22, 23], 24)}


def lines_in_shortest(function, kinds):
    if function == "solve":
        middle = [37, 38, 39] if kinds.count("move") == 2 else [37]
        return [36] * (kinds[0] == "call") + middle + [40] * (kinds[-1] == "call") + [41]
    (before, move, after), end = SHORTEST[function]
    return [before] * (kinds[0] == "call") + [move] + [after] * (kinds[-1] == "call") + [end]


class Answers:
    def __init__(self, question):
        options = question["run"]
        self.question = question
        self.solver = options["solver"]
        self.run = run_of(options)
        self.number = int((question["at"] or "none:0").split(":")[1])
        self.is_from_a_move = (question["at"] or "").startswith("move:")
        self.lines = getattr(self, question["kind"].replace("-", "_"))()

    def frame(self, call):
        goal_last = self.solver in ("abc", "three-calls")
        order = ["from", "aux", "to"] if goal_last else ["from", "to", "aux"]
        order = {"gather": ["to"], "scatter": ["from"], "solve": []}.get(call["function"], order)
        return [call[key] for key in ["disks", *order[:2 if "spare" in call else 3]]]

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
        actions = [e for e in events[1:] if e["kind"] != "return" and
                   e["depth"] - (e["kind"] == "call") == events[0]["depth"]]
        if self.solver == "explicit-stack":
            return self.frame(frame)
        if self.solver == "shortest":
            lines = lines_in_shortest(frame["function"], [e["kind"] for e in actions])
        else:
            lines = next(way for way in LINES[SAME_CODE.get(self.solver, self.solver)]
                         if len(way) == len(actions) + 1)
        return self.frame(frame) + [lines[sum(int(e["step"]) <= step for e in actions)]]

    def child_roles(self):
        return self.inside(["call"], 2)[1:]

    def fill_tree(self):
        return self.inside(["call"], self.levels_shown())

    def fill_trace(self):
        if self.is_from_a_move:
            events = self.run.events[self.moment()[0] - 1:]
            return [self.row(event) for event in events if event["kind"] != "return"][:13]
        return self.inside(["call", "move", "rebind"], self.levels_shown())

    def list_moves(self):
        if self.is_from_a_move:
            moves = self.run.moves[self.number - 1:][:7]
            return [self.row({"kind": "move", **move}) for move in moves]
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
