import { type Corpus, Form, positionOf, rowSize, sentenceText } from "@crestline/text";
import { opensAnswer, withoutOpeners } from "./prominence.ts";

// Each language's pronouns, demonstratives and connectives that lean on an earlier sentence.
const OPENERS: Readonly<Record<string, string>> = {
  en: `he|she|they|his|hers?|theirs?|its|him|them|these|those|such|both|neither|either|others?|another|the (?:latter|former|other|others|two|pair|same|rest)
    |it(?! (?:is|was|would be|will be|['’]s) (?:not |also |now |still )?(?:(?:(?:im)?possible|important|difficult|necessary|(?:un)?likely|clear|true|known|time) (?:to|that|whether|if|how)\\b|unclear))
    |this(?! (?:paper|article|study|work|report|section|chapter|year|month|week|morning|place|product|restaurant|hotel|book|is (?:my|by far|one of (?:my|the \\w+st|the most)))\\b)
    |(?:while|if|when|although|though|because|as) (?:he|she|they|this|these)|that|but|and|or|nor|so(?! far)|yet|however|also|still|then|thus|hence|therefore|moreover|furthermore|meanwhile|instead|otherwise
    |nevertheless|nonetheless|besides|similarly|likewise|consequently|accordingly|conversely|additionally|plus|indeed|finally|afterwards?|subsequently|(?:later|earlier|there)(?=,)
    |in (?:(?:addition|contrast|response)(?! to)|the meantime|turn|fact|other words|particular|(?:this|that) (?:case|way|example|setting|section|context))|(?:for|to|from|with|after|to do) (?:this|these)|first(?:ly|(?=,))|next(?=,)|ultimately|here|as (?:\\w+ed|shown|seen) (?:earlier|above|before|previously)|on the one hand|now(?! that)|by contrast|for (?:example|instance)
    |as a result(?! of)|on the other hand|at the same time|even so|after that|(?:despite|because of) (?:that|this)(?=,)|since then|(?:second|third)(?:ly)?(?=,)
    |(?:well|yes|no|oh|ok|okay|anyway|again|soon|separately|elsewhere|(?:oddly|sure|strangely) enough|what['’]s more|for now)(?=,)|all (?:of )?(?:this|that|these|them)|\\w+ of them
    |(?:\\w+ ){0,3}(?:seconds|moments|minutes|hours?|days?|weeks?|months?|years?|while|time) (?:later|earlier)(?! than)|the (?:next|following) (?:day|morning|week|month|year)`,
  fr: "il(?! (?:y|faut|s['’]agit))|elle|ils|elles|cela|ceci|celui|celle|ceux|ces|cette|cet|son|sa|ses|leur|leurs|mais|et|cependant|toutefois|pourtant|donc|ainsi|puis|ensuite|de plus|en outre|par ailleurs",
  es: "él|ella|ellos|ellas|esto|eso|ese|esa|esos|esas|estos|estas|su|sus|pero|y|sin embargo|además|también|entonces|por eso|asimismo",
  pt: "ele|ela|eles|elas|isso|isto|esse|essa|esses|essas|seu|sua|mas|e|porém|contudo|no entanto|além disso|também",
  it: "lui|lei|loro|egli|essi|ciò|questi|queste|ma|e|però|tuttavia|inoltre|quindi|poi",
  de: "er|sie|ihr|ihre|sein|seine|dies|diese|dieser|dieses|aber|und|doch|jedoch|außerdem|zudem|deshalb|daher|dann|dabei|danach|trotzdem",
  nl: "hij|zij|ze|hun|dit|deze|maar|en|echter|bovendien|daarom|daarna|toch",
  ru: "он|она|оно|они|его|её|ее|их|это|эти|но|и|а|однако|также|поэтому|кроме того|затем",
  cs: "on|ona|oni|jeho|její|jejich|to|ten|ta|ale|a|avšak|však|také|navíc|proto",
  el: "αυτός|αυτή|αυτό|αυτοί|αλλά|και|ωστόσο|επίσης|όμως",
  hi: "वह|वे|उसने|उन्होंने|उनका|उनके|उसका|लेकिन|और|हालांकि",
  he: "הוא|היא|הם|הן|אבל|אך|אולם|בנוסף",
  ar: "هو|هي|هم|وهو|وهي|لكن|ولكن|كما|وأضاف",
};
const UNSPACED_OPENERS: Readonly<Record<string, string>> = {
  zh: "他|她|它|这些|那些|但是?|然而|而且|因此|所以|此外|不过|另外",
  ja: "彼|それ|その|これ|しかし|また|そして|だが|さらに|一方",
  th: "เขา|เธอ|พวกเขา|แต่|และ|อย่างไรก็ตาม|นอกจากนี้",
};

const MARKS = `^["'\`“‘«„(\\[「]{0,3}`;
const patterns = new Map<string, RegExp | undefined>();

function openerPattern(language: string): RegExp | undefined {
  if (!patterns.has(language)) {
    const spaced = OPENERS[language]?.replace(/\n\s*/g, "");
    const source = spaced ? `(?:${spaced})(?=[\\s,:;'’]|$)` : UNSPACED_OPENERS[language];
    patterns.set(language, source ? new RegExp(`${MARKS}(?:${source})`, "i") : undefined);
  }
  return patterns.get(language);
}

/** "In May, he left", "Police say she left" */
const LATE_PRONOUN =
  /^(?:In|On|At|By|After|Before|During|Since|When|Asked|Speaking|According|Last|Earlier|Later|Now|Today|Yesterday|Even|Police|Prosecutors|Officials|Authorities|Investigators)\b(?: [a-z\d][\w'-]*| \w+day| (?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)\w*){0,6},? (?:he|she|his|her)\b/;
/** "The mayor, however, stayed" */
const LATE_CONNECTIVE =
  /^[^,]{2,40}, (?:however|meanwhile|though|too|in turn|for (?:example|instance)),/;
/** Words that only "he said" pins on anyone. */
const PRONOUN_ATTRIBUTION =
  /[,?!](?:["'”]{1,2} (?:he|she|they)| (?:he|she|they) (?:said|says|added|told|wrote|asked))\b/;

/** Whether a sentence opens on a pronoun or connective that needs the sentence before it. */
export function leansOnPredecessor(corpus: Corpus, sentence: number): boolean {
  if (opensAnswer(corpus, sentence)) return false;
  const language = corpus.languages[corpus.documentOf[sentence]];
  const text = withoutOpeners(corpus, sentence);
  if (openerPattern(language)?.test(text)) return true;
  if (language === "en") {
    // A quotation of several sentences names its speaker in the last.
    const closing = sentenceText(corpus, Math.max(sentence, quotationEnd(corpus, sentence)));
    if (LATE_PRONOUN.test(text) || LATE_CONNECTIVE.test(text) || PRONOUN_ATTRIBUTION.test(closing))
      return true;
  }
  return isUnattributed(corpus, sentence);
}

/** Whether a sentence holds part of a quotation that begins or ends in another. */
export function isHalfQuotation(corpus: Corpus, sentence: number): boolean {
  return (corpus.forms[sentence] & (Form.StartsInQuote | Form.EndsInQuote)) !== 0;
}

const MAX_QUOTATION = 6;

/** The last sentence of the quotation that opens in `first`, or −1 if it does not close soon. */
export function quotationEnd({ forms, documentOf }: Corpus, first: number): number {
  for (let i = first; i < first + MAX_QUOTATION; i++) {
    if (!(forms[i] & Form.EndsInQuote)) return i;
    if (documentOf[i + 1] !== documentOf[first] || !(forms[i + 1] & Form.StartsInQuote)) break;
  }
  return -1;
}

/** Whether a quotation opens here that names no speaker, who must then have come before. */
function isUnattributed(corpus: Corpus, first: number): boolean {
  const last = Math.max(first, quotationEnd(corpus, first));
  for (let i = first; i <= last; i++)
    if (corpus.quotedTokens[i] < rowSize(corpus.tokens, i)) return false;
  return positionOf(corpus, first) > 0;
}

/** Words that point at a part of the page that a summary leaves behind. */
const POINTER =
  /\b(?:Table|Figure|Fig\.|Section|Equation|Appendix) ?\(?\d|^Below\b|\b(?:clip|video|chart|photo|shown|listed|described|see) (?:above|below)\b/;
/** Every pointer holds one of these, which are much quicker to look for. */
const POINTER_HINT = /Table|Fig|Section|Equation|Appendix|elow|above/;

export function pointsAtPage(corpus: Corpus, sentence: number): boolean {
  const text = sentenceText(corpus, sentence);
  return POINTER_HINT.test(text) && POINTER.test(text);
}
