import zipfile

import numpy as np
import pandas as pd
import pytest

import whylever
from domains.catalogue import bundled, prepare
from evaluation.worlds.loan_files import Loan, random_loans, write_loan_files
from whylever.features.build import build_features

NONE = np.nan
# Each history, with its follow-up, its plain outcome and its relief-adjusted one.
HISTORIES = {
    "always current": (Loan(), "complete", 0, 0),
    "60 days late": (Loan(events={10: {4: 2}}), "complete", 0, 0),
    "late in month 36": (Loan(events={36: {4: 3}}), "complete", 1, 1),
    "late in month 37": (Loan(events={37: {4: 3}}), "complete", 0, 0),
    "twelve months late": (Loan(events={20: {4: 12}}), "complete", 1, 1),
    "late in month 40, age restarted": (Loan(events={40: {4: 3, 5: 2, 8: "P"}}), "complete", 0, 0),
    "late in month 36, across a year's end": (Loan(events={36: {4: 3}}, first_payment=12), "complete", 1, 1),
    "status unknown": (Loan(events={5: {4: "XX"}}), "complete", 0, 0),
    "repossessed": (Loan(20, events={20: {4: "RA"}}), "complete", 1, 1),
    "sold short while current": (Loan(20, events={20: {9: "03"}}), "complete", 1, 1),
    "prepaid in month 35": (Loan(35, events={35: {9: "01"}}), "left early", NONE, NONE),
    "prepaid in month 36": (Loan(36, events={36: {9: "01"}}), "complete", 0, 0),
    "late, then prepaid": (Loan(20, events={10: {4: 3}, 20: {9: "01"}}), "complete", 1, 1),
    "history stops": (Loan(12), "history incomplete", NONE, NONE),
    "no history": (Loan(0), "history incomplete", NONE, NONE),
    "forbearance before": (Loan(events={8: {30: "F"}, 10: {4: 3}}), "complete", 1, 0),
    "disaster that month": (Loan(events={10: {4: 3, 29: "Y"}}), "complete", 1, 0),
    "deferral before": (Loan(events={9: {25: "P"}, 10: {4: 3}}), "complete", 1, 0),
    "relief after": (Loan(events={10: {4: 3}, 11: {4: 4, 30: "F"}}), "complete", 1, 1),
    "relief, liquidated in month 48": (Loan(events={10: {4: 3, 30: "F"}, 48: {9: "09"}}), "complete", 1, 1),
    "running when the file ends": (Loan(20, first_payment=40), "too recent", NONE, NONE),
    "late, but as recent": (Loan(20, events={5: {4: 3}}, first_payment=40), "too recent", NONE, NONE),
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    root = tmp_path / "my [data]'s"
    monkeypatch.setenv("WHYLEVER_DATA", str(root))
    return root / "freddie_mac"


def prepared(folder, vintage="2007"):
    return prepare("freddie_mac", vintage, folder.parent)


def pack(archive, paths):
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        for path in paths:
            packed.write(path, path.name)
            path.unlink()
    return archive


@pytest.mark.parametrize("release", ["old", "new"])
def test_each_history_gets_its_outcomes(folder, release):
    write_loan_files(folder, 2007, [loan for loan, *_ in HISTORIES.values()], release)
    columns = ["follow_up", "serious_delinquency", "unrelieved_delinquency"]
    expected = pd.DataFrame([row[1:] for row in HISTORIES.values()], list(HISTORIES), columns)
    pd.testing.assert_frame_equal(
        prepared(folder)[columns].set_axis(expected.index), expected, check_dtype=False
    )


@pytest.mark.parametrize("release", ["old", "new"])
def test_codes_for_unknown_are_gaps(folder, release):
    unknown = Loan(origination={1: 9999, 3: 9, 10: 999, 12: 999, 23: 99}, relief_refinance=True)
    write_loan_files(folder, 2007, [Loan(), unknown], release)
    loans = prepared(folder)
    columns = ["credit_score", "first_time_buyer", "debt_to_income", "loan_to_value", "borrowers"]
    assert loans.loc[0, columns].tolist() == [740, "no", 35, 80, "one"]
    assert loans.loc[1, columns].isna().all()
    assert loans["relief_refinance"].tolist() == ["no", "yes"]


def test_zipped_files_and_quarters_read_as_loose_ones(folder):
    loans = list(random_loans(30, np.random.default_rng(0)))
    paths = write_loan_files(folder, 2007, loans, "old")
    loose = prepared(folder)
    pack(folder / "sample_2007.zip", paths)
    pd.testing.assert_frame_equal(prepared(folder), loose)
    origination, performance = write_loan_files(folder, 2007, loans, "new")
    quarter = [origination.rename(folder / "orig_2007Q1.txt"), performance.rename(folder / "perf_2007Q1.txt")]
    pack(folder / "historical_data_2007.zip", [pack(folder / "historical_data_2007Q1.zip", quarter)])
    pd.testing.assert_frame_equal(prepared(folder), loose)


def test_a_file_that_is_there_zipped_and_loose_counts_once(folder):
    pack(folder / "sample_2007.zip", write_loan_files(folder, 2007, [Loan()], "old"))
    write_loan_files(folder, 2007, [Loan()], "old")
    assert len(prepared(folder)) == 1


@pytest.mark.parametrize("which", [0, 1])
def test_another_width_is_refused_by_name(folder, which):
    path = write_loan_files(folder, 2007, [Loan()], "old")[which]
    path.write_text("".join("|".join(line.split("|")[:26]) + "\n" for line in path.read_text().splitlines()))
    with pytest.raises(whylever.InputError, match=f"{path.name} has 26 fields"):
        prepared(folder)


def test_a_cut_or_missing_file_is_named(folder):
    origination, performance = write_loan_files(folder, 2007, [Loan()], "new")
    performance.write_bytes(performance.read_bytes()[:-40])
    with pytest.raises(whylever.InputError, match=f"^'{performance.name}' is not in Freddie Mac's layout"):
        prepared(folder)
    performance.unlink()
    with pytest.raises(whylever.InputError, match=f"performance file.*{origination.name}"):
        prepared(folder)
    (folder / "sample_2008.zip").write_bytes(b"PK half")
    with pytest.raises(whylever.InputError, match=r"sample_2008\.zip is not a whole zip"):
        prepared(folder, "2008")


def test_vintages_are_the_years_found(folder):
    assert bundled()["freddie_mac"].vintages == ()
    with pytest.raises(whylever.InputError, match="Register with Freddie Mac"):
        prepared(folder)
    for year in (2019, 2007):
        write_loan_files(folder, year, [Loan()], "new")
    assert bundled()["freddie_mac"].vintages == ("2007", "2019", "twin")
    assert bundled()["freddie_mac_relief_adjusted"].vintages == ("2007", "2019")


@pytest.mark.parametrize("name", ["freddie_mac", "freddie_mac_relief_adjusted"])
def test_early_exits_and_missing_ratios_are_counted(folder, name):
    loans = list(random_loans(300, np.random.default_rng(0), months=40))
    write_loan_files(folder, 2007, loans, "new")
    features = build_features(
        prepare(name, "2007", folder), whylever.load_spec(bundled()[name].spec_path).spec
    )
    stayed = [loan for loan in loans if loan.months >= 36]
    assert (features.rows_read, features.rows) == (300, len(stayed))
    assert features.variables["debt_to_income"].filled == sum(loan.origination[10] == 999 for loan in stayed)


def test_the_twin_recovers_its_planted_effects(folder):
    write_loan_files(folder, 2007, random_loans(3000, np.random.default_rng(0), months=34), "new")
    domain, table = bundled()["freddie_mac"], prepared(folder, "twin")
    locked = whylever.load_spec(domain.spec_path)
    truths = domain.recipe("twin").true_effects(table, locked.spec)
    found = whylever.estimate(table, locked).actions
    assert locked.spec.vintage("twin").simulated and found["lower_rate"].value.excludes_zero
    for name, truth in truths.items():
        assert found[name].value.estimate == pytest.approx(truth, abs=3 * found[name].value.standard_error)
