from dataclasses import replace

import pytest

import whylever
from whylever.drift.result import ColumnShift, Drift, EffectChange, OutcomeChange, VintageChange
from whylever.report.charts.vintages import vintages_chart
from whylever.report.overview import render_domain, render_index
from whylever.stability.result import ActionStability, Stability
from whylever.verdicts import Check, Estimate


def near(value):
    return Estimate(value, (value - 0.02, value + 0.02), 0.01)


@pytest.fixture
def drift(odd):
    halved = EffectChange(near(-0.12), near(-0.06), near(-0.124), near(-0.062), near(0.062), 0.001, True)
    change = VintageChange(
        "june",
        "july",
        (ColumnShift(odd.script, 0.4, 0.001),),
        {"coach": halved},
        {"leap": "It is refused."},
        ("a -> b",),
        (),
        OutcomeChange(near(0.05), {"workload": 0.04}),
        "The effect of coaching halved.",
    )
    return Drift((change,))


@pytest.fixture
def stability():
    steady = ActionStability((-0.1, -0.12), 0, 0.985, 0.735, near(-0.11))
    return {"july": Stability(200, {"coach": steady}, {}, (Check("stable_sign", True, "The sign holds."),))}


def test_the_domain_page_has_drift_and_stability(answered, drift, stability):
    page = render_domain([answered, replace(answered, vintage="july")], drift, stability)
    for text in ("An effect changed", "From −12.4 percentage points to −6.2", "a -&gt; b", "98.5%", "73.5%"):
        assert text in page
    assert page.count("<script") == 1


def test_old_drift_and_stability_are_not_shown_for_a_slice_now_refused(answered, refused, drift, stability):
    page = render_domain([answered, refused], drift, stability)
    assert "The table has 12 rows." in page
    assert not any(text in page for text in ("halved", "−6.2", "73.5%"))


def test_each_vintage_has_a_row_and_simulated_ones_a_chart_of_their_own(answered, refused):
    spec = answered.spec.model_dump(exclude_defaults=True) | {"vintages": {"twin": {"simulated": True}}}
    twin = replace(answered, vintage="twin", locked=whylever.lock(spec, by="me"))
    real, simulated = vintages_chart([answered, refused, twin], "overwork")
    assert [(row.label, row.point is None) for row in real.rows] == [("june", False), ("july", True)]
    assert [row.label for row in simulated.rows] == ["twin"]


def test_the_index_links_every_report(answered, refused):
    results = [
        replace(one, report=f"report/vintage={one.vintage} #1/report.html") for one in (answered, refused)
    ]
    page = render_index([result.to_dict() for result in results], {"people": "people.html"})
    for link in (
        "report/vintage=june%20%231/report.html",
        "report/vintage=july%20%231/report.html",
        "people.html",
    ):
        assert f'href="{link}"' in page
    assert "The table has 12 rows." in page
    assert page.count("<script") == 1


def test_an_empty_index_says_how_to_begin():
    assert "whylever demo" in render_index([])
