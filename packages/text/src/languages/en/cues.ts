import type { Cues } from "../language.ts";

const pattern = (source: string): RegExp =>
  new RegExp(`\\b(?:${source.replace(/\n */g, "")})\\b`, "i");

export const cues: Cues = {
  thesis: pattern(`(?:we|this (?:paper|article|report|work|study)) (?:have |has )?
    (?:present|propos|introduc|describ|develop|design|buil[dt]|show|find|found|conclud)\\w*`),
  opener: /^(?:(?:so|and|then|ok|okay|well|yeah|now|all ?right|right|also|anyway)\b ?,? )+/i,
  decision:
    pattern(`(?:we|they|everyone|team)(?: ?['’]ve| have| has| all| just| also)* (?:agreed?|decided?|chose|approved?|voted?)
    |(?:is|are|was|were|been) (?:agreed|decided|approved|accepted|rejected|postponed|cancell?ed|fixed|merged|released|resolved)
    |the (?:decision|plan|consensus|conclusion|outcome|deadline|root cause|fix) (?:is|was)|action items?
    |(?:let ?['’]s|we ?['’]ll|we will|we(?: ?['’]re| are) (?:going to|gonna)) (?:go (?:with|for)|stick|use|keep|drop|move|postpone|ship|launch|include|target)`),
  commitment:
    pattern(`(?:I|we)(?: ?['’]ll| will|(?: ?['’]m| am| ?['’]re| are) (?:going to|gonna)| plan to| aim to)
    |by (?:(?:mon|tues|wednes|thurs|fri)day|tomorrow|next \\w+|the end of)`),
  smallTalk:
    pattern(`thanks?|welcome|hello|good (?:morning|afternoon|evening)|bye|see you|sorry|hear me
    |(?:my|the|your) screen|(?:un)?muted?|in the chat|next slide|move on|moving on|(?:next|first|last) (?:up|topic|item)|agenda
    |hand (?:it )?over|any (?:other )?(?:questions|comments|thoughts)`),
  hesitation: pattern(
    "u[hm]+|erm?|you know|I mean|I guess|kind of|sort of|maybe|(\\w+),? \\1|like(?=,)",
  ),
};
