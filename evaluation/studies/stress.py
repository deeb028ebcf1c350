"""The attrition world under stress: where the estimates hold, where they refuse, and where they are wrong."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
import pandas as pd

from evaluation.accuracy import Answers, measure_accuracy, our_answers, point, regret
from evaluation.baselines import EFFECT_BASELINES, shap_per_cost
from evaluation.study import Measures, Study, Tables, Target
from evaluation.worlds.attrition import LEVERS, AttritionWorld
from whylever.spec.locking import LockedSpec, lock
from whylever.verdicts import Estimate

# Accuracy is judged on a rise of one in each lever, and regret on the three actions that have a cost.
ACTIONS: dict[str, dict[str, str | float]] = {
    "compensation": {"lever": "compensation", "shift": 1, "cost": 1.3},
    "manager_quality": {"lever": "manager_quality", "shift": 1, "cost": 1.0},
    "workload": {"lever": "workload", "shift": 1},
    "lighter_workload": {"lever": "workload", "shift": -1, "cost": 1.0},
}
COSTS = {name: float(action["cost"]) for name, action in ACTIONS.items() if "cost" in action}

COVERS = (Target("whylever", "coverage", 0.92, 0.98),)
ACCURATE = (*COVERS, Target("whylever", "error", high=0.011), Target("whylever", "refused", high=0.01))


@cache
def _truths(world: AttritionWorld) -> dict[str, float]:
    return {
        name: world.true_effect({str(action["lever"]): np.polynomial.Polynomial([float(action["shift"]), 1])})
        for name, action in ACTIONS.items()
    }


@dataclass(frozen=True)
class _Stress:
    world: AttritionWorld
    rows: int = 2_000

    @cached_property
    def locked(self) -> LockedSpec:
        return lock(self.world.spec(actions=ACTIONS), by="whylever evaluate")

    def draw(self, rng: np.random.Generator, tables: Tables) -> Measures:
        return {"whylever": self._measure(our_answers(self.world.sample(self.rows, rng), self.locked))}

    def baselines(self, rng: np.random.Generator, tables: Tables) -> Measures:
        table, spec = self.world.sample(self.rows, rng), self.locked.spec
        measures = {method: self._measure(answer(table, spec)) for method, answer in EFFECT_BASELINES.items()}
        return measures | {"SHAP per cost": {"regret": self._regret(shap_per_cost(table, spec))}}

    def _measure(self, answers: Answers) -> dict[str, float]:
        truths = _truths(self.world)
        measures = measure_accuracy(answers, {lever: truths[lever] for lever in LEVERS})
        for lever in LEVERS:
            own = measure_accuracy(answers, {lever: truths[lever]})
            measures |= {f"{measure}, {lever}": value for measure, value in own.items() if measure != "error"}
        scores = {name: -point(answers[name]) / cost for name, cost in COSTS.items() if name in answers}
        return measures | {"regret": self._regret(scores)}

    def _regret(self, scores: dict[str, float]) -> float:
        return regret(scores, {name: -_truths(self.world)[name] / cost for name, cost in COSTS.items()})


def _study(
    name: str,
    question: str,
    world: AttritionWorld,
    targets: tuple[Target, ...],
    rows: int = 2_000,
    draws: int = 200,
) -> Study:
    stress = _Stress(world, rows)
    return Study(
        f"stress_{name}",
        "stress",
        question,
        draws,
        stress.draw,
        targets,
        baselines=stress.baselines,
        baseline_draws=20,
    )


_NULL_WORLD = AttritionWorld(confounding=0.0, measured=True)


@cache
def _null_spec() -> LockedSpec:
    keys = _NULL_WORLD.spec(actions={"perks": {"lever": "perks", "shift": 1}})
    keys["graph"]["tiers"][1].append("perks")
    return lock(keys, by="whylever evaluate")


def _null_table(rng: np.random.Generator) -> pd.DataFrame:
    """Perks go to senior staff, who leave less; they do nothing themselves."""
    table = _NULL_WORLD.sample(2_000, rng)
    return table.assign(perks=0.6 * table["seniority"] + rng.standard_normal(len(table)))


def _measure_null(answers: Answers) -> dict[str, float]:
    found = answers.get("perks")
    alarm = {"false alarms": float(found.excludes_zero)} if isinstance(found, Estimate) else {}
    return measure_accuracy(answers, {"perks": 0.0}) | alarm


def _draw_null(rng: np.random.Generator, tables: Tables) -> Measures:
    return {"whylever": _measure_null(our_answers(_null_table(rng), _null_spec()))}


def _null_baselines(rng: np.random.Generator, tables: Tables) -> Measures:
    table = _null_table(rng)
    return {
        method: _measure_null(answer(table, _null_spec().spec)) for method, answer in EFFECT_BASELINES.items()
    }


STUDIES = (
    _study("plain", "Are three shifts recovered from 2,000 rows?", AttritionWorld(), ACCURATE, draws=1000),
    _study(
        "u_shape", "Are they, when workload acts as a U?", AttritionWorld("u_shape"), ACCURATE, draws=1000
    ),
    _study("curved", "Do intervals cover when two responses are curved?", AttritionWorld("curved"), COVERS),
    _study(
        "skewed_lever",
        "Do intervals cover with a skewed lever?",
        AttritionWorld(skewed=True),
        COVERS,
        draws=400,
    ),
    _study(
        "clusters",
        "Do intervals cover when rows share 100 teams?",
        AttritionWorld(teams=100),
        COVERS,
        draws=400,
    ),
    _study(
        "uniform_noise", "Do intervals cover with uniform noise?", AttritionWorld(uniform_noise=True), COVERS
    ),
    *(
        _study(f"{rows}_rows", f"Do intervals cover with {rows:,} rows?", AttritionWorld(), COVERS, rows)
        for rows in (1000, 500, 250)
    ),
    _study(
        "measured_confounder",
        "Is a measured cause of compensation and of attrition adjusted for?",
        AttritionWorld(confounding=0.6, measured=True),
        COVERS,
    ),
    *(
        _study(
            f"hidden_confounder_{round(100 * strength)}",
            f"How wrong is compensation's effect if the spec omits a cause correlated {strength} with it?",
            AttritionWorld(confounding=strength),
            (),
            draws=40,
        )
        for strength in (0.3, 0.6, 0.85)
    ),
    _study(
        "poor_overlap",
        "Is a rise in compensation refused when seniority leaves almost no one paid that much more?",
        AttritionWorld(confounding=0.97, measured=True),
        (Target("whylever", "refused, compensation", low=0.95),),
        draws=40,
    ),
    Study(
        "stress_null",
        "stress",
        "How often is an effect claimed for a confounded lever that has none?",
        1000,
        _draw_null,
        (Target("whylever", "false alarms", high=0.08),),
        baselines=_null_baselines,
        baseline_draws=20,
    ),
)
