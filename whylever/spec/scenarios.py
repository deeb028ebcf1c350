"""The spec's `scenarios` key: named what-ifs for the structural model."""

from whylever.spec.base import Name, Section, Text


class Scenario(Section):
    do: dict[Name, Text]

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(self.do)
