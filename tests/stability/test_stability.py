from dataclasses import replace

import numpy as np
import pytest
from pydantic import TypeAdapter

import whylever
from evaluation.studies.decisions import analyse
from evaluation.worlds.attrition import AttritionWorld
from whylever.decisions.stage import decide
from whylever.fairness.stage import assess_fairness
from whylever.identification.stage import identify_actions
from whylever.spec.locking import LockedSpec
from whylever.stability.replicate import replicate_slice
from whylever.stability.result import Replicate, Stability
from whylever.stability.summary import summarize_stability


@pytest.fixture(scope="module")
def found():
    world = AttritionWorld()
    return analyse(world.sample(1_500, np.random.default_rng(0)), world.spec(sensitive="gender"))


def draw(found, number, locked=None, **keys):
    identification = identify_actions(found.spec, found.features)
    locked = locked or whylever.lock(found.spec, by="tests")
    return replicate_slice(found.features, locked, identification, None, number, **keys)


def summarize(found, replicates):
    stages = (found.features, found.spec, found.effects)
    decisions = decide(*stages)
    return summarize_stability(replicates, found.effects, decisions, assess_fairness(*stages, decisions))


def failed(summary):
    return {check.name for check in summary.checks if not check.passed}


@pytest.fixture(scope="module")
def replicates(found):
    return [draw(found, number, answered=found.effects.answered) for number in range(12)]


def test_a_replicate_depends_on_its_number_alone(found, replicates):
    assert draw(found, 3) == replicates[3]
    assert replicates[3].estimates != replicates[4].estimates


def test_the_spread_of_replicates_is_the_standard_error(found, replicates):
    summary = summarize(found, replicates)
    for name, effect in found.effects.answered.items():
        assert summary.actions[name].bootstrap.standard_error == pytest.approx(
            effect.value.standard_error, rel=0.6
        )
    assert failed(summary) <= {"fairness_stability"}
    assert all(check.tested for check in summary.checks)
    assert summarize(found, reversed(replicates)) == summary
    assert TypeAdapter(Stability).validate_python(summary.to_dict()) == summary


def test_each_check_fails_when_its_conclusion_does_not_come_back(found, replicates):
    upset = [
        replace(
            own,
            estimates=own.estimates | {"workload": -1.0},
            ranking=own.ranking[::-1],
            fairness={"gender": {"the gap under workload": "other"}},
        )
        for own in replicates[:6]
    ]
    summary = summarize(found, [*upset, *replicates[6:]])
    assert failed(summary) == {"sign_stability", "rank_stability", "fairness_stability"}
    assert "the sign of workload comes back in 50%" in summary.checks[0].message


def test_a_replicate_that_refuses_counts_against_the_sign(found, replicates):
    summary = summarize(found, [replicates[0], Replicate(1, refused={"workload": "overlap"})])
    workload = summary.actions["workload"]
    assert (workload.refused, workload.same_sign, workload.bootstrap) == (1, 0.5, None)
    with pytest.raises(whylever.InputError, match="no replicate"):
        summarize(found, [])


def test_no_number_comes_from_a_refused_action_or_a_draft(found):
    partial = draw(found, 0, answered=["workload"])
    assert (list(partial.estimates), partial.ranking) == (["workload"], ("workload",))
    assert not any("compensation" in subject for subject in partial.fairness["gender"])
    assert draw(found, 0, LockedSpec(found.spec)) == Replicate(0)
