"""What the lake records about a slice: its name, what went into a result, and where that result lies."""

from dataclasses import asdict, dataclass
from typing import Literal, Self

from resources.files import digest
from whylever.errors import InputError
from whylever.spec.base import check_folder_name
from whylever.verdicts import Check, Refusal

KEY_LENGTH = 20
UNUSABLE = "unusable_input"


def folder_name(name: str) -> str:
    try:
        return check_folder_name(name)
    except ValueError as error:
        raise InputError(str(error)) from None


@dataclass(frozen=True, order=True)
class Slice:
    """One vintage of one domain. Neither name can hold a path, so no slice reaches outside the lake."""

    domain: str
    vintage: str

    def __post_init__(self) -> None:
        folder_name(self.domain)
        folder_name(self.vintage)

    @classmethod
    def parse(cls, partition_key: str) -> Self:
        domain, _, vintage = partition_key.partition("/")
        return cls(domain, vintage)

    @property
    def folder(self) -> str:
        return f"domain={self.domain}/vintage={self.vintage}"

    def __str__(self) -> str:
        """The slice's partition key."""
        return f"{self.domain}/{self.vintage}"


@dataclass(frozen=True)
class Identity:
    """All that a slice's numbers depend on. `lock` is the hash of the approval, which a draft lacks."""

    slice: Slice
    spec: str
    lock: str | None
    data: str
    code: str
    seed: int

    @property
    def key(self) -> str:
        return digest(asdict(self))[:KEY_LENGTH]

    @property
    def hashes(self) -> dict[str, str]:
        return {"spec": self.spec, "data": self.data, "code": self.code, "seed": str(self.seed)}


@dataclass(frozen=True)
class Verdict:
    """A stage's checks. One that `blocks` ends the slice; `refusal` says why, if no result does.

    `outage` says why the result is only a stand-in, which the next run tries to replace.
    """

    checks: tuple[Check, ...] = ()
    blocks: bool = False
    refusal: Refusal | None = None
    outage: str | None = None

    @property
    def unusable(self) -> bool:
        """Whether the fault lies in the spec or the file, and not in the question."""
        return self.refusal is not None and self.refusal.reason == UNUSABLE


@dataclass(frozen=True)
class Stored:
    """One asset's result: its folder below the lake's root, each file's sha256, and its verdict."""

    folder: str
    files: dict[str, str]
    verdict: Verdict = Verdict()


@dataclass(frozen=True)
class Pointer:
    """A slice's whole result: each asset's part of it, and when it became the current one."""

    identity: Identity
    status: Literal["answered", "refused", "unusable"]
    outputs: dict[str, Stored]
    published: str
