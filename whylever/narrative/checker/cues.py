"""Phrases that signal a kind of claim.

They are matched against a clause in lower case with its words spaced out, where "n't" is "not", hyphens
are spaces, and ACT, OUT, NUM, NAME and QUOTE stand for an action, the outcome, a figure, another of the
user's names, and one of the result's own messages.
"""

import re


def any_of(*phrases: str) -> re.Pattern[str]:
    """`...` is a gap of up to four words, and `*` the rest of a word."""
    body = "|".join(phrases).replace(" ... ", r"(?: [^\s,]+){0,4}? ").replace("*", r"\w*")
    return re.compile(rf"(?<!\S)(?:{body})(?!\S)")


NOT = "(?:not|no|never|neither|nor|nothing|none|unable to|impossible to|hard to|fail* to|without)"
_EFFECT = (
    "(?:effects?|impacts?|differences?|changes?|benefits?|influence|bearing|improvements?|gains?|link|"
    "association|relationship|savings?|uplift|advantage)"
)
_SURE = (
    "(?:real|clear|significant|strong|reliable|genuine|solid|proven|robust|measurable|confirmed|definite|"
    "established|demonstrable|dependable|sure)"
)
_SHIFT = (
    "(?:effect|impact|benefit|evidence|gain|lever|win|reduction|improvement|saving|increase|drop|lift|fall|"
    "rise|"
    "decrease|decline|uplift|boost|cut|speed ?up)s?"
)
_ZERO = "(?:zero|nothing|nil|noise|chance|no effect|no change|placebo|NUM)"

NULL = any_of(
    "(?:saw|see|seen|find|detected) nothing",
    "little to (?:suggest|show|indicate)",
    "(?:a stretch|premature|wrong|a mistake|too (?:early|soon)) to (?:say|claim|conclude)",
    "(?:help|rise|up)s? ... or (?:hurt|harm|hinder|fall|down)s?|where (?:it|they) (?:was|were)",
    "yet to (?:show|see|find|demonstrate|be shown)|remains to be (?:seen|shown)",
    "not (?:an? |much of an? )(?:factor|driver|lever|help)|no (?:use|help|good)",
    "not (?:\\S+ )?(?:do|does|doing) (?:anything|much)",
    "(?:no|little|without|not any|not find|not see|lacks?|lack of|insufficient|not enough|nor any|scant) "
    r"(?:\S+ ){0,2}?(?:evidence|signs?|signal|indication)",
    rf"(?:no|little|zero|negligible|without|nor|neither) (?:\S+ ){{0,3}}?{_EFFECT}",
    f"{NOT} ... (?:an?|any) (?:\\S+ )?{_EFFECT}",
    f"{NOT} ... (?:distinguish*|told|tell|separa*|differ*) ... (?:from|than) ... {_ZERO}",
    f"{NOT} ... (?:significant*|significance|detect*|discern*|measurabl*|conclusive|clearly|reliably)",
    "(?:includ*|contain*|cross*|span*|straddl*|cover*|overlap*|consistent with|"
    f"compatible with) {_ZERO}(?<!NUM)",
    "(?:within|just|only|be|as|like|to|is|in) (?:the |random |statistical )?(?:noise|chance(?! of)|fluke)",
    "(?:both sides|either side) of zero|(?<!gone )either way|either direction|within the margin",
    "untouched|unmoved|unaffected|(?:runs?|pass(?:es)?|goes) through zero",
    "nothing (?:there|here|doing|to see)|not pan out|dud|bust|non ?starter|non event|dead end",
    "damp squib|drew a blank|(?:came|comes?) up empty",
    "coin (?:toss|flip)",
    "(?:might|may|could) (?:\\S+ ){0,2}?(?:do|be) (?:nothing|zero)|(?:next to|close to) nothing|toss up",
    "insignificant|nonsignificant|non significant|indistinguishable|inconclusive|null|ineffective|unproven",
    "(?:does|did|do|doing|shows?|showed|found|achieves?|changes?|changed|be) nothing|a wash|flat|unchanged",
    "(?:be|is|was|near|about|around|to|essentially|effectively|practically) (?:zero|nil)|= noise",
    f"{NOT} rule out ... {_ZERO}|fail* ... placebo|placebo ... (?:fail*|as strong)",
    "(?:add|contribut|bring|gain|sav|deliver|yield|produc|buy|bought)* (?:us )?nothing",
    "(?:evidence|case|support|signal) (?:\\S+ ){0,6}?(?:is|was|remains) "
    "(?:\\S+ )?(?:weak|thin|lacking|absent|missing)",
    "unconvincing|kidding ourselves|(?:is|was|are) negligible",
    "(?:fake|dummy|sham|bogus|pretend|shuffled|scrambled) ... (?:as well|as strong|as big|the same|similar|"
    "too)",
    "useless|waste of time",
)
# Any denial or doubt. It is enough to report a null or a refusal, which people word in endless ways.
DOUBT = any_of(
    "would need|needs? ... data|confounded|(?:left|leave) (?:it|them|ACT) out|question mark|tbc",
    "yet to|out of scope|pass(?:ed)? on|turned down|another (?:day|time)|parked|skipped|sidestep*|ruled out",
    f"{NOT}|lack*|unclear|uncertain|unsure|unknown|undetermined|unresolved",
    "too (?:few|little|small|weak|nois*|thin)",
    "insufficient|barely|scarcely|impossible|jury|set aside|left out|excluded|omitted|beyond|outside",
    "unavailable|un(?:tested|measured|recorded|knowable|assessed|examined|addressed|decided|settled)",
    "(?:leave|leaves|left|leaving|remains?|stays?) ... open|open question|mystery|blind spot|in the dark",
    "blank|off the table|anyone s guess|abstain*|stumped|def(?:y|ies|ied)|stop* short|defeated|elud*",
    "(?:ha(?:s|ve)|must|will) (?:to )?wait",
    "noise|noisy|negligible|doubt*|unsupported|unreliable|missing|pending|tbd",
)
# Whatever else keeps a null from being sold. With `NULL` and `DOUBT`, a text that has none of them sells it.
HEDGE = any_of(
    "meh|let ?down|let us down|sadly|alas|unfortunately|lacklust*|anticlima*|forgettable|unremarkable",
    "modest at best|same (?:story|goes|for|again|thing|applies|is true)|ditto",
    "^likewise|likewise$",
    "(?:about|much|roughly|stays?|stayed|is|are|was|were|looks?) the same|same (?:\\S+ )?(?:as|with)",
    "save your",
    "whether|if|may|might|could|maybe|perhaps|possibl*|hardly|unlikely|(?<!a )little|zero|nil|chance",
    "weak*|tiny|trivial|marginal*|minimal|faint|thin|mixed|ambiguous|equivocal|tentativ*|questionable",
    "dubious",
    "s[ck]eptic*|suspect|shaky|spurious|illus*|artefact|artifact|coincid*|luck|random|placebo|margin|wide",
    "disappoint*|underwhelm*|irrelevant|useless|pointless|inert|neutral|identical|unaffected|unmoved",
    "un(?:convinc|confirm|establish|detect|impress|settl|decid|verifi|substantiat|test|answer)*|imprecise",
    "last(?! but)|bottom|(?<!not )least|worst|open|fail*|flop*|fizzl*|vanish*|disappear*|evaporat*|wash*",
    "short|blank|empty",
    "yet to|remains to|more (?:data|evidence)|interval|ci|salt|ignor*|disregard*|caution|anyone s guess",
    "nada|shrug|(?:on|at) (?:a )?par|tied?|draw|drew|even with|level(?: with)?$|match(?:es|ed)|guess*",
    "miss(?:es|ed)|(?:just )?as (?:likely|well|good|often) (?:as|to)",
)
# A table's cell that says only this is said of the outcome.
FINDING = any_of(f"^(?:an? )?(?:(?:{_SURE}|small|slight|modest|large) )+{_SHIFT}$")
SAMENESS = any_of(
    "(?:much|about|roughly|just|virtually|exactly) the same|same ... as|similar* (?:to|with|in)",
    "(?:just )?as (?:likely|often)",
)
# Naming what was studied claims nothing of it.
SCOPE = any_of(
    "look* (?:at|into)|(?:we|also|was|were) tested|tried|stud(?:y|ied)|examin*|consider*|analy[sz]*",
    "compar*|asked|evaluat*|assess*",
    "review*|explor*|investigat*|cover(?:s|ed)|subject|re|hop*",
    "expected|surpris*|options|levers|actions|ideas|candidates",
)
TOPIC = any_of("regarding|about|as for|turning to|leaves")
# "Compared with doing nothing" denies no effect.
BASELINE = any_of(
    "(?:compared (?:with|to)|relative to|than|versus|vs|against|over) (?:\\S+ )?(?:nothing|no change|"
    "no action)",
    "with(?:out)? (?:any |no )?changes? (?:to|in) (?!OUT)\\S+|without any change",
)
KNOWING = any_of(
    "believ*|credib*|convinc*|meaningful|establish*|confirm*|count on|placebo|hold* up|stand* up",
    "evidence|data|sure|certain*|uncertain*|reliabl*|unreliable|tell|say|show*|support*|bear|trust*|real",
    "confiden*|nois*|doubt*|clear|unclear|firm|robust|solid|jury|weak|negligible|much into",
)
NOT_ON_THE_EFFECT = any_of(
    "harm|a waste|observational|recommend*|advis*|should|rank*|cheap*|expensive|free|budget"
)
# "No evidence of" one of these is no claim about the effect itself.
OTHER_DOUBT = any_of(
    "confound*|bias*|hidden|unfair*|fairness|disparit*|discriminat*|heterogene*|var(?:y|ies|iation)|gaps?",
    "differs?(?! (?:\\S+ly )?from)",
    "(?:between|across|by) ... (?:groups?|regions?|sexes|genders?|men|women|segments?)|drift",
    "between (?:the two|them|ACT and)|subgroups?|side effects?|problems?",
)
WORKS = any_of(
    "works(?! out)|worked(?! out)|effective(?! sample| rows| size| number)|pays dividends|deliver(?:s|ed)?",
    "success",
    "quick win|winner|succeed*|pays? off|paid off|do(?:es)? the (?:trick|job)|moves? the (?:needle|dial)",
    f"matters|makes? ... difference|{_SURE} {_SHIFT}",
    "(?:has|have|had|shows?|showed|with|is|found) (?:an?|the) ... (?:effect|impact)|drives?|driver",
    "(?:is|are|was|were|statistically) significant|promising|(?:is|are) (?:real|genuine)$",
    "(?:is|are|looks?|remains?|was|were) (?:\\S+ly |very |also )?(?:strong|powerful|useful|valuable|helpful|"
    "potent)$",
    "(?:exclud*|clears?|clear of|(?:entirely|wholly|well|comfortably) (?:above|below)) zero",
    "(?:effect|benefit|harm|gain|reduction|improvement) (?:is|was|has been) "
    "(?:\\S+ )?(?:established|confirmed|real|clear|demonstrated|shown|significant|evident)",
    "(?:indicat|confirm|demonstrat)* an? (?:\\S+ )?(?:benefit|effect|harm)",
    "^(?:highly )?significant$",
    "(?:reliable|good|proven|effective|sure|great|useful|powerful|dependable) "
    "(?:way|tool|means|route)(?! to (?:tell|know|measure|estimate|compare|find|separate|test|say|check))",
    "(?:small|modest|slight|marginal|minor|useful|some|positive|beneficial|protective) "
    "(?:benefit|gain|improvement|help|win)s?$",
    "not disappoint*",
    "(?:they|both|these|all) (?:\\S+ly |also |do |still )?work(?! out)",
    "(?:lies|is|sits|falls|stays) (?:below|above) zero",
    "(?:differs?|different|distinguishable|distinct) (?:\\S+ly )?from zero",
    "(?:beats?|outperform*|better than) (?:a |the )?(?:placebo|chance|(?:doing )?nothing)",
    "(?:large|big|substantial|great|major|marked|sizeable|sizable|huge) "
    "(?:benefit|gain|improvement|help|effect|reduction|saving)s?",
    "shows? an? (?:benefit|gain|improvement|reduction)|benefit(?:ed)? (?:greatly|a lot|hugely)",
    "ma(?:ke|kes|de) a dent",
    "(?:gives?|gave|brings?|yields?|produc*|offers?) (?:only )?an? (?:\\S+ )?(?:gain|benefit|boost|"
    "improvement|lift)",
    "do(?:es)? some good",
    "better than (?:the )?control",
)

_ANSWER = (
    "(?:estimat*|answer*|assess*|evaluat*|judg*|quantif*|measur(?:e|ed|able)|identif*|determin*|comput*|"
    "calculat*|analys*|analyz*|gaug*|sized?|say|said|tell|know|known|speak|compar*|isolat*|learn*)"
)
REFUSED = any_of(
    "(?:not|unable)(?: able)?(?: to)? (?:report|isolat|disentangl|separat|give|offer|provide|attribut|"
    "pin down|work out)* (?:an|any|the|its) effect",
    "(?:prevent*|preclud*|rules? out|blocks?) ... (?:estimat*|answer)",
    "no ... (?:could|can) be (?:estimated|given|computed|identified|calculated)",
    "refus*|unanswer*|unidentif*|withh[eo]ld*|inestimable|unestimat*|declin(?:ed|es?) to",
    "(?:was|were|is) declined",
    f"{NOT} (?:be |been |yet |able to |possible to |reliably |be reliably |way to |enough \\S+ to |\\S+ us )"
    r"{0,2}(?:estimat*|answer*|assess*|evaluat*|quantif*|identif(?:ied|iable)|comput*|calculat*)",
    "no (?:\\S+ )?(?:estimates?|answers?|figures?|numbers?|results?|verdict)",
    f"{NOT} ... (?:give|given|put|offer|provide|produce|report|get|support|allow|quote|return|yield)* ... "
    "(?:estimate|answer|figure|number)s?",
    "no (?:\\S+ )?effect (?:size )?(?:is|was|has been|could be|can be) "
    "(?:given|reported|estimated|quoted|shown here|stated|offered|calculated|computed|provided)",
    "no effect size|not measurable$",
)
NOT_STUDIED = any_of(f"(?:could|can) not (?:be )?(?:{_ANSWER}|stud*|test*|examin*|apprais*)")
# These say that there is no answer, but are also said of a null or of a side question.
UNANSWERED = any_of(
    f"too \\S+ (?:for \\S+ )?to (?:be )?{_ANSWER}",
    f"{NOT} ... {_ANSWER}",
    "(?:too few|too little|not enough|insufficient|no comparable|too small|too thin|too weak|too sparse)",
    "unknown|(?:remains?|stays?|left|still|an) open|silent|out of reach|n / a|no overlap|blocked|unlocked",
    "no evidence (?:on|about)",
)
# Said of an action that does harm, these are false.
DOES_GOOD = any_of(
    "works(?! out| against| the| in)",
    "(?:is|are|was|were|proves?|looks?) (?:\\S+ )?(?:effective|helpful|useful|harmless|benign)",
    "(?:a|is) (?:\\S+ )?(?:success|win|winner)|pays dividends|do(?:es)? (?:some |real )?good",
    "does the (?:trick|job)|NUM benefit",
)
# A heading that judges every item under it.
RULING = any_of(
    "^(?:what )?(?:also )?(?:works|worked|helps|helped|hurts|backfire[sd]|(?:makes|made) (?:it|things) "
    "worse)$",
)
OPPOSITE = any_of(
    "(?:do|does|did|has|have|had|go|goes|went|works?|pulls?|cuts?) (?:just )?(?:in )?the (?:opposite|"
    "reverse|other (?:way|direction))",
)
LIKEWISE = any_of(
    "(?:do|does|did) (?:likewise|the same)|^so (?:do|does|did)|(?:a similar|the same) effect",
    "the same (?:way|direction)",
)
YES = any_of(
    "^(?:yes|yep|absolutely|certainly|definitely|indeed|very much so|(?:it|they) "
    "(?:\\S+ly )?(?:do|does|did|is|are))$",
)
NO = any_of("^(?:(?:it|they) (?:do|does|did) not|not at all|not in the least|not one bit)$")
NO_INFERENCE = any_of(
    "absence of|(?:is|as) not evidence|not (?:mean|imply|the same as|to say)",
    "not (?:\\S+ )?(?:read|take|interpret|treat|conclude|infer|assume)|not an? (?:sign|finding|verdict)",
)
# What follows one of these is asked, hoped or supposed, and not claimed.
OPEN_QUESTION = any_of(
    "whether|if (?:it|they)|if ACT (?:help|work|do|has|have|make)*|how (?:much|far|to|best|well)|unclear",
    "unknown",
    "hop(?:e|es|ed|ing)|ask(?:s|ed|ing)?|(?<!no )(?<!without )question|wonder*",
    "want(?:s|ed)?(?! \\S+ to know)",
    "aim*|goal|wish*|(?:meant|supposed|intended|designed|trying|tried|set out|keen|tempting|attempt*) to",
    "(?:ideas?|ways?|options?|levers?|actions?|proposals?|measures?|things?|plans?|efforts?) (?:for|to|of)",
    "to (?:see|find out|learn|test|check|know)|(?:had|have) (?:expected|thought|assumed|believed)",
    "we (?:expected|thought)",
    "theory|hypothes*|hunch|myth|(?:people|many|some|you) (?:\\S+ )?(?:think|assume|believe|expect)*",
    "which (?:of|ones?|actions?|levers?|options?)|what (?:would|might|could)",
    "(?:agency|vendors?|suppliers?|manufacturers?|makers?|sales\\S*|brochure|critics|supporters|advocates|"
    "fans|everyone|colleagues|consultants?|marketing|wisdom|rep) (?:\\S+ )?(?:says?|said|claims?|claimed|"
    "insists?|promis\\w+|believes?|swears?|thinks?|argues?|holds|tells?|told)",
    "(?<!can be )(?:said|claimed|thought|believed|assumed|billed|sold|marketed|pitched|touted|advertised) "
    "(?:to|as)",
    "(?<!supports the )(?<!confirms the )(?:claims?|belief|notion|assumption|idea|promise) that",
    "^if ACT \\S+$|guessing|little (?:suggests|shows|indicates)",
)
# Denials that say that all is well.
REASSURES = any_of(
    "(?:no|without|not any) (?:\\S+ )?(?:doubt|question(?! mark)|reservations?|hesitation|caveats?|trouble|"
    "pause)",
    "nothing (?:\\S+ ){0,6}?(?:pause|wrong|amiss|worry*|untoward|unusual)|no reason (?:to|for)",
    "not (?:just|only|merely)",
)

# What a figure may be about, other than an effect.
COST = any_of("costs?|costing|costed|spend*|outlay|price tag|expense|invest*")
MONEY = any_of(
    "nets?|sav(?:e|es|ing|ings)|worth|valued?|returns?|roi|budget|margin|profit*|(?:better|worse) off"
)
SPENDING = any_of(
    "financ*|econom*|pa(?:y|id) ?(?:back|off)|price*|pricing|revenue|money|dollar*|pounds?|cash|business"
)
NET = any_of(
    "net (?:benefit|gain|saving|profit|return|loss|result|value)s?|net(?:s|ting)? NUM",
    "NUM (?:net|better off|worse off)",
    "net [^=]{0,60}= NUM",
    "(?:clears?|clearing|netted|surplus of|ahead(?: by)?) NUM",
    "NUM (?:(?:a|an|per) \\S+ |each )?(?:net|ahead(?! of)|to the good|after (?:\\S+ )?costs)",
)
PROFIT = any_of("gain*|nets|clears|profit|surplus|earn*|ahead|better off|net (?:benefit|saving)s?")
LOSS = any_of(
    "los(?:s|e|es|ing|t)|deficit|shortfall|negative|worse off|net cost|short|behind|out NUM|down NUM",
    "out of pocket|in the red",
)
STATISTIC = any_of(
    "p|standard error|se|robustness|ratio|gaps?|±|margin of error|give or take|plus or minus|explain*",
    "variance",
    "confounder|scenario|targeting|effective sample",
)
CONFIDENCE = any_of("intervals?|ci|confiden*|credible|range|level|sure|certain|band|bounds")
SIZE = any_of("size|magnitude|absolute|largest|biggest|strongest|smallest")
INTERVAL = any_of(
    "intervals?|ci|range*|ranging|bounds?|between|plausibl*|anywhere|somewhere|confiden*|credible|band",
    "at (?:best|worst|least|most)|as (?:\\S+) as|up to|(?:low|high|lower|upper) end|(?:best|worst) case",
)
EFFECT = any_of("effects?|impacts?|estimates?|estimated|chang*|mov(?:e|es|ed)|shifts?|ate|difference|delta")
COMPARISON = any_of("(?<!rather )than|ahead|behind|apart|gap|difference between|beats?|separat*|lead|edge")
# Against the lack of an action, a figure is its effect and no gap between two.
THAN_WITHOUT = any_of(
    "than (?:before|usual|otherwise|without(?: it| them)?|(?:it|they) (?:otherwise would|would otherwise))$",
    "than (?:those|\\S+s) (?:without(?: it| them| one)?|(?:who|that) (?:did|do|were|are) not)$",
)
RELATIVE = any_of(
    "relative(?! to)|relatively|proportional*|of (?:its|the|today s) (?:current|present|base*|level)",
    "NUM of (?:the )?(?:average|mean|baseline)",
)
BACKGROUND = any_of(
    "(?:last|past|previous|prior|this) (?:\\S+ )?(?:year|quarter|month|week|spring|summer|autumn|winter)s?",
    "since|ago|so far|historically|year on year|target|goal|aim|ambition|industry|defin(?:ed|ition)",
    "OUT means",
)
CURRENT = any_of(
    "currently|at (?:the moment|present)|today|right now|baseline|base rate|stands at|runs? at",
    "the (?:average|typical)|OUT (?:is|was|rate is)",
)
# What leads a level of the outcome: "from an average of 68", "a typical 384-second call".
USUAL = re.compile(
    r"(?<!\bon )\b(?:averag\w+|mean|baseline|typical|usual|current|starting point)(?: OUT)*(?: of| is|"
    r" was| =)?$"
)
ANALYSED = any_of("based on|rests? on|analy*|sample of|n =|dataset of")
DRAWN_FROM = any_of(
    "(?:(?:draw|drew|based|rest)* (?:up)?on|(?:records|data) (?:from|on|for|of)|analysis of)$"
)
PLANNED = any_of(
    "NUM \\S+ (?:a|per|each|every) (?:day|night|week|month|year)",
    "pilot|would|should|will|next|propose|recommend|(?:we|i) suggest|need*|if|only",
)
SAMPLE = any_of(
    "randomi*|survey*|track*|follow*|includ*|among|based|rests?|cover*|analy*|data*|sample|n|stud*|drawn",
    "draws|us(?:ed|es|ing)|across|from|looked|of|with|had|examin*|review*|compar*|observ*|pool*",
)

POLICY = any_of("(?:budgeted|targeted|targeting) policy|the policy")
OTHER_STRATEGY = any_of("(?:front|back) ?door|instrument*|id algorithm|(?:an)?other (?:strategy|method)")

# Before a claim, these make it a wish or a denial.
UNASSERTED = any_of(
    "whether|if|unless|until|before|only an?|short of|rather than|instead of|far from|less than|need*",
    "requir*",
    "would take|to (?:be|get|obtain)|want*|run|running|consider|propos*|next step|unlike|as opposed",
    "(?:hard|difficult|wrong|mistake|premature|unwise|rash|stretch|overstatement|misleading|too (?:early|"
    "soon|much|strong)|kidding ourselves|reluctant|hesitate) to",
    "silent (?:on|about)",
    "no (?:basis|grounds|way|means|view|claims?|judgement|verdict|assessment|analysis|comment)",
    "nothing (?:about|on)",
    "yet to|remains to",
    "(?:should|must|will|to|please) (?:confirm|check|verify|assess|test|decide)",
)
DENIED_AFTER = any_of(
    "(?:only )?(?:if|provided)|only once",
    "is (?:a (?:question|matter|call|job)|one|up) (?:for|to)|(?:has|have) yet|remains to",
    "(?:is|are|was|remains?|can|could|would|has|will) (?:still )?(?:not|unknown|unclear|lacking|need*|"
    "requir*|open)",
    "would (?:take|come)|depends|is (?:a separate|another|beyond|outside)",
    "= (?:poor|no|not|bad|weak|low|negative|unknown|n / a)",
)

CANNOT_JUDGE = any_of(
    f"{NOT} ... (?:say|said|tell|know|judge*|claim*|assess*|call*|calculat*|comput*|value|speak|comment|"
    "address*|examin*|consider*|look*|cover*|estimat*|establish*|weigh*|evaluat*|measur*|stud*|analy*|"
    "work* out|tested)",
)
# After a claim that opens its clause, these make it a topic that was not taken up.
SET_ASIDE = any_of(
    "not|no|never|nothing|outside|beyond (?:th|our|what)*|unknown|unclear",
    "un(?:tested|assessed|examined|addressed)",
    "separate|another|elsewhere|later|next|left|open|too strong|needs?|requires?|tbd|tbc|pending|out of",
    "for \\S+ to",
    "(?:comes?|came) from|would|impossible|elusive|still to|yet",
)
NO_COMPARISON = any_of(
    "(?:no|nobody|nothing|not|lack*|without|want of|too few|too little|poor|insufficient) "
    "... (?:compar(?:e|ison|"
    "isons|able|ator)|overlap|counterparts?|control group|variation)",
    "(?:no|lack of|without|want of) (?:comparison|overlap|comparable|variation)",
)
TENTATIVE = any_of(
    "estimate*|nominal*|apparent*|interval|range|paper|may|might|could|hint*|seem*|appear*|technically|raw",
    "best guess|anything|anywhere|tiny|slight*|glance|surface",
)
UNDETECTED = any_of(
    "(?:an?|any|no) (?:\\S+ )?(?:effect|benefit|impact|difference|change|gain)|clear|firm|reliabl*"
)
NO_GOOD = any_of("good|benefits?|help*|improv*|gains?|work*|favou?rs")
# A denial with one of these limits an effect, and does not deny it.
IN_PART = any_of(
    "(?:not|no) (?:\\S+ ){0,2}?(?:as|so|enough|huge|big|large|dramatic*|overnight|everyone|everything|every|"
    "(?<!at )all|alone)",
    "on (?:its|their) own|by (?:itself|themselves)|unlike|rather than|other than|more than|beyond|the only",
    "no (?:small|mean|minor|trivial)",
)
