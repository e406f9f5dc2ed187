"""A student's answers to every question of the built-in lessons, found by its English title.

Nothing here comes from a lesson's key. An answer is one of these:
  a number, or a list of lines to type, from plain recursion;
  a pattern that the right choice alone matches;
  a function that gives one of those from the question's words and the program that it lists.
"""
import re
from dataclasses import dataclass
from functools import cache
from itertools import product

from plain import Run, best_split, distance, neighbours
from plain_calls import calls_with_results_kept, plain_run
from product import ROOT

EXTENSIONS = {"c": "c", "cpp": "cpp", "java": "java", "python": "py", "js": "js"}
NO_BRACE = ("return", "return")  # what to write where Python has no line to name
run = cache(Run)


@dataclass
class Solver:
    """What a reader sees in a solver's text. Roles are n, start, goal and spare."""
    language: str
    function: str
    parameters: str  # each as role=name, in the order of the code
    base: int
    lines: tuple  # of the first call, the move and the second call
    ends: tuple  # the lines on which a larger call and a call with one disk return
    pegs: tuple = ("A", "B", "C")
    goal_place: int = 2

    def __post_init__(self):
        self.names = dict(each.split("=") for each in self.parameters.split())
        self.start, self.goal = self.pegs[0], self.pegs[self.goal_place]
        self.spare = self.pegs[3 - self.goal_place]
        self.first, self.move, self.second = self.lines

    def run(self, disks, start=None, goal=None):
        return run("classic" if self.base else "base-zero", disks, self.pegs,
                   start or self.start, goal or self.goal)

    def arguments(self, n, start, goal, spare):
        values = {"n": n, "start": start, "goal": goal, "spare": spare}
        return [values[role] for role in self.names]

    def frame(self, call):
        return self.arguments(call["disks"], call["from"], call["to"], call["aux"])

    def call(self, arguments):
        return f"{self.function}({', '.join(map(str, arguments))})"


TEXTBOOKS = {
    "SizeLast.java": Solver("java", "transfer", "start=source spare=spare goal=destination n=disks",
                            1, (4, 5, 6), (10, 10), ("X", "Y", "Z")),
    "Towers.java": Solver("java", "solve", "n=count start=fromRod goal=toRod spare=auxRod",
                          0, (6, 7, 8), (9, 9)),
    "arrow.js": Solver("js", "tower", "n=disc start=src spare=aux goal=dst",
                       0, (3, 4, 5), (6, 6), ("Src", "Aux", "Dst")),
    "chinese.py": Solver("python", "hannuota", "n=n start=x spare=y goal=z",
                         1, (5, 6, 7), NO_BRACE, ("左", "中", "右")),
    "each_call_guarded.c": Solver("c", "shift", "n=n start=a spare=b goal=c",
                                  1, (6, 7, 9), (10, 10)),
    "ends_in_the_middle.c": Solver("c", "towers", "n=num start=frompeg goal=topeg spare=auxpeg",
                                   1, (11, 12, 13), (14, 9), goal_place=1),
    "goal_first.cpp": Solver("cpp", "carry", "n=n goal=dest start=src spare=via",
                             1, (9, 10, 11), (12, 7), ("P", "Q", "R")),
    "goal_last.py": Solver("python", "move_tower", "n=height start=source spare=helper goal=target",
                           1, (5, 6, 7), NO_BRACE),
    "guarded.py": Solver("python", "towers", "n=k start=start goal=finish spare=spare",
                         0, (7, 8, 9), NO_BRACE, ("left", "middle", "right")),
    "numbered.cpp": Solver("cpp", "moveDisks", "n=count start=needle1 goal=needle3 spare=needle2",
                           0, (7, 8, 9), (11, 11), ("1", "2", "3")),
}


def lines_with(text, stem, language):
    lines = (ROOT / "lessons" / f"{stem}.{EXTENSIONS[language]}").read_text().splitlines()
    return [number for number, line in enumerate(lines, 1) if text in line]


def own_solver(lesson, language):
    """The solver that a lesson shows when it is given none."""
    if lesson == "interview":
        stem, base, names = "programs/interview", 0, "start=source goal=target spare=spare"
    elif language == "python":
        stem, base, names = "listings/classic", 1, "start=src goal=dst spare=aux"
    else:
        stem, base, names = "listings/classic", 1, "start=from goal=to spare=aux"
    first, second = lines_with("hanoi(n - 1", stem, language)
    ends = NO_BRACE
    if language != "python":
        ends = (second + 1, lines_with("return;", stem, language)[0])
    return Solver(language, "hanoi", f"n=n {names}", base, (first, first + 1, second), ends)


def exactly(text):
    return f"^{re.escape(str(text))}$"


def said(move):
    return f"^Disk {move['disk']} from peg {move['from']} to peg {move['to']}$"


def typed(moves):
    return [[move["disk"], move["from"], move["to"]] for move in moves]


def depth(of):
    return max(call["depth"] for call in of.calls)


def children(of):
    return [call for call in of.calls if call["depth"] == 2]


def moment_after(of, move):
    return next(moment for moment in of.moments if moment["move"] == str(move))


def peg_with(disk, moment):
    return next(peg for peg, pile in moment["pegs"].items() if disk in pile)


def size_for(moves):
    return next(n for n in range(1, 65) if 2**n >= moves)


def wrong_line(listed):
    """The one line that departs from the plan. The parameters' names tell their roles."""
    numbered = [re.match(r" *(\d+)  (.*)", line) for line in listed]
    code = {int(match[1]): match[2] for match in numbered if match and "main" not in match[2]}
    header = next(line for line in code.values() if "hanoi(" in line)
    parameters = re.findall(r"(\w+)[,)]", header)[1:]
    start, goal, spare = ("src", "dst", "aux") if "src" in parameters else ("from", "to", "aux")
    calls = ([passed.get(name, name) for name in parameters]
             for passed in [{goal: spare, spare: goal}, {start: spare, spare: start}])
    wrong = []
    for number, line in code.items():
        pegs = re.findall(rf"\b(?:{start}|{goal}|{spare})\b", line)
        if pegs and line != header and pegs != (next(calls) if "n - 1" in line else [start, goal]):
            wrong.append(number)
    assert len(wrong) == 1, listed
    return [wrong]


def right_order(listed):
    """The test, the base case's move if it has one, and then the three parts of the plan."""
    parts = [r"\) if", r"(?i)top_?disk", r"n - 1, (a|from|src),", r"\(1, a|isk\(n,",
             r"n - 1, (b|aux),"]
    offered = [line for line in listed if re.match(r"\(\d\) ", line)]
    return [[number] for part in parts for number, line in enumerate(offered, 1)
            if re.search(part, line)]


def rules(s):
    two, three = s.run(2), s.run(3)
    other_way = s.run(2, goal=s.spare).moves
    return {
        "Which move is allowed?": said({"disk": 1, "from": s.goal, "to": s.start}),
        "Begin with the smallest puzzle": len(s.run(1).moves),
        "Where does the small disk go first?": f"^To peg {two.moves[0]['to']},",
        "Try another goal": exactly(", ".join(f"{m['from']} → {m['to']}" for m in other_way)),
        "When can the largest disk cross?": f"^Both on peg {peg_with(1, moment_after(three, 4))},",
        "First, clear the way": len(other_way),
        "How do you finish?": said(three.moves[4]),
        "Put the parts together": len(three.moves),
        "Try the plan on four disks": len(s.run(4).moves),
    }


def trust(s):
    return {
        "What do you ask of the helper?": f"tower to peg {children(s.run(4))[0]['to']},",
        "Is the largest disk in the way?": "^No",
        "Read a call by what it gets done": job_of_the_call(s),
        "Count the moves without looking inside": len(s.run(5).moves),
        "Why does the asking stop?": f"^A call with {s.names['n']} = {s.base} ",
        "Predict the first move": said(s.run(3).moves[0]),
        "What about the line after a call?": f"once the two smaller disks are on peg {s.spare}$",
        "Be the helper": typed(s.run(4).moves[8:]),
        "Ten disks are no harder": exactly(s.call(s.arguments(9, s.spare, s.goal, s.start))),
    }


def job_of_the_call(s):
    """Reads the call that the question quotes, by the order of the parameters."""
    def pattern(listed):
        quoted = re.search(rf"{s.function}\((.*?)\)", listed[0])[1].split(", ")
        given = dict(zip(s.names, quoted))
        return f"top three disks of peg {given['start']} to peg {given['goal']}$"
    return pattern


def roles(s):
    first, second = children(s.run(3))
    abc = Solver(s.language, "move", "n=n start=a spare=b goal=c", 1, s.lines, s.ends, s.pegs)
    last_peg = [role for role in s.names if role != "n"][-1]
    other = own_solver("roles", s.language) if last_peg == "goal" else abc
    rounds = [event for event in run("tail-loop", 4, s.pegs, s.start, s.goal).events
              if event["kind"] == "rebind" and event["depth"] == 1]
    return {
        "Where is the first call heading?": exactly(f"Peg {first['to']}"),
        "Which peg is left over?": exactly(f"Peg {second['aux']}"),
        "Make both swaps yourself": [s.frame(call) for call in children(s.run(2, s.spare))],
        "Read a call by its roles": exactly(other.call(other.frame(first))),
        "Try it in another book's code":
            [abc.frame(call) for call in children(abc.run(4, s.pegs[2], s.pegs[1]))],
        "Where does the next round start?": exactly(f"Peg {rounds[1]['from']}"),
        "Does the goal ever change?": f"second calls, made by line {s.second} ",
    }


def stack(s):
    three = s.run(3)
    frames = moment_after(three, 5)["stack"]
    next_call = [call for call in three.calls if call["disks"] == 1][1]
    return {
        "What follows a return?": f"^Call 2 goes on at line {s.move}$",
        "Whose values does the next line use?": said(three.moves[1]),
        "How many frames after the next call?":
            f"^{next_call['depth']}: calls 1, 2 and {next_call['call']}$",
        "Follow a return yourself": [s.frame(three.calls[0]) + [s.move]],
        # A solver that stops at 0 has a second call left even after it has moved disk 1.
        "Build a stack yourself": [s.frame(frame) + [line] for frame, line in zip(
            frames, [s.ends[0], s.move, s.ends[1] if s.base else s.second], strict=True)],
        "How tall does the stack get?": depth(s.run(6)),
        "Read the next move off the stack": said(three.moves[5]),
        "Which command trusts the call?": "Step Over",
    }


def base_case(s):
    return {
        "What if there is no base case?": "prints no move",
        "Is this base case ever reached?": "^No: n stays 2",
        "Count the calls": len(run("base-zero", 2).calls),
        "Stop at 0, or stop at 1?": "^More calls, and the same moves",
        "How deep do ten disks go?": depth(s.run(10)),
        "What if a user asks for no disks?": "stack overflows",
        "Write a test that always stops": rf"\b{s.names['n']} <= 0",
    }


def mistakes(_):
    """The wrong programs all take two disks from A to C. These are followed by hand."""
    return {
        "Follow the code as it is written": said({"disk": 1, "from": "A", "to": "C"}),
        "Where does the small disk end up?": "^On peg A$",
        "What does the right count prove?": "^Nothing",
        "Which disk is printed first?": run("base-zero", 2).calls[0]["disks"],
        "What does this program print?": "^Only disk 2, from peg A to peg C$",
        "What comes after the base case?": "calls hanoi with n = 0",
        "Find the mistake yourself": wrong_line,
        "Find one more mistake": wrong_line,
        "Build a right solver": right_order,
    }


def counting(s):
    seven = s.run(7)
    return {
        "Count without listing": len(s.run(10).moves),
        "Carry the table on": len(s.run(8).moves),
        "What would prove the guess?": "if it fits one row, it must fit the next",
        "Finish the proof": exactly("2^n - 2"),
        "What does the largest disk need?": f"^All on peg {s.spare}$",
        "Can anyone beat the recursion?": "^No: it needs 7 before disk 4 moves, and 7 after",
        "Count a run yourself": [[len(seven.moves)], [len(seven.calls)], [depth(seven)],
                                 [sum(move["disk"] == 2 for move in seven.moves)]],
        "How long do 64 disks take?": "billions of years",
        "What does a faster computer buy?": size_for(2 * 2**40),
    }


def tree(s):
    three = s.run(3)
    returns = [event["call"] for event in three.events if event["kind"] == "return"]
    return {
        "Grow a tree yourself":
            [s.frame(call) for call in s.run(3, s.spare).calls if call["depth"] in (2, 3)],
        "How big is the next tree?": len(s.run(4).calls),
        "When does this call return?": 1 + returns.index("2"),
        "In what order do the disks move?": exactly(" ".join(str(m["disk"]) for m in three.moves)),
        "Which traversals solve the puzzle?": "^Only in-order",
        "Read the moves off a subtree": typed(three.moves[4:]),
        "Jump straight to a move": typed([s.run(4).moves[11]]),
        "Why is sorting so much faster?": "^Halving gives a tree of few levels",
    }


def loops(s):
    last = children(s.run(3))[1]
    piles = moment_after(s.run(4), 8)["pegs"].values()
    return {
        "Which call is a tail call?": f"^The one on line {s.second}$",
        "What does the next round hold?":
            exactly(f"2, {last['from']}, {last['to']}, {last['aux']}"),
        "How deep does the loop version go?": depth(run("tail-loop", 5)),
        "Which task is pushed first?": f"^2 disks from peg {last['from']} to peg {last['to']}$",
        "Which disk does this task move?": run("explicit-stack", 3).moves[3]["disk"],
        "How many moves without recursion?": "^Exactly as many",
        "What can a cache speed up?": "^Counting",
        "Start a thread halfway through": [pile or ["-"] for pile in piles],
        "What do eight threads buy?": size_for(8 * 2**30),
    }


def calls_of_f1(n):
    return 1 if n == 1 else sum(calls_of_f1(k) for k in range(1, n))


def four_pegs(_):
    return {
        "How much does a fourth peg help?": distance(tuple("AAA"), tuple("DDD"), "ABCD"),
        "Which pegs can the large disks use?": "^A, C and D$",
        "Add up the three parts": best_split(5, 4)[0],
        "What does a split cost?": exactly("2F(k) + 2^(n-k) - 1"),
        "Which split is best for six disks?": f"^k = {best_split(6, 4)[1]}$",
        "Fill in the next entry": best_split(7, 4)[0],
        "What happens without a table?": calls_of_f1(4),
        "What does the table save?": "finding the best split",
        "How long do 64 disks take on four pegs?": "^Less than a day",
        "Have we proved it the shortest?": "^No",
    }


def restrictions(s):
    two, three = run("adjacent", 2), run("adjacent", 3)
    first, second = lines_with("hanoi(n - 1", "listings/restricted", s.language)[:2]
    fifth = run("alternating", 4).moves[4]
    return {
        "One disk, under a new rule": len(run("adjacent", 1).moves),
        "Where must the small disk wait?": f"^On peg {peg_with(1, moment_after(two, 3))}$",
        "Where must it wait next?": f" on peg {peg_with(1, moment_after(two, 6))}$",
        "Write the detour's calls": [s.frame(call) for call in children(three)],
        "Add up the five parts": len(three.moves),
        "Two disks on a one-way ring": len(run("cyclic", 2, goal="B").moves),
        "Does the goal matter on the ring?": "more, but less than twice",
        "Which plan does this call follow?": f"^Lines {first} to {second},",
        "What do two colours change?": "works unchanged",
        "Let the colours guide you": f"^To peg {fifth['to']},",
    }


def states(s):
    """Here, as in plain.py, a position has the smallest disk first."""
    positions = list(product("ABC", repeat=3))
    after_four = moment_after(s.run(3), 4)
    swapped = run("shortest", 3, start="A:3 C:2,1", goal="A:2,1 C:3")
    times = sum(move["disk"] == 3 for move in swapped.moves)
    return {
        "Name this position": exactly("".join(peg_with(disk, after_four)[0] for disk in (3, 2, 1))),
        "How many positions are there?": len(positions),
        "How many edges leave this position?": len(list(neighbours(tuple("CBA"), "ABC"))),
        "What stays fixed in each copy?": "the largest disk",
        "How many edges join two copies?": sum(
            each[2] == "A" and (*each[:2], "C") in neighbours(each, "ABC") for each in positions),
        "Search outward from the start":
            sum(distance(tuple("AA"), each, "ABC") == 2 for each in product("ABC", repeat=2)),
        "Why not always search?": "must remember",
        "Finish from any position": distance(tuple("ACA"), tuple("CCC"), "ABC"),
        "How often does the largest disk move?": {1: "^Once", 2: "^Twice"}[times],
        "What if some edges are gone?":
            len({str(moment["pegs"]) for moment in run("adjacent", 3).moments}),
    }


def interview(s):
    n, start, goal, spare = (s.names[role] for role in ("n", "start", "goal", "spare"))
    return {
        "What does the function promise?": f"the top {n} disks from {start} to {goal}$",
        "Write the last line": exactly(s.call(s.arguments(f"{n} - 1", spare, goal, start))),
        "Test it by hand": typed(s.run(2).moves),
        "Write it another way": right_order,
        "Mend someone else's program": wrong_line,
        "How do you know that it is right?": f"for n = {s.base}, .* n - 1",
        "How many moves does it print?": len(s.run(10).moves),
        "How much memory does it need?": r"^O\(n\)",
        "What if the input is negative?": "until the stack runs out",
        "Can it be done faster?": "^No",
        "Can you do it without recursion?": "^Cover, cross, clear$",
        "Find one move yourself": typed([s.run(4).moves[9]]),
    }


def factorial(s):
    [line] = lines_with("n * factorial", "listings/factorial", s.language)
    powers = plain_run("power(2, 5)").in_order()
    going_down = [[call.arguments[1]] for call in powers[1:]]
    coming_back = [[call.result] for call in reversed(powers)]
    return {
        "Trust the smaller call": plain_run("factorial(6)").result,
        "How many multiplications so far?": "^None$",
        "Where does the result go?": exactly(f"To line {line} of factorial(2)"),
        "Carry the result back": plain_run("factorial(3)").result,
        "How deep does the stack get?": len(plain_run("factorial(10)").in_order()[-1].stack()),
        "What is wrong with this factorial?": "return is missing",
        "Trace a new function": going_down + coming_back,
    }


def later_calls(text):
    return [[call.arguments[0]] for call in plain_run(text).in_order()[1:]]


def fibonacci(_):
    return {
        "In what order do the calls start?": later_calls("fib(3)"),
        "Trust both calls": plain_run("fib(7)").result,
        "How often does one call come up?":
            sum(call.arguments == (2,) for call in plain_run("fib(5)").in_order()),
        "Does the program remember?": "all the work again",
        "Count the calls from the smaller cases": len(plain_run("fib(6)").in_order()),
        "How many calls are left?": calls_with_results_kept(plain_run("fib(10)")),
        "Can Hanoi skip a repeated call?": "^No: its move must be made again",
    }


def divide(s):
    def written(*lists):
        text = ", ".join(map(str, lists))
        return exactly(text.translate(str.maketrans("[]", "{}")) if s.language == "cpp" else text)

    items = [2, 3, 5, 6, 7, 8, 9]
    halves = plain_run("merge_sort([6, 3, 8, 2, 7, 4])").callees
    return {
        "Which items are left to search?": written(*later_calls(f"binary_search({items}, 7)")[0]),
        "Search for a missing number": later_calls(f"binary_search({items}, 4)"),
        "How many calls for a longer list?": max(
            len(plain_run(f"binary_search({list(range(31))}, {x})").in_order())
            for x in range(-1, 32)),
        "What do the two calls hand back?": written(*(half.result for half in halves)),
        "In what order do the calls start?": later_calls("merge_sort([5, 2, 4, 1])"),
        "How many calls for twice the items?":
            len(plain_run("merge_sort([5, 2, 4, 1, 8, 3, 7, 6])").in_order()),
        "Would keeping results help here?": "^No",
    }


ANSWERS = {each.__name__.replace("_", "-"): each for each in [
    rules, trust, roles, stack, base_case, mistakes, counting, tree, loops, four_pegs,
    restrictions, states, interview, factorial, fibonacci, divide]}
