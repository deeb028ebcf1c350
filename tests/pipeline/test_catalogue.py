import shutil

import pytest

from resources.catalogue import Catalogue
from whylever import InputError


def register(shop, spec):
    catalogue = Catalogue(shop.lake)
    catalogue.register(catalogue.open(spec))
    return catalogue


def test_a_second_file_cannot_claim_a_name(shop):
    register(shop, shop.spec)
    second = shutil.copy(shop.spec, shop.folder / "other.yaml")
    with pytest.raises(InputError, match=r"other\.yaml, line \d+ \(name\).*belongs to .*shop\.yaml"):
        register(shop, second)


def test_the_same_file_by_another_path_is_no_second_file(shop, monkeypatch):
    register(shop, shop.spec)
    monkeypatch.chdir(shop.folder)
    assert register(shop, "./shop.yaml").domain("shop").spec_path == shop.spec


def test_a_spec_that_has_moved_keeps_its_name(shop):
    register(shop, shop.spec)
    moved = shop.spec.rename(shop.folder / "moved.yaml")
    assert register(shop, moved).domain("shop").spec_path == moved


def test_a_bundled_name_is_free_until_it_is_run(shop):
    shop.write_spec(name="lalonde")
    assert register(shop, shop.spec).domain("lalonde").bundled is None
    shutil.rmtree(shop.lake.local)
    register(shop, "lalonde")
    with pytest.raises(InputError, match="belongs to"):
        register(shop, shop.spec)


@pytest.mark.parametrize(
    ("data", "vintages"),
    [
        ("q [1]/{vintage}.csv", ("007", "a b")),
        ("{vintage}/sales-{vintage}.csv", ("x",)),
        ("q [1]/a b.csv", ("a_b",)),
        ("months/{vintage}.csv", ("m9", "m10")),
        ({"late": "2024.csv", "early": "none.csv"}, ("early", "late")),
    ],
)
def test_vintages_come_from_the_list_or_the_files(shop, data, vintages):
    for name in (
        "q [1]/007.csv",
        "q [1]/a b.csv",
        "q [1]/~$a.csv",
        "q [1]/.a.csv",
        "x/sales-x.csv",
        "x/sales-y.csv",
        "months/m10.csv",
        "months/m9.csv",
    ):
        (shop.folder / name).parent.mkdir(exist_ok=True)
        (shop.folder / name).touch()
    shop.write_spec(data=data)
    domain = Catalogue(shop.lake).open(shop.spec)
    assert domain.vintages == vintages
    assert domain.table_path(vintages[-1], shop.lake).is_file()


def test_a_pattern_with_no_file_and_an_unknown_vintage_say_so(shop):
    with pytest.raises(InputError, match="Did you mean '2024'"):
        Catalogue(shop.lake).open(shop.spec).slices("2025")
    shop.write_spec(data="none/{vintage}.csv")
    with pytest.raises(InputError, match="no file matches"):
        Catalogue(shop.lake).open(shop.spec).slices()
