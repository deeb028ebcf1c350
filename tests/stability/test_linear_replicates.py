import numpy as np
import pytest

import whylever
from evaluation.worlds.attrition import AttritionWorld
from whylever.features.build import build_features
from whylever.identification.stage import identify_actions
from whylever.stability.linear import LinearReplicates
from whylever.stability.replicate import Replicator


@pytest.mark.parametrize("teams", [None, 40])
def test_the_short_way_gives_what_the_stages_give(teams, monkeypatch):
    world = AttritionWorld(teams=teams)
    table = world.sample(900, np.random.default_rng(0))
    table["manager_quality"] = table["manager_quality"] > 0
    actions = {
        "pay": {"lever": "compensation", "shift": 0.5, "cost": 1},
        "coach": {"lever": "manager_quality", "set": True, "cost": 3},
        "cap": {"lever": "workload", "cap": 0.5, "cost": 1},
    }
    locked = whylever.lock(world.spec(actions=actions, method="linear", sensitive=["gender"]), by="test")
    features, identification = build_features(table, locked.spec), identify_actions(locked.spec)
    assert LinearReplicates.prepare(features, locked.spec, identification, list(actions))
    short = Replicator(features, locked, identification, None)
    monkeypatch.setattr(LinearReplicates, "prepare", lambda *arguments: None)
    long = Replicator(features, locked, identification, None)
    for number in range(6):
        ours, theirs = short(number), long(number)
        assert ours.estimates == pytest.approx(theirs.estimates)
        assert (ours.ranking, ours.fairness) == (theirs.ranking, theirs.fairness)
