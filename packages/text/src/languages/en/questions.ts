import type { QuestionWords } from "../question-words.ts";
import { globalPattern } from "./patterns.ts";

const PEOPLE = "people|(?:custom|us|review|buy|shopp|own)ers|(?:gues|clien|patien)ts|reviews|they";

const SOURCE =
  "(?:this|these|the) (?:meeting|call|conversation|transcript|thread|e-?mail|report|paper|book|review)s?";

export const questions: QuestionWords = {
  question:
    /\b(?:wh(?:at|ich|om?|ose|en|ere|y)|how)\b|^(?:is|are|was|were|do|does|did|has|have|can|could|may|must|should|will|would)\b/i,
  request:
    globalPattern(`summar(?:y|ies|i[sz]e)|overview|gist|tl;?dr|(?:this|these|the) (?:documents?|texts?|articles?|files?)
    |(?:main|key|major|most important) (?:points?|findings?|takeaways?|ideas?|topics?|themes?|results?|conclusions?|contributions?)
    |(?<=(?:summari[sz]e|(?:summary|overview|gist|points|takeaways) (?:of|from)|(?:happened|discussed) (?:in|at|on)) )${SOURCE}(?=\\W*$)
    |${SOURCE} about(?=\\W*$)|(?<=^what (?:was )?)(?:happened|discussed)(?=(?: (?:in|at|on) ${SOURCE})?\\W*$)
    |(?<=^|[.?!] |please )(?:describe|discuss|outline|include|tell me|what is known about)`),
  intents: {
    kinds: {
      opinion: globalPattern(
        `(?<=(?:${PEOPLE}) )(?:think|feel|say(?:ing)?)|opinions?|feedback|(?<=^(?:is|are) .{1,60})(?:good|bad)(?=\\W*$)`,
      ),
      complaint:
        globalPattern(`dislike[sd]?|hate|complain(?:ts?|ing|ed)?|(?:not|don['’]t|didn['’]t)(?: \\w+)? like|cons|downsides?|drawbacks?
        |negatives|weakness(?:es)?|criticisms?|could be (?:improved|better)|unhappy|pain points
        |(?<=^|(?:the|what|any|main|biggest|top|key|major|common) )(?:problems|issues)(?! with)`),
      praise: globalPattern(
        `(?<=(?<!(?:not|n['’]t) )(?:${PEOPLE}) )(?:like|love|enjoy)d?|likes|praised?|pros|positives|strengths`,
      ),
      decision: globalPattern("decided?|decisions?|agreed?|outcomes"),
      action: globalPattern("action (?:items?|points?)|next steps|to-?dos|follow-ups"),
    },
    padding:
      globalPattern(`${PEOPLE}|main(?:ly)?|biggest|top|key|major|common(?:est|ly)?|frequent(?:ly)?|typical|overall|best|least|things?
      |list|show|tell|give|please|summar(?:y|i[sz]e)|ma[dk]e|taken|reached|reported|mentioned|product|item|meetings?|calls?|today`),
  },
  definition: /^what(?:'s| is| are| do| does) (?:an? )?([\w&]+)(?: stand for| mean)?\W*$/i,
  pronoun: /^(?:he|she|it|they|his|her|its|their|this|these)\b/i,
  list: /\bwh(?:at|ich) (?:\w+ ){0,4}(?:are|were|have)\b/i,
  another:
    /\band (?:wh(?:at|ich|o|en|ere|y)|how) (?:\w+ )?(?:is|are|was|were|do|does|did|has|have)\b/i,
  verb: /\b(?:is|are|was|were|has|have|can|will|must)\b/i,
  measures: `amount number total percentage rate size length age population price cost fee limit
    revenue income margin earnings`.split(/\s+/),
  asks: {
    quantity: /\bhow (?:many|much|long|old|far|big|large|tall|high|deep|fast|often)\b/i,
    time: /^(?:\w+ )?when\b|\bwhen\W*$|\bwhen (?:is|was|did|does|do|will|were|are)\b|\b(?:what|which) (?:year|date|day|month|century|decade|time)\b/i,
    person: /^(?:\w+ )?who(?:m|se)?\b|\bwhom?\W*$|\bname of\b/i,
    place: /^(?:\w+ )?where\b|\bwhere\W*$|\b(?:what|which) (?:city|country|state|town|region)\b/i,
    reason: /^why\b|\bwhat (?:caused|causes|reason)\b/i,
  },
  answers: {
    quantity:
      /\b(?:(?!(?:1[5-9]|20)\d\d\b)\d[\d,.]*|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|hundred|thousand|million|billion|half|dozen)\b/gi,
    time: /\b(?:\d{4}s?|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|January|February|March|April|May|June|July|August|September|October|November|December|century|BCE?|AD|\d\d?:\d\d|tomorrow|yesterday)\b/g,
    person:
      /\b(?:Mrs?|Ms|Dr|[A-Z][a-z]+ [A-Z])\. [A-Z]\w+|(?<= )[A-Z][a-z]+ [A-Z][a-z]+|\bby [A-Z]\w+/g,
    place: /\b(?:in|at|near|from|to|on) (?:the )?[A-Z]\w+/g,
    reason: /\b(?:because|due to|since|so that|in order to|caused by|as a result|reasons?)\b/gi,
  },
};
