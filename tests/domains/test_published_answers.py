"""The bundled real data against published values, and the simulated vintages against their truth."""

import numpy as np
import pytest
from pytest import approx

import whylever
from domains.catalogue import bundled
from evaluation.studies.real_data import STUDIES
from evaluation.study import mean_measures, run_draws
from evaluation.worlds.planted import WELLNESS_MIRROR
from whylever.decisions.stage import decide
from whylever.effects.stage import estimate_effects
from whylever.fairness.stage import assess_fairness
from whylever.features.build import build_features
from whylever.heterogeneity.result import Heterogeneity
from whylever.identification.stage import identify_actions


def advise(table, locked, vintage):
    spec = locked.spec
    features = build_features(table, spec)
    found = estimate_effects(features, locked, identify_actions(spec, features), vintage)
    decisions = decide(features, spec, found, Heterogeneity())
    return features, found, decisions


def test_illinois_is_a_null_result_and_is_not_recommended(load):
    _, found, decisions = advise(*load("illinois_wellness", "trial"), "trial")
    offer = found.actions["offer_programme"].value
    assert offer.estimate == approx(0.002, abs=0.005)
    assert offer.interval == approx((-0.0222, 0.0265), abs=0.005)
    assert not any(choice.recommended for choice in decisions.actions.values())


def test_illinois_reverses_by_sex(effects):
    groups = effects("illinois_wellness", "trial")["offer_programme"].groups["sex"].levels
    assert groups["female"].estimate == approx(-0.033, abs=0.005)
    assert groups["male"].estimate == approx(0.050, abs=0.005)


def test_illinois_by_instrument_undoes_what_self_selection_suggests(load, effects):
    by_instrument = effects("illinois_wellness", "trial")["complete_assessment"]
    assert by_instrument.plan.strategy == "instrument"
    assert by_instrument.value.estimate == approx(0.004, abs=0.005)
    table, locked = load("illinois_wellness", "trial")
    trusting = {
        "name": "self_selection",
        "outcome": {"column": "terminated_0119", "goal": "decrease"},
        "graph": {"tiers": [locked.spec.graph.tiers[0], ["hra_c_yr1"], ["terminated_0119"]]},
        "actions": {"complete": {"lever": "hra_c_yr1", "set": 1}},
    }
    naive = whylever.estimate(table[table["treat"] == 1], whylever.lock(trusting, by="test")).actions[
        "complete"
    ]
    assert naive.value.estimate == approx(-0.069, abs=0.005)
    assert naive.value.estimate < by_instrument.value.interval[0]


@pytest.mark.parametrize("survey", ["cps", "psid"])
def test_lalonde_with_survey_controls_answers_only_for_the_trainees(survey, effects):
    found = effects("lalonde", survey)
    assert found["train_everyone"].reason == "overlap"
    assert "treated" in found["train_everyone"].next_step
    assert 479 < found["train_participants"].value.estimate < 3109


@pytest.mark.parametrize("survey", ["cps", "psid"])
def test_lalondes_earlier_earnings_raise_a_warning_with_survey_controls(survey, effects):
    assert "negative_control" in effects("lalonde", survey)["train_participants"].warnings


def test_lalondes_trial_answers_both_and_passes_its_negative_control(effects):
    for effect in effects("lalonde", "trial").values():
        assert 479 < effect.value.estimate < 3109
        assert effect.evidence.negative_controls and "negative_control" not in effect.warnings


def test_card_matches_the_textbook_and_refuses_the_weak_instrument(effects):
    found = effects("card", "survey")
    assert found["extra_year"].value.estimate == approx(0.131504, abs=1e-6)
    assert found["extra_year"].value.standard_error == approx(0.054144, abs=1e-5)
    assert found["extra_year_by_nearc2"].reason == "weak_instrument"


def test_darfur_matches_cinelli_and_hazlett(effects):
    harm = effects("darfur", "survey")["harm"]
    assert (harm.value.estimate, harm.value.standard_error) == approx((0.097316, 0.023257), abs=1e-6)
    found = harm.evidence.sensitivity
    values = (found.partial_r2, found.robustness_value, found.robustness_value_interval)
    assert values == approx((0.021873, 0.138776, 0.076258), abs=1e-5)
    bounds = [
        (bound.r2_lever, bound.r2_outcome, bound.adjusted.estimate, *bound.adjusted.interval)
        for bound in found.bounds
    ]
    published = [
        (0.00916, 0.12464, 0.07522, 0.03228, 0.11816),
        (0.01833, 0.24932, 0.05292, 0.01297, 0.09286),
        (0.02749, 0.37405, 0.03040, -0.00625, 0.06705),
    ]
    np.testing.assert_allclose(bounds, published, atol=2e-5)


def test_german_credits_age_ratio_falls_on_both_sides_of_four_fifths(load):
    table, locked = load("german_credit", "real")
    features, found, decisions = advise(table, locked, "real")
    context = assess_fairness(features, locked.spec, found, decisions).columns["age_group"].context
    assert (context.adverse.value.estimate, context.favourable.value.estimate) == approx(
        (0.686, 0.821), abs=5e-4
    )
    assert not table.isna().any(axis=None)


def test_carclaims_and_sachs_are_prepared_as_published(load):
    claims, _ = load("carclaims", "real")
    assert (len(claims), claims["fraud_found"].sum(), claims["age"].isna().sum()) == (15_420, 923, 320)
    cells, locked = load("sachs", "observational")
    assert cells["erk"].corr(cells["akt"]) == approx(0.820, abs=5e-4)
    assert (len(cells), len(locked.spec.causal_graph.directed)) == (853, 20)


@pytest.mark.parametrize(
    ("name", "vintage"),
    [
        ("german_credit", "twin"),
        ("carclaims", "twin"),
        ("illinois_wellness", "mirror"),
        ("employee_attrition", "u_shape"),
    ],
)
def test_a_simulated_vintage_recovers_its_truth(name, vintage, load, effects):
    """One draw, so the band is three standard errors."""
    table, locked = load(name, vintage)
    truths = bundled()[name].recipe(vintage).true_effects(table, locked.spec)
    for action, effect in effects(name, vintage).items():
        assert effect.value.estimate == approx(truths[action], abs=3 * effect.value.standard_error)


def test_the_credit_twins_effects_are_recovered_over_draws(load):
    study = next(study for study in STUDIES if study.name == "german_credit_twin")
    tables = {key: load(*key.split("/")) for key in study.tables}
    means = mean_measures(run_draws(study, range(8), tables))["whylever"]
    assert means["coverage"] >= 0.75 and means["refused"] == 0
    assert abs(means["bias"]) < 0.012


def test_the_mirrors_truth_is_what_its_trials_show_and_self_selection_overstates_it(load):
    real, locked = load("illinois_wellness", "trial")
    rng = np.random.default_rng(0)
    draws = WELLNESS_MIRROR.sample(real.loc[real.index.repeat(100)], rng)
    truths = WELLNESS_MIRROR.true_effects(real, locked.spec)
    by_offer = draws.groupby("treat")[["terminated_0119", "hra_c_yr1"]].mean().diff().iloc[-1]
    assert by_offer["terminated_0119"] == approx(truths["offer_programme"], abs=0.004)
    assert by_offer["terminated_0119"] / by_offer["hra_c_yr1"] == approx(
        truths["complete_assessment"], abs=0.007
    )
    by_choice = draws[draws["treat"] == 1].groupby("hra_c_yr1")["terminated_0119"].mean().diff().iloc[-1]
    assert by_choice < truths["complete_assessment"] - 0.015
