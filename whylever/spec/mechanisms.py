"""The spec's `mechanisms` key: processes with joint outputs, and the actions that delete or replace them."""

from whylever.spec.base import Name, Section


class MechanismAction(Section):
    pass


class Mechanisms(Section):
    actions: dict[Name, MechanismAction]

    @property
    def columns(self) -> tuple[str, ...]:
        """The table's columns that this section needs."""
        return ()
