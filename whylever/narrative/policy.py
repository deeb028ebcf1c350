"""The template's sentences on a recommended policy."""

from dataclasses import dataclass

from whylever import wording
from whylever.narrative.facts import FactSheet, PolicyFacts
from whylever.narrative.naming import Names


@dataclass(frozen=True)
class PolicyWriter:
    sheet: FactSheet
    policy: PolicyFacts
    names: Names

    def headline(self) -> str:
        return f"Follow the budgeted policy, which picks {self._picks()}."

    def advice(self, *, leads: bool) -> str:
        rows = self.names.rows
        if not leads:
            lot = "" if self.policy.targeted else ", by lot"
            return f"To keep within the budget, follow the budgeted policy, which picks {self._picks()}{lot}"
        whom = f"the {rows} that are predicted to gain most" if self.policy.targeted else f"{rows} by lot"
        return f"We recommend the budgeted policy, which picks {whom}; the workbook lists them"

    def benefit(self) -> str:
        effect, net = (
            self.sheet.as_change(self.policy.values.policy.gain),
            self.policy.values.policy.net_benefit,
        )
        estimate = effect.estimate or 0.0
        size = wording.change(estimate, effect.interval or (0, 0), self.sheet.units or "", signed=False)
        text = (
            f"Over all {self.names.rows}, the budgeted policy would {'raise' if estimate > 0 else 'lower'} "
            f"{self.names.outcome} by about {size.lstrip(wording.MINUS)}"
        )
        if net is None:
            return text
        worth = wording.figures(net.estimate or 0.0, net.interval or (0, 0), signed=False)[0]
        return f"{text}, for a net benefit of about {self._per_row(worth)}"

    def certainty(self) -> str:
        value = self.policy.values.policy
        if net := value.net_benefit:
            _, low, high = wording.figures(net.estimate or 0.0, net.interval or (0, 0), signed=False)
            span = f"{low} to {self._per_row(high)}"
            return f"For the budgeted policy, the 95% interval of the net benefit is {span}"
        effect, units = self.sheet.as_change(value.gain), self.sheet.units or ""
        span = wording.span(effect.estimate or 0.0, effect.interval or (0, 0), units)
        return f"The 95% interval for the budgeted policy is {span} {wording.unit_name(units)}"

    def _per_row(self, amount: str) -> str:
        return f"{wording.money(amount, self.sheet.labels.money)} per {self.names.row}"

    def _picks(self) -> str:
        names = self.names
        return wording.listed(
            f"{count:,} {names.row if count == 1 else names.rows} for {names.of(name)}"
            for name, count in self.policy.treated.items()
            if count
        )
