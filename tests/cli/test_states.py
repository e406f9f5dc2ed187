import json
import re
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import pytest

from plain import as_words, neighbours, run_of
from product import attempt, hanoi, refusal, tool

SVG = "{http://www.w3.org/2000/svg}"


def draw(*words):
    """The positions by node number, the edges between them, and the nodes' places."""
    graph = json.loads(tool("dot", "-Tjson", input=attempt("states", *words).stdout))
    nodes = [node for node in graph["objects"] if re.fullmatch(r"s\d+", node["name"])]
    states = {node["_gvid"]: tuple(op["text"] for op in node.get("_ldraw_", [])
                                   if op["op"] == "T")[::-1] for node in nodes}
    return states, graph["edges"], nodes


@pytest.mark.parametrize("disks", [1, 2, 5, 6])
def test_the_whole_graph_is_a_triangle_of_even_steps(disks):
    states, edges, nodes = draw(disks)
    assert (len(states), len(edges)) == (3**disks, 3 * (3**disks - 1) // 2)
    places = [complex(*map(float, node["pos"].split(","))) for node in nodes]
    assert len(set(places)) == len(places)
    side = max(place.real for place in places) - min(place.real for place in places)
    assert all(abs(places[e["tail"]] - places[e["head"]]) <= side / (2**disks - 1) + 2
               for e in edges)


@pytest.mark.parametrize("options", [{"solver": "classic", "to": "B"}, {"solver": "adjacent"},
                                     {"solver": "cyclic"},
                                     {"solver": "shortest", "start": "A:3 C:2,1",
                                      "goal": "A:2,1 C:3"}])
def test_edges_are_the_allowed_moves_and_the_path_is_the_run(options):
    run = run_of({**options, "disks": 3})
    states, edges, _ = draw(3, *as_words(options))
    allowed = {frozenset([state, other]) for state in product("ABC", repeat=3)
               for other in neighbours(state, "ABC")
               if not any(f"{a}>{b}" in run.forbidden for a, b in zip(state, other) if a != b)}
    assert len(edges) == len(allowed)
    assert {frozenset([states[e["tail"]], states[e["head"]]]) for e in edges} == allowed

    path = [run.start]
    for move in run.moves:
        path.append(path[-1][:move["disk"] - 1] + (move["to"],) + path[-1][move["disk"]:])
    assert {(states[e["tail"]], states[e["head"]]) for e in edges if e["penwidth"] == "3"} == \
        set(zip(path, path[1:]))


def program(*moves):
    prints = "".join(f"        print({source}, {target})\n" for source, target in moves)
    Path("h.py").write_text("def h(n, source, goal, spare):\n    if n > 0:\n"
                            f"        h(n - 1, source, spare, goal)\n{prints}"
                            "h(2, 'A', 'C', 'B')\n")
    return "h.py"


def outlined(states, nodes):
    return {states[node["_gvid"]] for node in nodes if ' border="2"' in node["label"]}


def test_a_wrong_run_is_outlined_to_where_it_ends():
    words = [2, "--code", program(("source", "goal"))]
    states, _, nodes = draw(*words)
    assert outlined(states, nodes) == {("A", "A"), ("B", "A"), ("B", "C")}
    assert "not all where they should be" in attempt("states", *words).stdout


def test_a_position_that_is_left_twice_keeps_every_arrow():
    states, edges, _ = draw(1, "--from", "A", "--to", "C", "--code", program(
        ("source", "spare"), ("spare", "source"), ("source", "goal")))
    assert {(states[e["tail"]] + states[e["head"]], e["dir"]) for e in edges} == {
        (("A", "B"), "both"), (("A", "C"), "forward"), (("B", "C"), "none")}


def test_the_picture_has_every_position_and_the_path():
    svg = ElementTree.fromstring(hanoi("states", 3, "--format", "svg"))
    boxes = ["".join(text.text for text in group.iter(SVG + "text"))
             for group in svg.iter(SVG + "g") if group.get("class") != "legend"]
    assert sorted(boxes) == ["".join(state) for state in product("ABC", repeat=3)]
    widths = [path.get("stroke-width") for path in svg.iter(SVG + "path")]
    assert (widths.count("3"), widths.count("1")) == (7, 39 - 7)


def test_only_three_pegs():
    assert "3 pegs" in refusal("states", 3, "--solver", "frame-stewart")
