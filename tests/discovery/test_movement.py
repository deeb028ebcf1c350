import numpy as np
import pandas as pd
import pytest
from pydantic import TypeAdapter

import whylever
from evaluation.worlds.attrition import AttritionWorld
from whylever.discovery.movement import effects_under_graphs
from whylever.discovery.result import Movements
from whylever.features.build import build_features


def movements(frame, mapping):
    locked = whylever.lock(mapping, by="tester")
    features, effects = build_features(frame, locked.spec), whylever.estimate(frame, locked)
    return effects_under_graphs(features, locked, whylever.discover(frame, locked), effects)


def noise(count):
    return np.random.default_rng(0).standard_normal((count, 2000))


def test_a_right_graph_moves_no_effect_far():
    world = AttritionWorld("u_shape")
    found = movements(world.sample(2000, np.random.default_rng(0)), world.spec())
    assert len(found.actions) == 3 and all(each.within_interval for each in found.actions.values())
    adapter = TypeAdapter(Movements)
    assert adapter.validate_json(adapter.dump_json(found)) == found


def test_a_confounder_that_the_spec_missed_moves_the_effect_to_the_truth(spec_of):
    z, first, second = noise(3)
    frame = pd.DataFrame({"z": z, "x": z + first, "y": z + first + 2 * z + second})
    found = movements(frame, spec_of({"edges": ["z -> x -> y"]}, method="linear")).actions["x"]
    assert found.estimate == pytest.approx(2, abs=0.1)
    assert found.discovered == pytest.approx((1, 1), abs=0.1) and not found.within_interval


def test_an_edge_with_no_direction_gives_both_readings(spec_of):
    x, first, second = noise(3)
    frame = pd.DataFrame({"x": x, "m": x + first, "y": 2 * x + first + second})
    found = movements(frame, spec_of({"edges": ["x -> y", "m -> y"]}, method="linear")).actions["x"]
    assert found.discovered == pytest.approx((1, 2), abs=0.1)


def test_a_categorical_lever_is_compared_arm_with_arm(spec_of):
    z, first, second = noise(3)
    plan = np.array(["basic", "plus", "gold"])[np.digitize(0.5 * z + first, [-0.5, 0.5])]
    frame = pd.DataFrame({"z": z, "x": plan, "y": (plan == "gold") + 2 * z + second})
    actions = {"upgrade": {"lever": "x", "set": "gold", "versus": "basic"}}
    found = movements(frame, spec_of({"edges": ["z -> x -> y"]}, actions=actions)).actions["upgrade"]
    assert found.estimate > 2 and found.discovered == pytest.approx((1, 1), abs=0.2)


def test_a_lever_with_no_discovered_path_has_no_effect(spec_of):
    x, y = noise(2)
    found = movements(pd.DataFrame({"x": x, "y": y}), spec_of({"tiers": [["x"], ["y"]]})).actions["x"]
    assert found.discovered == (0, 0) and "No discovered path" in found.message


def test_a_refused_action_gets_no_number_and_an_instrumented_one_a_reason(spec_of):
    z, hidden, rest = noise(3)
    frame = pd.DataFrame({"z": z, "x": z + hidden, "y": z + 2 * hidden + rest})
    graph = {"edges": ["z -> x -> y", "x <-> y"]}
    assert movements(frame, spec_of(graph)) == Movements()
    instrumented = movements(frame, spec_of(graph, assume=["linear"]))
    assert not instrumented.actions and "instrument" in instrumented.unjudged["x"]


def test_a_draft_gets_no_number(spec_of):
    x, rest = noise(2)
    frame, mapping = pd.DataFrame({"x": x, "y": x + rest}), spec_of({"tiers": [["x"], ["y"]]})
    draft, effects = (
        whylever.load_spec(mapping),
        whylever.estimate(frame, whylever.lock(mapping, by="tester")),
    )
    features = build_features(frame, draft.spec)
    assert effects_under_graphs(features, draft, whylever.discover(frame, draft), effects) == Movements()
