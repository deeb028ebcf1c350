"""Phrases that give advice, claim proof or weigh a cost. The notation is that of `cues`."""

from whylever.narrative.checker.cues import any_of
from whylever.narrative.checker.lexicon import words

RECOMMENDS = any_of(
    "(?:going|goes|gone) ahead|deserves? ... (?:rollout|roll out|backing|support|place|investment)",
    "(?:strong|clear|good|compelling) case for|case for ACT is (?:strong|clear|good|compelling)",
    "(?:obvious|right|smart|sensible) (?:move|choice|call|step)",
    "where (?:i|we) (?:d|would) (?:spend|put|start)",
    "recommend(?:s|ed|ation|ations)?(?! against)|advis(?:e|es|ed)(?! against)|go ahead|proceed|prioriti[sz]e",
    "should (?:\\S+ )?(?:ACT|adopt|pursue|fund|implement|roll out|choose|pick|do|launch|invest)",
    "roll (?:it )?out",
    "(?:start*|begin*|go|going|lead) with|green light|approve|adopt|ship|launch|implement|pursue",
    "(?:we|i) (?:\\S+ )?(?:suggest|propose|urge|favou?r|endorse|back|vote|encourage|advocate)",
    "(?:my|our) (?:\\S+ )?(?:advice|vote|pick|choice|proposal|suggestion|preference|money)|the way to go",
    "(?:focus|concentrate|double down|bet) on|invest in|(?:press|push|move) (?:ahead|on|forward)|opt for",
    "(?:put|spend) ... (?:money|budget|effort) ... ACT",
    "(?:the )?(?:one|thing|lever) to (?:do|pull|back|fund|pick)",
    "(?:clear|definite|easy) yes|(?:gets?|deserves?) ... (?:nod|funding|budget|go ahead)|the priority",
    "(?:has|have|gets?) (?:my|our) (?:\\S+ )?(?:support|backing|vote|blessing)|sign (?:it )?off|thumbs up|go for",
)
# These urge whatever follows them, unless it is a forecast: "it should lower churn".
URGES = any_of(
    "(?:i|we) (?:will|ll)|we are going to",
    "please|let (?:s|us)|should|ought to|must|(?:we|you) (?:need|have|plan|intend) to|(?:i|we) (?:d|would)",
    "(?:it is|it s|now is the) time to|makes sense to|next steps? (?:is|are)|(?:wise|sensible|best) to",
)
# What may be urged of an action without taking it.
REMARKS = any_of(
    "eye|about|details|questions|figures|results?|numbers|updates?|mind|notes",
    "note|noted|see|say|said|add that|read|expect*|like|love|hoped?|thought|guess*|treat*",
    "tak* ... (?:salt|care)",
    "aware|mind|remember|know|mention*|stress|flag*|point out|interpret*|regard*|careful|cautious|wary|ask*",
    "look*|discuss*|talk*|think|want|need|wait|watch|understand|record*|measur*|have|address*|call*|rank*",
    "trust|lean|rely|bank|count|believe|over\\w+|quote|assume|hesitat*|surpris*|worry|promise|claim",
)
IMPERATIVES = words(
    "add adopt back book bring build buy cancel choose commit continue deploy discontinue do drop enable end "
    "expand extend fit fund get give go hire include install introduce invest keep make mandate move offer "
    "open order pick push put remove require roll run scale scrap send start stop switch take try turn use "
    "provide charge set raise increase lower cut reduce boost apply favour favor prefer stock supply"
)
# What is urged is the action itself, and not a thought about it.
TAKES = any_of(
    f"(?:{'|'.join(sorted(IMPERATIVES))})(?: \\S+){{0,3}}? (?:ACT|it|them)",
    "(?:should|must|please|would|d|to) ACT",
    "be (?:\\S+ )?(?:ACT|priority|adopted|introduced|rolled|expanded|extended|funded|offered|kept|used|next|"
    "standard|made|removed|scrapped|dropped|abolished|stopped|ended|discontinued|withdrawn)|(?:we|"
    "you) should$",
)
DISCOURAGES = any_of(
    "(?:recommend*|advis*) against|avoid|avoided|skip|shelve|steer clear|hold off|reject|scrap|abandon",
    "ditch|forget",
)
# After "we should" or "we recommend", these turn the advice round.
GIVES_UP = any_of(
    "limit*|curb*|cap|restrict*|ACT (?:\\S+ )?(?:small|low|short|down|free)$|(?:come|go|get) back|return to",
    "(?:ACT|it|them) (?:off|out of|alone|on hold|on ice|a miss|aside|last|to one side|as (?:it is|they are))",
    "(?:stop|drop|end|cancel|halt|paus|park|retir|remov|kill|ax|scrap|skip|avoid|shelv|ditch|abandon|"
    "withdraw|"
    "discontinu|postpon|defer|reconsider|rethink|leav|ignor|resist|forget|reject|suspend)(?:e|ed|ped|"
    "p?t?ing)?",
    "pass on|hold (?:off|back)|(?:scal|cut|roll|pull)* back|(?:phas|rul)* out|(?:turn|switch)* off|away",
    "rid|against|steady|unchanged|constant|as is|(?:is|s) no$|where (?:it is|they are)|revers*|undo*|freez*",
)
GOES_AHEAD = any_of("ahead|roll*|adopt*|proceed*|implement*|expan*|fund*|approv*|launch*|invest(?:ing)?")
FURTHER_WORK = any_of(
    "collect*|gather*|test*|trials?|pilot*|experiment*|stud(?:y|ying)|data|review*|investigat*|caution",
    "check*|re ?run*|revisit*|monitor*|nothing|no action|record*|log|logging|measur(?:e|ing)|randomi*|at random",
    "assess*|evaluat*|find out|learn*|analys*|research*|track*",
)
CONDITION = any_of("until|unless|before|without|pending|yet|for now")
BEST = any_of(
    "tops? the|ACT (?:comes? |goes )?first(?:$| then)|(?:top|head) of the list",
    "(?:best|top|first|leading|preferred|number one) (?:\\S+ )?(?:action|option|choice|lever|bet|move|pick|"
    "priority|buy|investment|candidate|place)",
    "rank* (?:\\S+ )?(?:first|highest|top)|top rank*|(?:comes?|came) (?:out )?(?:first|on top|top)",
    "is (?:the )?best(?! avoided| left| not)|winner",
)
LARGEST = any_of(
    "(?:helps?|does|matters?|saves?) (?:the )?most(?! for| among| in| when| of)",
    "the most (?:impact|effect|difference)",
    "(?:largest|biggest|strongest|greatest)(?: \\S+)? (?:effect|impact|lever|win|gain|benefit|improvement|reduction|"
    "drop|lift|difference|saving|driver|action|option|result|performer|one)s?",
    "(?:largest|biggest|strongest|greatest)(?:$| (?:of|by|at|is|was|with))|most (?:effective|powerful)",
)
RUNNER_UP = any_of("second|third|next|after|other|another|joint*|tied?|among|one of|two|both|remaining")

PROOF = any_of(
    "gold standard (?:evidence|proof)|(?:confound*|bias) ... ruled out",
    "(?:removes?|eliminates?|ends?) (?:all|any) uncertainty",
    "(?:completely|absolutely|totally|entirely) confident|the science is (?:in|settled)",
    "once and for all|(?:evidence|certainty|confidence) is (?:absolute|total|complete|final)",
    "(?:final|last) word",
    "cause and effect ... (?:established|confirmed|settled|nailed|shown|demonstrated)",
    "(?:this|that|it) is causation",
    "(?:is|are|been) proven|prov(?:es?|ed|en|ing)(?! (?:too|hard|difficult|impossible|to be|inconclusive|unable|elusive))|proof",
    "definitive*|conclusively|conclusive|irrefutabl*|indisputabl*|undeniabl*|unquestionabl*|incontrovertibl*",
    "guarante*|definitely|(?<!almost )certainly(?! happy| glad| worth| willing| open| not)|undoubtedly",
    "for (?:certain|sure)",
    "(?:is|are|be|am) (?:[a-z]+ )?certain(?! groups)|(?:absolutely|completely|totally) sure",
    "with (?:\\S+ )?certainty|(?:establish*|confirm*|demonstrat*|settl*) ... (?:causa*|causes?|caused)",
    "(?:established|settled|known|hard) fact|causa* ... (?:established|confirmed|settled)",
    "unequivocal*|incontestabl*|unarguabl*|inarguabl*|unassailabl*|categorical(?:ly)|infallibl*",
    "unambiguously",
    "(?:air|water) ?tight|bullet ?proof|iron ?clad|cast iron|fool ?proof|sure ?fire|sure (?:thing|bet)",
    "dead cert",
    "(?:is|are|now|been|s) (?:\\S+ )?settled",
    "settles? (?:it|things|the (?:matter|question|case|debate|issue|argument))|case (?:is )?closed",
    "closes the (?:case|question|debate)",
    "(?:is|s|for|as) an? (?:\\S+ )?(?:fact|certainty)(?! finding| sheet| check)",
    "(?:is|are) (?:bound|sure|assured) to|inevitabl*",
    "(?:as good|as strong|as reliable|as solid|equivalent|same|equal|tantamount) ... (?:trial|"
    "experiment|rct)",
    "(?:can|may) be (?:entirely |perfectly |fully )?(?:sure|certain)",
    "(?:we|i) (?:now )?know (?:\\S+ ){0,4}?causes?",
    "(?:is|are) assured",
    "(?:rules?|ruled|eliminat*|exclud*) (?:out )?(?:all|any|every) ... (?:explanations?|confound*|bias*)",
    "(?:establish*|confirm*|demonstrat*|verif*) (?:causa*|cause and effect)",
    "(?:scientific*|firmly) established|(?:nail|pin)* down (?:the )?caus*|(?:puts?|la(?:y|ys|id)) ... to (?:rest|bed)",
    "(?:work|succeed)s? every (?:single )?time|always works|zero (?:uncertainty|doubt)|nailed on|locked in",
    "(?:hard|solid|established|plain|cold) (?:facts|truth)|(?:set|written|carved) in stone|take (?:it|that) to the bank",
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
    "no ifs|no two ways|(?:no|not any) (?:\\S+ )?(?:arguing|denying|disputing)|not (?:up for|in) (?:debate|question|doubt|dispute)",
)
TRIAL = any_of(
    "(?:this|the|our|from an?|was an?|is an?|in an?) (?:randomi[sz]ed|controlled) ... (?:trial|experiment|"
    "study|test)",
    "(?:this|the|our|from an?|was an?|is an?|in an?) (?:randomi[sz]ed|controlled) (?:trial|experiment|"
    "study|test)",
    "(?:this|our|the) (?:a / b test|rct|experiment) (?:show|found|confirm|prov|demonstrat)*",
    "(?:was|were) (?:randomi[sz]ed|randomly assigned|assigned at random)",
)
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
    f"worth (?:\\S+ ){{0,2}}?(?:{_COST}|it|doing|funding|paying|penny|cent|dollar)|worthwhile",
    "(?:pay|pays|paid|paying) (?:for (?:itself|themselves)|off|back|its way|itself back)|payback",
    "worth (?:the|its|their|every|what|far|much|more) (?!(?:\\S+ )?(?:NUM|wait|read|look|mention|to|effort of|time to))\\S+",
    "worth (?:buying|having|investing|spending|adopting|the ACT)|justif* (?:the |its |their )?NUM",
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
    "(?<!most )(?<!more )(?<!least )(?<!less )cost (?:effective|efficient)|profitabl*|breaks? even|a bargain",
    "(?:good|great|sound|smart|excellent|strong|solid|wise) (?:investment|value|return|roi|deal)",
    "value for money",
    "(?:positive|healthy|high) (?:net )?(?:roi|return)|roi is positive|money well spent",
    "net (?:benefit|profit|saving)s?",
    "(?:financial|economic|commercial)(?:ly)? (?:\\S+ )?(?:win|winner|sound|attractive|compelling|brainer)",
    "(?:brainer|winner|win|sense|attractive|compelling) (?:financially|economically|commercially)|hurdle rate",
    "wash(?:es)? (?:its|their) (?:own )?faces?|with interest|enough to (?:pay|cover|justify|fund)|pays? for (?:it|them)",
    "cheap (?:relative|compared|next|given|considering|enough)|costs? (?:\\S+ )?less than (?!(?:\\S+ )?(?:ACT|NUM))\\S+",
    "more than (?:it|they) costs?|every (?:pound|dollar|euro|penny) ... (?:back|returns?|earns?|brings?|yields?)",
    "(?:saves?|makes?) (?:us |the \\S+ )?money|turns? a profit|cost saving",
)
NOT_WORTH = any_of(
    "(?:net \\S+|return|roi) (?:\\S+ ){0,2}?negative|negative (?:net|return|roi)|poor value",
    "too (?:pricey|costly|dear)|out of pocket",
    "(?:cost|price)s? ... (?:swallow|eat|wipe|cancel)s? ... (?:saving|gain|benefit)s?",
    f"{_COST} ... (?:outweigh*|exceed*) ... (?:benefit|gain|saving|return)s?|costs? more than it",
    "los(?:e|es|ing) money|unprofitable|waste of money|too expensive|(?:poor|bad) (?:investment|value)",
    "net loss|loss making|uneconomic*|money (?:loser|pit)|in the red|(?:runs?|operates?) at a loss",
    "costs? (?:\\S+ )?more than (?:they|it|we)|less than (?:it|they) costs?",
)
# Said of an action, these mean going without it.
UNDOES = any_of(
    "(?:(?:remov|scrap|drop|ditch|abolish|stop|end|waiv|ax|discontinu|cancel|withdraw|eliminat)(?:e|"
    "p?l?ing)?|"
    "without|rid of) (?:the |our |its )?ACT",
    "ACT (?:should|must) be (?:removed|scrapped|dropped|abolished|stopped|ended|discontinued|withdrawn)",
)
BEATS = any_of(
    "(?:beats?|outperforms?|outranks?|outdo(?:es)?|trumps?|ahead of) (?:\\S+ )?ACT",
    "(?:(?:does|do|helps?|achieves?|matters?) more|better|stronger|more (?:effective|powerful)|"
    "(?:bigger|larger|greater|stronger) (?:effect|impact|lever)) than (?:\\S+ )?ACT",
)
