"""`materialize`: every vintage of a spec through Dagster, skipping what is unchanged."""

import os
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from assets.comparison import needs_comparing, ordered_pointers
from assets.overview import write_pages
from assets.publication import finished, read_document
from assets.work import SliceWork
from resources.catalogue import Catalogue, Domain
from resources.compute import Compute
from resources.lake import Lake
from resources.records import Pointer, Slice
from whylever.errors import InputError
from whylever.spec.locking import SpecLike

if TYPE_CHECKING:
    from whylever.narrative.model import Model

Status = Literal["answered", "refused", "unusable", "failed"]

# The first of these that any slice has decides.
EXIT_STATUSES: dict[Status, int] = {"failed": 1, "unusable": 2, "refused": 3, "answered": 0}


@dataclass(frozen=True)
class SliceOutcome:
    """`document` is the slice's entry in `--json`. `skipped` says that the lake already held it."""

    document: dict[str, Any]
    skipped: bool = False

    @property
    def status(self) -> Status:
        return self.document["status"]

    @property
    def error(self) -> str | None:
        return self.document.get("error")


@dataclass(frozen=True)
class Run:
    slices: tuple[SliceOutcome, ...]

    @property
    def exit_status(self) -> int:
        statuses = {outcome.status for outcome in self.slices}
        return next((code for status, code in EXIT_STATUSES.items() if status in statuses), 0)

    def to_dict(self) -> dict[str, Any]:
        return {"slices": [outcome.document for outcome in self.slices]}


def materialize(
    spec: SpecLike, vintage: str | None = None, *, lake: str | os.PathLike[str] | None = None
) -> Run:
    """Answer or refuse every vintage of a spec, or one, and store the results in the lake.

    `spec` is a path, a domain's name, or what `whylever.lock` returned. One slice's trouble never stops the
    others: it is that slice's status and a warning, and is raised only if no slice at all was spared.
    """
    opened = Lake(lake)
    domain = Catalogue(opened).open(spec)
    run = run_domain(opened, domain, domain.slices(None if vintage is None else str(vintage)))
    errors = list(dict.fromkeys(outcome.error for outcome in run.slices if outcome.error))
    if all(outcome.error for outcome in run.slices):
        raise (RuntimeError if run.exit_status == EXIT_STATUSES["failed"] else InputError)("\n".join(errors))
    for error in errors:
        warnings.warn(error, stacklevel=2)
    return run


def run_domain(
    lake: Lake,
    domain: Domain,
    slices: Sequence[Slice],
    on_done: Callable[[SliceOutcome], None] = lambda outcome: None,
) -> Run:
    """Run the slices, on the cluster if there is one, and bring the domain's drift and pages up to date."""
    Catalogue(lake).register(domain)
    lake.sweep()
    # A wrong setting is reported once, and not for each slice.
    configured_model()
    outcomes = {}
    for outcome in Compute.from_environment(workers=1).map(partial(_attempt_slice, lake, domain), slices):
        on_done(outcome)
        outcomes[outcome.document["vintage"]] = outcome
    _refresh_overview(lake, domain.name)
    return Run(tuple(outcomes[slice_.vintage] for slice_ in slices))


def configured_model() -> "Model | None":
    # The resource imports Dagster, which an unchanged slice should not wait for.
    if not os.environ.get("WHYLEVER_MODEL"):
        return None
    from resources.language_model import LanguageModel

    return LanguageModel.from_environment().model


def _attempt_slice(lake: Lake, domain: Domain, slice_: Slice) -> SliceOutcome:
    try:
        return _run_slice(lake, domain, slice_, configured_model())
    except InputError as error:
        return _troubled(slice_, "unusable", str(error))
    except Exception as error:
        return _troubled(slice_, "failed", f"{type(error).__name__}: {error}")


def _refresh_overview(lake: Lake, domain: str) -> None:
    """No slice's answer rests on drift or on the pages, so a fault in them is only a warning."""
    for step in (_compare_vintages, write_pages):
        try:
            step(lake, domain)
        except Exception as error:
            warnings.warn(f"The overview of {domain} is incomplete. {error}", stacklevel=4)


def _compare_vintages(lake: Lake, domain: str) -> None:
    if needs_comparing(lake, ordered_pointers(lake, domain)):
        from orchestration.execution import execute_drift

        execute_drift(lake, domain)


def _run_slice(lake: Lake, domain: Domain, slice_: Slice, model: "Model | None") -> SliceOutcome:
    """A second process waits for the first, and then finds nothing left to do."""
    with lake.locked("run", str(slice_)):
        # A failed download says nothing about the data, so it is raised here, before it can become a verdict.
        domain.table_path(slice_.vintage, lake)
        work = SliceWork(lake, slice_, model)
        pointer = finished(work)
        if pointer and not any(stored.verdict.outage for stored in pointer.outputs.values()):
            return _published(lake, pointer, skipped=True)
        from orchestration.execution import execute_slice

        execute_slice(lake, slice_, domain.slices())
        pointer = lake.current(slice_)
        assert pointer is not None
        return _published(lake, pointer)


def _published(lake: Lake, pointer: Pointer, skipped: bool = False) -> SliceOutcome:
    verdicts = (stored.verdict for stored in pointer.outputs.values())
    faults = [verdict.refusal.message for verdict in verdicts if verdict.refusal and verdict.unusable]
    return SliceOutcome(read_document(lake, pointer) | ({"error": faults[0]} if faults else {}), skipped)


def _troubled(slice_: Slice, status: Status, error: str) -> SliceOutcome:
    """An entry with the document's usual keys, and nothing from an earlier result."""
    names = {"domain": slice_.domain, "vintage": slice_.vintage, "status": status, "error": error}
    return SliceOutcome(
        names
        | {"rows": 0, "rows_used": 0, "report": None, "checks": [], "graph": {"edges": []}, "actions": {}}
    )
