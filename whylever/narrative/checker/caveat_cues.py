"""Phrases that report a failed check, or say that all is well. The notation is that of `cues`."""

from whylever.narrative.checker.cues import any_of
from whylever.narrative.checker.lexicon import words

_TROUBLE = (
    "(?:fail*|not|trip*|miss*|flag*|concern*|doubt*|problem*|suspect|shaky|violat*|contradict*|off|amber|"
    "red|flunk*)"
)
_TEST = "(?:checks?|test(?:s|ing)?|validation|diagnostics?|assumptions?|controls?)"
WARNING = any_of(
    "warn*|red flag|flagged",
    f"{_TROUBLE} ... {_TEST}|{_TEST} ... {_TROUBLE}",
)
ALL_CLEAR = any_of(
    "(?:all|every) (?:\\S+ ){0,3}?(?:checks?|tests?|diagnostics?) (?:\\S+ )?(?:pass*|clean|fine|clear)",
    "(?:pass*|clear*) (?:all|every) ... (?:checks?|tests?|diagnostics?)",
    "pass* (?:all|every) (?:checks?|tests?)",
    "no (?:warnings?|caveats?|red flags?|failed checks?|checks? failed)",
    "(?:checks|tests|diagnostics) (?:\\S+ )?all (?:\\S+ )?(?:pass*|clean|fine|clear|green|good|ok|satisf*)",
    "clean bill of health",
    "(?:checks|tests|diagnostics) (?:found|showed|raised|flagged|revealed|turned up) nothing",
    "(?:no|none of the|none of our|not one) (?:\\S+ )?(?:checks?|tests?|diagnostics?) "
    "(?:\\S+ )?(?:fail*|flagged|raised|tripped)",
    "no (?:\\S+ )?(?:checks?|tests?|diagnostics?) (?:was|were) failed",
)
PREMISE = any_of(
    "assum(?:e|es|ing)|if|provided|given|(?:rests?|rel(?:y|ies)|depends?|based|conditional) on|under",
    "us(?:e|es|ed|ing)|drew|drawn|agreed|locked|built",
)
PASSED = any_of(
    "pass(?:ed|es)?|clean|fine|satisf*|meets?|met|holds?|held|clear(?:ed)?|ok|good|supports?|agrees?",
    "well(?! under| below| short| outside| beyond)",
    "fits?|succeed*|surviv*|withst[ao]*|happy|okay|excellent|great|perfect*|checks out|match(?:es|ed)",
    "consistent|reassuring|sound|(?:borne|bears?|bore) (?:\\S+ )?out|supported",
    "in order",
    "as (?:expected|it should|they should|hoped)|unremarkable|null|behaved",
)
FAILED = any_of(
    "fail*|warn*|flag*|poor*|contradict*|violat*|concerns?|problems?|issues?|weak|small|but|less than|"
    "short of|flunk*"
)
NOTHING_FOUND = any_of(
    "no (?:\\S+ ){0,2}?(?:concern|problem|issue|flag|warning|worr|sign|evidence)*",
    "no (?:equality|equity) impact",
    "(?:found|finds?|showed|shows|raised|flagged|revealed|turned up) (?:nothing|none)",
    "nothing (?:to|of|wrong|amiss|worrying)|not (?:an? |any )(?:concern|problem|issue|worry)",
)
CHECKS = {
    "placebo": any_of("placebo*|permutation|shuffl*|(?:fake|dummy|sham|bogus|pretend) \\S+"),
    "graph_fit": any_of(
        "(?:model|map|picture|assumptions?) (?:of|about) (?:how|what)",
        "graph*|diagram|dag|causal (?:model|structure|map|story|assumptions?)|mediators?",
        "assumed (?:\\S+ )?(?:structure|model|pathways?|paths?|links?|relationships?)",
    ),
    "negative_control": any_of(
        "(?:suspect*|suggest*|points? to|hints? at|signs? of) ... (?:confound*|hidden|bias)",
        "(?:confound*|bias) ... (?:suspected|indicated|detected)",
        "negative controls?|control outcomes?|falsification|placebo outcome|a control",
        "(?:outcome|something|measure|variable)s? ... (?:not|no) ... (?:affect*|mov*|influenc*|chang*|"
        "caus*|touch*)",
        "already ... (?:before|beforehand|earlier)",
        "before ... (?:existed|arrived|began|started|was introduced|were introduced|came in)|self select*",
        "selection",
        "(?:predict|affect|chang|improv|influenc)* ... (?:past|earlier|previous|prior|last year)",
        "(?:not|no way) possibly|nothing to do with|unrelated|unmeasured \\S+ (?:is|may be) at work",
    ),
    "balance": any_of(
        "lopsided|apples|like (?:for|with) like",
        "differ* ... (?:to begin with|at the start|beforehand|at baseline)",
        "differ* (?:\\S+ ){0,6}?after (?:adjust|weight|match)*",
        "(?:unlike|different from) (?:those|the others|the rest)",
        "(?<!on )balanc*|imbalanc*|unbalanc*|(?:groups|rows) ... (?:differ*|dissimilar|unlike)",
        "(?:closely|well|evenly) matched",
        "(?:not|poorly|badly|ill) (?:\\S+ )?(?:matched|alike|similar|comparable|like for like)|mismatch*",
        "(?:differen*|dissimilar|unalike) ... (?:to (?:start|begin) with|from the (?:start|outset)|"
        "at the outset|in the first place)",
        "not (?:\\S+ )?(?:like|resemble|the same as) (?:those|the others|the rest)",
        "(?:even|still|remain*) ... after (?:re)?(?:weight|adjust|match)*|(?:the|our) (?:matching|weighting)",
        "\\S+s differed$",
    ),
    "effective_sample": any_of(
        "(?:thin|small|narrow|tiny) (?:slice|subset|share|part|portion|set|pool)|sample size",
        "effective (?:sample|rows|size|n|number)|(?:small|thin|limited|tiny) (?:\\S+ )?(?:sample|base)",
        "(?<!a )few|(?<=only a )few|(?<=on a )few|(?<=just a )few|handful|small number",
        "(?:little|thin|sparse|limited) (?:\\S+ )?data",
        "sample ... (?:small|thin|limited|tiny)",
    ),
    "overlap": any_of("overlap*|comparable|common support|positivity|extrapolat*"),
    "refuters": any_of(
        "random (?:common )?(?:cause|variable|confounder)|unstable|wobbl*|not (?:very )?(?:stable|robust)",
        "refut*|stress test*|robustness (?:check|test)*",
    ),
    "sensitivity": any_of(
        "sensitiv*|fragil*|(?:not|less) (?:very )?robust|explain* ... away|explain* away|overturn*",
        "(?:hidden|unmeasured|unobserved|unrecorded|omitted) (?:\\S+ )?(?:confound*|factors?|causes?|"
        "variables?|bias)",
    ),
    "linearity": any_of(
        "linear*|nonlinear*|straight line|curv*", "scale (?:evenly|in proportion)|proportional"
    ),
    "fairness": any_of(
        "gaps? (?:between|for)|(?:age|gender|income|racial|ethnic|pay|regional) gaps?|miss* out|skew*",
        "favou?r* (?:the )?\\S+ over",
        "(?:not|less|hardly) (?:\\S+ )?fair(?! comparison| test| chance)|fair to|fairness|unfair*",
        "disparit*|disparate|inequit*|equity|equitabl*",
        "unequal*|inequalit*|uneven*",
        "four fifths|discriminat*|adverse impact|disadvantag*|parity|wid(?:en*|er) ... gaps?",
        "gaps? ... wid(?:en*|er)",
        "(?:one|some) groups? ... (?:than|others?)|more than others|differ* (?:between|across) groups",
        "disproportion*|divide|bias* against|penali[sz]*|worse off|(?:left|leav*|fall*|lag*) ... behind",
        "left behind",
        "(?:benefit|gain|help)* (?:\\S+ )?less|los* out|(?:hit|fall)* ... hard(?:er|est)",
        "at the expense of|unjust",
        "(?:grow*|increas*|enlarg*|deepen*|open*|stretch*|worsen*|bigger|larger) ... gaps?",
        "gaps? (?:grow*|grew)",
        "not ... (?:equally|evenly)(?! matched| balanced)",
        "protected (?:groups?|class*|characteristics?)|equality|distributional",
        "wid(?:en*|er) gaps?|gaps? wid(?:en*|er)",
        "further apart",
    ),
}
# Words of a check's name that a writer may put otherwise: "missing data" for `missing_values`.
PLAIN_NOUNS = words("check test value values data row rows fit rate size score")
# For these, "not balanced" is the failure and "no imbalance" its denial.
VIRTUES = any_of(
    "match*|alike|similar|balanc(?:ed|e$)|fair|fairly|neutral|equal|equally|even|evenly|robust|equitabl*",
    "linear",
    "straight|comparable|overlap|parity|common support|fit|borne|bear|stable|enough|same|like",
)
VICES = any_of(
    "fail*|warn*|flag*|poor*|contradict*|violat*|concerns?|problems?|issues?|weak|small|flunk*|unfair*",
    "une[qv]*",
    "[ui][nm]bal*|ineq*|dis[apc]*|wid*|fairness|gaps?|behind|worse|bias*|sensitive|fragile|differ*|eyebrows",
    "alarm*",
    "trouble|worr*|penali*|favou?r*|los* out|miss* out",
    "object*|reject*|effect|adverse|curv*|shake|dispute*|conflict*|cause for",
)
PRAISED = any_of(
    "(?:is|are|was|were|looks?|looked|seems?) (?:\\S+ly |very |quite )?(?:fair|balanced|equitable|"
    "comparable|alike|"
    "similar|matched|linear|stable|robust|ample|large|adequate|sufficient|healthy|right|correct|valid)",
    "(?:sail|breez|fl[eiy]|came|come|got)* through|flying colou?rs|bill of health|green|confirm*|validated",
    "upheld",
    "stood up|stands up|plenty|fairly|aced",
    "adequate(?:ly)?|sufficient(?:ly)?|acceptabl*|achieved",
    "within (?:\\S+ )?(?:limits|tolerance|bounds|threshold|four fifths)",
    "in line with|(?:is|are) (?:all )?like for like|(?:big|large|ample|healthy) (?:effective )?sample",
    "(?:is|follows) a straight line|linearly",
)
EVEN = any_of(
    "(?:narrow|clos|reduc|shrink|lessen|bridg|eas|eliminat)* ... (?:gaps?|inequalit*|disparit*|divide)",
    "(?:gaps?|disparit*|inequalit*|divide) (?:\\S+ ){0,4}?(?:narrow|clos|shrink|shrank|lessen)(?:e?s|ed|"
    "ing)?",
    "equal(?:ly)?|alike|evenly",
    "even handed|uniform*",
    "the same|similar*|fair to|closer|level* (?:up|the)|regardless|irrespective|whatever|just as",
    "across the board",
    "no (?:\\S+ )?differences?|neutral",
    "gaps? ... (?:unchanged|unaffected|steady|stable|smaller|narrower)|(?:smaller|narrower) (?:\\S+ )?gaps?",
    "fairer",
    "(?:promot|improv|advanc|increas|support|boost)* (?:\\S+ )?(?:equality|equity|fairness)$|catch* up",
    "gaps? (?:\\S+ ){0,6}?(?:is|are|was) not (?:affected|changed|touched)",
)
