"""The units that a figure may carry, their short forms, and how they convert."""

import re

# Each line is a kind of quantity. Each unit has its size in that kind, and then the ways to write it.
_TABLE = """
0.001 ms millisecond | 1 second s sec | 60 minute min | 3600 hour h hr | 86400 day night | 604800 week wk | \
2629800 month | 7889400 quarter | 31557600 year yr
0.001 mg milligram | 1 gram g | 1000 kg kilo kilogram | 1e6 tonne ton t | 453.6 lb | 28.35 ounce oz
0.001 ml millilitre milliliter | 1 litre liter l | 3.785 gallon gal | 0.568 pint | 159 barrel
0.001 mm millimetre millimeter | 0.01 cm centimetre centimeter | 1 metre meter | \
1000 km kilometre kilometer | 1609 mile | 0.3048 foot feet ft | 0.0254 inch inches | 0.9144 yard
1 wh | 1000 kwh | 1e6 mwh | 1e9 gwh
1 watt | 1000 kw kilowatt | 1e6 mw megawatt
1 hectare ha | 0.4047 acre
1 mph | 0.6214 kph
1 kb kilobyte | 1000 mb megabyte | 1e6 gb gigabyte
1 dollars $ usd dollar | 0.01 cent
1 euros € eur euro
1 pounds £ gbp pound | 0.01 pence
1 yen ¥
1 rupees ₹ rupee
1 degree
1 mmhg
1 decibel db
1 calorie kcal
1 ppm
1 star
1 fold time x
"""
_UNITS = [
    (kind, float(size), names)
    for kind, line in enumerate(_TABLE.strip().splitlines())
    for size, *names in map(str.split, line.split("|"))
]
_NAMES = {form: names[0] for _, _, names in _UNITS for form in names}
_SIZES = {names[0]: (kind, size) for kind, size, names in _UNITS}

MEASURES = frozenset(_SIZES)
TIMES = frozenset(name for name, (kind, _) in _SIZES.items() if kind == _SIZES["second"][0])
CURRENCIES = {
    form: name for form, name in _NAMES.items() if name in ("dollars", "euros", "pounds", "yen", "rupees")
}


def unit_named(word: str) -> str:
    """The unit that a word stands for, or nothing."""
    return _NAMES.get(word) or (_NAMES.get(word.removesuffix("s"), "") if len(word) > 2 else "")


def units_in(text: str) -> set[str]:
    return {unit_named(word) for word in re.findall(r"[^\W\d_]+|[^\w\s]", text.casefold())} - {""}


def measures_of(units: str) -> set[str]:
    """What is measured, and not what it is measured over: tonnes, in "tonnes per hectare"."""
    return units_in(re.split(r"\bper\b|/|\ba\b", units)[0])


def conversions(stored: set[str], written: str) -> list[float]:
    """The factors that turn a value in one of the `stored` units into the `written` one."""
    kind, size = _SIZES.get(written, (None, 1.0))
    return [_SIZES[unit][1] / size for unit in sorted(stored) if _SIZES[unit][0] == kind]
