import json
import re
from itertools import pairwise

import numpy as np
import pandas as pd
import pydot
import pytest
import yaml

import whylever
from evaluation.worlds.attrition import TRUE_EDGES, AttritionWorld
from orchestration.cli import main
from whylever.discovery.draft import draft_from_discovery, draft_from_graph
from whylever.discovery.result import FoundEdge
from whylever.graphs.dagitty import from_dagitty
from whylever.graphs.edges import parse_graph
from whylever.graphs.export import edges_of, to_dagitty, to_dot
from whylever.graphs.graph import CausalGraph
from whylever.spec.graph import Graph

NAMES = ('say "hi"', "back\\", "a -> b", "größe [cm]; {x}", "#: y")
AWKWARD = CausalGraph.build(pairwise(NAMES), [NAMES[:2]])

DRAWN = """dag {
bb="0,0,1,1"
"Age group" [adjusted,pos="0.1,0.2"]
U [latent,pos="-0.5,0.1"]
X [exposure,label="latent"]
Y [outcome]
"Age group" -> { X Y }
U -> X [pos="0.3,0.4"]
Y <- U; X -> V -> Y
V [unobserved]
}
"""


def same(first, second):
    return (first.directed, first.bidirected) == (second.directed, second.bidirected)


def test_a_drawn_model_is_read_with_its_latent_variables_projected_out():
    assert same(from_dagitty(DRAWN), parse_graph("Age group -> X -> Y; Age group -> Y; X <-> Y"))


def test_awkward_names_survive_dagitty_dot_and_a_draft():
    assert same(from_dagitty(to_dagitty(AWKWARD.nodes, edges_of(AWKWARD))), AWKWARD)
    [parsed] = pydot.graph_from_dot_data(to_dot(AWKWARD.nodes, edges_of(AWKWARD)))
    assert (len(parsed.get_nodes()), len(parsed.get_edges())) == (5, 5)
    assert same(Graph(**yaml.safe_load(draft_from_graph(AWKWARD))["graph"]).causal, AWKWARD)


def test_open_ends_are_exported_as_such():
    edges = [FoundEdge("foo", "b", "--"), FoundEdge("b", "c", "o->")]
    assert to_dagitty("", edges[:1]).startswith("pdag")
    assert '"b" @-> "c"' in to_dagitty("", edges) and '"foo" -> "b" [dir=none]' in to_dot("", edges)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("digraph { a -> b }", "starts with `dag {`"),
        ("pdag {\n a -- b }", "line 2: found '--'"),
        ("dag { a -> b -> a }", "cycle"),
        ("dag { a -> b", "end of the text"),
        ("dag { s [selected] a -> s }", "selection"),
        ("dag " + "{" * 5000, "line 1"),
    ],
    ids=["dot", "undirected", "cycle", "unclosed", "selection", "deep"],
)
def test_a_model_that_a_spec_cannot_hold_is_refused_with_its_place(text, words):
    with pytest.raises(whylever.InputError, match=re.escape(words)):
        from_dagitty(text)


def test_a_damaged_model_is_read_or_refused_and_never_crashes():
    rng, refused = np.random.default_rng(0), 0
    for _ in range(500):
        start, length = rng.integers(len(DRAWN)), rng.integers(12)
        try:
            from_dagitty(DRAWN[:start] + str(rng.choice(list('{}[]"=-><@\\ '))) + DRAWN[start + length :])
        except whylever.InputError:
            refused += 1
    assert 0 < refused < 500


def test_a_draft_writes_an_edge_with_no_direction_as_a_hidden_cause(spec_of):
    x, first, second = np.random.default_rng(0).standard_normal((3, 1000))
    frame = pd.DataFrame({"x": x, "m": x + first, "y": 2 * x + first + second})
    spec = whylever.load_spec(spec_of({"edges": ["x -> y", "m -> y"]})).spec
    text = draft_from_discovery(spec, whylever.discover(frame, spec))
    assert same(
        whylever.load_spec(yaml.safe_load(text)).spec.causal_graph, parse_graph("x -> y; m -> y; m <-> x")
    )
    assert "no known direction" in text


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Run `whylever graph` in a folder that holds the attrition world's table and spec."""
    monkeypatch.chdir(tmp_path)
    AttritionWorld().sample(1000, np.random.default_rng(0)).to_csv("staff.csv", index=False)
    (tmp_path / "spec.yaml").write_text(yaml.safe_dump(AttritionWorld().spec(data={"2026": "staff.csv"})))

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(["graph", *arguments, "--lake", "lake"])
        printed = capsys.readouterr()
        return stopped.value.code, printed.out + printed.err

    return run


def test_the_command_shows_and_exports_the_discovered_graph(command):
    status, text = command("spec.yaml")
    assert status == 0 and all(edge in text for edge in TRUE_EDGES) and "stability 100%" in text
    assert json.loads(command("spec.yaml", "--format", "json", "--algorithm", "pc")[1])["algorithm"] == "pc"
    assert same(
        from_dagitty(command("spec.yaml", "--format", "dagitty")[1]), parse_graph(";".join(TRUE_EDGES))
    )


def test_the_commands_draft_is_an_unlocked_spec_of_the_discovered_graph(command, tmp_path):
    assert command("spec.yaml", "--format", "draft", "--out", "drafts/new.yaml")[0] == 0
    draft = whylever.load_spec(tmp_path / "drafts" / "new.yaml")
    assert draft.refusal.reason == "unlocked" and draft.spec.name == "attrition_discovered"
    assert draft.spec.causal_graph.directed == parse_graph(";".join(TRUE_EDGES)).directed
    assert draft.spec.data == {"2026": "../staff.csv"}
    assert command("spec.yaml", "--format", "draft", "--out", "drafts/new.yaml")[0] == 2


def test_a_declared_graph_goes_to_dagitty_and_back(command, tmp_path):
    command("spec.yaml", "--declared", "--format", "dagitty", "--out", "model.txt")
    command("spec.yaml", "--import", "model.txt", "--out", "back.yaml")
    assert same(
        *(whylever.load_spec(tmp_path / name).spec.causal_graph for name in ("spec.yaml", "back.yaml"))
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((), "Name a spec"),
        (("spec.yaml", "--algorithm", "lingham"), "'lingam'"),
        (("--import", "staff.csv"), "staff.csv: line 1"),
    ],
)
def test_the_command_names_what_is_wrong(command, arguments, words):
    status, text = command(*arguments)
    assert status == 2 and words in text
