"""Single English words that the checker knows. Phrases are in `cues`."""

from functools import lru_cache

_SUFFIXES = (
    "ation",
    "at",
    "ment",
    "ance",
    "ing",
    "ion",
    "ial",
    "ern",
    "ure",
    "ic",
    "ive",
    "ed",
    "er",
    "al",
    "ly",
    "e",
)


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Enough of a word to match its inflections: "manag" for managers, managing and management."""
    if word.endswith(("ies", "ied")) and len(word) > 4:
        return stem(f"{word[:-3]}y")
    if word.endswith("s") and not word.endswith("ss") and len(word) > 3:
        return stem(word[:-1])
    for suffix in _SUFFIXES:
        if word.endswith(suffix) and len(word) - len(suffix) >= (3 if suffix in ("ing", "ed", "e") else 4):
            return stem(word.removesuffix(suffix))
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


def verbs(bases: str, irregular: str = "") -> frozenset[str]:
    forms = set(irregular.split())
    for base in bases.split():
        root = base.removesuffix("e")
        forms |= {base, f"{base}s", f"{base}es", f"{root}ed", f"{root}ing"}
        forms |= {f"{base}{base[-1]}ed", f"{base}{base[-1]}ing"}
    return frozenset(forms)


DETERMINERS = words("a an the our their its his her your this that these those each every all any some s")
PREPOSITIONS = words(
    "of in on at to for from by with into onto per across among over under about around within through via "
    "as after before during between off out up down back"
)
AUXILIARIES = words(
    "is are was were be been being am has have had do does did will would shall should can could may might "
    "must seems appears looks remains comes came gets got"
)
NEGATORS = words(
    "not no never neither nor none nothing without hardly unlikely fails failed unable nobody nowhere "
    "scarcely"
)
PRONOUNS = words("it this that they them these those its their which doing so both either same")
CONNECTIVES = words("and but while whereas although though yet so because however whilst then versus vs")
FUNCTION = (
    DETERMINERS
    | PREPOSITIONS
    | AUXILIARIES
    | NEGATORS
    | PRONOUNS
    | CONNECTIVES
    | words(
        "we i you he she us or if when than there here also too only just very one two three what who how "
        "whether where why roughly approximately nearly almost still even again instead yes other others "
        "now well much further overall alone likely probably"
    )
)
# Words of any report on effects. Alone, none of them names an action.
GENERIC = words(
    "action actions analysis answer average best case cause change changes chance check checks choice cost "
    "costs data effect effects estimate estimated estimates evidence expect expected figure flag group "
    "groups "
    "idea impact interval intervention level levels lever levers mean measure model move net new number "
    "observational odds option outcome percent percentage placebo point points policy probability proof put "
    "puts range rate rates recommend report result results risk row rows sample say says score share show "
    "shows size step suggest suggests test time total unit units value warning benefit fairness graph "
    "predicted projected central practice terms translates means amounts works people year month"
)
# Generic words that are often a lever's whole name.
LEVER_NOUNS = words("rate cost time level score size value policy intervention share test check")
# These describe all sorts of things, so one of them alone does not name an action.
MODIFIERS = words(
    "first second third last next same early late high low long short full half good old main big small "
    "large "
    "hour hours day days week weeks weekday quarter daily weekly monthly annual single open local standard "
    "plain simple quick"
)
MOVES = verbs(
    "set cap floor limit offer add switch change shift scale move adjust make use apply enrol enroll assign "
    "provide introduce require remove run start stop get put send give",
    "gave given made sent",
)

_DOWN = verbs(
    "cut lower reduce decrease drop fall decline shrink trim shave slash lessen diminish curb dip ease "
    "shorten depress suppress dampen sink slide slip subtract knock prevent avert lighten tumble halve "
    "plunge erode remove dent pare chop shed avoid eliminate contract sag weaken tighten plummet dwindle "
    "deplete sap whittle minimise minimize slim lop curtail compress subside recede slump wipe deflate "
    "deduct nosedive",
    "down fell fallen shrank shrunk sank slid reduction reductions downward downwards off away decrement "
    "diminution",
)
_UP = verbs(
    "raise increase rise lift boost grow climb add elevate jump lengthen extend expand inflate hike swell "
    "bump surge double heighten escalate soar gain prolong amplify augment enlarge balloon "
    "spike bolster maximise maximize fatten pad rocket skyrocket leap",
    "up rose risen grew grown growth uplift uptick upward upwards increment onto elevation",
)
COMPARATIVES = {
    **dict.fromkeys(
        words("less fewer smaller shorter lighter cheaper sooner faster quicker earlier rarer"), -1
    ),
    **dict.fromkeys(
        words(
            "more higher greater larger bigger longer heavier slower extra additional later dearer costlier "
            "pricier likelier commoner fatter fuller"
        ),
        1,
    ),
}
DIRECTIONS = {**dict.fromkeys(_DOWN, -1), **dict.fromkeys(_UP, 1), **COMPARATIVES}
# These are often nouns or said of other things, so they count only when said of the outcome or a figure.
LOOSE_DIRECTIONS = {
    **dict.fromkeys(
        verbs(
            "deter discourage inhibit hinder hamper stifle limit restrain stem spare drain drag stop "
            "block combat counter tame cool mitigate alleviate relieve tackle offset thin eat protect guard "
            "ward stave fend curb halt thwart choke squeeze blunt"
        ),
        -1,
    ),
    **dict.fromkeys(
        verbs(
            "encourage promote spur stimulate stretch fuel foster generate attract ramp "
            "trigger provoke invite breed multiply intensify magnify contribute feed build"
        ),
        1,
    ),
}
# To speed something up is to have more of it, but less of the time that it takes.
PACES = {
    **dict.fromkeys(verbs("speed accelerate hasten quicken expedite", "sped"), 1),
    **dict.fromkeys(verbs("slow delay stall decelerate"), -1),
}
# Better or worse: which way that is depends on the goal.
VALENCES = {
    **dict.fromkeys(
        verbs(
            "improve help strengthen save win benefit enhance",
            "savings better improvement improvements beneficial won",
        ),
        1,
    ),
    **dict.fromkeys(
        verbs(
            "worsen hurt harm backfire damage aggravate deteriorate exacerbate lose cost suffer impair "
            "undermine degrade",
            "penalty setback adverse worse detrimental harmful counterproductive deterioration lost loss "
            "losses",
        ),
        -1,
    ),
}
# These are as often said of money, so they give a direction only beside a figure in the outcome's terms.
MONEY_WORDS = verbs("save cost benefit", "savings")
# In a name, these are more likely things than moves: slip lanes, root dip, patient falls.
NOUN_LIKE = verbs(
    "slip dip slide surge spike lift bump fall contract pad leap shed sink jump climb hike dent chop "
    "balloon rocket wipe double"
)
PARTICLES = words("up down off away onto")
# What else a direction may be said of.
NOT_OUTCOMES = words(
    "cost costs budget spend spending confidence certainty uncertainty data sample samples evidence bound "
    "end "
    "limit interval precision priority question questions concern concerns doubt doubts flag warning bias "
    "gap "
    "gaps disparity ranking rank list study trial rows records detail details overlap effect effects"
)

# Each line is one thing that a lever may be called.
_SYNONYMS = """
pay salary wage compensation remuneration comp paid paycheck
manager supervisor boss leadership leader mgr
training coaching course upskilling
tutoring tutor tuition
mentoring mentor buddy
workload load overwork burden caseload
overtime hours
price fee discount tariff charge cheaper markdown
coupon voucher promo promotion
wait delay queue hold
duration term tenor maturity length
amount principal sum
interest apr
installment instalment repayment
reminder text sms nudge
email mail newsletter mailing
call phone outreach
ad ads advert advertising marketing campaign
program programme scheme initiative
plan tier package subscription
staff staffing headcount
bonus incentive reward
dose dosage
drug medication medicine
deductible excess
remote home telework wfh
shipping delivery
maintenance servicing
temperature temp heat
wide wider widen broad broader broaden
automatic auto automated automation
teacher teaching instructor
doctor physician gp clinician
class lesson workshop
photo picture image
free complimentary
induction onboarding orientation
inspection audit
female women woman girls
male men man boys
young youth youngest
old older elderly senior oldest
"""
CONCEPTS = {stem(word): line.split()[0] for line in _SYNONYMS.strip().splitlines() for word in line.split()}

# Each line is an outcome and, after the bar, its opposite. The first of the two is the unwelcome one.
_OUTCOMES = """
attrition churn turnover quit leave left leaver resign resignation departure exit cancel cancellation \
termination attrit lapse defection unsubscribe | retention retain stay keep loyalty renew renewal
default delinquency delinquent arrears | repay repaid repayment
death mortality die died dead | survival survive alive
dropout | completion complete graduate graduation finish
noshow missed absence absent absenteeism | attendance attend
failure fail defect scrap reject faulty | pass success yield harvest
downtime | uptime availability
vacancy | occupancy
late lateness | punctuality ontime
readmission readmit rehospitalisation rehospitalization |
fraud fraudulent |
unemployment unemployed jobless | employment employed
| earnings earn income wage
| sales revenue
| conversion convert purchase buy signup
"""
OUTCOME_SIDES = [
    tuple(frozenset(map(stem, side.split())) for side in line.split("|"))
    for line in _OUTCOMES.strip().splitlines()
]

# What may befall a row, for better or worse, whatever the outcome is called.
FATES = {
    **dict.fromkeys(
        map(
            stem,
            words(
                "keep kept hold retain stay stick remain succeed pass complete finish attend repay recover "
                "survive renew ontime graduate loyal intact healthy"
            ),
        ),
        1,
    ),
    **dict.fromkeys(
        map(
            stem,
            words(
                "lose lost leave walk quit miss fail late default die skip lapse cancel abandon defect "
                "relapse overdue behind break broken"
            ),
        ),
        -1,
    ),
}

# These may mean an outcome, but are more often a report's own verbs.
VERB_LIKE = verbs("fail pass keep leave stay yield reject complete finish buy miss", "left late")

REPORT_VERBS = verbs(
    "ship launch show suggest estimate expect report test check find look rest point work clear support "
    "cover follow note lead record match balance control treat weight compare adjust rank warn plan let"
)

ROW_NOUNS = words(
    "rows records observations cases people employees customers patients students users accounts loans "
    "applicants participants subscribers workers staff members borrowers respondents claims orders stores"
)
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {
    **{word: value for value, word in enumerate(_SMALL.split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), start=2)},
}

PERIODS = {
    "hourly": "hour",
    "daily": "day",
    "nightly": "day",
    "weekly": "week",
    "monthly": "month",
    "quarterly": "quarter",
    "annual": "year",
    "annually": "year",
    "yearly": "year",
}

PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "sixth": 6, "tenth": 10}

_RESERVED = FUNCTION | GENERIC | DIRECTIONS.keys() | VALENCES.keys()


def concept(word: str) -> str:
    return CONCEPTS.get(stem(word), stem(word))


def is_unknown(word: str) -> bool:
    """Whether a token is a word that carries meaning of its own, and one that the checker cannot place."""
    return word.islower() and word not in _RESERVED


def is_distinctive(name: str) -> bool:
    """Whether a name can be told from the words around it without quotation marks."""
    parts = name.casefold().split()
    return any(part not in _RESERVED for part in parts) and any(character.isalpha() for character in name)
