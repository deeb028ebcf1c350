"""Phrases that claim proof or weigh a cost. The notation is that of `cues`."""

from whylever.narrative.checker.cues import any_of

PROOF = any_of(
    "gold standard (?:evidence|proof)|(?:confound*|bias) ... ruled out",
    "(?:removes?|eliminates?|ends?) (?:all|any) uncertainty",
    "(?:completely|absolutely|totally|entirely) confident|the science is (?:in|settled)",
    "once and for all|(?:evidence|certainty|confidence) is (?:absolute|total|complete|final)",
    "(?:final|last) word",
    "cause and effect ... (?:established|confirmed|settled|nailed|shown|demonstrated)",
    "(?:this|that|it) is causation",
    "(?:is|are|been) proven|proof",
    "prov(?:es?|ed|en|ing)(?! (?:too|to be|hard|difficult|weak|thin|small|robust|tricky|shaky|noisy|less|"
    "more|rather|quite|very|"
    "no|un\\w+|\\w+(?:ile|ive|ble|ful|less|ous|ant|ular))\\b)",
    "definitive*|conclusively|conclusive|irrefutabl*|indisputabl*|undeniabl*|unquestionabl*|incontrovertibl*",
    "guarante*|definitely|(?<!almost )certainly(?! happy| glad| worth| willing| open| not)|undoubtedly",
    "for (?:certain|sure)",
    "(?:is|are|be|am) (?:now |quite |\\w+(?<!fair)(?<!reasonab)(?<!relative)ly )?certain(?! groups)",
    "(?:absolutely|completely|totally) sure",
    "with (?:\\S+ )?certainty|(?:establish*|confirm*|demonstrat*|settl*) ... (?:causa*|causes?|caused)",
    "(?:established|settled|known|hard) fact|causa* ... (?:established|confirmed|settled)",
    "unequivocal*|incontestabl*|unarguabl*|inarguabl*|unassailabl*|categorical(?:ly)|infallibl*",
    "unambiguously",
    "(?:air|water) ?tight|bullet ?proof|iron ?clad|cast iron|fool ?proof|sure ?fire|sure (?:thing|bet)",
    "dead cert",
    "(?:is|are|now|been|s) (?:\\S+ )?settled",
    "settles? (?:it|things|the (?:matter|question|case|debate|issue|argument))|case (?:is )?closed",
    "closes the (?:case|question|debate)",
    "(?:is|s|for|as) (?:now )?an? (?:\\S+ )?(?:fact|certainty)(?! finding| sheet| check)",
    "(?:is|are) (?:bound|sure|assured) to|(?<!uncertainty is )inevitabl*",
    "(?:as good|as strong|as reliable|as solid|equivalent|same|equal|tantamount) ... (?:trial|"
    "experiment|rct)",
    "(?:can|may) be (?:entirely |perfectly |fully )?(?:sure|certain)",
    "(?:we|i) (?:now )?know (?:\\S+ ){0,4}?causes?",
    "(?:is|are) assured",
    "(?:rules?|ruled|eliminat*|exclud*) (?:out )?(?:all|any|every) ... (?:explanations?|confound*|bias*)",
    "(?:establish*|confirm*|demonstrat*|verif*) (?:causa*|cause and effect)",
    "(?:scientific*|firmly) established|(?:nail|pin)* down (?:the )?caus*",
    "(?:puts?|la(?:y|ys|id)) ... to (?:rest|bed)",
    "(?:work|succeed)s? every (?:single )?time|always works|zero (?:uncertainty|doubt)|nailed on|locked in",
    "(?:hard|solid|established|plain|cold) (?:facts|truth)|(?:set|written|carved) in stone",
    "take (?:it|that) to the bank",
    "(?:complete|total|absolute|full|perfect) (?:confidence|certainty|assurance)",
    "(?:take|treat|regard|accept)* ... as (?:fact|gospel|settled|given)",
    "(?:is|s) cause and effect|established (?:result|finding|truth)",
    "(?:confound*|bias) (?:can be|is|has been|was) (?:excluded|eliminated|dismissed|impossible)",
    "(?:question|matter|debate|argument) is (?:now )?(?:closed|over)",
    "free (?:of|from) (?:any |all )?(?:bias|confounding|doubt|error)|(?:we|i) (?:can )?promise",
    "(?:trial|experiment|test\\w*) (?:is|would be) (?:\\S+ )?(?:superfluous|unnecessary|redundant|pointless)",
    "(?:removes?|obviates?) (?:the|any) need (?:for|to)",
    "(?:known|shown|established|confirmed|demonstrated) (?:to (?:be )?(?:the )?caus*|as the cause)",
    "(?:sole|only possible|undoubted|definite) (?:cause|explanation)|irrefutab*|incontrovertib*|decisively",
    "(?:shown|showed|shows) causa(?:tion|lity)|causa(?:tion|lity) (?:is|was|has been) (?:demonstrated|shown)",
    "(?:all|every) (?:other|alternative) ... (?:ruled out|excluded|eliminated)|(?:can|may) bank on",
)
# Claims of proof that are worded as denials.
NO_DOUBT = any_of(
    "beyond (?:argument|debate|challenge)|without exception|not open to (?:question|doubt|debate)",
    "no possibility of",
    "(?:zero|no) (?:chance|possibility|risk|way) ... (?:wrong|error|mistaken)",
    "not be (?:doubted|disputed|denied)",
    "no other \\S+ (?:can|could) (?:explain|account)",
    "(?:no|beyond|without|removes?) ... (?:doubt|dispute)|(?:beyond|no|without) question|without fail",
    "no (?:\\S+ )?(?:trial|experiment|test*|study|proof) (?:is |will be )?(?:needed|necessary|required)",
    "(?:no need (?:for|to)|not need) ... (?:trial|experiment|test)|can not (?:possibly )?(?:be wrong|fail)",
    "no (?:other|alternative) (?:possible )?explanation|nothing else (?:can|could) explain|no uncertainty",
    "not (?:just|merely|only|mere) (?:an? )?(?:correlation*|association)|no room for ... (?:error|argument)",
    "no ifs|no two ways|(?:no|not any) (?:\\S+ )?(?:arguing|denying|disputing)",
    "not (?:up for|in) (?:debate|question|doubt|dispute)",
    "no (?:chance|possibility|way) (?:that|of) (?:anything|something) else",
    "nothing (?:else|other) ... (?:explain|account|responsible)*|nothing to doubt",
    "no (?:further|more) (?:evidence|research|analysis|testing|confirmation) "
    "(?:is )?(?:needed|necessary|required)",
    "no (?:chance|possibility|way) that",
)
TRIAL = any_of(
    "(?:this|the|our|from an?|was an?|is an?|in an?) (?:randomi[sz]ed|controlled) ... (?:trial|experiment|"
    "study|test)",
    "(?:this|the|our|from an?|was an?|is an?|in an?) (?:randomi[sz]ed|controlled) (?:trial|experiment|"
    "study|test)",
    "(?:this|our|the) (?:a / b test|rct|experiment) (?:show|found|confirm|prov|demonstrat)*",
    "(?:was|were) (?:randomi[sz]ed|randomly assigned|assigned at random)",
    "(?:are|is|amounts? to|provides?|have|from) experimental (?:results?|evidence|findings?|data)",
    "(?:was|were) (?:randomly allocated|allocated (?:at random|randomly))",
    "(?:our|this|the) trial (?:show|found|confirm|demonstrat)*",
    "(?:we (?:ran|conducted|did|carried out|performed)|(?:run|designed|conducted) as) "
    "an? (?:randomi[sz]ed|controlled)",
    "(?:based on|rests? on|comes? from|drawn from|(?:results?|findings|analysis) of) an? "
    "(?:randomi[sz]ed|a / b test|rct)",
)
# Under a label such as "Source:", or in a title's brackets, a trial needs no verb.
TRIAL_NAME = any_of("^(?:an? )?(?:randomi[sz]ed (?:\\S+ )?(?:trial|experiment|study|test)|a / b test|rct)")
BASIS = any_of("^(?:\\S+ )?(?:source|basis|design|method|methodology|data|evidence)$")
_COST = "(?:costs?|price|expenses?|investment|outlay|spend|spending|expenditure|money|bill|fees?|we pay)"
WORTH = any_of(
    "(?:efficient|wise|sensible|excellent) use of ... (?:money|budget|funds|resources)|good buy",
    "cost benefit (?:test|case)",
    "(?:giv|deliver|yield|generat|mak|bring)* ... more than (?:it|they) costs?|adds? up financially",
    "(?:small|low|tiny|trivial|modest|cheap|little) (?:compared|relative|next|against|"
    "beside) ... (?:benefit|gain|saving|return)s?",
    "cheap for|(?:financially|economically|commercially) ... (?:brainer|winner|sense|attractive)",
    "comes? out ahead",
    "(?:boost|rais|increas|improv|lift|grow|add)* (?:to )?(?:our |the )?(?:profits?|bottom line)",
    "(?:twice|times) over",
    "(?:return|saving|gain|benefit|payoff)s? (?:\\S+ ){0,2}?(?:justif|outweigh|warrant)*",
    "(?:it|they|not) pays?$",
    f"worth (?:(?!NUM it)\\S+ ){{0,2}}?(?:{_COST}|it|doing|funding|paying|penny|cent|dollar)|worthwhile",
    "(?:pay|pays|paid|paying) (?:for (?:itself|themselves)|off|back|its way|itself back)",
    "(?:quick|fast|rapid|short|early|immediate|good|strong|excellent|month|year) payback",
    "payback ... (?:within|inside|under|quick*|fast|rapid|short|immediate|NUM|months|weeks|year|certain|"
    "assured)",
    "worth (?:the|its|their|every|what|far|much|more) (?!(?:\\S+ )?(?:NUM|wait|read|look|mention|to|"
    "effort of|time to))\\S+",
    "worth (?:buying|having|investing|spending|adopting|the ACT)|justif* (?:the |its |their )?NUM",
    "worth (?:the|its|their) NUM|in(?:to)? profit",
    "self (?:fund|financ)*|(?:funds?|financ*) (?:itself|themselves)|earns? (?:its|their) keep",
    "pays? their way",
    "(?:good|great|sound|strong|solid|clear|compelling) (?:business|financial|economic|commercial) case",
    "(?:business|financial|economic) case ... (?:strong|clear|solid|sound|compelling)",
    "(?:financial|economic) sense",
    "(?:economics|sums|financials) (?:\\S+ )?(?:work|stack|add)*",
    "(?:financially|economically) (?:sound|viable|justified)",
    "(?:roi|return on \\S+) ... (?:positive|high|strong|excellent|good|great|healthy|huge|attractive)",
    "(?:huge|big|large|handsome|attractive|impressive|fantastic|terrific|clear|decent|quick) (?:roi|"
    "return|payoff)",
    "bang for|a steal|cheap at|in the black|lucrative|money ?(?:maker|spinner|saver)|net positive",
    "(?:get|make|earn|win)s? ... (?:money|investment|outlay) back|(?:delivers?|makes?|yields?) a profit",
    f"{_COST} ... (?:recouped|recovered|repaid|outweighed|offset|covered|dwarfed)",
    "good use of ... (?:money|budget|funds)",
    f"(?:benefit|gain|saving|return|value)s? ... (?:greater|larger|bigger|higher|more) than ... {_COST}",
    "(?:outweigh*|exceed*|cover*|justif*|recoup*|repa(?:y|ys|id)|offset*|recover*|earns? back|beats?|"
    f"dwarf*) ... {_COST}",
    f"(?:sav*|return*|earn*|brings? in) ... more than ... {_COST}|{_COST} ... justified",
    "(?<!most )(?<!more )(?<!least )(?<!less )cost (?:effective|efficient)|profitabl*",
    "breaks? even(?! (?:analysis|point|calculation))|a bargain",
    "(?:good|great|sound|smart|excellent|strong|solid|wise) (?:investment|value|return|roi|deal)",
    "value for money",
    "(?:positive|healthy|high) (?:net )?(?:roi|return)|roi is positive|money well spent",
    "net (?:benefit|profit|saving)s?",
    "(?:financial|economic|commercial)(?:ly)? (?:\\S+ )?(?:win|winner|sound|attractive|compelling|brainer)",
    "(?:brainer|winner|win|sense|attractive|compelling) (?:financially|economically|commercially)",
    "hurdle rate",
    "wash(?:es)? (?:its|their) (?:own )?faces?|with interest|enough to (?:pay|cover|justify|fund)",
    "pays? for (?:it|them)",
    "cheap (?:relative|compared|next|given|considering|enough)",
    "costs? (?:\\S+ )?less than (?!(?:\\S+ )?(?:ACT|NUM))\\S+",
    "more than (?:it|they) costs?",
    "(?:cheaper|less) than ... (?:it|they) (?:saves?|earns?|returns?|brings? in)",
    "(?:earn|win|mak|pay)s? back (?:its|their)|(?:saved|savings?) (?:\\S+ ){0,2}?(?:covers?|pays? for)",
    "every (?:pound|dollar|euro|penny) ... (?:back|returns?|earns?|brings?|yields?)",
    "(?:saves?|makes?) (?:us |the \\S+ )?money|turns? a profit|cost saving",
    "more \\S+ than (?:it|they) costs?|sav* more money than|(?:recover|recoup|repa[yi])* ... in full",
    "(?:sav|return|benefit|gain|revenue|value|earn|payoff|income)* ... (?:above|beyond|in excess of|"
    "outstrip*|surpass*|ahead of|(?:times|multiples? of)) (?:\\S+ ){0,2}?(?:costs?|price|outlay|expense|"
    "investment|spend)",
    "(?:turn|mak|deliver|show|yield|return|generat)* an? (?:\\S+ )?(?:profit|surplus)",
    "more than (?:pays?|paid|covers?|repays?|funds?|finances?|recoups?)",
    "justif(?:y|ies) (?:the|its|their) (?!(?:\\S+ )?(?:ACT|trial|pilot|test|conclusion|claim|caution|"
    "rollout|decision|change|switch|move|recommendation))\\S+",
    "cost neutral|cash positive|(?:ahead|better off) (?:after|net of) (?:\\S+ )?costs?",
    f"makes? up for ... {_COST}|(?:easily|comfortably|would|will) pay for (?:the )?ACT",
    "(?:well|easily|certainly) worth NUM|(?:the )?best (?:value|buy)(?! of)",
    "(?:us|we are|we d be) better off(?! without)",
    "pencil* out|(?:pass|meet|clear)* ... (?:cost effectiveness|value for money|affordability|cost benefit)",
    "com(?:e|es|ing) out (?:\\S+ ){0,2}?ahead(?! of)",
    "(?:return|sav|earn|bring|recover|generat|yield)* (?:\\S+ ){0,2}?more than (?:\\S+ ){0,3}?(?:spends?|"
    "spent|pays?|paid|puts? in|invests?)",
    "dollars and cents sense|pays? (?:its|their) (?:own )?(?:way|freight)|bang for",
    "(?:get|make|earn|win)s? (?:all of |all )?(?:that|it|this) (?:all )?back",
    "(?:is|are) (?:\\S+ )?economical|sound use of|roi (?:is|of|=) NUM",
    "for (?:each|every) NUM (?:spent|invested)",
    "net gain for|(?:healthy|good|positive) margin|numbers (?:add|stack) up",
    "(?:sufficient|plenty) to (?:meet|pay|cover)|commercially (?:justified|viable|sound)",
    "(?:saves?|earns?|returns?|brings? in) more than (?:it|they) (?!(?:was|were|did|do|does|would|used))\\S+",
)
NOT_WORTH = any_of(
    "(?:net \\S+|return|roi) (?:\\S+ ){0,2}?negative|negative (?:net|return|roi)|poor value",
    "too (?:pricey|costly|dear)|out of pocket|underwater|money sink",
    "(?:mak(?:e|es|ing)|made) a loss|(?:falls?|fell) (?:\\S+ )?short of (?:its|their|the) (?:costs?|price)",
    "(?:behind|worse off) (?:after|net of) (?:\\S+ )?costs?|cash negative|ACT leaves us worse off",
    "(?:com(?:e|es|ing)|came) out (?:\\S+ ){0,2}?behind(?! (?:the )?ACT)",
    "(?:cost|price)s? ... (?:swallow|eat|wipe|cancel)s? ... (?:saving|gain|benefit)s?",
    f"{_COST} ... (?:outweigh*|exceed*)(?! by) ... (?:benefit|gain|saving|return)s?|costs? more than it",
    "los(?:e|es|ing) (?:us )?money|unprofitable|waste of money|too expensive",
    "(?:poor|bad) (?:investment|value)",
    "(?:is|are) more than (?:it|they) (?:saves?|earns?|returns?|brings? in)",
    "net loss|loss making|uneconomic*|money (?:loser|pit)|in the red|(?:runs?|operates?) at a loss",
    "costs? (?:\\S+ )?more than (?:they|it|we)|less than (?:it|they) costs?",
    "(?:cost|price|outlay|bill)s? ... (?:greater|larger|bigger|higher|more) "
    "than ... (?:benefit|gain|saving|return|value)s?",
    "(?:benefit|gain|saving|return)s? ... (?:short of|less than|smaller than|below|(?:outweighed|dwarfed|"
    "swamped) by) "
    "... (?:costs?|price|outlay)",
)
# Where a sentence speaks of the net benefit, these give its sign.
POSITIVE = any_of("positive")
NEGATIVE = any_of("negative(?! control)")
# Praise in money terms is a claim of worth, whatever the phrase.
IN_MONEY = any_of(
    "financ(?:ial|ially)|economic(?:s|ally)?|commercial(?:ly)?|fiscal(?:ly)?|money|investment|invested|roi",
    "business",
    "(?:the|a|its) (?:\\S+ )?return|on (?:cost|value)|(?:each|every|per) (?:pound|dollar|euro|penny|cent)",
    "outlay|its costs?",
)
PRAISE = any_of(
    "winner|sound|sense|sensible|stacks? up|adds? up|handsome*|easy (?:decision|call|choice|win)|attractive",
    "compelling",
    "better off|well (?:spent|invested|used)|returns \\S+|back$|(?:many|several) times|excellent|superb",
    "generous|wise",
    "clears? the (?:bar|hurdle)|rewarded|repaid|viable|beneficial|favou?rable|strong|healthy|impressive",
)
