"""Studies of the ranking, the test for heterogeneity, the budgeted policy and the meta-learners."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np
import pandas as pd

import whylever
from evaluation.study import Measures, Study, Tables, Target
from evaluation.worlds.attrition import LEVERS, AttritionWorld
from evaluation.worlds.retention import RetentionWorld
from whylever.decisions.stage import decide
from whylever.effects.result import Effects
from whylever.effects.stage import estimate_effects
from whylever.features.build import build_features
from whylever.features.result import Features
from whylever.heterogeneity.columns import list_terms, targeting_columns, term_matrix
from whylever.heterogeneity.learning import Task, score_learners
from whylever.heterogeneity.meta_learners import find_arms
from whylever.heterogeneity.sample import Signal, draw_sample
from whylever.heterogeneity.stage import find_heterogeneity
from whylever.identification.stage import identify_actions
from whylever.spec.model import Spec

POLICY_ROWS = 20_000
TREATED_SHARE = 0.15
PLANTED = (
    RetentionWorld("linear"),
    RetentionWorld("step"),
    RetentionWorld("interaction"),
    RetentionWorld("linear", dose=True),
    RetentionWorld("step", dose=True),
)


@dataclass(frozen=True)
class Analysis:
    features: Features
    spec: Spec
    effects: Effects


def analyse(table: pd.DataFrame, mapping: Mapping[str, Any], evidence: bool = False) -> Analysis:
    """The stages that come before a decision."""
    locked = whylever.lock(mapping, by="whylever evaluate")
    features = build_features(table, locked.spec)
    assert isinstance(features, Features)
    identification = identify_actions(locked.spec, features)
    return Analysis(
        features, locked.spec, estimate_effects(features, locked, identification, evidence=evidence)
    )


@cache
def _best_lever() -> str:
    return min(LEVERS, key=lambda lever: AttritionWorld().true_effect({lever: lambda values: values + 1}))


def _ranking(rng: np.random.Generator, _: Tables) -> Measures:
    world = AttritionWorld()
    found = analyse(world.sample(2_000, rng), world.spec())
    choices = decide(found.features, found.spec, found.effects).actions
    leaders = [name for name, choice in choices.items() if choice.rank == 1]
    leaders += choices[leaders[0]].tied_with
    return {
        "whylever": {
            "best first or tied": _best_lever() in leaders,
            "best first": _best_lever() == leaders[0],
            "harm recommended": "workload" in choices and choices["workload"].recommended,
        }
    }


def _u_shape(rng: np.random.Generator, _: Tables) -> Measures:
    world = AttritionWorld("u_shape")
    verbs = {"up": {"shift": 1}, "down": {"shift": -1}, "cap": {"cap": 1}}
    actions = {name: {"lever": "workload", **verb} for name, verb in verbs.items()}
    found = analyse(world.sample(2_000, rng), world.spec(actions=actions))
    choices = decide(found.features, found.spec, found.effects).actions
    advised = {name for name, choice in choices.items() if choice.recommended}
    return {"whylever": {"shift recommended": bool(advised - {"cap"}), "cap recommended": "cap" in advised}}


def _no_heterogeneity(rng: np.random.Generator, _: Tables) -> Measures:
    """Each draw is one of a `set`, a shift, a cap beside a shift, and clustered rows."""
    case = rng.integers(4)
    world = RetentionWorld("none", dose=case in (1, 2), stores=100 if case == 3 else None)
    table, mapping = world.sample(1_000, rng), world.spec()
    if case == 2:
        # A cap gains the same on all like rows only if the covariates do not predict the lever.
        dose = rng.standard_normal(len(table))
        table = table.assign(
            offer=dose, spending=table["spending"] + world.effects(table) * (dose - table["offer"])
        )
        mapping["actions"]["cap"] = {"lever": "offer", "cap": 0.5}
    found = analyse(table, mapping)
    variations = find_heterogeneity(found.features, found.spec, found.effects).actions
    return {"whylever": {"heterogeneity claimed": any(own.found for own in variations.values())}}


def _policy(world: RetentionWorld, rng: np.random.Generator, _: Tables) -> Measures:
    table, treated = world.sample(POLICY_ROWS, rng), int(TREATED_SHARE * POLICY_ROWS)
    found = analyse(table, world.spec(decision={"budget": treated}))
    heterogeneity = find_heterogeneity(found.features, found.spec, found.effects)
    decisions = decide(found.features, found.spec, found.effects, heterogeneity)
    assert decisions.policy is not None
    effects, oracle = world.effects(table), world.oracle_gain(table, treated)
    gained = effects[decisions.assignments["action"] == "offer"].sum()
    low, high = decisions.policy.values["policy"].gain.interval
    at_random = treated * effects[found.effects.changed["offer"]].mean()
    return {
        "whylever": {"share of oracle": gained / oracle, "coverage": low <= gained / POLICY_ROWS <= high},
        "at random": {"share of oracle": at_random / oracle},
    }


def _learners(world: RetentionWorld, rng: np.random.Generator, _: Tables) -> Measures:
    found = analyse(world.sample(5_000, rng), world.spec())
    features, spec, effect = found.features, found.spec, found.effects.answered["offer"]
    sample, terms = (
        draw_sample(features, spec),
        list_terms(features, targeting_columns(features, spec, effect)),
    )
    signal = Signal.of("offer", features, spec, found.effects).take(sample.positions)
    task = Task(
        term_matrix(sample.features, terms), signal, find_arms(sample.features, spec, effect, None), spec.seed
    )
    scores = score_learners(task, sample.folds)
    fresh = world.sample(5_000, rng)
    unseen = build_features(fresh, spec)
    assert isinstance(unseen, Features)
    everyone, matrix = np.arange(features.rows), term_matrix(unseen, terms)
    errors = {
        learner: float(np.sqrt(np.mean((task.fit(learner, everyone)(matrix) - world.effects(fresh)) ** 2)))
        for learner in scores
    }
    errors["chosen by held-out score"] = errors[max(scores, key=scores.__getitem__)]
    errors["one gain for all"] = float(np.sqrt(np.mean((signal.mean_gain - world.effects(fresh)) ** 2)))
    return {learner: {"error": error} for learner, error in errors.items()}


STUDIES = (
    Study(
        "ranking",
        "known worlds",
        "On the attrition world at 2,000 rows, is the truly best action first, or declared tied for first?",
        300,
        _ranking,
        (
            Target("whylever", "best first or tied", low=0.95),
            Target("whylever", "harm recommended", high=0.01),
        ),
    ),
    Study(
        "ranking_u_shape",
        "stress",
        "On the U shape, is a cap on workload recommended, and neither +1 nor −1?",
        100,
        _u_shape,
        (Target("whylever", "shift recommended", high=0.01), Target("whylever", "cap recommended", low=0.9)),
    ),
    Study(
        "no_heterogeneity",
        "known worlds",
        "Where every row gains the same, how often is a difference claimed?",
        500,
        _no_heterogeneity,
        (Target("whylever", "heterogeneity claimed", high=0.08),),
    ),
    *(
        Study(
            f"policy_{world.pattern}_{'shift' if world.dose else 'set'}",
            "known worlds",
            f"With a {world.pattern} pattern at 20,000 rows, how near the oracle does the policy come?",
            3,
            partial(_policy, world),
            (Target("whylever", "share of oracle", low=0.9),),
        )
        for world in PLANTED
    ),
    *(
        Study(
            f"meta_learners_{world.pattern}",
            "known worlds",
            f"With a {world.pattern} pattern at 5,000 rows, what is each learner's root mean squared error?",
            5,
            partial(_learners, world),
            (Target("chosen by held-out score", "error", high=1, over="one gain for all"),),
        )
        for world in PLANTED
        if not world.dose
    ),
)
