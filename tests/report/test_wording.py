import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whylever import wording


@pytest.mark.parametrize(
    ("estimate", "interval", "units", "words"),
    [
        (-0.0213, (-0.030, -0.012), "probability", "−2.1 percentage points (95% interval −3.0 to −1.2)"),
        (1794.3, (479.2, 3109.4), "dollars", "+1,794 dollars (95% interval +479 to +3,109)"),
        (0.00123, (0.00101, 0.00145), "", "+0.00123 (95% interval +0.00101 to +0.00145)"),
        (0.0, (0.0, 0.0), "", "0 (95% interval 0 to 0)"),
    ],
)
def test_a_change_has_its_unit_and_the_precision_of_its_interval(estimate, interval, units, words):
    assert wording.change_with_interval(estimate, interval, units) == words


def test_a_bound_near_zero_keeps_its_side():
    assert wording.span(-0.033, (-0.0665, 0.0001), "probability") == "−6.65 to +0.01"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.floats(-1e3, 1e3), st.floats(0.01, 10), st.integers(-12, 12))
def test_rounding_moves_no_figure_by_much_beside_its_interval(centre, half_width, power):
    values = [value * 10.0**power for value in (centre, centre - half_width, centre + half_width)]
    for text, value in zip(wording.figures(values[0], values[1:]), values, strict=True):
        shown = float(text.replace("−", "-").replace(",", ""))
        assert abs(shown - value) <= 0.051 * (values[2] - values[1])


def test_a_share_never_rounds_to_none_or_to_all():
    shares = [wording.percent(share) for share in (0, 1e-5, 0.431, 0.99999, 1)]
    assert shares == ["0%", "under 0.1%", "43.1%", "over 99.9%", "100%"]


def test_a_currency_sign_comes_before_the_digits_and_a_word_after():
    assert [wording.money("−1,200", one) for one in ("$", "DM", "")] == ["−$1,200", "−1,200 DM", "−1,200"]


def test_a_word_with_its_own_spelling_gets_no_capital():
    assert [wording.capitalized(text) for text in ("raise PKA", "mRNA dose", "")] == [
        "Raise PKA",
        "mRNA dose",
        "",
    ]


def test_only_a_plain_plural_loses_its_ending():
    units = ("years", "standard deviations", "ms", "inches", "degrees Celsius")
    assert [wording.singular(one) for one in units] == ["year", "standard deviation", *units[2:]]


def test_a_long_list_is_cut_short():
    assert [wording.listed("abcde"[:count], most=3) for count in (0, 1, 3, 5)] == [
        "",
        "a",
        "a, b and c",
        "a, b, c and 2 more",
    ]


def test_one_of_a_currency_is_singular():
    amounts = [wording.money(amount, "cost units") for amount in ("1", "1.5", "11")]
    assert amounts == ["1 cost unit", "1.5 cost units", "11 cost units"]
