import { type Cues, wordSet } from "../language.ts";

const pattern = (source: string): RegExp =>
  new RegExp(`\\b(?:${source.replace(/\n */g, "")})\\b`, "i");

export const cues: Cues = {
  thesis: pattern(`(?:we|this (?:paper|article|report|work|study)) (?:have |has )?
    (?:present|propos|introduc|describ|develop|design|buil[dt]|show|find|found|conclud)\\w*
    |is an? (?:new|novel)|our (?:approach|method|algorithm|system|technique|(?:main )?contributions?)`),
  opener:
    /^(?:[ ,]*(?:so|and|then|ok|okay|well|yeah|now|u[hm]|all ?right|right|also|anyway)\b)*[ ,]*/i,
  decision:
    pattern(`(?:we|they|everyone|team)(?: ?['’]ve| have| has| all| just| also)* (?:agreed?|decided?|chose|approved?|voted?)
    |(?:is|are|was|were|been) (?:agreed|decided|approved|accepted|rejected|postponed|cancell?ed|fixed|merged|released|resolved)
    |the (?:decision|plan|consensus|conclusion|outcome|deadline|goal|aim|budget|root cause|fix) (?:is|was)|action items?
    |(?:let ?['’]s|we ?['’]ll|we will|we(?: ?['’]re| are) (?:going to|gonna)) (?:go (?:with|for)|stick|use|keep|drop|move|postpone|ship|launch|include|target)`),
  commitment:
    pattern(`(?:we (?:need to|should|have to|must))|(?:I|we)(?: ?['’]ll| will|(?: ?['’]m| am| ?['’]re| are) (?:going to|gonna)| plan to| aim to)
    |by (?:(?:mon|tues|wednes|thurs|fri)day|tomorrow|next \\w+|the end of)`),
  smallTalk:
    pattern(`thanks?|welcome|hello|hey|my name is|good (?:morning|afternoon|evening)|bye|see you|sorry|hear me
    |(?:my|the|your) screen|(?:un)?muted?|in the chat|(?:next|this) slide|mov(?:e|ing) on|(?:next|first|last) (?:up|topic|item)|agenda
    |(?:hand|turn) (?:it )?over|kick (?:\\w+ )?off|(?:any|no|other) (?:questions|comments)|(?:an?|brief|quick) update|let me`),
  mainClause: new RegExp(
    `^(?!(?:around|about|to|with|which|because|cause|since|that (?:the|we)|what|including|like|or|in terms of|such as|\\w+ing)\\b)(?:(?!\\b(?:which|who|where|whether)\\b).)*?
    (?:\\b(?:is|are|was|were|has|have|had|will|would|can|cannot|could|should|must|do|does|did|needs?|let|(?:I|we|you|they) \\w+|\\w{3,}ed (?:the|an?|that|to))\\b|['’](?:s|re|ll|ve|d|m|t)\\b)`.replace(
      /\n */g,
      "",
    ),
    "i",
  ),
  hesitation:
    /\b(?:u[hm]+|erm?|yeah|you know|I mean|I guess|kind of|sort of|like(?=,)|(?<= )(?:[b-hj-z]|th|wh)(?= )|(\w+(?: \w+)?),? \1)\b|…|\.\.\.|\w- |[{[]\w+[}\]]/gi,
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
    move forward ahead check essenti
    thank pleas sorri hi hello bye morn better best big differ coupl first next last new whole
  `),
};
