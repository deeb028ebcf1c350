import re
from pathlib import Path
from typing import get_args

import pytest
from pydantic import BaseModel

import whylever
from whylever import InputError
from whylever.spec.model import Spec


def test_levels_stay_as_typed(load, text):
    spec = load(text).spec
    assert (spec.outcome.positive, spec.actions["upgrade"].set, spec.actions["upgrade"].versus) == (
        "Yes",
        "007",
        "No",
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_line_ends_give_one_spec(encoding, load, text):
    text = text.replace("region", "région")
    assert load(text.replace("\n", "\r\n").encode(encoding)).sha256 == load(text).sha256


def test_shared_keys_and_empty_ones(load, text):
    text += "  small: &base {lever: price, shift: -1, cost: }\n  dear: {<<: *base, cost: 9}\nsensitive:\n"
    spec = load(text + "read: {missing_values: [NULL, -99]}\n").spec
    assert (spec.actions["small"].cost, spec.actions["dear"].shift, spec.actions["dear"].cost) == (
        None,
        -1,
        9,
    )
    assert spec.read.missing_values == ("null", "-99")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("actions:", "action:", r"line 9 \(action\): unknown key 'action'. Did you mean 'actions'"),
        ("bounds", "bonds", "line 5 .*Did you mean 'bounds'"),
        ("decrease", "decrese", "line 3 .*Did you mean 'decrease'"),
        ("lever: price", "lever: prise", "line 10 .*'prise' is not in the graph. Did you mean 'price'"),
        ("lever: price", "lever: churned", "line 10 .*is the outcome"),
        ("[age, region]", "[age, churned]", "line 7 .*cannot also be a covariate"),
        ("price -> satisfaction", "satisfaction -> price", "line 8 .*against the tier order"),
        ("price -> satisfaction", "price -> satisfation", "line 8 .*Did you mean 'satisfaction'"),
        ("price -> satisfaction", "price satisfaction", "line 8 .*is not an edge"),
        ("price -> satisfaction", "price -- satisfaction", "line 8 .*no direction"),
        ("shift: -5", "shift: five", "line 10 .*a plain number"),
        ("shift: -5", "shift: .inf", "line 10 .*a plain number"),
        ("shift: -5", "shift: nan", "line 10 .*finite"),
        ("shift: -5", "shift: -5, scale: 2", "line 10 .*has shift and scale"),
        ("shift: -5", "shift: -5,5", "line 10: '5' stands alone.*without commas"),
        ("cost: 60", "cost: 1,200", "line 10: '200' stands alone"),
        ("cost: 60", "cost:60", "line 10: .*a space after each colon"),
        ("[5, 200]", "[200, 5]", "line 5 .*lower bound"),
        ("  upgrade:", "  cut:", "line 11: the key 'cut' is there twice"),
        ("  price: {", "\tprice: {", "line 5 is not valid YAML.*tabs"),
        ("name: churn", "name: ../churn", "line 1 .*cannot name a folder"),
        ("name: churn", 'name: "\\ud800"', "names no character"),
        ("2026q3", "a/b", "line 2 .*cannot name a folder"),
        ("name: churn\n", "", "the key 'name' is missing"),
        ("data: {2026q3: customers.csv}\n", "", "the key 'data' is missing"),
        ("columns:", "sensitive: [satisfaction]\ncolumns:", "line 4 .*can be moved by the lever"),
        ("columns:", "read: {encoding: latin9x}\ncolumns:", "line 4 .*not an encoding"),
        ("columns:", "read: {separator: ab}\ncolumns:", "line 4 .*not a separator"),
        ("columns:", "format: 2\ncolumns:", "Upgrade whylever"),
    ],
)
def test_a_fault_gets_its_line_and_a_remedy(old, new, message, load, text):
    with pytest.raises(InputError, match=rf"churn\.yaml.*{message}"):
        load(text.replace(old, new, 1))


def test_a_cycle_is_spelt_out(load, text):
    text = re.sub(r"  tiers: .*\n.*\n", "  edges: [plan -> price -> churned -> plan]\n", text)
    with pytest.raises(InputError, match=r"line 7 .*cycle: plan -> price -> churned -> plan"):
        load(text)


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (ALIAS_BOMB, "past the limits"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]", "past the limits"),
        ("a: &a [*a]", "past the limits"),
        ("a: &a {<<: *a}", "past the limits"),
        ("a: " + "[" * 100_000, "past the limits"),
        ("# " + "x" * 1_000_000, "over 1,000,000 bytes"),
        ("", "holds no keys"),
        ("age,price\n1,2\n", "holds no keys"),
        (bytes(range(256)), "not plain text"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_is_no_spec_or_too_large_is_refused(content, message, load):
    with pytest.raises(InputError, match=message):
        load(content)


def test_a_graph_past_the_limit_is_refused(load, text):
    with pytest.raises(InputError, match="the limit is 1,000"):
        load(text.replace("age,", "".join(f"c{number}, " for number in range(1000))))


def test_a_tag_runs_no_code(load, text, tmp_path):
    with pytest.raises(InputError):
        load(text.replace("churn\n", f"!!python/object/apply:os.mkdir ['{tmp_path / 'made'}']\n", 1))
    assert not (tmp_path / "made").exists()


def test_a_missing_file_and_a_wrong_kind_of_argument(tmp_path):
    with pytest.raises(InputError, match=r"absent\.yaml cannot be read"):
        whylever.load_spec(tmp_path / "absent.yaml")
    with pytest.raises(InputError, match="not a list"):
        whylever.load_spec([])


def keys_of(annotation, within=()):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel) and annotation not in within:
        for name, field in annotation.model_fields.items():
            yield field.alias or name
            yield from keys_of(field.annotation, (*within, annotation))
    for argument in get_args(annotation):
        yield from keys_of(argument, within)


def test_the_reference_names_every_key_and_its_example_is_valid(load):
    page = (Path(__file__).parents[2] / "docs" / "spec.md").read_text(encoding="utf-8")
    assert [key for key in keys_of(Spec) if f"`{key}`" not in page] == []
    assert load(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1]).spec.actions
