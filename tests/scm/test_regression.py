import numpy as np
import pytest
import statsmodels.api as sm
from scipy.special import expit, softmax

from whylever.features.variable import Variable
from whylever.scm.levels import fit_levels
from whylever.scm.regression import describe_form, fit_regression

NUMBERS = [Variable(name, "continuous") for name in "abc"]


@pytest.mark.parametrize(
    ("mean", "form"),
    [
        (lambda a, b, c: a - 2 * b, "linear"),
        (lambda a, b, c: a**2 + c, "polynomial, with a²"),
        (lambda a, b, c: b**3, "polynomial, with b³"),
        (lambda a, b, c: a * c, "polynomial, with a × c"),
        (lambda a, b, c: np.sin(2 * b), "flexible, with a spline in b"),
    ],
)
def test_the_form_is_found_from_the_data(rng, mean, form):
    inputs = rng.normal(size=(3000, 3))
    found = fit_regression(
        NUMBERS, inputs, mean(*inputs.T) + rng.normal(0, 0.5, 3000), binary=False, curved=True
    )
    assert describe_form([found]).startswith(form)
    assert np.abs(found.predict(inputs) - mean(*inputs.T)).mean() < 0.05


def test_noise_that_grows_with_an_input_is_not_taken_for_a_curve(rng):
    forms = []
    for _ in range(30):
        inputs = rng.lognormal(size=(500, 3))
        target = inputs[:, 0] * (1 + rng.normal(size=500))
        forms.append(describe_form([fit_regression(NUMBERS, inputs, target, binary=False, curved=True)]))
    assert forms.count("linear") >= 25


@pytest.mark.parametrize("binary", [False, True])
def test_fits_and_their_redraws_agree_with_statsmodels(rng, binary):
    inputs = rng.normal(size=(2000, 3))
    index = inputs @ [1, -0.5, 0]
    target = (
        (rng.random(2000) < expit(index)) * 1.0 if binary else index + inputs[:, 0] * rng.normal(size=2000)
    )
    ours = fit_regression(NUMBERS, inputs, target, binary=binary, curved=False)
    family = sm.families.Binomial() if binary else sm.families.Gaussian()
    theirs = sm.GLM(target, ours.design(inputs), family).fit(cov_type="HC0")
    assert ours.coefficients == pytest.approx(theirs.params, abs=1e-3)
    draws = [found.coefficients for found in ours.redraw(inputs, target, rng.normal(size=(1000, 2000)))]
    assert np.std(draws, axis=0) == pytest.approx(theirs.bse, rel=0.08)


def test_a_separated_outcome_has_finite_probabilities(rng):
    inputs = rng.normal(size=(300, 3))
    chances = fit_regression(NUMBERS, inputs, (inputs[:, 0] > 0) * 1.0, binary=True, curved=True).predict(
        inputs
    )
    assert np.mean((chances > 0.5) == (inputs[:, 0] > 0)) > 0.97


def test_level_probabilities_follow_the_truth_and_an_absent_level_has_none(rng):
    inputs = rng.normal(size=(6000, 3))
    truth = softmax(inputs * [1, 0.5, -1], axis=1)
    target = np.sum(truth.cumsum(axis=1) < rng.random((6000, 1)), axis=1) * 1.0
    variable = Variable("v", "categorical", tuple("pqrs"))
    chances = fit_levels(variable, NUMBERS, inputs, target, curved=True).predict(inputs)
    assert np.abs(chances[:, :3] - truth).mean() < 0.025
    assert not chances[:, 3].any()
