import json
from dataclasses import replace

from whylever.spec.locking import LockedSpec


def test_the_document_has_the_published_shape(answered, odd):
    document = answered.to_dict()
    assert json.loads(json.dumps(document, allow_nan=False)) == document
    assert (document["domain"], document["vintage"], document["rows"]) == ("people", "june", 1500)
    assert "manager_quality -> satisfaction" in document["graph"]["edges"]
    coach, leap = document["actions"]["coach"], document["actions"]["leap"]
    assert (coach["status"], coach["strategy"]) == ("estimated", "backdoor")
    assert (coach["recommended"], coach["rank"], coach["cost"]) == (True, 1, 10)
    assert coach["interval"][0] < coach["estimate"] < coach["interval"][1] < 0
    assert set(coach["groups"][odd.formula][odd.image]) == {"estimate", "interval"}
    assert document["actions"]["overwork"]["recommended"] is False
    assert (leap["status"], leap["reason"]) == ("refused", "overlap")
    assert "estimate" not in leap
    failed = [check for check in document["checks"] if check["action"] == "leap" and not check["passed"]]
    assert [check["name"] for check in failed] == ["overlap"]


def test_a_refused_slice_lists_every_action_as_refused_and_holds_no_estimate(refused):
    document = refused.to_dict()
    assert list(document["actions"]) == list(refused.spec.actions)
    assert {action["reason"] for action in document["actions"].values()} == {"too_few_rows"}
    assert '"estimate"' not in json.dumps(document)
    assert "percentage points" not in json.dumps(document)


def test_a_spec_that_lost_its_lock_shows_none_of_its_old_numbers(answered):
    document = replace(answered, locked=LockedSpec(answered.spec)).to_dict()
    assert {action["reason"] for action in document["actions"].values()} == {"unlocked"}
    assert '"estimate"' not in json.dumps(document)
    assert document["lock"] is None


def test_actions_are_ranked_with_the_refused_last(answered, odd):
    assert answered.ranked == ["coach", odd.image, "overwork", "leap"]
