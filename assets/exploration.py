"""The assets that set the answer in context. They propose and describe; no effect depends on them."""

from assets import tables
from assets.answers import effects
from assets.factory import slice_asset
from assets.inputs import features, locked_spec
from assets.plots import images, so_far
from assets.work import SliceWork, Staged
from whylever.discovery.result import DiscoveredGraph
from whylever.effects.result import Effects
from whylever.features.result import Features
from whylever.report import charts


@slice_asset("exploration", deps=[locked_spec, features], advisory=True)
def discovered_graph(work: SliceWork) -> Staged:
    """The graph that the data suggest under the spec's prior knowledge. It decides nothing."""
    from whylever.discovery.stage import discover_graph

    found = discover_graph(work.read("features", Features), work.spec)
    return Staged(
        found,
        charts=images([charts.graph_chart(so_far(work, discovered=found))]),
        facts={
            "algorithm": found.algorithm,
            "edges": tables.edge_rows(found),
            "disagreements with the spec": [disagreement.message for disagreement in found.disagreements],
        },
    )


@slice_asset("exploration", deps=[discovered_graph], advisory=True)
def anomalies(work: SliceWork) -> Staged:
    """Each record scored by how surprising its values are given their causes."""
    from whylever.anomalies.stage import score_anomalies

    found = score_anomalies(work.read("features", Features), work.spec, _discovered(work))
    return Staged(
        found,
        charts=images([charts.anomalies_chart(so_far(work, anomalies=found))]),
        views={"anomalies": found.records.rename(columns={"column": "variable"})},
        facts={
            "dagster/row_count": found.rows,
            "note": found.note,
            "most surprising": [
                {"line": top.line, "score": top.score, "variable": top.column} for top in found.top
            ],
        },
    )


@slice_asset("exploration", deps=[discovered_graph, effects], advisory=True)
def graph_movement(work: SliceWork) -> Staged:
    """How far each estimate would move, had a discovered graph been locked in place of the spec's."""
    from whylever.discovery.movement import effects_under_graphs

    found = effects_under_graphs(
        work.read("features", Features), work.locked, _discovered(work), work.read("effects", Effects)
    )
    findings = {name: movement.message for name, movement in found.actions.items()} | found.unjudged
    return Staged(
        found, facts={"movement": [{"action": name, "finding": text} for name, text in findings.items()]}
    )


@slice_asset("exploration", deps=[effects], advisory=True)
def counterfactuals(work: SliceWork) -> Staged:
    """The spec's scenarios, run through a structural model of the locked graph."""
    from whylever.scm.stage import run_scenarios

    found = run_scenarios(work.read("features", Features), work.locked, work.read("effects", Effects))
    return Staged(
        found,
        charts=images([charts.scenarios_chart(so_far(work, scenarios=found))]),
        views={"counterfactuals": found.records},
        facts={"scenarios": tables.scenario_rows(found), "note": found.note},
    )


@slice_asset("exploration", deps=[effects], advisory=True)
def attribution(work: SliceWork) -> Staged:
    """What predicts the outcome (SHAP), set beside what moves it."""
    from whylever.attribution.stage import attribute

    answers = work.read("effects", Effects)
    found = attribute(work.read("features", Features), work.spec, answers)
    return Staged(
        found,
        charts=images([charts.attribution_chart(so_far(work, effects=answers, attribution=found))]),
        facts={"scale": found.scale, "columns": tables.attribution_rows(found), "note": found.note},
    )


def _discovered(work: SliceWork) -> DiscoveredGraph:
    """A search that did not complete found no edge."""
    return work.read_optional("discovered_graph", DiscoveredGraph) or DiscoveredGraph("none")
