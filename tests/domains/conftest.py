from functools import cache

import pytest

import whylever
from domains.catalogue import bundled, prepare


@pytest.fixture(scope="session")
def load(data_folder, tmp_path_factory):
    """A bundled vintage's table and locked spec."""
    folder = tmp_path_factory.mktemp("sources")

    @cache
    def loaded(name, vintage):
        return prepare(name, vintage, folder), whylever.load_spec(bundled()[name].spec_path)

    return loaded


@pytest.fixture(scope="session")
def effects(load):
    @cache
    def estimated(name, vintage):
        return whylever.estimate(*load(name, vintage), vintage=vintage).actions

    return estimated
