import json

import pytest


@pytest.fixture
def verify(whylever, tmp_path, entry):
    def run(text, *options, result=None, encoding="utf-8"):
        (tmp_path / "result.json").write_text(result or json.dumps({"slices": [entry]}), encoding=encoding)
        (tmp_path / "memo.txt").write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
        return whylever("verify", tmp_path / "result.json", tmp_path / "memo.txt", *options)

    return run


@pytest.fixture
def memo(faithful_parts):
    return " ".join(faithful_parts.values())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_faithful_memo_exits_0(verify, memo, encoding):
    assert verify(memo.replace("cannot", "can’t"), encoding=encoding)[0] == 0


def test_an_unfaithful_memo_exits_1_and_names_the_sentence(verify, memo):
    status, out, _ = verify(memo.replace("lowers", "raises"))
    assert status == 1
    assert '"Cutting the price raises churn by 2.1 points."' in out
    assert "18,240" not in out


def test_json_lists_the_faults(verify, memo):
    verdict = json.loads(verify(memo.replace("The upgrade cannot be estimated.", ""), "--json")[1])
    assert not verdict["faithful"]
    assert [(fault["kind"], fault["sentence"]) for fault in verdict["faults"]] == [("dropped_refusal", None)]


def test_an_empty_text_is_not_faithful(verify):
    assert verify("")[0] == 1


@pytest.mark.parametrize(
    "result",
    ["{oops", "[]", "{}", '{"slices": []}', '{"slices": [{"actions": {"a": {"status": "estimated"}}}]}'],
)
def test_an_unusable_result_exits_2(verify, memo, result):
    status, _, error = verify(memo, result=result)
    assert status == 2
    assert "result.json" in error


def test_a_missing_or_binary_file_exits_2(verify, whylever, tmp_path):
    assert verify(b"PK\x03\x04\x00\x00\x81\x8d\x00")[0] == 2
    assert whylever("verify", tmp_path / "result.json", tmp_path / "absent.txt")[0] == 2


def test_another_vintages_refusal_is_owed_unless_one_vintage_is_chosen(verify, memo, entry):
    refused = {"vintage": "2026q4", "actions": {"cut_price": {"status": "refused", "reason": "too_few_rows"}}}
    result = json.dumps({"slices": [entry, refused]})
    assert verify(memo, result=result)[0] == 1
    assert verify(f"In 2026q3: {memo} 2026q4 was refused.", result=result)[0] == 0
    assert verify(memo, "--vintage", "2026q3", result=result)[0] == 0
    assert verify(memo, "--vintage", "2030", result=result)[0] == 2


@pytest.mark.parametrize("status", ["failed", "unusable"])
def test_a_failed_run_is_no_refusal(verify, entry, memo, status):
    broken = {"vintage": "2026q4", "status": status, "error": "No such column.", "actions": {}}
    code, _, error = verify("The analysis was refused.", result=json.dumps({"slices": [broken]}))
    assert code == 2
    assert "the run failed" in " ".join(error.split())
    assert verify(memo, result=json.dumps({"slices": [entry, broken]}))[0] == 0
