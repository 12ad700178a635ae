import { type Cues, wordSet } from "../language.ts";

const pattern = (source: string): RegExp =>
  new RegExp(`\\b(?:${source.replace(/\n */g, "")})\\b`, "i");

const WE_WILL = "we(?: ?['’]ll| will|(?: ?['’]re| are) (?:going to|gonna))";
const ADVERBS = "(?: just| not| also| now| only| definitely| go ahead and)*";
const SETTLING = `go (?:with|for)|stick|use|keep(?! \\w+ing)|drop|skip|cut|choose|pick|adopt|switch|renew|hire|buy|cancel
  |postpone|delay|defer|table|ship|launch|release|merge|roll back|revert|include|target|remove|do away with|leave (?:\\w+ )?out`;

export const cues: Cues = {
  thesis: pattern(`(?:we|this (?:paper|article|report|work|study)) (?:have |has )?
    (?:present|propos|introduc|describ|develop|design|buil[dt]|show|find|found|conclud)\\w*
    |is an? (?:new|novel)|our (?:\\S+ ){0,3}(?:approach|method|algorithm|system|technique|model|framework|contributions?|results (?:show|suggest|indicate))`),
  crossReference:
    pattern(`^(?:(?:for|also|please) [^.]{0,200})?(?:refer to|see) (?:also|note|part|item|section|page|chapter|table|figure|appendix)
    |^as used (?:in this|herein)|^(?:all |any )?references (?:to|in this)|see [^()]{0,100} for (?:further|more|additional) \\w+(?=\\.$)|should be read in conjunction
    |is (?:organi[sz]ed|structured) as follows`),
  opener:
    /^(?:[ ,]*(?:so|and|then|ok|okay|well|yeah|now|u[hm]|all ?right|right|also|anyway)\b)*[ ,]*/i,
  decision:
    pattern(`(?:we|they|everyone|team|board|committee|council)(?: ?['’]ve| have| has| all| just| also| did| finally)* (?:agreed?|decided?|chose|approved?|voted?|settled|concluded)
    |(?:is|are|was|were|been|['’]s|['’]re) (?:now |all |officially )?(?:agreed|decided|settled|approved|accepted|adopted|rejected|postponed|deferred|cancell?ed|carried)
    |(?:decision|plan|consensus|conclusion|outcome|deadline|verdict|takeaway|next steps?|root cause|fix)(?: here| now| then)? (?:is|was|are|will be)
    |action items?|motion (?:carries|passes|fails)|to (?:sum up|summari[sz]e|recap)|lock (?:\\w+ )?in
    |(?:let ?['’]s|${WE_WILL}|we should)${ADVERBS} (?:${SETTLING})|then,? we${ADVERBS} (?:${SETTLING})
    |^(?:fixed|resolved|released|merged|reverted|closing|closed|shipped|deployed) (?:in|by|with|as|to)`),
  outcome:
    pattern(`(?:is|are|was|were|been|['’]s|['’]re) (?:now |all |almost |already )?(?:fixed|merged|released|resolved|done|finished|ready|live|delayed|blocked|due|scheduled|on track|back to)
    |we(?: ?['’]ve| have)?(?: just| already| also)? (?:launched|shipped|released|merged|finished|signed|hired|found|fixed|reached)
    |(?:goal|aim|budget|target|price|costs?|proposal|idea|requirements?)(?: here)? (?:is|was|are|will be)
    |(?:target|plann|aim)ing (?:to|for)|we did (?:launch|ship|release)|(?:rose|fell|grew|dropped|increased|decreased|up|down) (?:by |to )?[$€£]?\\d+|will be (?:the|an?|our|made)|(?:most|all) of [\\w ,]{3,30} (?:prefer|support|want)`),
  commitment:
    pattern(`we (?:need to|should|have to|must|expect)|(?:I ?['’]ll|I will|I(?: ?['’]m| am) (?:going to|gonna)|${WE_WILL})(?! (?:just )?(?:say|be|go|get|talk|see|start|have|try|show|tell))
    |(?:I|we)(?: would| ?['’]d)?(?: like to)? (?:propose|suggest|recommend|plan to|aim to|move to)
    |(?:by|until|before) (?:noon|(?:mon|tues|wednes|thurs|fri)day|tomorrow|next \\w+|(?:the )?end of)`),
  assent:
    pattern(`agreed|I (?:\\w+ )?agree|sounds (?:good|great|like a plan)|let ?['’]s do (?:that|it|this)|works for me|(?:no|any) objections?
    |(?:any|no)one (?:opposed|against|disagree)|all in favou?r|good idea|that ?['’]s (?:decided|settled)`),
  yesOrNo: /^(?:yes|no|nope) ?[,.!]/i,
  supposition: /^\W*(?:\w+\W+){0,8}?(?:if|whether|unless|maybe|might|suppose|imagine|perhaps)\b/i,
  smallTalk:
    pattern(`thanks?|welcome|hello|hey|my name is|good (?:morning|afternoon|evening)|bye|see you|sorry|hear me
    |(?:my|the|your) screen|(?:un)?muted?|(?:in|on) the (?:\\w+ )?chat|slides?(?! to)|mov(?:e|ing) on|(?:next|first|last) (?:up|topic|item)|agenda
    |(?:hand|turn) (?:it )?over|kick (?:\\w+ )?off|(?:any|no|other) (?:questions|comments)|(?:an?|brief|quick) update|let me|(?:start|end|close|ready for) (?:the|this) (?:\\w+ ){0,3}(?:meeting|call)
    |(?:my|your|this|the) (?:\\w+ ){0,3}presentations?|(?:to|ll|will|gonna) (?:\\w+ )?(?:(?:talk|speak) about|go over|go through|discuss|describe|show you|(?:re)?introduce you)|(?:my|the|that|your) question|(?:drop|post|paste) (?:a|the) link|ll link`),
  mainClause: new RegExp(
    `^(?!(?:around|about|to|with|which|because|['’]?cause|since|that (?:the|we)|what|including|like|or|in terms of|such as|\\w+ing)\\b)
    (?:(?:if|when|while|as|unless|although|once|whereas)\\b.*?(?:,|\\bthen\\b)|(?!(?:if|when|while|as|unless|although|once|whereas)\\b))
    (?:(?!\\b(?:which|who|where|whether|if)\\b).)*?
    (?:\\b(?:is|are|was|were|has|have|had|will|would|can|cannot|could|should|must|do|does|did|needs?|let|(?:I|we|you|they) (?!think|guess|believe)\\w+|\\w{3,}ed (?:the|an?|that|to))\\b|['’](?:s|re|ll|ve|d|m|t)\\b)`.replace(
      /\n */g,
      "",
    ),
    "i",
  ),
  restart:
    /(?:…|\.\.\.|\w-|--|\{(?:disfmarker|gap)\}|[[(](?:inaudible|crosstalk)[^\])]{0,12}[\])])(?= |$)/gi,
  hesitation:
    /\b(?:u[hm]+|erm?|yeah|you know|I mean|I guess|kind of|sort of|like(?=,)|(?<= )(?:[b-hj-z]|th|wh)(?= )|(\w+(?: \w+)?),? \1)\b|[{[]\w+[}\]]/gi,
  pointing:
    /\b(?:it|this|these|those|they|them|he|she|here|that(?= ?[.,'’]| is| was| would| will| one)|there(?= ?[.,]))\b/gi,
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
