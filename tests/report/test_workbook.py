from dataclasses import replace

import pytest
from openpyxl import load_workbook

from whylever import InputError
from whylever.report import workbook
from whylever.report.workbook import write_workbook
from whylever.verdicts import Check


def records(sheet):
    header, *rows = sheet.iter_rows(values_only=True)
    return [dict(zip(header, row, strict=True)) for row in rows]


@pytest.fixture(scope="module")
def book(answered, tmp_path_factory):
    return load_workbook(write_workbook(answered, tmp_path_factory.mktemp("book") / "result.xlsx"))


def test_estimates_are_unrounded_numbers_and_a_refusal_has_none(book, answered):
    effects = {record["Action"]: record for record in records(book["Effects"])}
    value = answered.answered["coach"].value
    stored = [effects["coach"][key] for key in ("Estimate", "Estimate, lower 95%", "Estimate, upper 95%")]
    assert stored == pytest.approx([value.estimate, *value.interval], rel=1e-14)
    assert effects["leap"]["Estimate"] is None
    assert effects["leap"]["Next step"] == answered.refusals["leap"].next_step


def test_each_stage_has_a_sheet(book):
    assert {
        "Decision",
        "Groups",
        "Policy",
        "Fairness",
        "Scenarios",
        "Prediction",
        "Anomalies",
        "Edges",
    } <= set(book.sheetnames)


def test_text_that_looks_like_a_formula_stays_text(book, odd):
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row]
    assert {cell.data_type for cell in cells} <= {"s", "n", "b", "inlineStr"}
    risky = [cell for cell in cells if isinstance(cell.value, str) and cell.value[0] in "=+-@"]
    assert {odd.formula, "@SUM(A1)"} <= {cell.value for cell in risky}
    assert all(cell.quotePrefix for cell in risky)


def test_control_characters_error_codes_and_long_text_fit_in_a_cell(answered, tmp_path):
    checks = (Check("#N/A", True, "a\x00b\x1bc"), Check("long", True, "x" * 40_000))
    sheet = load_workbook(write_workbook(replace(answered, checks=checks), tmp_path / "a.xlsx"))["Checks"]
    assert (sheet["A2"].value, sheet["A2"].data_type, sheet["D2"].value) == ("#N/A", "s", "a�b�c")
    assert len(sheet["D3"].value) == 32_767


def test_a_list_past_the_row_limit_goes_on_in_further_sheets(answered, tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_ROWS", 200)
    book = load_workbook(write_workbook(answered, tmp_path / "a.xlsx"))
    sheets = [sheet for sheet in book if sheet.title.startswith("Who gets what")]
    keys = [record["key"] for sheet in sheets for record in records(sheet)]
    assert [sheet.max_row for sheet in sheets[:2]] == [200, 200]
    assert len(set(keys)) == len(keys) == sum(answered.decisions.policy.treated.values())


def test_a_refused_slice_has_no_estimate(refused, tmp_path):
    book = load_workbook(write_workbook(refused, tmp_path / "a.xlsx"))
    values = [value for sheet in book for row in sheet.iter_rows(values_only=True) for value in row]
    assert "Gather more rows." in values
    assert not any(isinstance(value, float) or "percentage points" in str(value) for value in values)


def test_a_path_that_cannot_be_written_is_bad_input(refused, tmp_path):
    with pytest.raises(InputError, match="cannot be written"):
        write_workbook(refused, tmp_path / "absent" / "a.xlsx")
