"""The two things that can be done to a mechanism."""

from dataclasses import dataclass

from whylever.mechanisms.graph import Mechanism, NameOrNames, as_names


@dataclass(frozen=True, init=False)
class DeleteMechanism:
    """Remove `target`; its outputs then follow a joint fallback policy, whatever its inputs are.

    With no `outcomes`, the query asks for the law of all observed variables.
    """

    target: str
    outcomes: tuple[str, ...]

    def __init__(self, target: str, outcomes: NameOrNames | None = None) -> None:
        vars(self).update(target=target, outcomes=as_names(outcomes or ()))


@dataclass(frozen=True, init=False)
class ReplaceMechanism:
    """Keep the wiring of `target`, and change its function.

    `replacement` is a name, or a `Mechanism`, whose wiring is then verified. `reads` names the inputs on
    which the new function depends, if it ignores some: it must, where an input is hidden.
    """

    target: str
    replacement: str | Mechanism
    outcomes: tuple[str, ...]
    reads: tuple[str, ...] | None

    def __init__(
        self,
        target: str,
        replacement: str | Mechanism,
        outcomes: NameOrNames | None = None,
        reads: NameOrNames | None = None,
    ) -> None:
        vars(self).update(
            target=target,
            replacement=replacement,
            outcomes=as_names(outcomes or ()),
            reads=None if reads is None else as_names(reads),
        )

    @property
    def replacement_name(self) -> str:
        return self.replacement.name if isinstance(self.replacement, Mechanism) else self.replacement


Query = DeleteMechanism | ReplaceMechanism
