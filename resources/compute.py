"""Where work is done: in this process, in worker processes on this machine, or on a Dask cluster.

A task writes its own result to the lake, so one that is repeated after a worker's death does no harm.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self, TypeVar

from whylever.errors import InputError
from whylever.provenance import code_hash

if TYPE_CHECKING:
    from distributed import Client

CLUSTER_VARIABLE = "WHYLEVER_CLUSTER"

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Compute:
    """`cluster` is the address of a Dask scheduler. Without one, `workers` processes share the work."""

    workers: int = 1
    cluster: str | None = None

    @classmethod
    def from_environment(cls, workers: int | None = None) -> Self:
        return cls(workers or os.cpu_count() or 1, os.environ.get(CLUSTER_VARIABLE, "").strip() or None)

    def map(self, task: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        """The results in the order in which they are ready."""
        if self.cluster and items:
            yield from _map_on_cluster(self.cluster, task, items)
        elif self.workers == 1 or not items:
            yield from map(task, items)
        else:
            from joblib import Parallel, delayed

            pool = Parallel(self.workers, batch_size=1, return_as="generator_unordered")
            yield from pool(map(delayed(task), items))


IN_PROCESS = Compute()


def _map_on_cluster(address: str, task: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
    """Bad input, or a task that no worker survives, is raised only when the other tasks are done."""
    with _connected(address) as client:
        from distributed import KilledWorker, as_completed

        futures = [client.submit(_with_code, code_hash(), task, item, pure=False) for item in items]
        failures = []
        for future in as_completed(futures, loop=client.loop):
            try:
                yield future.result()
            except KilledWorker:
                advice = "Give the workers more memory, and run again: finished work is kept."
                failures.append(InputError(f"One task ended every worker that tried it. {advice}"))
            except InputError as error:
                failures.append(error)
        if failures:
            raise failures[0]


def _with_code(expected: str, task: Callable[[Item], Result], item: Item) -> Result:
    """Results carry the hash of the code, so a worker with other code must not make any."""
    if code_hash() != expected:
        raise InputError(
            "A Dask worker has another release of whylever than this machine. Install the same one on "
            "every worker, and restart them."
        )
    return task(item)


@contextmanager
def _connected(address: str) -> Iterator["Client"]:
    try:
        from distributed import Client

        client = Client(address, set_as_default=False)
    except ModuleNotFoundError:
        raise InputError(f"{CLUSTER_VARIABLE} needs Dask. Install whylever's extra `cluster`.") from None
    except (OSError, ValueError) as error:
        raise InputError(
            f"No Dask scheduler answers at {address}: {error}. Start one, or unset {CLUSTER_VARIABLE}."
        ) from None
    with client:
        yield client
