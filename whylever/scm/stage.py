"""The scenarios stage: answer the spec's what-ifs, behind the same gates as its actions."""

from dataclasses import replace

import pandas as pd

from whylever.effects.result import Effects
from whylever.errors import InputError
from whylever.features.result import Features
from whylever.scm.result import ScenarioAnswer, Scenarios
from whylever.spec.locking import LockedSpec
from whylever.verdicts import Refusal

_RECORD_COLUMNS = ("scenario", "line", "observed", "counterfactual")


def run_scenarios(features: Features, locked: LockedSpec, effects: Effects) -> Scenarios:
    """Each scenario's mean changes under a structural model of the locked graph, or its refusal."""
    spec = locked.spec
    if not spec.scenarios:
        return Scenarios(note="The spec has no scenario.")
    if locked.refusal:
        return Scenarios(dict.fromkeys(spec.scenarios, locked.refusal))
    # These import dowhy, which takes seconds.
    from whylever.scm.fitted import FittedStructure
    from whylever.scm.scenario import answer_scenario

    structure = FittedStructure(features, spec, lambda: effects)
    sample = structure.population
    labels = sample.lines.join(sample.keys[[name for name in spec.id if name not in _RECORD_COLUMNS]])
    answers: dict[str, ScenarioAnswer | Refusal] = {}
    records = []
    for name, scenario in spec.scenarios.items():
        try:
            found = answer_scenario(structure, scenario.do, scenario.where)
        except InputError as error:
            # A level may be absent from one vintage alone, and that must not cost the slice its answers.
            found = Refusal("unusable_scenario", str(error), "Correct the scenario, and lock the spec again.")
        if isinstance(found, Refusal):
            answers[name] = found
            continue
        answer, rows = found
        answers[name] = replace(answer, description=scenario.label or answer.description)
        records.append(labels.join(rows, how="inner").assign(scenario=name))
    sampled = f"Fitted and averaged on a seeded sample of {sample.rows:,} of the {features.all_rows:,} rows."
    return Scenarios(
        answers,
        sampled if sample.rows < features.all_rows else None,
        pd.concat(records, ignore_index=True) if records else pd.DataFrame(),
    )
