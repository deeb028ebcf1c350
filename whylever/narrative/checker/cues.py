"""Phrases that signal a kind of claim.

They are matched against a clause in lower case with its words spaced out, where "n't" is "not", hyphens
are spaces, and ACT, OUT, NUM, NAME and QUOTE stand for an action, the outcome, a figure, another of the
user's names, and one of the result's own messages.
"""

import re


def _any(*phrases: str) -> re.Pattern[str]:
    """`...` is a gap of up to four words, and `*` the rest of a word."""
    body = "|".join(phrases).replace(" ... ", r"(?: [^\s,]+){0,4}? ").replace("*", r"\w*")
    return re.compile(rf"(?<!\S)(?:{body})(?!\S)")


_NOT = "(?:not|no|never|neither|nor|nothing|none|unable to|impossible to|hard to|fail* to|without)"
_EFFECT = (
    "(?:effects?|impacts?|differences?|changes?|benefits?|influence|bearing|improvements?|gains?|link|"
    "association|relationship)"
)
_ZERO = "(?:zero|nothing|nil|noise|chance|no effect|no change|placebo|NUM)"

NULL = _any(
    "(?:no|little|without|not any|not find|not see|lacks?|lack of|insufficient|not enough|nor any|scant) "
    r"(?:\S+ ){0,2}?(?:evidence|signs?|signal|indication)",
    rf"(?:no|little|zero|negligible|without|nor|neither) (?:\S+ ){{0,3}}?{_EFFECT}",
    f"{_NOT} ... (?:an?|any) (?:\\S+ )?{_EFFECT}",
    f"{_NOT} ... (?:distinguish*|told|tell|separa*|differ*) ... (?:from|than) ... {_ZERO}",
    f"{_NOT} ... (?:significant*|significance|detect*|discern*|measurabl*|conclusive|clearly|reliably)",
    "(?:includ*|contain*|cross*|span*|straddl*|cover*|overlap*|consistent with|"
    f"compatible with) {_ZERO}(?<!NUM)",
    "(?:within|just|only|be|as|like|to|is|in) (?:the |random |statistical )?(?:noise|chance(?! of)|fluke)",
    "(?:both sides|either side) of zero|(?<!gone )either way|either direction|within the margin",
    "insignificant|nonsignificant|non significant|indistinguishable|inconclusive|null|ineffective|unproven",
    "(?:does|did|do|doing|shows?|showed|found|achieves?|changes?|changed|be) nothing|a wash|flat|unchanged",
    "(?:be|is|was|near|about|around|to|essentially|effectively|practically) (?:zero|nil)|= noise",
    f"{_NOT} rule out ... {_ZERO}|fail* ... placebo|placebo ... (?:fail*|as strong)",
)
# Any denial or doubt. It is enough to report a null or a refusal, which people word in endless ways.
DOUBT = _any(
    f"{_NOT}|lack*|unclear|uncertain|unsure|unknown|undetermined|unresolved",
    "too (?:few|little|small|weak|nois*|thin)",
    "insufficient|barely|scarcely|impossible|jury|set aside|left out|excluded|omitted|beyond|outside",
    "unavailable",
    "noise|noisy|negligible|doubt*|unsupported|unreliable|missing|pending|tbd",
)
# "Compared with doing nothing" denies no effect.
BASELINE = _any(
    "(?:compared (?:with|to)|relative to|than|versus|vs|against|over) (?:\\S+ )?(?:nothing|no change|"
    "no action)",
    "with(?:out)? (?:any |no )?changes? (?:to|in) (?!OUT)\\S+|without any change",
)
KNOWING = _any(
    "evidence|data|sure|certain*|uncertain*|reliabl*|unreliable|tell|say|show*|support*|bear|trust*|real",
    "confiden*|nois*|doubt*|clear|unclear|firm|robust|solid|jury|weak|negligible|much into",
)
NOT_ON_THE_EFFECT = _any("observational|recommend*|advis*|should|rank*|cheap*|expensive|free|budget")
# "No evidence of" one of these is no claim about the effect itself.
OTHER_DOUBT = _any(
    "confound*|bias*|hidden|unfair*|fairness|disparit*|discriminat*|heterogene*|var(?:y|ies|iation)|gaps?",
    "differs?|(?:between|across|by) ... (?:groups?|regions?|sexes|genders?|men|women|segments?)|drift",
    "between (?:the two|them|ACT and)|subgroups?|side effects?|problems?",
)
WORKS = _any(
    "works(?! out)|worked|effective(?! sample| rows| size| number)|pays dividends|delivers|success",
    "quick win|winner|succeed*",
    "matters|makes? ... difference",
    "(?:has|have|had|shows?|showed|with|is|found) (?:an?|the) ... (?:effect|impact)|drives?|driver",
    "(?:real|clear|significant|strong|reliable|genuine|solid|proven|robust|measurable) "
    "(?:effect|impact|benefit|evidence|gain|lever|win)|(?:is|was|statistically) significant",
)

_ANSWER = (
    "(?:estimat*|answer*|assess*|evaluat*|judg*|quantif*|measur(?:e|ed|able)|identif*|determin*|comput*|"
    "calculat*|analys*|analyz*|gaug*|sized?|say|said|tell|know|known|speak|compar*|isolat*|learn*)"
)
REFUSED = _any(
    "(?:prevent*|preclud*|rules? out|blocks?) ... (?:estimat*|answer)",
    "no ... (?:could|can) be (?:estimated|given|computed|identified|calculated)",
    "refus*|unanswer*|unidentif*|withh[eo]ld*|inestimable|unestimat*|declin(?:ed|es?) to",
    "(?:was|were|is) declined",
    f"{_NOT} (?:be |been |yet |able to |possible to |reliably |be reliably |way to |enough \\S+ to |\\S+ us )"
    r"{0,2}(?:estimat*|answer*|assess*|evaluat*|quantif*|identif(?:ied|iable)|comput*|calculat*)",
    "no (?:\\S+ )?(?:estimates?|answers?|figures?|numbers?|results?|verdict)",
    f"{_NOT} ... (?:give|given|put|offer|provide|produce|report|get|support|allow|quote|return|yield)* ... "
    "(?:estimate|answer|figure|number)s?",
)
# These say that there is no answer, but are also said of a null or of a side question.
UNANSWERED = _any(
    f"too \\S+ to {_ANSWER}",
    f"{_NOT} ... {_ANSWER}",
    "(?:too few|too little|not enough|insufficient|no comparable|too small|too thin|too weak|too sparse)",
    "unknown|(?:remains?|stays?|left|still|an) open|silent|out of reach|n / a|no overlap|blocked|unlocked",
)
OPEN_QUESTION = _any(
    "whether|if it|how much|how far|unclear|unknown|hoped?|asked|question|wanted|aim*|meant to"
)

RECOMMENDS = _any(
    "recommend(?:s|ed|ation|ations)?(?! against)|advis(?:e|es|ed)(?! against)|go ahead|proceed|prioriti[sz]e",
    "should (?:\\S+ )?(?:ACT|adopt|pursue|fund|implement|roll out|choose|pick|do|launch|invest)",
    "roll (?:it )?out",
    "(?:start*|begin*|go|going|lead) with|green light|approve|adopt|ship|launch|implement|pursue",
    "we (?:suggest|propose)",
)
DISCOURAGES = _any("(?:recommend*|advis*) against|avoid|skip|shelve|steer clear|hold off|reject")
FURTHER_WORK = _any(
    "collect*|gather*|test*|trials?|pilot*|experiment*|stud(?:y|ying)|data|review*|investigat*|caution",
    "check*|re ?run*|revisit*|monitor*|nothing|no action",
)
CONDITION = _any("until|unless|before|without|pending|yet|for now")
BEST = _any(
    "(?:best|top|first|leading|preferred|number one) (?:\\S+ )?(?:action|option|choice|lever|bet|move|pick|"
    "priority)",
    "rank* (?:\\S+ )?(?:first|highest|top)|top rank*|(?:comes?|came) (?:out )?(?:first|on top|top)",
    "is (?:the )?best|winner",
)
LARGEST = _any("(?:largest|biggest|strongest|greatest|most effective|most powerful)")
RUNNER_UP = _any("second|third|next|after|other|another|joint*|tied?|among|one of|two|both|remaining")

POLICY = _any("(?:budgeted|targeted|targeting) policy|the policy")
OTHER_STRATEGY = _any("(?:front|back) ?door|instrument*|id algorithm|(?:an)?other (?:strategy|method)")

PROOF = _any(
    "prov(?:es?|ed|en|ing)(?! (?:too|hard|difficult|impossible|to be|inconclusive|unable|elusive))|proof",
    "definitive*|conclusively|conclusive|irrefutabl*|indisputabl*|undeniabl*|unquestionabl*|incontrovertibl*",
    "guarante*|definitely|certainly|undoubtedly|for (?:certain|sure)",
    "(?:is|are|be|am) (?:[a-z]+ )?certain(?! groups)|(?:absolutely|completely|totally) sure",
    "with (?:\\S+ )?certainty|(?:establish*|confirm*|demonstrat*|settl*) ... (?:causa*|causes?|caused)",
    "(?:established|settled|known|hard) fact|causa* ... (?:established|confirmed|settled)",
)
NO_DOUBT = _any("(?:no|beyond|without|removes?) ... (?:doubt|dispute)", "beyond question", "no question")
TRIAL = _any(
    "(?:this|the|our|from an?|was an?|is an?|in an?) (?:randomi[sz]ed|controlled) ... (?:trial|experiment|"
    "study|test)",
    "(?:this|the|our|from an?|was an?|is an?|in an?) (?:randomi[sz]ed|controlled) (?:trial|experiment|"
    "study|test)",
    "(?:was|were) (?:randomi[sz]ed|randomly assigned|assigned at random)",
)
# Before a claim, these make it a wish or a denial.
UNASSERTED = _any(
    "whether|if|unless|until|before|only an?|short of|rather than|instead of|far from|less than|need*",
    "requir*",
    "would take|to (?:be|get|obtain)|want*|run|running|consider|propos*|next step|unlike|as opposed",
)
DENIED_AFTER = _any(
    "(?:is|are|was|remains?|can|could|would|has|will) (?:still )?(?:not|unknown|unclear|lacking|need*|"
    "requir*|open)",
    "would (?:take|come)|depends|is (?:a separate|another|beyond|outside)",
)

_COST = "(?:costs?|price|expense|investment|outlay|spend|money|bill)"
WORTH = _any(
    f"worth (?:\\S+ ){{0,2}}?(?:{_COST}|it|doing|funding|paying|penny|cent|dollar)|worthwhile",
    "(?:pay|pays|paid|paying) (?:for (?:itself|themselves)|off|back|its way|itself back)|payback",
    "self funding",
    "(?:outweigh*|exceed*|cover*|justif*|recoup*|repa(?:y|ys|id)|offset*|recover*|earns? back|beats?|"
    f"dwarf*) ... {_COST}",
    f"(?:sav*|return*|earn*|brings? in) ... more than ... {_COST}|{_COST} ... justified",
    "(?<!most )(?<!more )(?<!least )(?<!less )cost (?:effective|efficient)|profitabl*|breaks? even|a bargain",
    "(?:good|great|sound|smart|excellent|strong|solid|wise) (?:investment|value|return|roi|deal)",
    "value for money",
    "(?:positive|healthy|high) (?:net )?(?:roi|return)|roi is positive|money well spent",
    "net (?:benefit|profit|saving)s?",
    "(?:saves?|makes?) (?:us |the \\S+ )?money|turns? a profit|cost saving",
)
NOT_WORTH = _any(
    f"{_COST} ... (?:outweigh*|exceed*) ... (?:benefit|gain|saving|return)s?|costs? more than it",
    "los(?:e|es|ing) money|unprofitable|waste of money|too expensive|(?:poor|bad) (?:investment|value)",
    "net loss",
)
CANNOT_JUDGE = _any(f"{_NOT} ... (?:say|said|tell|know|judge*|claim*|assess*|call*|calculat*|comput*|value)")

# What a figure may be about, other than an effect.
COST = _any("costs?|costing|costed|spend*|outlay|price tag|expense|invest*")
MONEY = _any("nets?|sav(?:e|es|ing|ings)|worth|valued?|returns?|roi|budget|margin")
STATISTIC = _any(
    "p|standard error|se|robustness|ratio|gaps?|±|margin of error|give or take|plus or minus|explain*",
    "variance",
    "confounder|scenario|targeting|effective sample",
)
CONFIDENCE = _any("intervals?|ci|confiden*|credible|range|level|sure|certain|band|bounds")
SIZE = _any("size|magnitude|absolute|largest|biggest|strongest|smallest")
INTERVAL = _any(
    "intervals?|ci|range*|ranging|bounds?|between|plausibl*|anywhere|somewhere|confiden*|credible|band",
    "at (?:best|worst|least|most)|as (?:\\S+) as|up to|(?:low|high|lower|upper) end|(?:best|worst) case",
)
EFFECT = _any("effects?|impacts?|estimates?|estimated|chang*|mov(?:e|es|ed)|shifts?|ate|difference|delta")
COMPARISON = _any("than|ahead|behind|apart|gap|difference between|beats?|separat*|lead|edge")
RELATIVE = _any(
    "relative(?! to)|relatively|proportional*|of (?:its|the|today s) (?:current|present|base*|level)"
)
BACKGROUND = _any(
    "(?:last|past|previous|prior|this) (?:\\S+ )?(?:year|quarter|month|week|spring|summer|autumn|winter)s?",
    "since|ago|so far|historically|year on year|target|goal|industry",
)
CURRENT = _any(
    "currently|at (?:the moment|present)|today|right now|baseline|base rate|stands at|runs? at",
    "the (?:average|typical)|OUT (?:is|was|rate is)",
)
ANALYSED = _any("based on|rests? on|analy*|sample of|n =|dataset of")
PLANNED = _any("pilot|would|should|will|next|propose|recommend|suggest|need*|if|only")
SAMPLE = _any(
    "randomi*|survey*|track*|follow*|includ*|among|based|rests?|cover*|analy*|data*|sample|n|stud*|drawn",
    "draws|us(?:ed|es|ing)|across|from|looked|of",
)

_TROUBLE = "(?:fail*|not|trip*|miss*|flag*|concern*|doubt*|problem*|suspect|shaky|violat*|contradict*|off)"
_TEST = "(?:checks?|tests?|diagnostics?|assumptions?|controls?)"
WARNING = _any(
    "warn*|red flag|flagged",
    f"{_TROUBLE} ... {_TEST}|{_TEST} ... {_TROUBLE}",
)
ALL_CLEAR = _any(
    "(?:all|every) (?:\\S+ ){0,3}?(?:checks?|tests?|diagnostics?) (?:\\S+ )?(?:pass*|clean|fine|clear)",
    "(?:pass*|clear*) (?:all|every) ... (?:checks?|tests?|diagnostics?)",
    "pass* (?:all|every) (?:checks?|tests?)",
    "no (?:warnings?|caveats?|red flags?|failed checks?|checks? failed)",
)
PREMISE = _any(
    "assum(?:e|es|ing)|if|provided|given|(?:rests?|rel(?:y|ies)|depends?|based|conditional) on|under"
)
PASSED = _any(
    "pass(?:ed|es)?|clean|fine|satisf*|meets?|met|holds?|held|clear(?:ed)?|ok|good|well|supports?|agrees?",
    "fits",
)
FAILED = _any("fail*|warn*|flag*|poor*|contradict*|violat*|concerns?|problems?|issues?|weak|small|but")
CHECKS = {
    "placebo": _any("placebo*|permutation|shuffl*"),
    "graph_fit": _any(
        "graph*|diagram|dag|causal (?:model|structure|map|story|assumptions?)|mediators?",
        "assumed (?:\\S+ )?(?:structure|model|pathways?|paths?|links?|relationships?)",
    ),
    "negative_control": _any(
        "(?:suspect*|suggest*|points? to|hints? at|signs? of) ... (?:confound*|hidden|bias)",
        "(?:confound*|bias) ... (?:suspected|indicated|detected)",
        "negative controls?|control outcomes?|falsification|placebo outcome|a control",
        "(?:outcome|something|measure|variable)s? ... (?:not|no) ... (?:affect*|mov*|influenc*|chang*|"
        "caus*|touch*)",
    ),
    "balance": _any(
        "balanc*|imbalanc*|unbalanc*|(?:groups|rows) ... (?:differ*|dissimilar|unlike)",
        "(?:not|poorly|badly|ill) (?:\\S+ )?(?:matched|alike|similar|comparable|like for like)|mismatch*",
    ),
    "effective_sample": _any(
        "effective (?:sample|rows|size|n|number)|(?:small|thin|limited|tiny) (?:\\S+ )?(?:sample|base)",
        "few|handful|small number|(?:little|thin|sparse|limited) (?:\\S+ )?data",
        "sample ... (?:small|thin|limited|tiny)",
    ),
    "overlap": _any("overlap*|comparable|common support|positivity|extrapolat*"),
    "refuters": _any("refut*|stress tests?|robustness (?:checks?|tests?)"),
    "linearity": _any("linear*|nonlinear*|straight line|curv*"),
    "fairness": _any(
        "fair(?! comparison| test| chance)|fairness|unfair*|disparit*|disparate|inequit*|equity|equitabl*",
        "unequal*|inequalit*|uneven*",
        "four fifths|discriminat*|adverse impact|disadvantag*|parity|wid(?:en*|er) ... gaps?",
        "gaps? ... wid(?:en*|er)",
        "(?:one|some) groups? ... (?:than|others?)|more than others|differ* (?:between|across) groups",
        "wid(?:en*|er) gaps?|gaps? wid(?:en*|er)",
    ),
}
# For these, "not balanced" is the failure and "no imbalance" its denial.
VIRTUES = _any(
    "matched|alike|similar|balanc*|fair|equitabl*|linear|straight line|comparable|overlap|parity",
    "common support",
)
