"""What each figure is said to be: an effect, a cost, a count of rows, or nothing that is checked."""

import re
from typing import Literal

from whylever.narrative.checker import cues
from whylever.narrative.checker.clauses import Clause
from whylever.narrative.checker.directions import Direction
from whylever.narrative.checker.figures import Figure
from whylever.narrative.checker.lexicon import (
    COMPARATIVES,
    FUNCTION,
    MONEY_WORDS,
    ROW_NOUNS,
    is_unknown,
    words,
)
from whylever.narrative.checker.reading import Reading
from whylever.narrative.checker.tokens import Token, spelled, word_at
from whylever.narrative.checker.units import TIMES, unit_named
from whylever.narrative.checker.values import PER_UNIT, costs, is_mean, scales
from whylever.narrative.facts import ActionFacts

Role = Literal["effect", "cost", "rows", "level", "side"]

# Fewer rows than this is more likely a pilot or an example than the size of the table.
_FEWEST_ROWS = 100
_NUMBERED = words(
    "rank ranked ranks table figure section page step option phase version tier number item aged age"
)
_MONTHS = words("january february march april may june july august september october november december")
_SHARE_OF_MEAN = re.compile(r"(?:equivalent to |equal to |or )NUM of (?:the )?(?:average|mean|baseline)")
# The second claim of "A is good for 410 kg, B for maybe 230".
_GAPPED = re.compile(r"ACT(?: (?:for|by|maybe|perhaps|only|just|another|a further|more like|nearer))+ NUM$")
_HORIZON_LEADS = words("in within for after next first last past every")


def role_of(clause: Clause, at: int, figure: Figure, reading: Reading) -> Role | None:
    role = _role_in_words(clause, at, figure, reading)
    if role != "effect" and _repeats_estimate(clause, at, figure, reading):
        return "effect"
    if _is_usual_level(clause, at, figure, reading) or (
        role is None and _repeats_mean(clause, at, figure, reading)
    ):
        return "level"
    if role in ("effect", None) and _is_net(clause, figure, reading):
        return "side"
    return role or _role_by_unit(clause, at, figure, reading)


def _role_by_unit(clause: Clause, at: int, figure: Figure, reading: Reading) -> Role | None:
    """A figure of the result's kind must be somewhere in it, even if its words give it no role."""
    sentence = spelled(clause.sentence.tokens)
    if (
        _is_incidental(clause, at, figure, False)
        or cues.PLANNED.search(sentence)
        or cues.BACKGROUND.search(sentence)
    ):
        return None
    if _is_stated_mean(clause, at, figure, reading):
        return "level"
    if figure.is_money:
        label = clause.siblings[clause.siblings.index(clause) - 1].text if clause.opener == ":" else ""
        is_priced = any(costs(one) or _nets(one) for _, _, one in reading.facts(clause))
        return "side" if is_priced and (figure.step < 1 or clause.named or cues.NET.search(label)) else None
    in_units = figure.unit and any(scales(figure, sheet, False) for sheet in reading.sheets_of(clause))
    is_of_outcome = (
        any(token.polarity for token in clause.sentence.tokens)
        or cues.CURRENT.search(sentence)
        or (figure.unit == "percent" and not clause.names)
        or any(token.text in reading.vocabulary.row_nouns for token in clause.tokens)
        or "average" in clause.text
    )
    is_level = (is_of_outcome or "whom" in clause.text) and "ACT" not in sentence
    # As in "homes use 720 kWh", where the outcome's own word is the verb.
    is_level |= (
        not clause.named and word_at(clause.tokens, at - 1) in reading.vocabulary.outcome_words - FUNCTION
    )
    return "level" if in_units and is_level and not figure.upto else None


def _is_stated_mean(clause: Clause, at: int, figure: Figure, reading: Reading) -> bool:
    """As in "Average score: 71" and "the typical vacancy takes 54 days"."""
    tokens = clause.sentence.tokens
    lead = tokens[: tokens.index(clause.tokens[at])]
    if figure.upto or figure.sign or clause.named or any(token.figure for token in lead):
        return False
    is_usual = re.search(r"\b(?:averag\w+|typical\w*|mean|baseline|currently)\b", spelled(lead[-6:]))
    is_of_outcome = figure.unit or (
        any(token.polarity for token in lead) and clause.tokens[at] is clause.tokens[-1]
    )
    return bool(is_usual and is_of_outcome) and any(
        scales(figure, sheet, False) for sheet in reading.sheets_of(clause)
    )


def _repeats_estimate(clause: Clause, at: int, figure: Figure, reading: Reading) -> bool:
    """A figure with the digits of its action's estimate is that estimate, whatever words surround it."""
    before = word_at(clause.tokens, at - 1)
    is_telling = (
        figure.step < 1
        or figure.size > 10
        or figure.sign
        or before == "by"
        or figure.unit not in ("", *TIMES)
    )
    if (
        not (clause.named or reading.directions[clause])
        or not is_telling
        or figure.upto
        or _is_incidental(clause, at, figure, True)
    ):
        return False
    if cues.STATISTIC.search(clause.text) or (word_at(clause.tokens, at + 1) == "of" and not figure.is_money):
        return False
    if before == "to" and figure.unit == "percent" and not any(token.figure for token in clause.tokens[:at]):
        return False
    for sheet, name, action in reading.facts(clause, clause.names):
        estimate = (action.estimate or 0.0) * (100 if sheet.may_be_probability else 1)
        others = [*costs(action), *reading.vocabulary.doses[name], *_nets(action)]
        others += [sheet.outcome.mean or 0.0, 100 * (sheet.outcome.mean or 0.0)]
        if abs(abs(estimate) - figure.size) <= figure.step / 2 and not any(map(figure.fits, others)):
            return not (figure.is_money and cues.COST.search(clause.text) and costs(action))
    return False


def _repeats_mean(clause: Clause, at: int, figure: Figure, reading: Reading) -> bool:
    """The digits of the outcome's mean, said of the outcome, are that mean in whatever unit."""
    lead = clause.tokens[max(0, at - 4) : at]
    is_usual = re.search(r"\b(?:averag\w+|avg|mean|typical\w*|currently)\b", spelled(clause.tokens[:at]))
    own = {token.shown for token in lead} & reading.vocabulary.outcome_words - FUNCTION
    return (
        bool(is_usual or own or any(token.polarity for token in lead))
        and word_at(clause.tokens, at - 1) not in (*_HORIZON_LEADS, "across", "over", "at", "from", "on")
        and not _precedes_rows(clause.tokens, at, reading)
        and any(is_mean(figure, sheet) for sheet in reading.sheets_of(clause))
    )


def _nets(action: ActionFacts) -> list[float]:
    return [net.estimate or 0.0] if (net := action.decision.net_benefit) else []


def _is_net(clause: Clause, figure: Figure, reading: Reading) -> bool:
    """Money that is an action's net benefit, where the outcome is not itself in money."""
    return figure.is_money and any(
        any(map(figure.fits, _nets(action))) and not scales(figure, sheet, False)
        for sheet, _, action in reading.facts(clause, clause.names)
    )


def _is_usual_level(clause: Clause, at: int, figure: Figure, reading: Reading) -> bool:
    """As in "from an average of 68" and "55% of households recycle"."""
    tokens, lead = clause.tokens, spelled(clause.tokens[max(0, at - 5) : at])
    is_change = figure.sign or figure.upto or "by" in lead.split() or cues.EFFECT.search(lead)
    if is_change or any(one.at in (at + 1, at + 2) for one in reading.directions[clause]):
        return False
    if not any(scales(figure, sheet, False) for sheet in reading.sheets_of(clause)):
        return False
    means = [
        (sheet.outcome.mean or 0.0) * (100 if sheet.may_be_probability else 1)
        for sheet in reading.sheets_of(clause)
    ]
    if any(token.figure for token in tokens[:at]) and any(map(figure.fits, filter(None, means))):
        return True
    if figure.unit == "percent" and word_at(tokens, at + 1) == "of":
        return not clause.named and any(token.polarity for token in tokens[at + 2 :])
    is_moved = any(one.at < at for one in reading.directions[clause]) and not any(
        token.figure for token in tokens[:at]
    )
    is_foil = re.search(
        r"\b(?:from|against|relative|compared|on)\b", f"{clause.opener} {spelled(tokens[:at])}"
    )
    is_apart = not clause.named or bool(is_foil) or any(token.figure for token in tokens[:at])
    is_apart |= (
        "ACT" not in clause.text and clause.opener in (";", "(") and any(one.polarity for one in tokens)
    )
    return (
        bool(cues.USUAL.search(" ".join(clause.plain.split(" ")[:at])) or cues.USUAL.search(lead))
        and is_apart
        and not is_moved
    )


def _role_in_words(clause: Clause, at: int, figure: Figure, reading: Reading) -> Role | None:
    tokens = clause.tokens
    before, after = word_at(tokens, at - 1), word_at(tokens, at + 1)
    directions = [one for one in reading.directions[clause] if abs(one.at - at) <= 9]
    of_outcome = any(one.target for one in directions)
    adjoins = any(abs(one.at - at) == 1 or (one.at == at - 2 and before in ("of", "=")) for one in directions)
    moves = adjoins or (before == "by" and bool(directions or cues.EFFECT.search(clause.text)))
    in_units = any(scales(figure, sheet, False) for sheet in reading.sheets_of(clause))
    # As in "a reduction in waiting time of 16 minutes".
    moves |= (in_units and before == "of") and any(
        word_at(tokens, one.at + 1) == "in"
        and one.at + 3 < at
        and all(token.polarity for token in tokens[one.at + 2 : at - 1])
        for one in directions
    )
    if (
        clause.question
        and clause.question.text.startswith("how many")
        and not clause.named
        and figure.is_plain
    ):
        return (
            "rows"
            if figure.size >= _FEWEST_ROWS
            and cues.SAMPLE.search(f"{clause.question.text} ".replace("look ", "looked "))
            else None
        )
    if _is_incidental(clause, at, figure, moves):
        return None
    is_counted = _counts_things(tokens, at, reading) or cues.DRAWN_FROM.search(spelled(tokens[:at]))
    if figure.is_plain and not (moves and before == "by") and is_counted:
        return _count_role(clause, at, figure, moves, reading)
    is_row_unit = any(figure.unit == unit_named(sheet.labels.row) != "" for sheet in reading.sheets)
    if (
        (is_row_unit or figure.is_plain)
        and not (moves or (in_units and figure.unit))
        and before in ("across", "among", "covering", "covers")
    ):
        return "rows" if figure.size >= _FEWEST_ROWS and not cues.PLANNED.search(clause.text) else None
    if figure.is_plain and figure.size > 100 and after in COMPARATIVES:
        return _count_role(clause, at, figure, True, reading)
    is_change = in_units and after in COMPARATIVES and not re.search(r"\bcost", clause.text)
    if not is_change and (topic := _topic(tokens, at, figure, directions, in_units)):
        return None if figure.unit in TIMES else topic
    if moves and (of_outcome or in_units or clause.named):
        return "effect"
    if figure.unit == "percent" and after in ("of", "chance", "probability", "likely"):
        return "effect" if clause.named and _SHARE_OF_MEAN.match(clause.text) else None
    if in_units and _is_level(clause, before, figure, directions):
        return "level"
    if figure.unit in PER_UNIT and figure.unit != "percent":
        return "effect"
    if figure.is_money and not in_units:
        has_cost = any(action.cost is not None for _, _, action in reading.facts(clause))
        if before == "by" or figure.sign or (before in ("is", "of") and cues.EFFECT.search(clause.text)):
            return "effect"
        return "side" if has_cost and after in ("per", "a", "each") else None
    is_interval = bool(
        figure.upto and (cues.INTERVAL.search(clause.statement) or _follows_a_change(clause, reading))
    )
    # As in "the lanes draw 210 boardings a day".
    if "ACT" in clause.text and in_units and any(token.polarity for token in tokens[at + 1 : at + 2]):
        return "effect"
    is_said = clause.named or directions or is_interval or cues.EFFECT.search(clause.text)
    is_measured = figure.sign or (in_units and is_said and (not figure.is_plain or is_interval))
    is_terse = (
        (len(tokens) <= 3 and before in ("by", "", "ACT")) or bool(_GAPPED.search(clause.text))
    ) and any(one.has_figure or reading.directions[one] for one in clause.siblings if one is not clause)
    return (
        "effect"
        if is_measured
        or (is_terse and clause.named and figure.is_plain)
        or (spelled(tokens) == "by NUM" and clause.named)
        else None
    )


def _follows_a_change(clause: Clause, reading: Reading) -> bool:
    """As the bracket does in "up 6 points (4.8 to 7.2)"."""
    earlier = clause.siblings[: clause.siblings.index(clause)][-1:]
    is_bracket = clause.opener == "(" and clause.text == "NUM"
    return is_bracket and any(one.has_figure and reading.directions[one] for one in earlier)


def _is_incidental(clause: Clause, at: int, figure: Figure, moves: bool) -> bool:
    tokens = clause.tokens
    before, after = word_at(tokens, at - 1), word_at(tokens, at + 1)
    if not clause.named and cues.BACKGROUND.search(spelled(clause.sentence.tokens)):
        return True
    if re.search(r"\bp(?: value)?(?: =| of| is)?$", spelled(tokens[:at])):
        return True
    is_age = (
        figure.is_plain
        and figure.hedge in ("over", "under")
        and figure.size < 100
        and before
        in (*ROW_NOUNS, "those", "aged", "the", "adults", "men", "women", "shoppers", "residents", "drivers")
    )
    if is_age or (
        figure.unit == "percent"
        and figure.size in (1, 5, 10, 80)
        and after in ("level", "significance", "threshold", "rule")
        and (figure.size < 80 or after != "level")
    ):
        return True
    if before == "by":
        return figure.is_year and after in ("", "the", "we")
    if figure.size in (90, 95, 99, 100) and figure.unit == "percent":
        return bool(cues.CONFIDENCE.search(clause.statement)) or (after in ("", "NUM") and figure.size < 100)
    if figure.unit in TIMES and not (figure.upto and cues.INTERVAL.search(clause.text)):
        return (before in _HORIZON_LEADS and after not in COMPARATIVES) or (
            not moves and (figure.hedge == "over" or before == "of")
        )
    label = word_at(tokens, at - 2) if before == "=" else before
    is_marker = (len(tokens) == 1 and clause is clause.siblings[0]) or (after in ("of", "out") and not moves)
    return figure.is_year or (
        figure.is_plain and (is_marker or label in _NUMBERED or bool({before, after} & _MONTHS))
    )


def _counts_things(tokens: list[Token], at: int, reading: Reading) -> bool:
    noun = word_at(tokens, at + 1)
    is_plural = noun.endswith("s") and (is_unknown(noun) or noun in ("actions", "levers", "groups", "checks"))
    return (
        _precedes_rows(tokens, at, reading)
        or noun in ("children", "men", "women", "cattle", "sheep", "fish", "personnel", "aircraft")
        or (is_plural and not tokens[at + 1].polarity)
        or (
            is_unknown(noun)
            and not tokens[at + 1].polarity
            and word_at(tokens, at + 2).endswith("s")
            and is_unknown(word_at(tokens, at + 2))
        )
        or spelled(tokens[max(0, at - 2) : at]) == "n ="
    )


def _precedes_rows(tokens: list[Token], at: int, reading: Reading) -> bool:
    reach = 4 if all(is_unknown(token.shown) for token in tokens[at + 1 : at + 3]) else 3
    nouns = {word for token in tokens[at + 1 : at + reach] for word in token.text.casefold().split()[-1:]}
    return bool(nouns & reading.vocabulary.row_nouns)


def _count_role(clause: Clause, at: int, figure: Figure, moves: bool, reading: Reading) -> Role | None:
    if moves:
        # "380 fewer customers" is a total over the slice, unless the outcome is itself a count.
        return "side" if any(sheet.may_be_probability for sheet in reading.sheets) else "effect"
    is_known = _precedes_rows(clause.tokens, at, reading)
    is_sample = (cues.SAMPLE if is_known else cues.ANALYSED).search(
        spelled(clause.sentence.tokens) if is_known and clause.opener == ":" else clause.text
    )
    # A count near the size of the table is meant as that size.
    is_near = any(0.5 < figure.size / (sheet.rows or 0.1) < 3 for sheet in reading.sheets)
    is_table = figure.size >= _FEWEST_ROWS and (is_sample or is_near)
    # In "4,000 fields suggest that it would help", what follows the count plans nothing.
    is_planned = cues.PLANNED.search(spelled(clause.tokens[: at + 5]))
    is_done = word_at(clause.tokens, at - 1) in ("included", "covered", "enrolled", "involved", "followed")
    return "rows" if is_table and (is_done or not is_planned) else None


def _is_level(clause: Clause, before: str, figure: Figure, directions: list[Direction]) -> bool:
    """Whether a figure is a value of the outcome, and not a change in it."""
    if figure.sign or figure.upto or figure.unit in ("", "points", "percentage points") or before == "by":
        return False
    if cues.EFFECT.search(clause.text) or cues.INTERVAL.search(clause.text):
        return False
    if directions:
        return before in ("to", "from", "of", "at")
    has_outcome = any(token.polarity for token in clause.tokens)
    return before == "to" or (not clause.named and has_outcome) or bool(cues.CURRENT.search(clause.text))


def _topic(
    tokens: list[Token], at: int, figure: Figure, directions: list[Direction], in_units: bool
) -> Role | None:
    """A cost or another side matter, if its cue is nearer to the figure than any move of the outcome."""
    governs = [
        one.at for one in directions if one.at < at and (one.target or tokens[one.at].shown in MONEY_WORDS)
    ]
    start = max(at - 8, 0, *(place + 1 for place in governs))
    after = [] if governs and in_units else tokens[at + 1 : at + 3]
    near = " , ".join(
        spelled([token for token in part if not token.polarity]) for part in (tokens[start:at], after)
    )
    if cues.STATISTIC.search(near):
        return "side"
    if figure.unit and not figure.is_money and figure.unit not in ("percent", "cent", "pence"):
        return None
    if cues.COST.search(near) and "net" not in near.split():
        return "cost"
    return "side" if cues.MONEY.search(near) and not (in_units and figure.unit == "percent") else None
