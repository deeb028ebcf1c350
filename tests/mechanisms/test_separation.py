import pytest

from whylever import InputError
from whylever.mechanisms import (
    DeleteMechanism,
    check_covariates,
    d_separated,
    latent_project_to_variable_admg,
)

KNOCKDOWN = DeleteMechanism("knockdown")


def test_outputs_share_noise_and_an_equality_passes_conditioning_on(wired):
    text = "m: a > c d; n: c > f"
    assert not d_separated(wired(text), "c", "d", "a")
    assert not d_separated(wired(text), "a", "f", "d")
    assert d_separated(wired(text, equal=["c", "d"]), "a", "f", "d")


def test_one_determined_variable_does_not_separate_the_rest_of_its_set(wired):
    graph = wired("m: a > c d; n: e > f", equal=["c", "d"])
    assert not d_separated(graph, {"c", "e"}, "f", "d")


def test_covariates_are_sorted_by_the_kind_of_evidence(wired):
    graph = wired("knockdown: stim > gene; a: gene > marker; b: marker batch > IFNG; c: stim batch > score")
    report = check_covariates(graph, KNOCKDOWN, "IFNG", ["stim", "marker", "score", "batch"])
    assert (report.post_treatment, report.opens_path) == (("marker",), ("score",))
    assert (report.admissible, report.back_door_open) == (("stim", "batch"), False)
    assert "Admissible: ['stim', 'batch']" in report.summary()


def test_behind_an_open_back_door_a_covariate_closes_it_or_is_undecided(wired):
    text = "knockdown: donor stim > gene; b: gene donor > IFNG"
    report = check_covariates(wired(text), KNOCKDOWN, "IFNG", ["donor", "stim"])
    assert report.back_door_open
    assert (report.blocks_path, report.admissible, report.undecided) == (("donor",), ("donor",), ("stim",))
    unmeasured = check_covariates(wired(text, hidden="donor"), KNOCKDOWN, "IFNG", ["donor"])
    assert (unmeasured.admissible, unmeasured.unobserved) == ((), ("donor",))


def test_the_districts_of_the_projection_are_the_output_sets(two_steps):
    projected = latent_project_to_variable_admg(two_steps())
    assert {projected.district([name]) for name in projected.nodes} == set(
        map(frozenset, ["A", "B", "CD", "E", "F"])
    )


def test_a_hidden_variable_passes_on_its_edges_and_its_noise(two_steps):
    projected = latent_project_to_variable_admg(two_steps(observed_variables=set("ABDEF")))
    assert (projected.parents["F"], projected.bidirected) == (set("ABE"), {("D", "F")})


def test_a_cycle_is_refused(wired):
    graph = wired("knockdown: a > b; m: b > a")
    for ask in (
        lambda: d_separated(graph, "a", "b"),
        lambda: check_covariates(graph, KNOCKDOWN, "b", ["a"]),
        lambda: latent_project_to_variable_admg(graph),
    ):
        with pytest.raises(InputError, match="lie on a cycle"):
            ask()
