"""The attribution stage: what a predictive model leans on, set beside what the actions would do."""

import numpy as np
import pandas as pd

from whylever.attribution.predictive import fit_predictor
from whylever.attribution.result import Attribution, Importance, Role
from whylever.effects.folds import assign_folds
from whylever.effects.result import Effects
from whylever.features.result import Features
from whylever.spec.model import Spec
from whylever.verdicts import Estimate

MOST_ROWS = 10_000
MOST_EXPLAINED_ROWS = 1_000
FOLDS = 4
SLIGHT_SKILL = 0.01

_READINGS: dict[Role, str] = {
    "mediator": "The graph puts it between a lever and the outcome, so it can take that lever's credit.",
    "covariate": "No action moves it, and its importance does not say what changing it would do.",
    "consequence": "It follows the outcome or a lever and has no path to the outcome: a sign, not a cause.",
}


def attribute(features: Features, spec: Spec, effects: Effects) -> Attribution:
    """SHAP values, on held-out rows, of a model that predicts the outcome from the graph's other columns."""
    if spec.graph is None:
        return Attribution(note="The spec has no `graph`, so there are no columns to predict from.")
    outcome = features.variables[spec.outcome.column]
    rng = np.random.default_rng(spec.seed)
    sample = features.sample(MOST_ROWS, rng)
    names = [
        name for name in spec.causal_graph.order if name != outcome.name and np.ptp(sample.column(name)) > 0
    ]
    target, held_out = sample.column(outcome.name), assign_folds(sample, FOLDS, rng) == 0
    if not names or np.ptp(target[~held_out]) == 0 or np.ptp(target[held_out]) == 0:
        return Attribution(note="Too little varies in these rows to fit and to judge a predictive model.")
    inputs, binary = sample.values[names].to_numpy(), outcome.kind == "binary"
    categorical = [at for at, name in enumerate(names) if features.variables[name].kind == "categorical"]
    model = fit_predictor(inputs, target, held_out, binary=binary, categorical=categorical, seed=spec.seed)
    rows = np.sort(rng.permutation(np.flatnonzero(held_out))[:MOST_EXPLAINED_ROWS])
    found = model.explain(inputs[rows])
    sizes = np.abs(found.values).mean(axis=0)
    if model.skill <= 0 or not sizes.any():
        return Attribution(
            note="No model predicts the outcome better than its mean: there is nothing to attribute."
        )
    roles = _roles(spec)
    columns = []
    for rank, at in enumerate(np.argsort(-sizes, kind="stable"), start=1):
        name = names[at]
        answers = {
            action: effect.value for action, effect in effects.answered.items() if effect.plan.lever == name
        }
        role = roles.get(name, "covariate")
        reading = (
            _read_lever(answers, rank, sizes[at] >= sizes.mean()) if role == "lever" else _READINGS[role]
        )
        columns.append(
            Importance(name, role, float(sizes[at]), float(sizes[at] / sizes.sum()), rank, reading, answers)
        )
    label = spec.label(outcome.name)
    units = spec.outcome.units or spec.column(outcome.name).units or "its own unit"
    return Attribution(
        columns=tuple(columns),
        scale=f"log-odds of {label} = {outcome.levels[1]}" if binary else f"{label}, in {units}",
        base_value=found.base_value,
        additivity_error=found.additivity_error,
        skill=model.skill,
        rows=len(rows),
        note=_note(features.all_rows, sample.rows, model.skill),
        values=pd.DataFrame(found.values, columns=names),
        lines=sample.lines.iloc[rows].reset_index(drop=True),
    )


def _note(rows: int, sampled: int, skill: float) -> str | None:
    notes = []
    if sampled < rows:
        notes.append(f"The model saw a seeded sample of {sampled:,} of the {rows:,} rows.")
    if skill < SLIGHT_SKILL:
        notes.append("The model barely beats the outcome's mean, so the order of the columns may be noise.")
    return " ".join(notes) or None


def _roles(spec: Spec) -> dict[str, Role]:
    graph, outcome = spec.causal_graph, spec.outcome.column
    upstream = graph.ancestors([outcome])
    later: dict[str, Role] = {
        name: "mediator" if name in upstream else "consequence"
        for name in graph.descendants([*spec.levers, outcome])
    }
    return later | dict.fromkeys(spec.levers, "lever")


def _read_lever(answers: dict[str, Estimate], rank: int, leaned_on: bool) -> str:
    if not answers:
        return "No action on it was answered, and its importance is no substitute for an effect."
    place = f"Prediction {'leans on it' if leaned_on else 'makes little use of it'} (rank {rank})"
    if any(found.excludes_zero for found in answers.values()):
        return f"{place}, {'and' if leaned_on else 'yet'} acting on it moves the outcome."
    return f"{place}, {'yet' if leaned_on else 'and'} there is no evidence that its actions move the outcome."
