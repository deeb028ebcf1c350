from dataclasses import replace

import pytest
from openpyxl import load_workbook

import whylever
from domains.catalogue import bundled, prepare
from whylever.features.build import build_features
from whylever.mechanisms.stage import answer_mechanisms
from whylever.report import charts
from whylever.report.page import render_report
from whylever.report.workbook import write_workbook
from whylever.slice_result import SliceResult
from whylever.verdicts import Refusal


@pytest.fixture(scope="module")
def reactions(tmp_path_factory):
    domain = bundled()["reaction_network"]
    locked = whylever.load_spec(domain.spec_path)
    features = build_features(prepare(domain, "simulated", tmp_path_factory.mktemp("runs")), locked.spec)
    return SliceResult(domain.name, "simulated", locked, mechanisms=answer_mechanisms(features, locked))


def test_a_mechanism_is_drawn_between_its_inputs_and_its_joint_outputs(reactions):
    diagram = charts.hypergraph_chart(reactions)
    box = next(box for box in diagram.boxes.values() if box.node.label == "cleavage")
    assert box.node.kind == "acted"
    assert {link.source for link in diagram.links if link.target == box.node.name} == {
        "substrate",
        "cofactor",
    }
    outputs = {link.target for link in diagram.links if link.source == box.node.name}
    assert outputs == {"intermediate", "byproduct"}
    assert all(diagram.boxes[name].x > box.x for name in outputs)


def test_mechanism_actions_are_in_the_document_the_page_and_the_workbook(reactions, tmp_path):
    assert reactions.to_dict()["actions"]["stop_cleavage"]["estimate"] < 0
    assert "Measured in the arm “better_catalyst”" in render_report(reactions)
    assert load_workbook(write_workbook(reactions, tmp_path / "a.xlsx"))["Mechanisms"].max_row == 5


def test_a_refused_slice_keeps_its_hypergraph_and_loses_its_predictions(reactions):
    page = render_report(replace(reactions, refusal=Refusal("too_few_rows", "Few.", "Gather more.")))
    assert 'aria-label="cleavage"' in page
    assert "grams" not in page
