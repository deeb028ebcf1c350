"""The rungs on real tables: trials, planted effects, and stability where no truth is known."""

from functools import partial

import numpy as np

from evaluation.accuracy import measure_accuracy, our_answers, point
from evaluation.baselines import EFFECT_BASELINES, dowhy_defaults
from evaluation.study import Measures, Study, Tables, Target
from evaluation.worlds.planted import CLAIMS_TWIN, CREDIT_TWIN, WELLNESS_MIRROR, Twin, WellnessMirror
from whylever.effects.stage import estimate_effects
from whylever.features.build import build_features
from whylever.identification.stage import identify_actions
from whylever.spec.locking import lock
from whylever.verdicts import Estimate, Refusal

ILLINOIS, NSW = "illinois_wellness/trial", "lalonde/trial"
# DoWhy's default identification tries every subset of the covariates: minutes for each draw of a twin.
REGRESSIONS = {method: answer for method, answer in EFFECT_BASELINES.items() if answer is not dowhy_defaults}


def _trial_answer(trial: str, tables: Tables) -> Estimate:
    """The trial's own difference in means, with unequal variances."""
    table, locked = tables[trial]
    arms = table.groupby("treat")[locked.spec.outcome.column]
    difference, error = float(arms.mean().diff().iloc[-1]), float(np.sqrt((arms.sem() ** 2).sum()))
    return Estimate(difference, (difference - 1.96 * error, difference + 1.96 * error), error)


def _beside_trial(answer: Estimate | float | None, trial: Estimate) -> dict[str, float]:
    if answer is None:
        return {"inside the trial's interval": 0}
    found = point(answer)
    return {
        "estimate": found,
        "error": abs(found - trial.estimate),
        "inside the trial's interval": trial.interval[0] <= found <= trial.interval[1],
    }


def _reseeded(name: str, trial: str, action: str, rng: np.random.Generator, tables: Tables) -> Measures:
    """The table is fixed, so a draw is a seed for the folds."""
    table, locked = tables[name]
    spec = locked.spec.model_copy(update={"seed": int(rng.integers(2**31))})
    answers = our_answers(table, lock(spec, by="whylever evaluate"))
    measures = _beside_trial(answers.get(action), _trial_answer(trial, tables))
    return {"whylever": measures | {"other actions refused": set(answers) <= {action}}}


def _trial_baselines(name: str, trial: str, action: str, _: np.random.Generator, tables: Tables) -> Measures:
    table, locked = tables[name]
    return {
        method: _beside_trial(answer(table, locked.spec).get(action), _trial_answer(trial, tables))
        for method, answer in EFFECT_BASELINES.items()
    }


def _trial_study(name: str, trial: str, action: str, question: str, *targets: Target) -> Study:
    return Study(
        name.replace("/", "_"),
        "real trials",
        question,
        10,
        partial(_reseeded, name, trial, action),
        (Target("whylever", "inside the trial's interval", low=1), *targets),
        tables=tuple(dict.fromkeys([name, trial])),
        baselines=partial(_trial_baselines, name, trial, action),
        baseline_draws=1,
    )


def _planted(name: str, world: Twin | WellnessMirror, rng: np.random.Generator, tables: Tables) -> Measures:
    real, locked = tables[name]
    table = world.sample(real, rng)
    return {"whylever": measure_accuracy(our_answers(table, locked), world.true_effects(table, locked.spec))}


def _planted_baselines(
    name: str, world: Twin | WellnessMirror, rng: np.random.Generator, tables: Tables
) -> Measures:
    real, locked = tables[name]
    table = world.sample(real, rng)
    truths = world.true_effects(table, locked.spec)
    return {
        method: measure_accuracy(answer(table, locked.spec), truths) for method, answer in REGRESSIONS.items()
    }


def _planted_study(name: str, real: str, world: Twin | WellnessMirror, rows: str, draws: int) -> Study:
    """The rows stay fixed while intervals allow for drawing them too, so coverage has no upper target."""
    return Study(
        name,
        "planted effects",
        f"Are effects that were planted on {rows} recovered?",
        draws,
        partial(_planted, real, world),
        (Target("whylever", "coverage", low=0.92), Target("whylever", "refused", high=0)),
        tables=(real,),
        baselines=partial(_planted_baselines, real, world),
        baseline_draws=10,
    )


def _resampled(name: str, rng: np.random.Generator, tables: Tables) -> Measures:
    table, locked = tables[name]
    features = build_features(table, locked.spec)
    assert not isinstance(features, Refusal)
    features = features.resample(rng)
    found = estimate_effects(features, locked, identify_actions(locked.spec, features), evidence=False)
    measures = {"refused": 1 - len(found.answered) / len(found.actions)}
    for action, effect in found.answered.items():
        measures[f"{action}: estimate"] = effect.value.estimate
        measures[f"{action}: below zero"] = effect.value.estimate < 0
    return {"whylever": measures}


def _stability_study(name: str, rows: str, draws: int) -> Study:
    question = f"Do the signs of the effects hold when the {rows} are resampled? No truth is known."
    return Study(
        name.replace("/", "_"),
        "real observational",
        question,
        draws,
        partial(_resampled, name),
        tables=(name,),
    )


STUDIES = (
    _trial_study(
        ILLINOIS,
        ILLINOIS,
        "offer_programme",
        "Does the Illinois trial give its own null result, whatever the seed?",
        Target("whylever", "error", high=0.005),
    ),
    *(
        _trial_study(
            f"lalonde/{survey}",
            NSW,
            "train_participants",
            f"With {survey.upper()} controls, is the trial's effect found, and everyone's refused?",
            Target("whylever", "other actions refused", low=1),
        )
        for survey in ("cps", "psid")
    ),
    _planted_study("illinois_mirror", ILLINOIS, WELLNESS_MIRROR, "the Illinois employees", 200),
    _planted_study("german_credit_twin", "german_credit/real", CREDIT_TWIN, "the German loans", 100),
    _planted_study("carclaims_twin", "carclaims/real", CLAIMS_TWIN, "the insurance claims", 25),
    _stability_study("german_credit/real", "German loans", 20),
    _stability_study("carclaims/real", "insurance claims", 8),
)
