from pathlib import Path

import dagster as dg
import yaml

from assets.partitions import slices
from assets.publication import REPORT, STAGES
from orchestration.definitions import defs
from orchestration.instance import open_instance
from orchestration.jobs import SLICE_ASSETS
from resources.lake import Lake

# Each asset, what it waits for, and its checks; `!` marks one that blocks.
GRAPH = """\
locked_spec <- : spec!
raw_table <- : data!
features <- raw_table: data!
identification <- features locked_spec: identification! causal_path
mechanisms <- identification: identification! overlap! effective_sample graph_fit measured_arm causal_path
effects <- identification mechanisms: overlap! weak_instrument! balance effective_sample placebo \
negative_control graph_fit refuters linearity missing_values
discovered_graph <- features locked_spec: completed
anomalies <- discovered_graph: completed
graph_movement <- discovered_graph effects: completed
counterfactuals <- effects: completed
attribution <- effects: completed
heterogeneity <- effects:
decisions <- effects heterogeneity:
fairness <- decisions:
narrative <- anomalies attribution counterfactuals decisions fairness graph_movement:
report <- narrative:
"""


def describe(asset):
    parents = " ".join(sorted(key.path[-1] for key in asset.dependency_keys))
    checks = "".join(f" {check.name}{'!' * check.blocking}" for check in asset.check_specs)
    return f"{asset.key.path[-1]} <- {parents}:{checks}"


def test_the_asset_graph_is_as_recorded():
    dg.Definitions.validate_loadable(defs)
    assert [describe(asset) for asset in SLICE_ASSETS] == GRAPH.splitlines()
    assert all(asset.partitions_def == slices for asset in SLICE_ASSETS)
    assert {asset.key.path[-1] for asset in SLICE_ASSETS} == {*STAGES, REPORT}


def test_the_workspace_names_the_definitions():
    workspace = yaml.safe_load((Path(__file__).parents[2] / "workspace.yaml").read_text())
    assert [place["python_module"]["module_name"] for place in workspace["load_from"]] == [
        "orchestration.definitions"
    ]


def test_telemetry_is_off_and_a_users_own_settings_are_kept(tmp_path, monkeypatch):
    with open_instance(Lake(tmp_path / "lake")) as instance:
        assert not instance.telemetry_enabled
    settings = tmp_path / "dagster.yaml"
    settings.write_text("telemetry: {enabled: false}\n")
    monkeypatch.setenv("DAGSTER_HOME", str(tmp_path))
    with open_instance(Lake(tmp_path / "lake")) as instance:
        assert Path(instance.root_directory) == tmp_path
    assert settings.read_text() == "telemetry: {enabled: false}\n"


def test_a_run_records_its_tables_and_charts(first_run):
    with open_instance(first_run.lake) as instance:
        event = instance.get_latest_materialization_event(dg.AssetKey("effects")).asset_materialization
    assert event.partition == "shop/2024"
    assert event.metadata["effects"].records[0].data["action"] == "send_coupon"
    assert event.metadata["chart 1"].value.startswith("![](data:image/")
