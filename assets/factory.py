"""How a stage's function becomes an asset with its checks, its gate and its place in the lake.

`blocking=True` holds only inside one run, so a gate is three things: an inline blocking check, a withheld
output, and a verdict under the slice's hashes, which every later stage demands of the lake.
"""

import json
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import dagster as dg

from assets.partitions import slices
from assets.publication import publish
from assets.work import SUMMARY_FILE, SliceWork, Staged
from resources.compute_resource import ComputeResource
from resources.lake_resource import LakeResource
from resources.language_model import LanguageModel
from resources.records import Slice, Stored, Verdict
from whylever.errors import InputError
from whylever.progress import progress
from whylever.verdicts import Check

COMPLETED = "completed"
CAUSE = "cause"

Stage = Callable[[SliceWork], Staged]
Events = Iterator[dg.MaterializeResult | dg.AssetCheckResult]


def slice_asset(
    group: str,
    deps: Sequence[dg.AssetsDefinition] = (),
    gates: Sequence[str] = (),
    checks: Sequence[str] = (),
    advisory: bool = False,
) -> Callable[[Stage], dg.AssetsDefinition]:
    """Make an asset, named after the function. A result that the lake already holds is not computed again.

    `gates` names the blocking checks and `checks` those that only warn. The answer does not rest on an
    `advisory` stage: if one crashes, its check `completed` fails and the slice goes on without it.
    """

    def define(stage: Stage) -> dg.AssetsDefinition:
        name = stage.__name__
        names = [*gates, *checks, *([COMPLETED] if advisory else [])]

        spec = dg.AssetSpec(
            name,
            description=stage.__doc__,
            group_name=group,
            partitions_def=slices,
            deps=deps,
            skippable=True,
        )

        # Only a multi-asset may leave out checks: those that a refusal keeps it from reaching.
        @dg.multi_asset(name=name, specs=[spec], check_specs=check_specs(name, names, gates), can_subset=True)
        def materialize(
            context: dg.AssetExecutionContext,
            lake: LakeResource,
            compute: ComputeResource,
            language_model: LanguageModel,
        ) -> Events:
            with open_slice(context, lake, language_model) as work:
                for upstream in deps:
                    work.demand(upstream.key.path[-1])
                [stored] = compute.open().map(
                    partial(work.produce, name), [_surviving(stage) if advisory else stage]
                )
                # The report is skipped after a refusal, so the gate writes the page. The table's steps do
                # not wait for the lock, and add what they found to a draft's page.
                adds_to_draft = name == "features" and work.locked.refusal and work.find("locked_spec")
                if stored.verdict.blocks or adds_to_draft:
                    publish(work)
                if context.selected_asset_keys and not stored.verdict.blocks:
                    yield materialization(work, stored)
            selected = {key.name for key in context.selected_asset_check_keys}
            yield from _check_results(stored.verdict, selected, selected.intersection(gates))

        return materialize

    return define


def check_specs(
    asset: str, names: Sequence[str], gates: Sequence[str] = (), partitions: dg.PartitionsDefinition = slices
) -> list[dg.AssetCheckSpec]:
    with warnings.catch_warnings(action="ignore", category=dg.PreviewWarning):
        return [
            dg.AssetCheckSpec(name, asset=asset, blocking=name in gates, partitions_def=partitions)
            for name in names
        ]


@contextmanager
def open_slice(
    context: dg.AssetExecutionContext, lake: LakeResource, language_model: LanguageModel | None = None
) -> Iterator[SliceWork]:
    progress.info("%s: %s", context.partition_key, context.op_def.name)
    with citing_input():
        yield SliceWork(
            lake.open(), Slice.parse(context.partition_key), language_model.model if language_model else None
        )


@contextmanager
def citing_input() -> Iterator[None]:
    """Bad input fails the step with its message, and is not tried again."""
    try:
        yield
    except InputError as error:
        raise dg.Failure(str(error), metadata={CAUSE: "input"}, allow_retries=False) from None


def materialization(work: SliceWork, stored: Stored, **extra: Any) -> dg.MaterializeResult:
    summary = json.loads(work.lake.path(stored, SUMMARY_FILE).read_bytes())
    metadata: dict[str, Any] = {
        **{name: as_metadata(fact) for name, fact in summary["facts"].items()},
        **{name: dg.MetadataValue.md(f"![]({address})") for name, address in summary["charts"].items()},
        "path": dg.MetadataValue.path(str(work.lake.root / stored.folder)),
        "hashes": dg.MetadataValue.json(work.identity.hashes),
        **extra,
    }
    return dg.MaterializeResult(metadata=metadata, data_version=dg.DataVersion(work.identity.key))


def as_metadata(fact: Any) -> Any:
    """Rows become a table and not Markdown, so that a user's names stay text."""
    if isinstance(fact, list) and fact and isinstance(fact[0], dict):
        columns = [dg.TableColumn(name) for name in fact[0]]
        with warnings.catch_warnings(action="ignore", category=dg.BetaWarning):
            return dg.MetadataValue.table([dg.TableRecord(row) for row in fact], dg.TableSchema(columns))
    return fact


def _check_results(verdict: Verdict, names: set[str], gates: set[str]) -> Events:
    """One result for each name, over all actions. A gate that leaves some action answerable only warns."""
    for name in sorted(names):
        found = [check for check in verdict.checks if check.name == name]
        if verdict.blocks and not found:
            continue
        yield check_result(name, found, verdict.blocks and name in gates)
    failed = [check for check in verdict.checks if not check.passed]
    if verdict.blocks and not any(check.name in gates for check in failed):
        raise dg.Failure(_words(failed) or "Refused.", metadata={CAUSE: "verdict"}, allow_retries=False)


def check_result(name: str, found: Sequence[Check], blocks: bool = False) -> dg.AssetCheckResult:
    failed = [check for check in found if not check.passed]
    return dg.AssetCheckResult(
        check_name=name,
        passed=not failed,
        severity=dg.AssetCheckSeverity.ERROR if blocks else dg.AssetCheckSeverity.WARN,
        metadata={
            "tested": any(check.tested for check in found),
            "finding": _words(failed or found) or "Untested: it does not apply to this slice.",
        },
    )


def _words(checks: Sequence[Check]) -> str:
    return "\n".join(
        f"{check.action}: {check.message}" if check.action else check.message for check in checks
    )


def _surviving(stage: Stage) -> Stage:
    def attempt(work: SliceWork) -> Staged:
        try:
            return stage(work)
        except (InputError, MemoryError, OSError, ImportError):
            # These come from the input or the machine, so a later run may do better: store nothing.
            raise
        except Exception as error:
            dg.get_dagster_logger().exception("The stage %s crashed.", stage.__name__)
            message = (
                f"The stage {stage.__name__} stopped on a fault in whylever ({error!r}), "
                "so its part is missing. The effects do not depend on it."
            )
            return Staged(checks=(Check(COMPLETED, False, message),))

    return attempt
