import json

import numpy as np
import pandas as pd
import pytest
from pydantic import TypeAdapter

import whylever
from evaluation.worlds.attrition import TRUE_EDGES, AttritionWorld
from evaluation.worlds.networks import Network
from whylever.discovery import stage
from whylever.discovery.result import DiscoveredGraph

ONCE = {"bootstrap": 0}


def edges(frame, mapping):
    return set(whylever.discover(frame, mapping).to_dict()["edges"])


def exact_share(world, rows, mapping, draws=20):
    samples = (world.sample(rows, np.random.default_rng(seed)) for seed in range(draws))
    return np.mean([edges(frame, mapping) == set(TRUE_EDGES) for frame in samples])


@pytest.mark.parametrize(
    ("world", "rows"),
    [(AttritionWorld(), 250), (AttritionWorld("u_shape"), 2000), (AttritionWorld(teams=40), 2000)],
)
def test_the_exact_attrition_graph_comes_back(world, rows):
    assert exact_share(world, rows, world.spec(discovery=ONCE)) >= 0.85


def test_a_linear_search_misses_the_u_shape():
    world = AttritionWorld("u_shape")
    assert exact_share(world, 2000, world.spec(discovery={"algorithm": "pc", **ONCE})) <= 0.4


def test_sixty_curved_and_mixed_columns_are_recovered():
    rng = np.random.default_rng(0)
    network = Network.random(60, rng)
    truth = {f"x{a} -> x{b}" for a, b in np.argwhere(network.arrows)}
    found = edges(network.sample_mixed(3000, rng), network.spec(discovery=ONCE))
    assert len(found ^ truth) <= 0.06 * len(truth)


def test_related_tier_mates_are_joined_without_a_direction(spec_of):
    age, *noise = np.random.default_rng(0).standard_normal((4, 1000))
    frame = pd.DataFrame({"age": age, "income": age + noise[0], "x": noise[1], "y": noise[1] + noise[2]})
    found = whylever.discover(frame, spec_of({"tiers": [["income", "age"], ["x"], ["y"]]}))
    assert set(map(str, found.edges)) == {"age -- income", "x -> y"}
    assert not found.disagreements


def test_without_tiers_a_missing_collider_is_found_and_its_causes_stay_apart(spec_of):
    x, z, *noise = np.random.default_rng(0).standard_normal((4, 2000))
    w = x + z + noise[0]
    frame = pd.DataFrame({"x": x, "w": w, "z": z, "y": x + w + z + noise[1]})
    found = whylever.discover(frame, spec_of({"edges": ["x -> y", "w -> y", "z -> y"]}))
    assert {str(edge) for edge in found.edges if not edge.asserted} == {"x -> w", "z -> w"}
    assert {(d.kind, d.source, d.target) for d in found.disagreements} == {
        ("ruled_out", "x", "w"),
        ("ruled_out", "z", "w"),
    }


def test_stability_tells_a_firm_edge_from_a_marginal_one(spec_of):
    x, z, noise = np.linalg.qr(np.random.default_rng(0).standard_normal((2000, 3)))[0].T * 2000**0.5
    frame = pd.DataFrame({"x": x, "z": z, "y": x + 0.095 * z + noise})
    found = whylever.discover(frame, spec_of({"tiers": [["x", "z"], ["y"]]}, discovery={"bootstrap": 60}))
    stability = {edge.source: edge.stability for edge in found.edges}
    assert found.replicates == 60 and stability["x"] == 1 and 0.3 < stability["z"] < 0.9


def test_the_result_is_repeatable_and_survives_storage():
    world = AttritionWorld(confounding=0.6)
    frame = world.sample(500, np.random.default_rng(0))
    untouched, found = frame.copy(), whylever.discover(frame, world.spec(exact_graph=True))
    adapter = TypeAdapter(DiscoveredGraph)
    assert found == whylever.discover(frame, world.spec(exact_graph=True))
    assert found == adapter.validate_json(adapter.dump_json(found))
    assert found.to_dict() == json.loads(json.dumps(found.to_dict(), allow_nan=False))
    pd.testing.assert_frame_equal(frame, untouched)


def test_row_order_and_units_change_no_edge():
    world = AttritionWorld("curved")
    frame, mapping = world.sample(400, np.random.default_rng(3)), world.spec(discovery=ONCE)
    changed = frame.iloc[::-1].assign(burnout=lambda table: 1e9 - 1e6 * table.burnout)
    assert edges(changed, mapping) == edges(frame, mapping)


def test_every_short_cut_is_stated(spec_of, monkeypatch):
    monkeypatch.setattr(stage, "ROW_LIMITS", (500, 500))
    monkeypatch.setattr(stage, "BOOTSTRAP_WORK", 1)
    rng = np.random.default_rng(0)
    x = rng.standard_normal(2000)
    frame = pd.DataFrame(
        {
            "shop": [f"s{n}" for n in rng.integers(400, size=2000)],
            "flat": 1,
            "x": x,
            "y": x + rng.random(2000),
        }
    )
    found = whylever.discover(frame, spec_of({"tiers": [["shop", "flat"], ["x"], ["y"]]}))
    assert list(map(str, found.edges)) == ["x -> y"] and found.rows_used == 500
    for words in (
        "sample of 500",
        "one value: flat",
        "commonest levels",
        f"{found.replicates} bootstrap graphs",
    ):
        assert words in " ".join(found.notes)


def test_a_table_too_wide_for_ges_gets_the_default_and_says_so():
    rng = np.random.default_rng(0)
    network = Network.random(70, rng)
    found = whylever.discover(network.sample(100, rng), network.spec(discovery={"algorithm": "ges", **ONCE}))
    assert found.algorithm == "auto" and "at most 64 columns" in found.notes[0]


def test_too_few_rows_give_no_edge_and_a_reason():
    found = whylever.discover(AttritionWorld().sample(10, np.random.default_rng(0)), AttritionWorld().spec())
    assert found.to_dict()["edges"] == [] and "10 rows" in found.notes[0]
