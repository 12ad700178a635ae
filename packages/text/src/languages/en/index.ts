import { stemmer } from "stemmer";
import { type Language, wordSet } from "../language.ts";
import { claims } from "./claims.ts";
import { clauses } from "./clauses.ts";
import { cues } from "./cues.ts";
import { sectionNames } from "./headings.ts";
import { questions } from "./questions.ts";
import { referring } from "./referring.ts";
import { sentenceRules } from "./sentences.ts";

// The closed word classes, the pieces that an apostrophe leaves, and the verbs of attribution.
const stopWords = wordSet(`
  a an the this that these those each every either neither some any no all both few many much more
  most less least several such other others another own same enough
  i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
  she her hers herself it its itself they them their theirs themselves one ones
  who whom whose which what whoever whatever whichever when whenever where wherever why how whether
  somebody someone something anybody anyone anything everybody everyone everything nobody none nothing
  about above across after against along amid among around as at before behind below beneath beside
  besides between beyond by despite down during except for from in inside into like near of off on
  onto out outside over per since than through throughout till to toward towards under unlike until
  up upon via with within without
  and but or nor so yet because although though while whereas if unless once
  am is are was were be been being have has had having do does did doing done
  will would shall should can cannot could may might must ought
  s t d m ll re ve n don doesn didn isn aren wasn weren hasn haven hadn wouldn shouldn couldn ain
  not never also too very just only even still already again ever always often sometimes now then
  here there thus hence therefore however moreover furthermore nevertheless meanwhile instead
  otherwise indeed perhaps maybe quite rather almost really actually else away back well yes
  say says said saying told according mr mrs ms get gets got getting go goes going went
  etc et al
`);

// Most words in -ly are adverbs. These endings and words are the common exceptions.
const NOT_ADVERB =
  /(?:fami|supp|app|rep|comp|imp|multip|assemb|monopo|anoma|^a?l|^ral|^tal|^bul|^bel|^jel|^ita|^ju|^re|^f|^ug|^ho|^sil|ear|dai|week|month|year|quarter|cost|dead|elder|friend|like|love|lone|live|time)ly$/;

/** Word classes come from the word's form alone, so that they are found once for each word type. */
export const english: Language = {
  ...sentenceRules,
  code: "en",
  referring,
  clauses,
  sectionNames,
  cues,
  stopWords,
  claims,
  questions,
  stem: stemmer,
  isContentWord: (word) => !word.endsWith("ly") || NOT_ADVERB.test(word),
};
