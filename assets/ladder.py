"""The evaluation ladder: our methods and the baselines on the same draws, and the scorecard of both."""

import json
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

import dagster as dg
from upath import UPath

from assets.draws import KINDS, fill_share, ladder_key, shares
from assets.factory import check_result, citing_input
from assets.partitions import batched_asset, cell_key, cells, scenario_replicates
from assets.plots import images
from evaluation.scorecard.card import CHECKS, build_scorecard
from resources.compute_resource import ComputeResource
from resources.lake import Lake
from resources.lake_resource import LakeResource
from whylever.errors import InputError, suggest
from whylever.provenance import code_hash

if TYPE_CHECKING:
    from evaluation.scorecard.scoring import Score
    from evaluation.study import Study


class Draws(dg.Config):
    """`most_draws` cuts each study short. A later run adds the rest."""

    most_draws: int | None = None


def _draws_asset(kind: str, description: str) -> dg.AssetsDefinition:
    @batched_asset(
        name=kind,
        description=description,
        group_name="evaluation",
        partitions_def=scenario_replicates[kind],
    )
    def draw(
        context: dg.AssetExecutionContext, config: Draws, lake: LakeResource, compute: ComputeResource
    ) -> Iterator[dg.AssetMaterialization]:
        opened = lake.open()
        with citing_input():
            wanted = [
                shares(find_study(name), kind, config.most_draws)[replicate]
                for name, replicates in cells(context).items()
                for replicate in replicates
            ]
            for share in compute.open().map(partial(fill_share, opened), wanted):
                held = share.held(opened)
                yield dg.AssetMaterialization(
                    kind,
                    partition=cell_key("scenario", share.scenario, share.replicate),
                    metadata={"draws": held.draws, "crashed": len(held.faults), "CPU seconds": held.seconds},
                )

    return draw


stress = _draws_asset("stress", "Our methods on a share of one study's draws.")
baselines = _draws_asset("baselines", "The usual alternatives, on the same draws.")


@dg.asset(
    group_name="evaluation",
    deps=[stress, baselines],
    check_specs=[dg.AssetCheckSpec(name, asset="scorecard") for name in CHECKS],
)
def scorecard(lake: LakeResource) -> dg.MaterializeResult:
    """Every draw that the lake holds for this code, judged against the studies' targets."""
    from evaluation.scorecard.page import coverage_chart, render_markdown, render_page
    from evaluation.study import all_studies

    opened = lake.open()
    card = build_scorecard([_score(opened, study) for study in all_studies().values()], code_hash())
    files = {
        "json": json.dumps(card.to_dict(), indent=1),
        "md": render_markdown(card),
        "html": render_page(card),
    }
    for suffix, content in files.items():
        opened.write_bytes(scorecard_path(opened, suffix), content.encode())
    charts = images(coverage_chart(rung, scores) for rung, scores in card.rungs.items())
    return dg.MaterializeResult(
        metadata={
            "summary": card.headline,
            "page": dg.MetadataValue.path(str(scorecard_path(opened, "html"))),
            "figures": dg.MetadataValue.md(files["md"]),
            **{name: dg.MetadataValue.md(f"![]({address})") for name, address in charts.items()},
        },
        check_results=[check_result(check.name, [check]) for check in card.checks],
        data_version=dg.DataVersion(ladder_key()),
    )


def scorecard_path(lake: Lake, suffix: str) -> UPath:
    return lake.root / "scorecard" / f"scorecard.{suffix}"


def find_study(name: str) -> "Study":
    from evaluation.study import all_studies

    studies = all_studies()
    if name not in studies:
        raise InputError(f"There is no study named {name!r}. {suggest(name, studies)}")
    return studies[name]


def _score(lake: Lake, study: "Study") -> "Score":
    import pandas as pd

    from evaluation.scorecard.scoring import score_study

    ours, theirs = ([share.held(lake) for share in shares(study, kind)] for kind in KINDS)
    held = [*ours, *theirs]
    rows = pd.DataFrame(
        [row for one in held for row in one.rows], columns=["draw", "method", "measure", "value"]
    )
    faults = [fault for one in held for fault in one.faults]
    return score_study(study, rows, sum(one.draws for one in ours), faults, sum(one.seconds for one in held))
