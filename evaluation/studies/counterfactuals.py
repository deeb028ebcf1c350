"""Structural models: single rows' counterfactuals, and the intervals of scenarios."""

import warnings
from functools import cache, partial

import numpy as np
import pandas as pd

from evaluation.accuracy import measure_accuracy
from evaluation.study import Measures, Study, Tables, Target
from evaluation.worlds.attrition import AttritionWorld
from evaluation.worlds.textbook import ROWS, TEXTBOOK
from whylever.spec.locking import lock
from whylever.verdicts import Refusal

ASKED_ROWS = 200


def _draw_rows(name: str, rng: np.random.Generator, tables: Tables) -> Measures:
    """Each new row is asked about the X of another, so that the doses span the data."""
    from whylever.scm.api import fit_scm
    from whylever.scm.model import SupportWarning

    world = TEXTBOOK[name]
    locked = lock(world.spec(), by="whylever evaluate")
    model = fit_scm(world.sample(ROWS, rng), locked)
    seen, truth = world.twins(ASKED_ROWS, rng, {"X": lambda values: np.roll(values, 1)})
    with warnings.catch_warnings(action="ignore", category=SupportWarning):
        found = model.counterfactual(seen, {"X": truth["X"]})
    if not isinstance(found, pd.DataFrame):
        return {"whylever": {"refused": 1}}
    moved = locked.spec.causal_graph.descendants(["X"])
    still = [column for column in seen if column not in moved]
    error = (found - truth)[sorted(moved - {"X"})].abs().mean().max()
    return {"whylever": {"refused": 0, "error": error, "others moved": not found[still].equals(seen[still])}}


@cache
def _truth(world: AttritionWorld) -> float:
    return world.true_effect(
        {"compensation": lambda pay: pay + 0.5, "workload": lambda load: np.minimum(load, 0.5)}
    )


def _draw_scenario(world: AttritionWorld, rng: np.random.Generator, tables: Tables) -> Measures:
    from whylever.scm.api import fit_scm

    locked = lock(
        world.spec(actions={"coach": {"lever": "manager_quality", "shift": 1}}), by="whylever evaluate"
    )
    do = {"compensation": {"shift": 0.5}, "workload": {"cap": 0.5}}
    found = fit_scm(world.sample(2_000, rng), locked).scenario(do)
    answers = {} if isinstance(found, Refusal) else {"both": found.changes[0].change}
    return {"whylever": measure_accuracy(answers, {"both": _truth(world)})}


_EXACT = (
    Target("whylever", "error", high=0.05),
    Target("whylever", "others moved", high=0),
    Target("whylever", "refused", high=0),
)

STUDIES = (
    *(
        Study(
            f"counterfactual_{name}",
            "known worlds",
            f"{'Does it abstain on' if world.has_hidden_cause else 'How near are'} single rows' "
            f"counterfactuals in the {name.replace('_', ' ')} world?",
            10 if world.has_hidden_cause else 50,
            partial(_draw_rows, name),
            (Target("whylever", "refused", low=1),) if world.has_hidden_cause else _EXACT,
        )
        for name, world in TEXTBOOK.items()
    ),
    Study(
        "scenario_u_shape",
        "known worlds",
        "Does the interval of a scenario that raises pay and caps a U-shaped workload cover?",
        250,
        partial(_draw_scenario, AttritionWorld("u_shape")),
        (Target("whylever", "coverage", 0.92, 0.98),),
    ),
)
