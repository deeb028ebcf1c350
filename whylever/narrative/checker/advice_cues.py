"""Phrases that give advice or rank the actions. The notation is that of `cues`."""

from whylever.narrative.checker.cues import any_of
from whylever.narrative.checker.lexicon import words

RECOMMENDS = any_of(
    "(?:going|goes|gone) ahead|deserves? ... (?:rollout|roll out|backing|support|place|investment)",
    "(?:strong|clear|good|compelling) case for|case for ACT is (?:strong|clear|good|compelling)",
    "(?:obvious|right|smart|sensible) (?:move|choice|call|step)",
    "where (?:i|we) (?:d|would) (?:spend|put|start|begin|invest|focus)",
    "recommend(?:s|ed|ation|ations)?(?! against)|advis(?:e|es|ed)(?! against)|go ahead|proceed|prioriti[sz]e",
    "should (?:\\S+ )?(?:ACT|adopt|pursue|fund|implement|roll out|choose|pick|do|launch|invest)",
    "roll (?:it )?out",
    "(?:start*|begin*|go|going|lead*) with|green light|approve|adopt|ship|launch|implement|pursue",
    "(?:we|i) (?:\\S+ )?(?:suggest|propose|urge|favou?r|endorse|back|vote|encourage|advocate)",
    "(?:my|our) (?:\\S+ )?(?:advice|vote|pick|choice|proposal|suggestion|preference|money)|the way to go",
    "(?:focus|concentrate|double down|bet) on|invest in|(?:press|push|move) (?:ahead|on|forward)|opt for",
    "(?:put|spend) ... (?:money|budget|effort) ... ACT",
    "(?:the )?(?:one|thing|lever) to (?:do|pull|back|fund|pick)",
    "(?:clear|definite|easy) yes|(?:gets?|deserves?) ... (?:nod|funding|budget|go ahead)|the priority",
    "(?:has|have|gets?) (?:my|our) (?:\\S+ )?(?:support|backing|vote|blessing)|sign (?:it )?off|thumbs up",
    "go for|^(?:invest|focus|spend) there",
    "propos(?:e|es) (?:\\S+ing (?:out )?)?(?:the )?ACT",
    "^(?:(?:stopp|end|scrapp|cancell|withdraw|keep|fund|adopt|continu|roll)ing (?:out )?)?(?:the )?ACT "
    "(?:makes sense|(?:is|would be) (?:wise|sensible|a keeper|the (?:right|obvious|sensible|logical|natural) "
    "(?:next )?(?:call|move|step|thing|decision)))$",
    "(?:is|are) the ones? (?:i|we) (?:d|would) (?:keep|back|fund|pick|choose|expand)",
    "(?:mak|be|is)* ... (?:its|our|a|their|top|first) priority",
    "(?:the )?one to (?:push|choose|go for|adopt|keep|scale|expand|buy|try|use)",
    "(?:approval|funding|sign off|authority|agreement) (?:is )?(?:sought|requested)",
    "(?:seek|request|ask for)s? (?:\\S+ )?(?:approval|funding|sign off)",
    "(?:money|budget|funds|funding|effort|resources) (?:should|ought to|must|would best) (?:go|be)",
    "best spent on",
    "(?:is|are) the \\S+ to (?:keep|push|choose|go for|adopt|scale|expand|buy|use|back|fund|pick|extend)",
    "(?:we|i) (?:\\S+ly |do not )?support",
    "(?:evidence|results?|findings?|data|analysis|numbers|figures|this) "
    "(?:\\S+ )?(?:argues? for|favou?rs?|makes? (?:a|the) case for|calls? for)",
    "(?:supports?|justif(?:y|ies)|warrants?|merits?|ready (?:to|for)|consider) "
    "(?:an? |the )?(?:wider |further |more |full )?(?:expan*|exten(?:d|s)i*|roll*|adopt*|scal(?:e|ing)|"
    "invest(?:ing|ment)?|introduc*|fund(?:ing)?)",
    "the way forward|stick with",
    "(?:reason|grounds|case) (?:to|for) (?:keep|continu|expand|extend|fund|adopt|introduc|renew|pursu|roll)*",
    "(?:money|budget|funds|funding|effort|resources) (?:is|are|would be) (?:best|better) "
    "(?:spent|directed|used|put|aimed)",
    "(?:should|must|can) (?:stay|continue|remain)$|(?:we|schools|you) need more ACT",
    "(?:evidence|results?|findings?|data|analysis) (?:\\S+ )?(?:supports?|backs?) (?:the |an? )?ACT$",
    "should (?:have|get) (?:an? |the )?ACT$",
    "(?:am|are|m|re|is) (?:proposing|recommending|suggesting we)|proposes (?:to )?(?:\\S+ ){0,2}?ACT",
    "carry on with",
    "(?:am|are|m|re) in favou?r of|(?:is|are) advisable",
    "worth (?:expand|extend|keep|pursu|adopt|scal|roll|continu)ing",
    "^(?:suggest|propose) (?:we|that)|(?:the|a good) place to (?:start|begin)",
)
# These urge whatever follows them, unless it is a forecast: "it should lower churn".
URGES = any_of(
    "(?:i|we) (?:will|ll)|we are going to",
    "please|let (?:s|us)|should|ought to|must|(?:we|you) (?:need|have|plan|intend) to|(?:i|we) (?:d|would)",
    "(?:it is|it s|now is the) time to|makes sense to|next steps? (?:is|are)|(?:wise|sensible|best) to",
    "(?:ask|asks|asked|urge|urges|urged|invite|invited|encourage|want|tell|agreed|decided|"
    "resolved)(?: \\S+){0,3}? to",
    "(?:propose|plan|intend)s? to|(?:ask|request|urge) that",
    "(?:lesson|advice|plan|priority|message|answer|thing|step|move|course|recommendation|proposal|aim|"
    "decision)(?: \\S+){0,3}? (?:is|would be) to",
    "(?:had|d) better|why not|(?:we|you) can safely|^time to|(?:is|s|high) time (?:that )?we",
    "^which is to",
    "(?:encouraged|advised|minded|may wish|would like|d like|do well|keen) to",
)
# What may be urged of an action without taking it.
REMARKS = any_of(
    "eye|about|details|questions|figures|results?|numbers|updates?|mind|notes",
    "note|noted|see|say|said|add that|read|expect*|like(?! to)|love|hoped?|thought|guess*|treat*",
    "tak* ... care|salt",
    "aware|mind|remember|know|mention*|stress|flag*|point out|interpret*|regard*|careful|cautious|wary",
    "ask(?! ... to| that)",
    "look*|discuss*|talk*|think|want|need|wait|watch|understand|record*|measur*|have(?! (?:an? )?ACT)",
    "address*|call*|rank*",
    "trust|(?:not|never) (?:\\S+ )?(?:lean|rely)|bank|count|believe|over\\w+|quote|assume|hesitat*|surpris*",
    "worry|promise|claim",
)
IMPERATIVES = words(
    "add adopt back book bring build buy cancel choose commit continue deploy discontinue do drop enable end "
    "expand extend fit fund get give go hire include install introduce invest keep make mandate move offer "
    "open order pick push put remove require roll run scale scrap send start stop switch take try turn use "
    "provide charge set raise increase lower cut reduce boost apply favour favor prefer stock supply "
    "support encourage prioritise prioritize renew retain maintain purchase promote spread widen broaden "
    "accelerate "
    "schedule assign enrol enroll recruit reinstate restore embrace select target pursue implement launch "
    "approve "
    "authorise authorize allocate direct channel commission procure arrange establish create plant sow spray "
    "endorse accept ratify sanction champion sponsor finance begin prescribe upgrade train deliver mail "
    "distribute allow grant lease double shift issue repeat"
)
# Unlike "Add an approver: 9 hours more", a clause that opens with one of these is never just a label.
BACKS = words(
    "fund adopt approve back choose keep pursue prioritise prioritize pick expand roll favour favor"
)
# With another of these than the action's own, "sow on time" is not advice for late sowing.
QUALIFIERS = words(
    "late early ontime high low long short fast slow heavy light large small mandatory optional voluntary "
    "hourly daily weekly monthly day night fixed flexible manual automatic"
)
# What is urged is the action itself, and not a thought about it.
TAKES = any_of(
    f"(?:{'|'.join(sorted(IMPERATIVES))})(?: \\S+){{0,3}}? (?:ACT|it|them)",
    "do this$|(?:should|must|please|would|d|to|us|let s) ACT|(?:use|do|take|fund|adopt|run) all",
    f"be (?:\\S+ )?(?:{'|'.join(sorted(verb.removesuffix('e') for verb in IMPERATIVES))})\\w?ed",
    "be (?:\\S+ )?(?:ACT|priority|given|sent|brought|put|taken|done|adopted|introduced|rolled|expanded|"
    "extended|funded|offered|kept|used|next|"
    "standard|made|removed|scrapped|dropped|abolished|stopped|ended|discontinued|withdrawn)|(?:we|"
    "you) should$",
    "next step (?:is|would be) (?:\\S+ )?ACT",
    "(?:shift|mov|divert|redirect|switch|steer)* ... (?:to|into) (?:the )?ACT",
    "(?:rely|lean|default|double down) (?:more )?(?:on|into|to) (?:the )?ACT|do more of (?:it|ACT)",
)
DISCOURAGES = any_of(
    "(?:recommend*|advis*) against|(?<!who )(?<!that )(?<!ACT )(?:avoid|skip)(?! NUM| OUT)|(?<=be )avoided",
    "(?<=best )avoided|shelve|steer clear|hold off|reject|scrap|abandon",
    "ditch|forget",
    "opposes? (?:\\S+ ){0,4}ACT",
    "(?:we|i) (?:\\S+ )?(?:oppose|are against|am against)",
    "(?:the \\S+|^(?:option|one|action|measure)) to (?:drop|scrap|stop|lose|cancel|axe|cut|abandon|end)$",
    "ACT (?:should|must|can|has to|needs to|ought to) (?:go|end|stop|close)$",
    "lowest priority",
    "^(?:(?:expanding|extending|adopting|funding|keeping) )?(?:the )?ACT would be (?:a mistake|unwise)$",
    "(?:is|are|can) (?:to )?be (?:rejected|dropped|abandoned|scrapped|shelved|discontinued|withdrawn|"
    "stopped)",
)
# After "we should" or "we recommend", these turn the advice round.
GIVES_UP = any_of(
    "limit*|curb*|cap|restrict*|ACT (?:\\S+ )?(?:small|low|short|down|free)$|(?:come|go|get) back|return to",
    "(?:ACT|it|them) (?:off|out of|on hold|on ice|a miss|aside|last|to one side|as (?:it is|they are))",
    "(?:stop|drop|end|cancel|halt|paus|park|retir|remov|kill|ax|scrap|skip|avoid|shelv|ditch|abandon|"
    "withdraw|"
    "discontinu|postpon|defer|reconsider|rethink|leav|ignor|resist|forget|reject|suspend)(?:e|ed|ped|"
    "p?t?ing)?",
    "less|fewer|elsewhere|back burner|second thought|twice|expire|lapse|wind*|tak* ... (?:down|out)|delay*",
    "wait*",
    "(?:hold|sav|keep)* ... (?:until|till|for later)|think again|rethink*",
    "pass on|hold (?:off|back)|(?:scal|cut|roll|pull)* back|(?:phas|rul)* out|(?:turn|switch)* off",
    "(?<!right )(?<!straight )away",
    "rid|against|steady|unchanged|constant|as is|(?:is|s) no$|where (?:it is|they are)|revers*|undo*|freez*",
    "a rest|a minimum|a wide berth|ACT (?:budget|money|funds|spend)",
    "eas(?:e|ing)|relax*|loosen*|lift(?:ing)?|waiv*|go easy|dial* (?:back|down)|tone down",
    "sparingly|last resort|only (?:when|where|if|as)|alternatives? (?:to|for)|no (?:further|more)",
    "leav* ... alone",
    "optional|voluntary|exception|restraint|(?:ACT|it|them) up$|out of (?:the )?ACT",
)
GOES_AHEAD = any_of("ahead|roll*|adopt*|proceed*|implement*|expan*|fund*|approv*|launch*|invest(?:ing)?")
FURTHER_WORK = any_of(
    "collect*|gather*|test*|trials?|pilot*|experiment*|stud(?:y|ying)|data|review*|investigat*|caution",
    "check*|re ?run*|revisit*|monitor*|nothing|no action|record*|log|logging|measur(?:e|ing)|randomi*",
    "at random",
    "assess*|evaluat*|find out|learn*|analys*|research*|track*",
    "watch*|random",
    "(?:control|comparison) group|small scale",
)
CONDITION = any_of("until|unless|before|without|pending|yet|for now", "at once|alone|no reason")
BEST = any_of(
    "tops? the|ACT (?:comes? |goes )?first(?:$| then)|(?:top|head) of the list",
    "(?:best|top|first|leading|preferred|number one) (?:\\S+ )?(?:action|option|choice|lever|bet|move|pick|"
    "priority|buy|investment|candidate|place)",
    "rank* (?:\\S+ )?(?:first|highest|top)|top rank*|(?:comes?|came|goes) (?:out )?(?:first|on top|top)",
    "leads? the (?:way|field|pack)",
    "is (?:the )?best(?! avoided| left| not)|winner",
    "(?:best|main) hope|(?:the )?better (?:choice|option|bet)$",
)
LARGEST = any_of(
    "(?:helps?|do|does|did|matters?|saves?|achieves?|delivers?) (?:the )?most(?! for| among| in| when| of)",
    "the most (?:impact|effect|difference)",
    "(?:largest|biggest|strongest|greatest)(?: \\S+)? (?:effect|impact|lever|win|gain|benefit|improvement|"
    "reduction|"
    "drop|lift|difference|saving|saver|mover|boost|driver|action|option|result|performer|one)s?",
    "(?:largest|biggest|strongest|greatest)(?:$| (?:of|by|at|is|was|with))|most (?:effective|powerful)",
)
RUNNER_UP = any_of("second|third|next|after|other|another|joint*|tied?|among|one of|two|both|remaining")

# Said of an action, these mean going without it.
UNDOES = any_of(
    "(?:(?:remov|scrap|drop|ditch|clos|shut|skip|miss|halt|suspend|abandon|forgo|lack|los|abolish|stop|end|"
    "waiv|ax|discontinu|cancel|withdraw|eliminat)(?:e|"
    "[plt]?ing)?|"
    "without|rid of) (?:the |our |its )?ACT",
    "ACT (?:should|must) be (?:removed|scrapped|dropped|abolished|stopped|ended|discontinued|withdrawn)",
    "(?:cut|scal|roll)* back (?:on )?(?:the )?ACT",
)
BEATS = any_of(
    "(?:beats?|outperforms?|outranks?|outdo(?:es)?|trumps?|ahead of) (?:\\S+ )?ACT",
    "(?:(?:does|do|helps?|achieves?|matters?|adds?|cuts?|delivers?|saves?) "
    "more(?: (?!money)[a-z]+| OUT)?|better|stronger|more (?:effective|powerful)|"
    "(?:bigger|larger|greater|stronger) (?:effect|impact|lever)) than (?:\\S+ )?ACT",
    "(?:ranks? (?:above|higher than)|(?:twice|times) as \\S+ as|superior to|preferable to|"
    "prioriti[sz]e ACT over|prefer ACT (?:to|over)) (?:\\S+ )?ACT",
)

# What stands after one of these and a colon is advice.
LABEL = any_of(
    "next steps?|(?:first|our) steps?|actions?(?: items?| points?| required)?$|recommend*|propos*",
    "suggest(?:ed|ions?)",
    "decision|agreed|priorit*|to do|advice|plan|ask(?: of \\S+)?$|request*|way forward|what to do|go ahead",
    "do next",
    "commission|fund$",
)
# The verb of going without an action, and what it must not be said of.
_STOP = (
    "(?:stop|drop|end|cancel|halt|paus|park|retir|remov|kill|ax|scrap|skip|avoid|shelv|ditch|abandon|"
    "withdraw|"
    "discontinu|postpon|defer|ignor|forget|reject|suspend|clos|ceas|abolish|ban|bin|dump|terminat|defund|"
    "deprioriti[sz]|dismantl|disabl|mothball|declin|veto|oppos|discourag|sidelin|jettison|shun|replac|revok|"
    "rescind|retract|waiv|pull(?! (?:in|forward|ahead|the (?:trigger|lever))))(?:e|ed|[plnt]?ing)?|"
    "(?:get|getting) rid of|(?:phas|rul|tak|rip|pull)(?:e|p?ing)? out|(?:turn|switch|call|writ)(?:e|"
    "ing)? off|"
    "(?:wind|shut|tak|turn)(?:e|t?ing)? down|(?:giv|back)(?:e|ing)? (?:up|away)(?: on| from)?|(?:do|doing) "
    "(?:without|away with)|"
    "(?:steer|stay|mov|walk|shift)(?:e|ing)? (?:clear of|away from)|pass on|hold off(?: on)?|(?:scal|cut|"
    "roll|pull|row|par)(?:e|t?ing)? back(?: on)?|pull the plug on"
)
STOPS = any_of(
    f"(?:{_STOP})(?: (?!by|with|through|via|and|to|OUT|ACT)\\S+){{0,3}}? (?:ACT|it|them)",
    "(?:should|must|can|to) (?:\\S+ )?be (?:(?:taken|switched|turned|wound|called) "
    "(?:off|out|down|away)|removed|scrapped|dropped|abolished|stopped|ended|"
    "discontinued|withdrawn|cancell?ed|shelved|abandoned|closed|halted|paused|avoided|rejected|skipped|"
    "phased)",
    "(?:leav|set|put|tak|switch|turn|wind|shut|phas|rul|giv)* (?:\\S+ )?(?:ACT|it|them) "
    "(?:\\S+ )?(?:aside|alone|down|out$|"
    "off$|on hold|on ice|a miss)",
    "(?:stop|drop|withdraw|scrap|cancel|abandon|end|shelve|discontinue|reject) (?:both|all)$",
    "ACT (?:should|must|can|has to|needs to|ought to) (?:go|end|stop|close)$",
    "(?:budget|money|funds|funding|resources|effort|spend) (?:away )?from (?:the )?ACT",
    "(?:shift|mov|divert|redirect|reallocat|switch)* (?:the )?ACT (?:budget|money|funds|funding|spend)",
)
# With any verb, these ask for more of an action.
EXPANDS = any_of(
    "(?:more|wider|further|extra|towards?|into|behind|for) (?:the )?ACT",
    "ACT ... (?:first|priority|default|standard|everywhere|wherever|whenever|every|all|across|widely|"
    "throughout|now|"
    "immediately|straight away|at once|asap|permanent*|mandatory|compulsory|universal*|routine*)",
    "more \\S+ (?:on|in|into|onto|to|through) ... ACT",
    "more of (?:the )?(?:\\S+ )?(?:ACT|it|them)",
)
# A verdict with no object is on the action last spoken of.
_LEAD = "^(?:(?:we|i|so|please|do|not|is|it|should|strongly|be|to|d|would|and) ){0,5}"
_OBJECT = (
    "(?: (?:it|this|them|these|both|now|at once|immediately|for now|further|widely|everywhere|as is)){0,2}$"
)
VERDICT = any_of(
    f"{_LEAD}(?:adopt|recommend|approve?|proceed|go ahead|implement|roll(?:ed)? out|pursue?|fund|do it|keep|"
    "retain|extend|"
    "expand|scale up|continue?|introduce?|prioriti[sz]e?|invest|launch|deploy|"
    f"renew)(?:ed)?(?: with)?{_OBJECT}",
    "^(?:extend|expand|offer|roll|apply|give|bring|use) (?:it|this|them) (?:out|in|to|on|across|everywhere)",
)
VERDICT_AGAINST = any_of(f"{_LEAD}(?:{_STOP}){_OBJECT}")
ON_THE_LAST = any_of("(?:i|we) (?:d|would|should|advise|recommend|suggest) (?:\\S+ ){1,3}?(?:it|them|this$)")
DISPLACES = any_of(
    "(?:rather than|instead of|in place of|in preference to|ahead of|(?<=ACT )over|not) (?:\\S+ )?ACT"
)
# Said of a lever that the action removes, these undo the action.
RESTORES = any_of("bring* ... back|re(?:instat|stor|introduc|impos)*")
