from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

import whylever
from evaluation.worlds.attrition import TRUE_EDGES, AttritionWorld
from whylever.anomalies.stage import score_anomalies
from whylever.attribution.stage import attribute
from whylever.decisions.review import review
from whylever.decisions.stage import decide
from whylever.discovery.stage import discover_graph
from whylever.effects.stage import estimate_effects
from whylever.fairness.stage import assess_fairness
from whylever.features.build import build_features
from whylever.heterogeneity.stage import find_heterogeneity
from whylever.identification.stage import identify_actions
from whylever.narrative.stage import write_narrative
from whylever.scm.stage import run_scenarios
from whylever.slice_result import DataSummary, SliceResult
from whylever.verdicts import Refusal

HASHES = {"spec": "a" * 64, "data": "b" * 64, "code": "c" * 64, "seed": "0"}


@pytest.fixture(scope="session")
def odd():
    """Names that a page, a chart or a spreadsheet could take for something other than text."""
    return SimpleNamespace(
        script="<script>window.ran = 1</script>",
        image='"><img src=x onerror="window.ran = 1">',
        formula="=1+1",
        maths="$x$",
        template="{{ 7 * 7 }}",
    )


@pytest.fixture(scope="session")
def answered(odd):
    """The attrition world through every stage, with one refused action and odd names throughout."""
    names = {"compensation": odd.script, "burnout": odd.maths, "gender": odd.formula}
    table = AttritionWorld().sample(1500, np.random.default_rng(3))
    table["gender"] = table["gender"].map({"female": odd.image, "male": "@SUM(A1)"})
    table["key"] = [f"-{row}+1" for row in range(len(table))]
    edges = [" -> ".join(f"`{names.get(end, end)}`" for end in edge.split(" -> ")) for edge in TRUE_EDGES]
    spec = {
        "name": "people",
        "outcome": {"column": "attrition", "goal": "decrease", "value": 1000},
        "id": ["key"],
        "graph": {"edges": edges},
        "actions": {
            "overwork": {"lever": "workload", "shift": 0.5, "cost": 1},
            "leap": {"lever": "workload", "shift": -9, "cost": 1},
            odd.image: {"lever": odd.script, "shift": 1, "cost": 60},
            "coach": {"lever": "manager_quality", "shift": 1, "cost": 10, "label": odd.template},
        },
        "sensitive": [odd.formula],
        "scenarios": {odd.script: {"do": {"manager_quality": 0.5}}},
        "decision": {"budget": 5000},
        "labels": {"title": f"</title>{odd.script}", "notes": [odd.image]},
    }
    locked = whylever.lock(spec, by=odd.script)
    spec = locked.spec
    features = build_features(table.rename(columns=names), spec)
    identification = identify_actions(spec, features)
    effects = estimate_effects(features, locked, identification)
    discovered = discover_graph(features, spec)
    heterogeneity = find_heterogeneity(features, spec, effects, "june")
    decisions = decide(features, spec, effects, heterogeneity)
    result = SliceResult(
        "people",
        "june",
        locked,
        HASHES,
        DataSummary.of(features),
        identification=identification,
        effects=effects,
        discovered=discovered,
        anomalies=score_anomalies(features, spec, discovered),
        heterogeneity=heterogeneity,
        scenarios=run_scenarios(features, locked, effects),
        attribution=attribute(features, spec, effects),
        decisions=decisions,
        fairness=assess_fairness(features, spec, effects, decisions),
        reviews=(review(decisions, HASHES, approve=True, by="the committee", reason=odd.image),),
        true_edges=tuple(edges),
    )
    return replace(result, narrative=write_narrative(result.to_dict()))


@pytest.fixture(scope="session")
def refused(answered):
    """A refused slice that still holds the results of an earlier answer."""
    refusal = Refusal("too_few_rows", "The table has 12 rows.", "Gather more rows.")
    return replace(answered, vintage="july", refusal=refusal)
