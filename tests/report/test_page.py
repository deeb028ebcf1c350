import re
from dataclasses import replace
from html import unescape

import pytest

from whylever import wording
from whylever.features.result import ArmLoss
from whylever.report.page import render_report
from whylever.slice_result import SliceResult
from whylever.spec.locking import LockedSpec


def words_of(page):
    body = page[page.index("<body>") : page.rindex("<script>")]
    return " ".join(unescape(re.sub(r"<[^>]*>", "", body)).split())


@pytest.fixture(scope="module")
def page(answered):
    return render_report(answered)


def test_the_answer_comes_before_the_evidence(page, answered):
    words = words_of(page)
    order = [answered.narrative.headline, *answered.narrative.parts, "The evidence for each", "Hash of the"]
    places = [words.index(text) for text in order]
    assert places == sorted(places)


def test_every_effect_has_its_interval_unit_population_assumptions_and_hashes(page, answered):
    words = words_of(page)
    for effect in answered.answered.values():
        figures = wording.change_with_interval(effect.value.estimate, effect.value.interval, "probability")
        assert f"{figures}, over all 1,500 rows" in words
        assert all(assumption.replace("`", "") in words for assumption in effect.assumptions)
    assert all(value in words for value in answered.hashes.values())


def test_a_refused_action_has_its_next_step(page, answered):
    assert f"Next step. {answered.refusals['leap'].next_step.replace('`', '')}" in words_of(page)


def test_a_users_names_stay_text(page, odd):
    assert page.count("<script") == 1
    assert "<img" not in page
    assert page.count("</title>") == page.count("<title>")
    assert all(name in words_of(page) for name in vars(odd).values())


def test_no_gap_in_a_result_shows_through(page):
    assert not re.search(r"\b(None|nan|inf)\b", words_of(page))


def test_every_link_leads_to_one_place_in_the_page(page):
    places = re.findall(r'\sid="([^"]+)"', page)
    assert len(places) == len(set(places))
    assert set(re.findall(r'<a href="#?([^"]+)"', page)) <= set(places)


def test_a_refused_slice_has_the_next_step_and_no_old_number(refused):
    words = words_of(render_report(refused))
    assert "Next step. Gather more rows." in words
    assert not re.search(r"[−+]\d+\.\d|percentage points|Recommended", words)


def test_a_draft_has_a_page_before_any_table_is_read(answered):
    words = words_of(render_report(SliceResult("people", "june", LockedSpec(answered.spec))))
    assert "This spec is not approved" in words


def test_the_effects_alone_make_a_page(answered):
    page = render_report(SliceResult("people", "june", answered.locked, effects=answered.effects))
    assert 'href="#evidence"' in page
    assert 'href="#fairness"' not in page


def test_a_changed_result_shows_its_approval_as_void(page, answered):
    changed = words_of(render_report(replace(answered, hashes=answered.hashes | {"data": "d" * 64})))
    assert "Approved “{{ 7 * 7 }}” was approved by the committee" in words_of(page)
    assert "Void “{{ 7 * 7 }}” was approved by the committee" in changed


def test_rows_lost_are_shown_per_arm(answered):
    """dowhy#827: dropping rows can bias, so the reader sees where they were lost."""
    losses = (ArmLoss("workload", "upper half", 900, 300),)
    data = replace(answered.data, rows_read=1800, losses=losses, dropped={"satisfaction": "constant"})
    words = words_of(render_report(replace(answered, data=data)))
    assert "Of 1,800 rows read, 300 were dropped" in words
    assert "upper half90030033.3%" in words
    assert "Dropped as constant: satisfaction" in words


def test_shap_values_carry_their_scale(page, answered):
    """shap#3177: log-odds were taken for probabilities."""
    assert "log-odds" in answered.attribution.scale
    assert answered.attribution.scale in words_of(page)


def test_a_group_too_small_to_judge_is_named_once(answered):
    column, found = next(iter(answered.fairness.columns.items()))
    small = replace(found, message="Too small to judge: X.", too_small={"X": 1})
    page = render_report(replace(answered, fairness=replace(answered.fairness, columns={column: small})))
    assert page.count("Too small to judge") == 1
