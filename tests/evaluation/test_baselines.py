import numpy as np
import pytest

import whylever
from evaluation import baselines
from evaluation.accuracy import measure_accuracy, regret
from evaluation.studies import stress, textbook
from evaluation.study import mean_measures, run_draws
from evaluation.worlds.attrition import AttritionWorld
from evaluation.worlds.textbook import TEXTBOOK
from whylever import Estimate


def draw(name):
    world = TEXTBOOK[name]
    return world.sample(5000, np.random.default_rng(0)), whylever.load_spec(world.spec()).spec


def test_each_regression_is_right_in_one_world_and_wrong_in_the_other():
    every, alone = baselines.regress_on_every_column, baselines.regress_on_the_lever
    found = [method(*draw(name))["shift"].estimate for name in ("chain", "fork") for method in (every, alone)]
    assert found == pytest.approx([0, 0.25, 0.25, 0.25 * (1 + 2 * 1.5 / 2.5)], abs=0.02)


@pytest.mark.parametrize("name", ["fork", "collider", "instrument", "hidden_confounding"])
def test_dowhy_is_given_the_hidden_causes(name):
    truth = TEXTBOOK[name].truth
    assert baselines.dowhy_defaults(*draw(name)) == pytest.approx(
        {} if truth is None else {"shift": truth}, abs=0.03
    )


def test_shap_is_divided_by_the_cost():
    world = AttritionWorld()
    actions = {
        name: {"lever": "burnout", "shift": -1, "cost": cost} for name, cost in (("cheap", 1), ("dear", 4))
    }
    spec = whylever.load_spec(world.spec(actions=actions)).spec
    scores = baselines.shap_per_cost(world.sample(1000, np.random.default_rng(0)), spec)
    assert scores["cheap"] == 4 * scores["dear"] > 0


def test_accuracy_and_regret_on_a_worked_example():
    answers = {"a": Estimate(1.0, (0.5, 1.5), 0.25), "b": Estimate(0.0, (-0.1, 0.1), 0.05)}
    found = measure_accuracy(answers, {"a": 0.8, "b": 0.4, "c": 1.0, "d": None})
    assert found == pytest.approx({"refused": 0.5, "bias": -0.1, "error": 0.3, "coverage": 0.5})
    worth = {"a": 1.0, "b": 4.0}
    assert [regret(scores, worth) for scores in ({"a": 2, "b": 1}, {"b": 1}, {"a": -1})] == [0.75, 0, 1]


@pytest.mark.parametrize("study", textbook.STUDIES, ids=lambda study: study.name)
def test_each_textbook_world_is_answered_near_its_truth_or_refused(study):
    means = mean_measures(run_draws(study, range(2)))["whylever"]
    if study.name == "textbook_hidden_confounding":
        assert means["refused"] == 1
    else:
        assert means["error"] < 0.03


def test_on_the_same_draws_a_measured_confounder_misleads_the_lever_alone_and_not_us():
    (study,) = (study for study in stress.STUDIES if study.name == "stress_measured_confounder")
    ours, theirs = (mean_measures(run_draws(study, range(2), baselines=flag)) for flag in (False, True))
    assert abs(ours["whylever", "bias, compensation"]) < 0.03
    assert theirs["regression on the lever alone", "bias, compensation"] < -0.04
