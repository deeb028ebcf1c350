"""Families of words that show a reservation, whatever it is about. The notation is that of `cues`.

People word a caveat in endless ways, but seldom without one of these.
"""

from whylever.narrative.checker.cues import any_of

NEGATION = any_of(
    "not|no|never|neither|nor|none|nothing|nobody|nowhere|without|hardly|barely|scarcely|lack*|absen*|fail*",
    "n / a|non|impossib*|insufficient*|inadequate*|in(?:conclusive|determinate|complete|consistent|valid)",
    "un(?!der|it|ion|iq|iv|if|doubt|question|ambig|mistak|equivoc|deni|expect|surpris|lock|subscr|employ|"
    "plann|"
    "sched|limit|paid|sold|beat|match|rival|remark|problem|treat|expos)\\w{2,}(?:ed(?! [a-z]+[^si ]s\\b)|"
    "able|ible|ably)",
    "un(?:clear|certain*|sure|known*|even*|happy|easy|safe|sound|like|likely|proven|seen|steady|trustworthy)",
)
RESERVATION = any_of(
    "caveat*|caution*|cautious*|careful*|with (?:\\S+ )?care|wary|beware|warn*|flag*|concerns?|concerned",
    "worr*",
    "doubt(?:s|ful)?|suspect*|suspici*|s[ck]eptic*|question mark|questionable|into question|asterisk|salt",
    "alarm*",
    "snag|the catch|a catch|wrinkle|hitch|niggle|blemish|problem*|issues?|troubl*|weakness*|limitations?",
    "flaw*",
    "reservations?|misgivings?|qualifi(?:er|cation)s?|proviso|provisional*|tentativ*|preliminary|indicative",
    "amber",
    "approximat(?:e|ion)|rough|rougher|ballpark|soft|softer|shak(?:y|ier)|wobbl*|fragil*|brittle|flims*|iffy",
    "dodgy|murk*|mudd*|cloud(?:s|ed)|taint*|contaminat*|distort*|bias*|confound*",
    "(?:over|under)(?:stat|estimat)*",
    "inflated|exaggerat*|flatter*|mislead*|spurious|imperfect*|imprecise|unreliabl*|unstable|unsafe|uneas*",
    "untrust*|distrust*|mistrust*|nervous|hesita*|go easy|loosely|lightly|face value|artefact|artifact",
    "tenuous",
    "(?:less|least|lower|low|limited|reduced) (?:\\S+ )?(?:sure|certain*|confiden*|reliab*|solid|secure|"
    "robust|"
    "trust*|firm*|safe|credib*|dependable|weight|faith|convinc*|clean)",
    "(?:trust|believe|rely on|lean on) ... less|(?:weak|thin)(?:n?er)? (?:ground|footing|ice|evidence|basis)",
    "(?:may|might|could) be (?:\\S+ )?(?:off|wrong|out|due|down to)|(?:may|might|could) (?:\\S+ )?reflect",
    "something else|other factors?|second look|double check*|hidden|lurking|too good to|fishy|smell*|tripp*",
    "(?:part|some|much) of (?:this|that|it|the \\S+) (?:may|might|could)",
    "(?:gets?|too) (?:excited|carried away)",
)
# What an estimate is made with. With `SHORTFALL` or `NEGATION`, these report a failed check.
METHOD = any_of(
    "checks?|test(?:s|ing)?|diagnos*|assum*|model*|groups?|compar(?:ison|isons|able|ing)|samples?|match*",
    "adjust*",
    "(?:re)?weight*|controls?|sets|crowd|populations?|method*|specification|validat*|re ?(?:ran|runs?)",
    "subsets?",
)
FINDING = any_of(
    "estimates?|figures?|numbers?|results?|findings?|answer|data|evidence|rows|records|cases|observations",
    "trust*|rely|reliab*|lean|bank|sure|confiden*|robust|solid|stable|firm|exact|precise|believe|alike",
    "similar",
)
SHORTFALL = any_of(
    "poor*|bad*|weak*|thin*|few|handful|sparse*|scant|limited|tiny|narrow|only|odd*|strange*|wrong*|missing",
    "gaps",
    "differ(?:s|ed|ent|ently|ences)?|dissimilar|disagree*|diverg*|conflict*|contradict*|clash*|at odds",
    "mismatch*",
    "violat*|breach*|broke*|breaks?|reject*|flunk*|stumbl*|struggl*|complain*|object(?:s|ed)|missed|short of",
    "(?:fell|falls?) (?:short|over|down|apart)|less (?:than|well)|shift(?:s|ed)",
    "mov(?:es|ed) (?:around|about|when|a lot)",
    "sw[iu]ngs?|chang(?:es|ed) (?:when|if|with|a lot)|depends? (?:\\S+ )?on|hinges?|sensitive|dominat*",
    "patchy",
    "to be desired",
)
# What is said of every result of this kind, and so of no check.
ROUTINE = any_of(
    "observational|historical|randomi*|experiment*|trial|pilot|proof|prove*|causation|correlation*|"
    "as (?:ever|"
    "always|usual)|usual caveats?|guarantee*|(?:all|these|those) (?:\\S+ )?(?:are|estimates|figures|numbers|"
    "results)",
)
# Besides the above, these leave a question unanswered.
UNSETTLED = any_of(
    "only|alone|solely|exclusively|every|everyone|everybody|always|need*|requir*|await*|until|before we|yet",
    "gap",
    "guess*|speculat*|shrug|remains? to|open|later|same (?:story|goes|for|applies)|ditto|tangled|entangled",
    "tied up",
    "bound up|mixed up|hand in hand|go(?:es)? together|inseparable|apart|out of|beyond|outside|hole|wish",
    "sorry",
    "sadly|unfortunately|afraid|alas|hard|difficult|too|few|declin*|dropped|skipp*|withdr*|hold|defer*",
    "shelved",
    "blank|silent|mute|dark|limbo|stuck|stymie*|thwart*|block*|prevent*|preclud*|resist*|escap*|dunno",
    "who knows",
    "(?:have|had|must) (?:to )?pass",
)
MODAL = any_of("may|might|could|perhaps|maybe|possibl*|conceivabl*|for all we know|tempting")
# These insist on an effect, whatever doubt stands beside them.
INSISTS = any_of(
    "(?:is|are|s|but|yet|and|a) (?:\\S+ )?(?:real|genuine|reliable|dependable|solid|definite)",
    "clearly|significantly|reliably|definitely|dependably|consistently|genuinely",
)
NOT_CHANCE = any_of(
    "zero|nil|nothing|luck|chance|noise|noisy|fluke|coinciden*|random(?:ness)?|placebo|margin of error"
)

PEOPLE = any_of(
    "ages?|aged|young*|old(?:er|est)?|elderly|seniors?|generations?|pensioners?|retirees?|gender*|sex|sexes",
    "m[ae]n",
    "wom[ae]n|males?|females?|boys|girls|rac(?:e|ial)|ethnic*|minorit*|rich*|poor(?:er|est)|wealth*|affluent",
    "deprived|deprivation|(?:low|high)(?:er)? income|(?:better|well|worse) off|rural|urban|disab*|languages?",
    "speakers?|migrants?|immigrants?|demographic*|vulnerable|protected|subgroups?",
    "(?:some|one|certain) groups?",
    "who (?:benefits?|gains?|wins?|loses?)",
)
UNEVEN = any_of(
    "more|less|than|most|mostly|mainly|largely|only|chiefly|primarily|worse|better|hard(?:er|est)|behind",
    "ahead",
    "apart|further|concentrat*|tilt*|skew*|lopsided|slant*|favou?r*|gaps?|gulf|divide|split|distance|wedge",
    "lion",
    "differ*|diverg*|imbalanc*|wid(?:en*|er)|little|least|bulk|miss*|exclu*|shut out|left out|bypass*|bias*",
)
