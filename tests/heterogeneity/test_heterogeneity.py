import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from evaluation.studies.decisions import analyse
from evaluation.worlds.retention import COVARIATES, RetentionWorld
from whylever.features.variable import Variable
from whylever.heterogeneity.columns import Term, targeting_columns
from whylever.heterogeneity.homogeneity import term_p_values
from whylever.heterogeneity.meta_learners import META_LEARNERS, Arms, find_arms, fit_meta_learner
from whylever.heterogeneity.sample import Signal
from whylever.heterogeneity.score_learners import SCORE_LEARNERS
from whylever.heterogeneity.stage import find_heterogeneity
from whylever.heterogeneity.tree import Range
from whylever.heterogeneity.uplift import uplift_curve


def search(table, mapping):
    found = analyse(table, mapping)
    result = find_heterogeneity(found.features, found.spec, found.effects)
    assert json.loads(json.dumps(result.to_dict(), allow_nan=False)) == result.to_dict()
    return result


def test_a_set_action_is_learnt_by_the_best_of_all_the_learners():
    world = RetentionWorld("linear")
    table = world.sample(4_000, np.random.default_rng(0))
    found = search(table, world.spec())
    variation = found.actions["offer"]
    assert set(variation.learner_scores) == {*META_LEARNERS, *SCORE_LEARNERS}
    assert variation.learner_scores[variation.learner] == max(variation.learner_scores.values())
    assert variation.drivers[0] == "tenure"
    assert np.corrcoef(found.predicted["offer"], world.effects(table))[0, 1] > 0.85
    assert variation.uplift.area.interval[0] > 0


def test_a_shift_is_learnt_from_its_own_scores_and_signed_by_the_goal():
    world = RetentionWorld("step", dose=True)
    table = world.sample(6_000, np.random.default_rng(0))
    mapping = world.spec(outcome={"column": "spending", "goal": "decrease"})
    variation = search(table, mapping).actions["offer"]
    assert set(variation.learner_scores) == set(SCORE_LEARNERS)
    assert variation.segments[0].rule.startswith("usage is at most")
    assert variation.segments[-1].gain.interval[1] < -0.4 < variation.segments[0].gain.interval[0]


def test_a_gain_that_no_single_column_shows_is_found():
    world, rng = RetentionWorld("none", dose=True), np.random.default_rng(0)
    table = world.sample(5_000, rng)
    table["spending"] += table["offer"] * np.sign(table["usage"] * table["age"])
    variation = search(table, world.spec()).actions["offer"]
    assert (variation.found, variation.learner) == (True, "scores, boosted")


def test_a_varying_reach_is_not_taken_for_a_varying_gain():
    """The offer reaches a share that depends on tenure, and none of the ineligible."""
    world = RetentionWorld("none")
    actions = {"offer": {"lever": "offer", "set": 1, "eligible": "usage > -0.5"}}
    table = world.sample(6_000, np.random.default_rng(0))
    table["spending"] += 2 * table["offer"]
    found = search(table, world.spec(actions=actions))
    assert "do not target" in found.actions["offer"].message
    assert found.predicted.empty
    assert found.actions["offer"].uplift.rows == 2_000


@pytest.mark.parametrize("case", ["heavy tails", "clusters", "rare group, rare event"])
def test_the_term_tests_keep_their_level(case):
    rng, alarms = np.random.default_rng(0), []
    for _ in range(400):
        matrix, clusters = rng.normal(size=(600, 4)), None
        noise = rng.standard_t(3, 600) * np.exp(matrix[:, 0] / 2)
        if case == "clusters":
            clusters = np.arange(600) % 30
            matrix, noise = matrix[clusters], noise + 2 * rng.normal(size=30)[clusters]
        elif case != "heavy tails":
            matrix, noise = (matrix > 1.7) * 1.0, (rng.random(600) < 0.03) - 0.03
        alarms.append(term_p_values(matrix, Signal(1 + noise, np.ones(600), clusters)).min() < 0.05)
    assert np.mean(alarms) <= 0.08


def test_the_term_tests_see_a_bend():
    rng = np.random.default_rng(0)
    matrix = rng.normal(size=(1_000, 2))
    p_values = term_p_values(matrix, Signal(0.3 * matrix[:, 0] ** 2 + rng.normal(size=1_000), np.ones(1_000)))
    assert p_values[0] < 1e-4 < 0.05 < p_values[1]


@pytest.mark.parametrize("learner", SCORE_LEARNERS)
def test_score_learners_give_the_gain_per_changed_row_in_any_unit(learner):
    rng = np.random.default_rng(0)
    matrix = np.column_stack([rng.integers(2, size=6_000), rng.normal(size=6_000), np.ones(6_000)])
    changed, gains = (rng.random(6_000) < 0.2 + 0.6 * (matrix[:, 1] > 0)) * 1.0, 1 + matrix[:, 0]
    scores = changed * gains + rng.normal(0, 0.5, 6_000)
    plain, tiny = (
        SCORE_LEARNERS[learner](matrix, Signal(scores * unit, changed), 0)(matrix) for unit in (1, 1e-9)
    )
    assert np.abs(plain - gains).mean() < 0.1
    assert tiny * 1e9 == pytest.approx(plain, abs=1e-4)


@pytest.mark.parametrize("learner", META_LEARNERS)
def test_every_meta_learner_gives_one_shape_and_survives_extreme_propensities(learner):
    """causalml#1026: the learners return different shapes."""
    rng = np.random.default_rng(0)
    matrix = rng.normal(size=(2_000, 2))
    treated = 2.5 * matrix[:, 0] + rng.logistic(size=2_000) > 0
    arms = Arms(treated, ~treated, 0.5 * matrix[:, 0] + 2 * treated + rng.normal(0, 0.5, 2_000), None)
    predicted = fit_meta_learner(learner, matrix, arms, 0)(matrix)
    assert predicted.shape == (2_000,)
    assert predicted.mean() == pytest.approx(2, abs=0.25)


def test_a_trial_uses_its_known_propensity():
    world = RetentionWorld("none")
    mapping = world.spec(vintages={"trial": {"propensity": {"offer": 0.45}}})
    found = analyse(world.sample(500, np.random.default_rng(0)), mapping)
    arguments = (found.features, found.spec, found.effects.answered["offer"])
    assert [find_arms(*arguments, vintage).propensity for vintage in ("trial", "other")] == [0.45, None]


def test_the_uplift_curve_agrees_with_causalml_on_a_trial():
    from causalml.metrics import get_cumgain

    rng = np.random.default_rng(0)
    guess, treated = rng.random(20_000), rng.integers(2, size=20_000)
    outcome = treated * (2 * guess - 0.5) + rng.normal(0, 0.2, 20_000)
    curve = uplift_curve(guess, Signal(2 * (2 * treated - 1) * outcome, np.ones(20_000)))
    theirs = get_cumgain(pd.DataFrame({"y": outcome, "w": treated, "guess": guess}))["guess"] / 20_000
    assert curve.gains == pytest.approx(theirs.to_numpy()[::1_000], abs=0.02)
    assert curve.area.estimate == pytest.approx(1 / 6, abs=0.01)


def test_only_columns_that_precede_the_action_are_used():
    world = RetentionWorld("none")
    table = world.sample(500, np.random.default_rng(0))
    table = table.assign(
        mood=table["offer"] + table["age"] ** 2, earlier=table["visits"] ** 2, team=table["age"] > 0
    )
    graph = {"tiers": [list(COVARIATES), ["offer"], ["mood"], ["spending"]]}
    found = analyse(table, world.spec(graph=graph, sensitive=["team"], negative_controls=["earlier"]))
    columns = targeting_columns(found.features, found.spec, found.effects.answered["offer"])
    assert set(columns) == {*COVARIATES, "team"}


@pytest.mark.parametrize(
    ("world", "rows", "keys", "words"),
    [
        (RetentionWorld(), 150, {}, "a test needs 100"),
        (RetentionWorld(stores=8), 800, {}, "8 units"),
        (RetentionWorld(), 500, {"method": "linear"}, "one effect for all"),
        (RetentionWorld(), 500, {"graph": {"edges": ["offer -> spending"]}}, "no column"),
    ],
)
def test_what_cannot_be_tested_says_why(world, rows, keys, words):
    variation = search(world.sample(rows, np.random.default_rng(0)), world.spec(**keys)).actions["offer"]
    assert (variation.p_value, variation.found) == (None, False)
    assert words in variation.message


def test_rules_read_in_the_columns_own_terms():
    grade = Variable("g", "ordinal", ("low", "middle", "high"))
    assert Range(Term("g"), low=0.5).describe(grade, "grade") == "grade is from middle to high"
    assert Range(Term("g", 1), high=0.5).describe(grade, "grade") == "grade is not middle"
    assert Range(Term("p"), 1200, 2500).describe(Variable("p", "continuous"), "pay") == (
        "pay is above 1,200 and at most 2,500"
    )


def test_importing_the_stages_does_not_import_causalml():
    code = (
        "import sys, whylever.decisions.stage, whylever.heterogeneity.stage; print('causalml' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
