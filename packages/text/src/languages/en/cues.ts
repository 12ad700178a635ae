import { type Cues, wordSet } from "../language.ts";
import { globalPattern, pattern } from "./patterns.ts";

const WE_WILL = "we(?:'ll| will|(?:'re| are) (?:going to|gonna))";
const WE_ARE = "we(?:'re| are)";
const ADVERBS = "(?: just| not| also| now| only| definitely| go ahead and)*";
const SETTLING = `go (?:with|for)|stick|use|keep(?! \\w+ing)|drop|skip|cut|choose|pick|adopt|switch|renew|hire|buy|cancel
  |postpone|delay|defer|table|ship|launch|release|merge|roll back|revert|include|target|remove|do away with|ditch|dump|get rid of|leave (?:\\w+ )?out`;

const TASKS = `work on|take (?:over|care of|a look)|handle|lead|own|send|write|prepare|draft|create|open|post|share|publish|schedule|book|set up|update|fix
  |merge|review|check|test|ask|contact|call|e-?mail|ping|reach out|follow up|look into|make sure|order|finish|submit`;

export const cues: Cues = {
  thesis: pattern(`(?:we|this (?:paper|article|report|work|study)) (?:have |has |here |will )?
    (?:present|propos|introduc|describ|develop|design|buil[dt]|show|investigat|explor|stud[iy]|examin|address|demonstrat)\\w*|this (?:paper|article) is
    |is an? (?:new|novel)|^our (?:\\S+ ){0,3}(?:approach|method|algorithm|system|technique|model|framework|contributions?)`),
  definition: /^(?:\S+ ){1,5}is an? /,
  finding:
    pattern(`\\d ?(?:%|x|×|percent|times|million|billion|basis points|[kmgt]i?b|m?s)(?=\\W|$).?|[$€£]\\d[\\d,.]*|(?:more than|over) (?:\\d+|\\w+ty|a hundred) \\w+s|world record|(?:hundreds|thousands|millions) of \\w+bytes
    |outperform\\w*|we (?:find|found|conclude) that|(?:results?|experiments?|evaluations?) (?:show|suggest|indicate|demonstrate)\\w*`),
  rule: pattern(
    `must|(?:may|shall|will) not|shall|(?:is|are) (?:not |solely )?(?:required|prohibited|responsible|liable|allowed|permitted)|agrees? (?:not )?to|may (?:suspend|terminate|remove)`,
  ),
  aspiration:
    pattern(`we (?:\\w+ )?(?:believe|hope|strive|understand|respect|value|want)|we(?:'re|’re| are) (?:\\w+ )?(?:committed|focused|proud|excited|pleased|fortunate|trying)|is fortunate
    |our (?:goal|mission|vision) is|important to us|exciting|future work|^(?:please|thank)`),
  signpost:
    pattern(`(?:we|this (?:paper|article|report|work|guide|page)|^it|and) (?:also |then |first |have |will )?(?:describ|discuss|outlin|review|summari[sz]|explain)(?:e|es|s|ed)?
    |(?:is|are) (?:also )?(?:discussed|described|presented|outlined|reported|(?:given|shown|listed) (?:in|below))|sections? \\d|outlining`),
  gloss:
    /^\(.*\)\.?$|[,;] (?:and|or)$|^(?:(?:The|An?) )?["“][^"”]{1,40}["”][^.]{0,50} (?:means?|refers? to|represents?|is|are)\b/,
  crossReference:
    pattern(`^(?:(?:for|also|please) [^.]{0,200})?(?:refer to|see) (?:also|note|part|item|section|page|chapter|table|figure|appendix)
    |^as used (?:in this|herein)|^to learn more|capitali[sz]ed terms|^(?:all |any )?references (?:to|in this)|see [^()]{0,100} for (?:further|more|additional) \\w+(?=\\.$)|should be read in conjunction
    |is (?:organi[sz]ed|structured) as follows`),
  selfReference:
    pattern(`this (?:\\w+ ){0,2}(?:agreement|contract|licen[sc]e|addendum|policy|notice|statement|code of conduct|guide|manual|document|section|paper|report)
    |these (?:\\w+ ){0,2}(?:terms|conditions|guidelines|rules)`),
  opener:
    /^(?:[ ,]*(?:so|and|then|ok|okay|well|yeah|now|u[hm]|oh|all ?right|right|also|anyway|basically|finally|lastly|I think(?: that)?)\b)*[ ,]*/i,
  subject:
    pattern(`(?:purpose|aim|goal|topic|subject|focus|objective)s? (?:of|for) (?:today|(?:this|the|our|today's) (?:\\w+ )?(?:meeting|call|session|project))|${WE_ARE} (?:all )?(?:here|meeting) (?:today )?to
    |(?:a|this|our|today's) (?:\\w+ ){0,2}(?:session|hearing|briefing|meeting|call) (?:(?:is|will be) (?:about|on|to)|(?:with [^.]{3,90} )?on (?:the|our))|(?:our|the) (?:task|job|brief|project|mission) is
    |(?:this is|${WE_ARE} (?:here )?(?:at|on|in|for)|welcome to) (?:the|our) (?:[\\w-]+,? ){2,5}(?:meeting|review|session)|to (?:design|develop|build|create|make) an? new`),
  decision:
    pattern(`(?:we|they|everyone|team|board|committee|council)(?:'ve| have| has| all| just| also| did| finally| basically)* (?:agreed?|decided?|chose|chosen|picked|approved?|voted?|settled|concluded)
    |(?:is|are|was|were|been|'s|'re) (?:now |all |officially )?(?:agreed|decided|settled|approved|accepted|adopted|rejected|postponed|deferred|cancell?ed|carried)
    |(?:decision|plan|consensus|conclusion|outcome|deadline|verdict|takeaway|next steps?|root cause|fix)(?: here| now| then)? (?:is|was|are|will be)
    |action items?|motion (?:carries|passes|fails)|to (?:sum up|summari[sz]e|recap)|lock (?:\\w+ )?in|will have to go|^(?!it|th)(?:\\S+ ){1,2}will be (?:the|our)
    |(?<!that |which )(?:let's|${WE_WILL}|we (?:should|must|(?:have|need|want|would like) to))${ADVERBS} (?:${SETTLING})|then,? we${ADVERBS} (?:${SETTLING})
    |${WE_ARE} (?:not )?(?:going (?:with|for)|having|using|dropping|including|incorporating|moving|switching)
    |^(?:fixed|resolved|released|merged|reverted|closing|closed|shipped|deployed) (?:in|by|with|as|to)`),
  outcome:
    pattern(`(?:is|are|was|were|been|'s|'re) (?:now |all |almost |already )?(?:fixed|merged|released|resolved|done|finished|ready|live|delayed|blocked|due|scheduled|on track|back to|running|failing|broken|caused)
    |(?:we|I)(?:'ve| have| did)?(?: just| already| also| finally)? (?:launch|ship|releas|merg|finish|sign|hir|fix|reach|announc|introduc|issu|request|publish|discover|learn)(?:e|ed|ped|t)?
    |(?:we|they|I)(?:'ve| have)? found|(?:has|have)(?: also| now| not)? (?:been )?\\w{4,}ed|(?:is|are) now \\w+ed
    |(?:goal|aim|budget|target|price|costs?|requirements?)(?: here)? (?:is|was|are|will be)|(?:too|more|less|most) (?:expensive|costly|slow|risky)
    |(?:target|plann|aim)ing (?:to|for)|(?:rose|fell|grew|dropped|increased|decreased|up|down) (?:by |to )?[$€£]?\\d+
    |(?:most|all) of [\\w ,]{3,30} (?:prefer|support|want)|(?:users|people|customers) (?:do not |don't |would )?(?:want|prefer|like|need)
    |(?:results?|data|survey|research|study|tests?) (?:show|suggest|indicate)\\w*|turn(?:s|ed) out`),
  figure:
    /[$€£]\d|\d ?%|\b(?:per ?cent|million|billion|euros?|cents|dollars|pounds|\d+ (?:out )?of \d+)\b/i,
  commitment:
    pattern(`(?<!\\b(?:I|you) )(?:needs? to|should|ha(?:ve|s) to|must)|(?<!what )we (?:expect|want|need|(?:would|'d) like)|(?:I'll|I will|I(?:'m| am) (?:going to|gonna)|${WE_WILL})(?! (?:just )?(?:say|be|go|get|talk|see|wait|start|have|try|show|tell))
    |(?:I|we)(?: would|'d)?(?: like to)? (?:propose|suggest|recommend|plan to|aim to|move to)|my (?:\\w+ )?(?:proposal|suggestion|preference|recommendation)s?
    |(?:will|is going to|'ll) (?:work on|be working on|take over|handle|lead|own|send|write|prepare|draft)
    |(?:by|until|before) (?:noon|(?:mon|tues|wednes|thurs|fri)day|tomorrow|next \\w+|(?:the )?end of)`),
  action:
    pattern(`action items?|next steps?|(?<!(?:how|what|whether) )\\w+(?:'ll| will|(?:'m| am|'re| are| is) (?:going to|gonna)| (?:would |also )*needs? to)${ADVERBS} (?:${TASKS})
    |(?:'ll|will|must|should|needs? to|please) .{1,80} by (?:noon|(?:mon|tues|wednes|thurs|fri)day|tomorrow|next \\w+|(?:the )?end of)`),
  assent:
    pattern(`agreed|I (?:\\w+ )?agree|sounds (?:good|great|like a plan)|let's do (?:that|it|this)|works for me|(?:no|any) objections?
    |(?:any|no)one (?:opposed|against|disagree)|all in favou?r|good idea|that's (?:decided|settled)`),
  yesOrNo: /^(?:yes|no|nope) ?[,.!]/i,
  supposition:
    /^\W*(?:\w+\W+){0,8}?(?:if|whether|unless|maybe|might|suppose|assum(?:e|ing)|imagine|perhaps)\b/i,
  smallTalk:
    pattern(`thanks?|welcome|hello|hey|my name is|good (?:morning|afternoon|evening)|bye|see you|sorry|hear me
    |(?:my|the|your) screen|(?:un)?muted?|(?:in|on) the (?:\\w+ )?chat|slides?(?! to)|mov(?:e|ing) on|(?:next|first|last) (?:up|topic|item)|agenda
    |(?:hand|turn) (?:it )?over|kick (?:\\w+ )?off|(?:any|no|other) (?:questions|comments)|(?:an?|brief|quick) update|let me|(?:start|end|close|ready for) (?:the|this) (?:\\w+ ){0,3}(?:meeting|call)
    |(?:my|your|this|the) (?:\\w+ ){0,3}presentations?|(?:to|ll|will|gonna) (?:\\w+ )?(?:(?:talk|speak) about|go over|go through|discuss|describe|show you|(?:re)?introduce you)|(?:my|the|that|your) question|(?:drop|post|paste) (?:a|the) link|ll link
    |the minutes|questionnaires?|(?:project|shared) (?:\\w+ )?folder|whiteboard|apologies|papers? to note|standing orders?|declarations? of interest|(?:resume|suspend|adjourn)\\w*|(?:this|the|next|last|our) (?:\\w+ )?(?:meeting|discussion)|bring \\w+ in
    |${WE_WILL} now|the floor|(?:to|'ll|will) (?:say|evaluate|calculate|look at|touch on|get into|answer|respond)|answer to|remind|to (?:\\w+ )?(?:decide (?:on|about)|think)|let's (?:begin|start)|I(?:'m| am) (?:the|an?)`),
  mainClause: new RegExp(
    `^(?!(?:(?:do|does|did|can|are|is|should|would) (?:we|you|it)|how|cuz|around|about|to|with|which|because|'?cause|since|that (?:the|we)|what|including|like|or|in terms of|such as|\\w+ing)\\b)
    (?:(?:if|when|while|as|unless|although|once|whereas)\\b.*?(?:,|\\bthen\\b)|(?!(?:if|when|while|as|unless|although|once|whereas)\\b))
    (?:(?!\\b(?:which|who|where|whether|if)\\b).)*?
    (?:\\b(?:is|are|was|were|has|have|had|will|would|can|cannot|could|should|must|do|does|did|needs?|let|(?:I|we|you|they) (?!think|guess|believe)\\w+|\\w{3,}ed (?:the|an?|that|to))\\b|'(?:s|re|ll|ve|d|m|t)\\b)`.replace(
      /\n */g,
      "",
    ),
    "i",
  ),
  restart:
    /(?:…|\.\.\.|\w-|--|\{(?:disfmarker|gap)\}|[[(](?:inaudible|crosstalk)[^\])]{0,12}[\])])(?= |$)|(?<=\w)—(?=(?:I|we|it|that|there|the)\b)/gi,
  hesitation:
    /(?:\b(?:u[hm]+|erm?|eh|mm|yeah|you know|I mean|I guess|kind of|sort of|like(?= ?,)|(?<= )(?:[b-hj-z]|th|wh)(?= )|(\w+(?: \w+)?)(?= ?,? \1\b))\b|[{[]\w+[}\]])(?: ?,)? ?/gi,
  pronoun: /\b(?:it|its|they|them|their|he|she|him|his|her|you)\b/gi,
  pointing:
    globalPattern(`(?:this|these|those)(?! (?:morning|afternoon|week|month|quarter|year|meeting|call|days|who))
    |(?<=^|, |\\b(?:and|but|so|because|if|of|on|in|for|with|to|at|from|about|like|do|doing|did|use|get|put|think|where|what|how) )that(?! (?:the|an?|we|you|I|they|there)\\b)
    |that(?=[.,']|$| (?:one|way|point)\\b)|here|(?<!\\bis )there(?!'| (?:is|are|was|were|will|would|has|have|should|may|might|must|needs?)\\b)
    |the (?:\\w+ )?ones?|the (?:other|same|rest|former|latter|first|second|third)|another|(?:I|you|we|has|was|were|as)(?:'ve| just| previously| already| also)* (?:said|saying|mentioned|explained|showed)|in answer to
    |the (?:\\w+ )?(?:idea|problem|reason|proposal|suggestion|question|answer|issue|thing|point|difference|change|approach|option|case)s?(?! (?:of|with|for|behind|between|to)\\b)`),
  continuation: pattern(
    `^(?:but|or|because|'?cause|(?:al)?though|whereas|while|however|otherwise|consequently|therefore|plus|again|instead|yes|no|only|just|similarly|which|next thing|in addition|the fact that|for (?:example|instance))|for (?:example|instance)|as well|(?:too|so|or)(?=\\W*$)`,
  ),
  aside: globalPattern(
    `I (?:was|wasn't|don't|didn't|do not|can't|just|feel|felt|saw|thought|hope|wonder|like)|I'm (?:not|sure|just|more)|personally|would(?:a| have)|could have|should have|you|your|my(?! (?:\\w+ )?(?:propos|sugg|prefer|recomm|read))`,
  ),
  correction:
    pattern(`(?:no|wait|sorry|actually|oops|hang on|hold on)\\W+(?:wait|sorry|make (?:that|it))|(?:wait|sorry|actually|oops)\\W+no(?=\\W*(?:[,.!]|$))|I meant|I misspoke|I(?: was|'m| am) (?:wrong|mistaken|confus\\w+)|my (?:mistake|bad)|^(?:\\w+ ){0,2}(?:correction|typo)|correct myself
    |(?:scratch|strike|ignore|disregard|forget) (?:that|what I|my)|take (?:that|it) back|never ?mind|or rather|(?:that|it)(?:'s| is| was) (?:not (?:true|right|correct)|wrong|incorrect)|on second thoughts?|just (?:kidding|joking|a joke)`),
  doubt: pattern(
    `^(?:no|nope|wait|sorry|I'm sorry|excuse me|actually|oops|I mean|not|or(?! \\w+ \\w+ \\w+)|hang on|hold on|make (?:that|it)|rather)|I mean(?=\\W*$)`,
  ),
  date: /\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|to(?:day|morrow|night)|next (?:week|month)|january|february|march|april|(?<=(?:\d|in|of|to) )may|june|july|august|(?:septem|octo|novem|decem)ber|\d+ ?[ap]m|\d+(?:st|nd|rd|th))\b/i,
  number:
    /\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)\b/i,
  reversal:
    pattern(`change of plans?|(?:let's|we(?:'ll| will| should)?|I'll)\\b.{0,80}(?:instead(?! of)|after all)|we(?:'re| are| will)? no longer
    |(?:let's|${WE_WILL}|we've|we have(?: to)?|we're)${ADVERBS} (?:skip|drop|cancel|postpon|scrap|(?:mov|push)\\w* (?:it|that|the \\w+) (?:back|to))\\w*
    |(?:is|are|was|been|'s) (?:now )?(?:cancell?ed|postponed|moved to|pushed|called off|off(?=[,.]|$))`),
  // As Porter's stemmer leaves them.
  filler: wordSet(`
    yeah yep ye ok okai kai oh ah uh um mm hmm huh mhm right alright sure cool great good nice fine awesom
    think thought know mean guess feel suppos believ want wanna gonna gotta kinda need try tri let
    thing stuff bit lot littl kind sort wai point part case sens gener basic probabl definit exactli
    pretti obvious anywai honestli total hopefulli current make made take put look see come
    give keep talk tell ask mention discuss start happen work us seem sound find time todai peopl gui
    inaud crosstalk laughter laugh paus gap comment vocalsound disfmark
    on two three four five six seven eight nine ten twelv etcetera cours person normal
    move forward ahead check essenti
    thank pleas sorri hi hello bye morn better best big differ coupl first next last new whole
  `),
};
