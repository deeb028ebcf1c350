import base64
import re
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest

import whylever
from whylever.discovery.result import Disagreement, DiscoveredGraph, FoundEdge
from whylever.report import charts
from whylever.report.diagram import BOX_HEIGHT, Diagram, Link, Node, layers_of
from whylever.report.figures import Axis
from whylever.slice_result import SliceResult


def test_every_chart_stands_alone_as_an_image_with_names_as_text(answered, odd):
    drawn = [
        *(
            draw(answered)
            for draw in (
                charts.effects_chart,
                charts.graph_chart,
                charts.ranking_chart,
                charts.policy_chart,
                charts.scenarios_chart,
                charts.attribution_chart,
                charts.anomalies_chart,
            )
        ),
        charts.sensitivity_chart(answered, odd.image),
        charts.spread_chart(answered, odd.image),
        charts.groups_chart(answered, "coach", odd.formula),
        charts.gap_chart(answered, odd.formula),
        charts.dose_chart(answered, odd.script),
    ]
    images = [ElementTree.fromstring(base64.b64decode(chart.address().split(",")[1])) for chart in drawn]
    tags = {element.tag.split("}")[1] for image in images for element in image.iter()}
    assert not tags & {"script", "img", "image", "foreignObject"}
    assert {odd.script, odd.maths} <= set(images[1].itertext())


def test_an_effect_is_drawn_where_its_axis_says(answered):
    chart = charts.effects_chart(answered)
    (first, first_text), *_, (last, last_text) = chart.axis.ticks
    ticks = [float(text.replace("−", "-")) for text in (first_text, last_text)]
    dot = next(ElementTree.fromstring(chart.svg()).iterfind(".//{*}circle"))
    read_off = np.polyval(np.polyfit([first, last], ticks, 1), float(dot.get("cx").removesuffix("%")))
    assert read_off == pytest.approx(100 * answered.answered["coach"].value.estimate, abs=0.02)
    assert (chart.rows[-1].label, chart.rows[-1].point) == ("leap", None)


def test_the_zero_contour_meets_the_diagonal_at_the_robustness_value(answered):
    zero = next(
        series for series in charts.sensitivity_chart(answered, "coach").series if series.tone == "bad"
    )
    xs, ys = np.array(zero.points).T
    expected = answered.answered["coach"].evidence.sensitivity.robustness_value
    assert np.interp(0, xs - ys, xs) == pytest.approx(100 * expected, rel=0.01)


@pytest.mark.parametrize("values", [[0], [5, 5], [-3e-9, 1e-9], [0.1, 0.3], [-2e12, 7e12], [1e6, 1e6 + 1]])
def test_any_range_gets_distinct_ticks(values):
    texts = [text for _, text in Axis.covering(values).ticks]
    assert 2 <= len(set(texts)) == len(texts) <= 7


def wide_slice(answered, count):
    covariates = [f"a rather long column name {at}" for at in range(count)]
    spec = {
        "name": "wide",
        "outcome": {"column": "attrition", "goal": "decrease"},
        "graph": {"tiers": [covariates, ["manager_quality", "workload"], ["burnout"], ["attrition"]]},
        "actions": {"coach": {"lever": "manager_quality", "shift": 1}},
    }
    edges = [FoundEdge(name, "attrition") for name in covariates[-12:]]
    edges += [FoundEdge(*pair, "--") for pair in zip(covariates, covariates[3:], strict=False)]
    doubt = Disagreement("ruled_out", "workload", "attrition", "They are joined.")
    discovered = DiscoveredGraph("auto", edges=tuple(edges), disagreements=(doubt,))
    locked = whylever.lock(spec, by="me")
    return SliceResult("wide", "v", locked, effects=answered.effects, discovered=discovered), covariates


def points_along(path):
    corners = np.array(re.findall(r"(-?[\d.]+),(-?[\d.]+)", path), dtype=float)
    t = np.linspace(0.02, 0.98, 25)[:, None]
    for at in range(0, len(corners) - 1, 3):
        a, b, c, d = corners[at : at + 4]
        yield from (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d


def test_thirty_columns_are_all_drawn_and_no_edge_runs_through_a_box(answered):
    diagram = charts.graph_chart(wide_slice(answered, 26)[0])
    boxes = list(diagram.boxes.values())
    assert len({tuple(box.node.lines) for box in boxes}) == 30
    assert all(a.layer != b.layer or abs(a.y - b.y) > BOX_HEIGHT for a, b in combinations(boxes, 2))
    for link in diagram.links:
        for x, y in points_along(diagram.path(link)):
            assert 0 < x < diagram.width
            assert not any(box.x + 5 < x < box.x + box.width - 1 and abs(y - box.y) < 13 for box in boxes)
    assert [link.title for link in diagram.links if link.origin == "disputed"] == ["They are joined."]


def test_three_hundred_columns_fold_but_for_those_that_touch_the_outcome(answered):
    result, covariates = wide_slice(answered, 296)
    nodes = [box.node for box in charts.graph_chart(result).boxes.values()]
    folded = [int(node.label.split()[0]) for node in nodes if node.kind == "folded"]
    assert len(nodes) <= 40
    assert len(nodes) - len(folded) + sum(folded) == 300
    assert {"attrition", "manager_quality", *covariates[-12:]} <= {node.name for node in nodes}


def test_a_long_chain_keeps_only_the_layers_near_the_lever_and_the_outcome():
    chain = " -> ".join(f"step{at}" for at in range(300))
    spec = {
        "name": "chain",
        "outcome": {"column": "step299", "goal": "increase"},
        "graph": {"edges": [chain]},
        "actions": {"push": {"lever": "step0", "shift": 1}},
    }
    diagram = charts.graph_chart(SliceResult("chain", "v", whylever.lock(spec, by="me")))
    assert len(diagram.layers) == 36
    assert {"step1", "step298"} <= diagram.boxes.keys()


def test_edges_that_skip_a_layer_each_have_their_own_lane():
    names = "abcde"
    links = tuple(Link(*pair, "->", "asserted") for pair in combinations(names, 2))
    diagram = Diagram("", tuple((Node(name, name),) for name in names), links)
    middle = diagram.boxes["c"]
    crossing = [link for link in links if link.source < "c" < link.target]
    heights = [
        next(y for x, y in points_along(diagram.path(link)) if middle.x < x < middle.x + middle.width)
        for link in crossing
    ]
    assert np.diff(sorted([*heights, middle.y])).min() > 8


def test_a_cycle_shares_a_layer():
    arrows = [("a", "b"), ("b", "c"), ("c", "b"), ("c", "d"), ("e", "d")]
    assert layers_of("abcde", arrows) == [["a"], ["b", "c", "e"], ["d"]]
