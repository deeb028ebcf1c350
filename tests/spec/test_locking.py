import json

import pytest

import whylever
from whylever.spec.locking import canonical_form


def test_a_draft_is_refused_until_it_is_locked(save, text):
    path = save(text)
    assert whylever.load_spec(path).refusal.reason == "unlocked"
    whylever.lock(path, by="reviewer")
    locked = whylever.load_spec(path)
    assert (locked.refusal, locked.lock.by) == (None, "reviewer")


@pytest.mark.parametrize(
    ("old", "new", "holds"),
    [
        ("name:", "# a comment\nname:", True),
        ("customers.csv", "customers.csv, 2026q4: more.csv", True),
        ("columns:", "method: auto\ncolumns:\n  age: {missing: fail}", True),
        ("shift: -5, cost: 60", "cost: 60.0, shift: '-5'", True),
        ("shift: -5", "shift: -6", False),
        ("decrease", "increase", False),
        ("[age, region]", "[age]", False),
        ("columns:", "read: {decimal: ','}\ncolumns:", False),
    ],
)
def test_a_lock_covers_the_meaning_and_not_the_layout(old, new, holds, save, load, text):
    whylever.lock(save(text), by="reviewer")
    refusal = load(text.replace(old, new, 1)).refusal
    assert refusal is None if holds else "changed since reviewer locked it" in refusal.message


def test_the_canonical_form_of_format_1_never_changes():
    """A change here would void every lock that has been given."""
    mapping = {
        "name": "a",
        "outcome": {"column": "y", "goal": "increase"},
        "graph": {"edges": ["x -> y"]},
        "actions": {"up": {"lever": "x", "shift": 1}},
    }
    assert canonical_form(whylever.lock(mapping, by="reviewer").spec) == (
        '{"format":1,"spec":{"actions":{"up":{"lever":"x","shift":1.0}},"columns":{},'
        '"graph":{"edges":["x -> y"]},"name":"a","outcome":{"column":"y","goal":"increase"}}}'
    )


def test_a_damaged_or_newer_lock_is_named_and_locking_again_mends_it(save, text):
    path = save(text)
    whylever.lock(path, by="reviewer")
    beside = path.with_suffix(".lock")
    beside.write_text(json.dumps(json.loads(beside.read_text()) | {"format": 2}))
    with pytest.raises(whylever.InputError, match="from a later release"):
        whylever.load_spec(path)
    beside.write_text("{")
    with pytest.raises(whylever.InputError, match=r"churn\.lock is damaged"):
        whylever.load_spec(path)
    whylever.lock(path, by="reviewer")
    assert whylever.load_spec(path).refusal is None


def test_a_lock_needs_a_name(save, text):
    with pytest.raises(whylever.InputError, match="name of the person"):
        whylever.lock(save(text), by=" ")
