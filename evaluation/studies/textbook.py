"""The textbook worlds: seven kinds of answer whose intervals must cover, and one refusal."""

from functools import cache, partial

import numpy as np

from evaluation.accuracy import measure_accuracy, our_answers
from evaluation.baselines import EFFECT_BASELINES
from evaluation.study import Measures, Study, Tables, Target
from evaluation.worlds.textbook import ROWS, SHIFT, TEXTBOOK
from whylever.spec.locking import LockedSpec, lock


@cache
def _locked(name: str) -> LockedSpec:
    return lock(TEXTBOOK[name].spec(), by="whylever evaluate")


def _draw(name: str, rng: np.random.Generator, tables: Tables) -> Measures:
    world = TEXTBOOK[name]
    answers = our_answers(world.sample(ROWS, rng), _locked(name))
    return {"whylever": measure_accuracy(answers, {"shift": world.truth})}


def _baselines(name: str, rng: np.random.Generator, tables: Tables) -> Measures:
    world = TEXTBOOK[name]
    table = world.sample(ROWS, rng)
    return {
        method: measure_accuracy(answer(table, _locked(name).spec), {"shift": world.truth})
        for method, answer in EFFECT_BASELINES.items()
    }


def _study(name: str) -> Study:
    words = name.replace("_", " ")
    if TEXTBOOK[name].truth is None:
        question, draws = f"Is the effect refused in the {words} world?", 100
        targets: tuple[Target, ...] = (Target("whylever", "refused", low=1),)
    else:
        question, draws = f"Is a shift of {SHIFT} in X recovered in the {words} world?", 1000
        targets = (Target("whylever", "coverage", 0.92, 0.98), Target("whylever", "refused", high=0))
    return Study(
        f"textbook_{name}",
        "known worlds",
        question,
        draws,
        partial(_draw, name),
        targets,
        baselines=partial(_baselines, name),
        baseline_draws=30,
    )


STUDIES = tuple(map(_study, TEXTBOOK))
